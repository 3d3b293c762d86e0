"""Two games that differ only in what a viewer may not know must look the same to that viewer."""

import zlib

import msgspec
from msgspec.structs import replace

from companion.engine import moves, saves
from companion.engine.chance import Chance
from companion.engine.fields import Choice, Pick
from companion.engine.log import EVERYONE
from companion.engine.questions import Kind, calls, outcome, proposal, questions
from companion.engine.refusal import Refusal
from companion.engine.show import staging
from companion.tables.common.translation import as_text
from tests.contract.playing import NAMES, choose

MOVES_FORWARD = 6


class Leak(AssertionError):
    pass


def sight(game, match, viewer):
    state = match.position.state
    asked = questions(game, match, viewer)
    return {
        "public view": game.public_view(state),
        "secret view": None if viewer is None else game.secret_view(state, viewer),
        "role card": viewer is not None and role_card(game, state, viewer),
        "waiting list": calls(match),
        "undo": [each for each in asked if each.kind is Kind.UNDO],
        "prompts": asked,
        "tips": game.guide and game.guide.tips_at(match.position, game.public_view(state)),
        "epoch": match.epoch,
    }


def role_card(game, state, seat):
    return game.guide and game.guide.role_card(game.secret_view(state, seat))


def same(what, first, second):
    if first != second:
        raise Leak(f"{what} differs:\n{first}\n{second}")


def same_facts(first, second):
    """Even where the rules tell a secret, a public entry holds no more than its words say."""
    public = ([e.entry for e in each.log if e.reader == EVERYONE] for each in (first, second))
    for one, other in zip(*public, strict=False):
        if as_text(one.words(), NAMES) == as_text(other.words(), NAMES):
            same("log", one, other)


def same_scenes(game, first, second):
    """A scene holds its length, its drawing, its sounds and all that the narrator says."""
    same("a scene", *(staging.scenes_of(game, move, None) for move in (first, second)))


def same_sight(game, pair, viewer):
    first, second = (sight(game, match, viewer) for match in pair)
    for what in first:
        same(what, first[what], second[what])


def outline(game, match, seat):
    """What a neighbour could see of a phone: its forms, less what shows only while pressed."""
    return [(each.kind, _at_a_glance(each.prompt)) for each in questions(game, match, seat)]


def _at_a_glance(prompt):
    fields = [
        replace(field, default=()) if isinstance(field, Pick) and field.folded else field
        for field in prompt.fields
    ]
    return replace(prompt, fields=tuple(fields), secret=None, menu=(), given=())


def twin_of(case, match, viewer, seed):
    """The game's twin of the match, and of every position that undo could bring back."""
    game = case.game
    twin = saves.load(game, saves.dump(match))
    for holder in (twin, *twin.checkpoints):
        case.support.twin(holder.position, viewer, Chance(seed))
    others = [seat for seat in range(case.players) if seat != viewer]
    assert any(sight(game, match, seat) != sight(game, twin, seat) for seat in others), (
        "the twin changes nobody's view, so it would prove nothing"
    )
    return twin


def counterpart(game, match, seat, question):
    """The other game's copy of a question is the one with the same decision and key."""
    for each in questions(game, match, seat):
        if (each.kind, each.decision, each.prompt.key) == (
            question.kind,
            question.decision,
            question.prompt.key,
        ):
            return each
    return None


def proposed(game, match, seat, question, reply):
    """What every screen would be asked to agree to."""
    if question.kind in (Kind.OWN, Kind.AMEND):
        return None
    each = counterpart(game, match, seat, question)
    return each and proposal(game, match, seat, each, reply)


def attempt(game, match, seat, question, reply, seed):
    each = counterpart(game, match, seat, question)
    try:
        return each and moves.apply(game, match, seat, each, reply, Chance(seed))
    except Refusal as refusal:
        return refusal.reason


def paired_moves(case, match, twin, viewer, chance):
    """Play both forward, checking each move, until the viewer is told a secret by the rules."""
    game, pair = case.game, (match, twin)
    for _ in range(MOVES_FORWARD):
        seat, question, reply = choose(case, pair[0], chance)
        other_reply = dict(reply)
        for field in question.prompt.fields:
            if seat != viewer and isinstance(field, Choice) and field.secret:
                other_reply[field.name] = field.random(chance)
        seed = chance.below(10**6)
        same("a proposal", *(proposed(game, each, seat, question, reply) for each in pair))
        results = [
            attempt(game, each, seat, question, answer, seed)
            for each, answer in zip(pair, (reply, other_reply), strict=True)
        ]
        if not all(isinstance(result, moves.Applied) for result in results):
            # Somebody else may be refused for what they know. The viewer never learns of it.
            if seat == viewer:
                same("refusal", *results)
            continue
        same_facts(*results)
        before, pair = pair[0], tuple(result.match for result in results)
        if outcome(game, pair[0]) or case.support.discloses(
            before.position, pair[0].position, None
        ):
            return
        told = case.support.discloses(before.position, pair[0].position, viewer)
        reader = None if told else viewer
        logs = ([e for e in each.log if e.reader in (EVERYONE, reader)] for each in results)
        same("log", *logs)
        same_sight(game, pair, reader)
        same_scenes(game, *results)
        if told:
            return
        yield results


def compare(case, match, viewer, seed):
    """Returns the keys of the prompts that were compared."""
    twin = twin_of(case, match, viewer, seed)
    same_sight(case.game, (match, twin), viewer)
    for seat in range(case.players):
        same("a phone's outline", *(outline(case.game, each, seat) for each in (match, twin)))
    seen = [
        match,
        *(each[0].match for each in paired_moves(case, match, twin, viewer, Chance(seed))),
    ]
    return {each.prompt.key for one in seen for each in questions(case.game, one, viewer)}


def secret_bit(game, state, players):
    """One bit of everybody's secrets, for the tests that plant a leak."""
    views = [game.secret_view(state, seat) for seat in range(players)]
    return zlib.crc32(msgspec.json.encode(views)) % 2
