"""What can be done at a table outside its game: before it, after it, and to its clock."""

from collections.abc import Iterator, Sequence
from itertools import count

import msgspec
from django.utils.translation import gettext

from companion.engine import moves, saves
from companion.engine.chance import Chance
from companion.engine.fields import Choice, Number, Option
from companion.engine.game import AnyGame
from companion.engine.guide import FIRST_GAME
from companion.engine.prompts import Prompt
from companion.engine.refusal import Refusal
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.tables.common import codes, names
from companion.tables.models import Device, Status, Table
from companion.tables.seats import clock_actions, event_actions, handover, pins
from companion.tables.seats.proposals import voting
from companion.tables.seats.table_actions import Errand, Run, Visit
from companion.tables.state.evenings import free_emblem
from companion.tables.state.motions import DeleteGame, RemoveSeat
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Role, Viewer
from companion.tables.store import clock, device_settings, heartbeat, storing

JOIN = Prompt("join", _("Take a seat"), button=_("Take a seat"))
BORROW = Prompt("borrow", _("Take a seat behind a PIN"), button=_("Take a seat"), aside=True)
START = Prompt("start", _("Start the game"), button=_("Start the game"))
LEAVE = Prompt("leave", _("Leave the table"), button=_("Leave the table"), aside=True)
FIRST = Prompt(
    "first-game",
    _("Is this anybody’s first game?"),
    (
        Choice(
            "answer",
            _("Is this anybody’s first game?"),
            (Option("yes", _("Yes, teach us")), Option("no", _("No, we know it"))),
        ),
    ),
    aside=True,
)
DELETE = Prompt(
    "delete-for-all",
    _("Delete this game for everybody"),
    button=_("Propose it"),
    hint=_("More than half of its players must agree. It cannot be undone."),
    aside=True,
)


def errands(table: Snapshot, viewer: Viewer) -> Iterator[Errand]:
    if table.hosting and table.status != Status.PLAYING:
        # Its seats and settings are the organizer's, and so is what comes after it.
        wanted = not (table.hosting.closed or table.hosting.on_cardboard)
        if viewer.has_controls and table.status == Status.LOBBY and wanted:
            yield Errand(START)
    elif viewer.role is Role.NEWCOMER:
        yield Errand(JOIN)
        yield Errand(BORROW)
    elif viewer.role is Role.LOCKED and table.status == Status.LOBBY:
        yield Errand(BORROW)
    elif not viewer.has_controls or table.lesson is not None:
        return
    elif table.status == Status.OVER:
        yield Errand(DELETE)
    elif table.clock_at or table.clock_left is not None:
        yield Errand(clock.PAUSE if table.clock_at else clock.RESUME, keeps_seats=True)
    elif table.status == Status.LOBBY:
        yield Errand(START)
        yield Errand(_settings_prompt(table))
        if table.game.guide:
            yield Errand(FIRST)
        if not table.is_full:
            short = len(table.seats) < table.game.players[0]
            label = _("Practise: fill up with bots") if short else _("Add a bot")
            yield Errand(Prompt("bots", label, button=label, aside=True))
        for number, seat in enumerate(table.seats):
            yield Errand(_arrange_prompt(number, len(table.seats)), seat.id)
        if viewer.seat is not None:
            yield Errand(LEAVE, table.seats[viewer.seat].id)


def _settings_prompt(table: Snapshot) -> Prompt:
    chosen = table.game.default_settings | table.settings

    def as_chosen(field: Choice | Number) -> Choice | Number:
        value = chosen[field.name]
        default = int(value) if isinstance(field, Number) else value
        return msgspec.structs.replace(field, default=default)

    fields = tuple(map(as_chosen, table.game.settings))
    return Prompt("settings", _("Settings"), fields, _("Save the settings"), aside=True)


def _arrange_prompt(number: int, seats: int) -> Prompt:
    options = (
        Option("up", _("Move up"), enabled=number > 0),
        Option("down", _("Move down"), enabled=number < seats - 1),
        Option("remove", _("Remove")),
    )
    return Prompt("arrange", _("Seating"), (Choice("move", _("Seating"), options),), aside=True)


