"""Tables whose games have been played out, or whose logs a test has written."""

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.questions import Kind, questions
from companion.tables.models import Device
from companion.tables.seats import lobby
from companion.tables.state import snapshots
from companion.tables.store import storing
from tests.contract.playing import play


def seated(game, settings, names, screen="screen", bots=()):
    Device.objects.get_or_create(digest=screen)
    row = lobby.new_table(game.slug, game.default_settings | settings, [screen])
    for position, name in enumerate(names):
        row.seats.create(position=position, name=name, bot=name in bots)
    return row


def stored(row, match, log):
    storing.store(row, snapshots.snapshot_of(row), moves.Applied(match, log))
    row.save()
    return row


def played_out(case, names, seed=0, screen="screen"):
    """By random legal moves, with the log of every one of them."""
    applied = [moves.start(case.game, case.players, case.settings, Chance(seed))]
    applied += [move.applied for move in play(case, seed, applied[0].match)]
    log = [logged for each in applied for logged in each.log]
    return stored(seated(case.game, case.settings, names, screen), applied[-1].match, log)


def ended_at_once(game, names, result, log=(), **seating):
    """The table enters its result straight after the deal. `log` comes in between."""
    start = moves.start(game, len(names), game.default_settings, Chance(0))
    ending = next(each for each in questions(game, start.match, None) if each.kind is Kind.END)
    end = moves.apply(game, start.match, None, ending, {"result": [result]}, Chance(0))
    return stored(seated(game, {}, names, **seating), end.match, [*start.log, *log, *end.log])
