"""What a page shows before the deal."""

from collections.abc import Iterator, Sequence

from companion.tables.actions.forms import Form
from companion.tables.common import addresses
from companion.tables.common.names import LONGEST
from companion.tables.common.paths import path_to
from companion.tables.render.fragments import Fragment, by_key, fragment
from companion.tables.render.seating_view import screens_listed
from companion.tables.seats import event_actions
from companion.tables.seats.lobby import too_many
from companion.tables.seats.table_actions import Errand
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place, Role, Viewer


def lobby_fragments(
    table: Snapshot, viewer: Viewer, forms: Sequence[Form], origin: str | None
) -> Iterator[Fragment]:
    game, named = table.game, by_key(forms)
    if table.hosting:
        rules = [
            (field.label, event_actions.chosen(field, table.settings)) for field in game.settings
        ]
        yield fragment(table, "house", {"rules": rules, "number": table.hosting.number})
    elif viewer.role is Role.NEWCOMER:
        join = None if table.is_full else named["join"]
        yield fragment(table, "newcomer", {"form": join, "longest": LONGEST})
    else:
        link = origin and origin + path_to(Place.PHONE, table.code)
        nobody_came = all(seat.bot or seat.device == viewer.device for seat in table.seats)
        invitation = {
            "code": table.code,
            "link": link,
            "origin": origin,
            "by_name": addresses.by_name(origin),
            "nobody_came": nobody_came and viewer.has_controls,
            "others": addresses.alternatives(origin) if nobody_came else [],
        }
        yield fragment(table, "invite", invitation)
    arrange = {
        form.source.subject: form
        for form in forms
        if isinstance(form.source, Errand) and form.prompt.key == "arrange"
    }
    rows = [
        {
            "name": seat.name,
            "bot": seat.bot,
            "has_pin": seat.has_pin,
            "me": n == viewer.seat,
            "expected": bool(table.hosting) and not seat.device,
            "form": arrange.get(seat.id),
        }
        for n, seat in enumerate(table.seats)
    ]
    yield fragment(
        table,
        "seats",
        {
            "seats": rows,
            "least": game.players[0],
            "most": game.players[-1],
            "missing": 0 if table.hosting else max(0, game.players[0] - len(rows)),
            "too_many": too_many(game) if len(rows) > game.players[-1] else None,
            "start": named.get("start"),
            "bots": named.get("bots"),
            "code": table.code,
            "only_bots": bool(rows) and len(table.bots) == len(rows),
        },
    )
    yield fragment(table, "evening", {"evening": table.evening, "form": named.get("change_game")})
    first = table.first_game
    yield fragment(table, "settings", {"form": named.get("settings"), "folded": first})
    guide = game.guide if first else None
    settings = game.default_settings | table.settings
    chores = guide.chores(settings) if guide else []
    yield fragment(table, "primer", {"pictures": guide and guide.primer})
    yield fragment(table, "set_up", {"chores": chores, "kit": game.needs_kit(settings)})
    yield fragment(table, "first_game", {"form": named.get("first_game"), "answer": first})
    yield fragment(table, "screens", {"screens": screens_listed(table, viewer, forms)})
