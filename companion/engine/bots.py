"""Players for empty seats. A bot answers what it is asked and starts nothing."""

from companion.engine.chance import Chance
from companion.engine.game import AnyGame
from companion.engine.moves import Applied, apply, fallback
from companion.engine.position import AnyMatch
from companion.engine.prompts import Prompt, Reply
from companion.engine.questions import Kind, Question, questions
from companion.engine.refusal import Refusal


def random_reply(prompt: Prompt, chance: Chance) -> Reply:
    return {field.name: field.random(chance) for field in prompt.fields}


def awaited(match: AnyMatch) -> set[int]:
    """Seats with something to answer. This is a secret: never show it."""
    return {seat for decision in match.position.live for seat in decision.missing}


def move(
    game: AnyGame, match: AnyMatch, seat: int, chance: Chance
) -> tuple[Question, Reply, Applied]:
    """Answer the oldest decision of an awaited seat, by a prompt that has advice if one has."""
    own = [each for each in questions(game, match, seat) if each.kind is Kind.OWN]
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
