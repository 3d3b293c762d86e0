"""Players for empty seats. Without a `Game.strategy`, a bot only answers what it is asked."""

from companion.engine.chance import Chance
from companion.engine.game import AnyGame
from companion.engine.moves import Applied, apply, carry_out, fallback
from companion.engine.position import AnyMatch
from companion.engine.prompts import Prompt, Reply
from companion.engine.questions import Kind, Question, questions
from companion.engine.refusal import Refusal

_PLAY = (Kind.OWN, Kind.TABLE, Kind.OFFER)


def random_reply(prompt: Prompt, chance: Chance) -> Reply:
    return {field.name: field.random(chance) for field in prompt.fields}


def awaited(match: AnyMatch) -> set[int]:
    """Seats with something to answer. This is a secret: never show it."""
    position = match.position
    return {
        seat
        for decision in position.live
        for seat in (*decision.missing, decision.step.played_by(position.state))
        if seat is not None
    }


def move(
    game: AnyGame, match: AnyMatch, seat: int, chance: Chance
) -> tuple[Question, Reply, Applied]:
    """One answer of an awaited seat."""
    asked = questions(game, match, seat)
    in_play = {each.prompt.key: each for each in asked if each.kind in _PLAY}
    prompts = {key: each.prompt for key, each in in_play.items()}
    if chosen := game.strategy(match.position.state, seat, prompts, chance):
        question = in_play[chosen[0]]
        reply = {**question.prompt.preset, **chosen[1]}
        return question, reply, carry_out(game, match, seat, question, reply, chance)
    return _as_advised(game, match, seat, [e for e in asked if e.kind is Kind.OWN], chance)


def _as_advised(
    game: AnyGame, match: AnyMatch, seat: int, own: list[Question], chance: Chance
) -> tuple[Question, Reply, Applied]:
    """The oldest decision, by a prompt that has advice if one has."""
    siblings = [each for each in own if each.decision == own[0].decision]
    knows = game.secret_view(match.position.state, seat)
    ways = [(q, game.advice(q.prompt, knows, chance)) for q in siblings if not q.prompt.aside]
    question, advice = chance.one_of([way for way in ways if way[1]] or ways)
    reply: Reply = {**random_reply(question.prompt, chance), **advice}
    try:
        return question, reply, apply(game, match, seat, question, reply, chance)
    except Refusal:
        prompt = fallback([each.prompt for each in siblings])
        question = Question(Kind.OWN, question.decision, prompt)
        return question, prompt.preset, apply(game, match, seat, question, prompt.preset, chance)
