"""Playing a game's lesson, one beat at a time."""

import msgspec

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.game import AnyGame
from companion.engine.lessons import Beat, LoadedDice
from companion.engine.position import AnyMatch
from companion.engine.questions import Kind, Question, questions


class Cue(msgspec.Struct):
    """A lesson's next beat, and the question that it answers."""

    beat: Beat
    question: Question

    @property
    def narrowed(self) -> Question:
        return msgspec.structs.replace(
            self.question, prompt=self.beat.narrowed(self.question.prompt)
        )

    def play(self, game: AnyGame, match: AnyMatch) -> moves.Applied:
        beat, reply = self.beat, self.beat.reply(self.question.prompt)
        return moves.carry_out(game, match, beat.seat, self.question, reply, LoadedDice(beat.dice))


def start(game: AnyGame) -> moves.Applied:
    assert game.lesson is not None
    lesson = game.lesson
    return moves.start(game, lesson.players, lesson.settings, Chance(0), lesson.arrange)


def cue(game: AnyGame, match: AnyMatch, played: int | None) -> Cue | None:
    """None outside a lesson. One that no longer fits, as after an update, goes on uncoached."""
    if played is None or game.lesson is None or played >= len(game.lesson.beats):
        return None
    beat = game.lesson.beats[played]
    for question in questions(game, match, beat.seat):
        if question.prompt.key == beat.prompt and question.kind is not Kind.AMEND:
            return Cue(beat, question)
    return None