def new_table(
    slug: str, settings: dict[str, str], screens: Sequence[str], first_game: bool | None = None
) -> Table:
    code = codes.new_code()
    while Table.objects.filter(code=code).exists():
        code = codes.new_code()
    table = Table.objects.create(
        code=code, game=slug, settings=settings, format=saves.FORMAT, first_game=first_game
    )
    table.screens.set(Device.objects.filter(digest__in=screens))
    return table


def _join(visit: Visit) -> None:
    table, most = visit.table, visit.table.game.players[-1]
    if table.is_full:
        raise Refusal(_("This table is full: the game takes %(most)s players.", most=most))
    name = names.read_name(visit.typed("name"), table.names)
    pin = pins.new_hash(visit) if visit.errand.prompt is BORROW else ""
    device, _created = Device.objects.get_or_create(digest=visit.viewer.device)
    before = table.evening.score_of(name)
    emblem = free_emblem(table.emblems, before.emblem if before else None)
    place = len(table.seats)
    visit.row.seats.create(position=place, name=name, emblem=emblem, device=device, pin=pin)


def _add_bots(visit: Visit) -> None:
    table, seated = visit.table, len(visit.table.seats)
    numbered = (gettext("Bot %(number)s") % {"number": number} for number in count(1))
    free = (name for name in numbered if not names.is_taken(name, table.names))
    emblems = list(table.emblems)
    for position in range(seated, max(table.game.players[0], seated + 1)):
        emblems.append(free_emblem(emblems))
        visit.row.seats.create(position=position, name=next(free), emblem=emblems[-1], bot=True)


def _arrange(visit: Visit) -> None:
    move, seat = visit.answers().get("move", "remove"), visit.seat()
    if move == "remove" and seat.bot:
        handover.remove_seat(visit.row, seat.pk)
    elif move == "remove":
        voting.propose(visit.row, visit.table, visit.viewer, RemoveSeat(seat.pk))
    else:
        seats = list(visit.row.seats.all())
        place = seats.index(seat)
        seats.insert(place - 1 if move == "up" else place + 1, seats.pop(place))
        handover.put_in_order(seats)


def _save_settings(visit: Visit) -> None:
    visit.row.settings = visit.answers()


def _say_if_first(visit: Visit) -> None:
    """The preset comes and goes with the answer, but overrides nothing that the table chose."""
    row, game, is_first = visit.row, visit.table.game, visit.answers()["answer"] == "yes"
    if is_first != bool(row.first_game):
        row.settings = _with_preset(game, row.settings, is_first)
    row.first_game = is_first


def _with_preset(game: AnyGame, settings: dict[str, str], wanted: bool) -> dict[str, str]:
    usual, preset = game.default_settings, game.guide.preset if game.guide else {}
    old, new = (usual, preset) if wanted else (preset, usual)
    return settings | {name: new[name] for name in preset if settings.get(name) == old[name]}


def too_many(game: AnyGame) -> Text:
    """The game before it in the evening may have had more."""
    return _(
        "This game takes at most %(most)s players. Somebody must leave, or choose another game.",
        most=game.players[-1],
    )


def _start(visit: Visit) -> None:
    table, game = visit.table, visit.table.game
    if len(table.seats) > game.players[-1]:
        raise Refusal(too_many(game))
    if len(table.seats) not in game.players:
        raise Refusal(
            _(
                "The game needs at least %(least)s players. Wait for more, or add bots.",
                least=game.players[0],
            )
        )
    if table.hosting:
        event_actions.check_everybody_is_here(table)
    settings = device_settings.of_table(table) | table.settings
    settings |= FIRST_GAME if table.first_game else {}
    storing.store(visit.row, table, moves.start(game, len(table.seats), settings, Chance()))
    if visit.row.clock_at:
        heartbeat.follow_new_clock()


RUN: dict[str, Run] = {
    "join": _join,
    "borrow": _join,
    "bots": _add_bots,
    "arrange": _arrange,
    "leave": _arrange,
    "settings": _save_settings,
    FIRST.key: _say_if_first,
    "start": _start,
    DELETE.key: lambda visit: voting.propose(visit.row, visit.table, visit.viewer, DeleteGame()),
    "pause": clock_actions.pause,
    "resume": clock_actions.resume,
}
