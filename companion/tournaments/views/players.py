"""The roster, with its check-in, and one player as staff see them."""

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables.common.codes import read_code
from companion.tables.common.names import folded, in_order, tidy
from companion.tournaments import overview
from companion.tournaments.journal import changing
from companion.tournaments.models import Event, Player, Round
from companion.tournaments.outlooks import outlook
from companion.tournaments.people import badges, entrants
from companion.tournaments.running import places, schedule
from companion.tournaments.running.schedule import Stage
from companion.tournaments.views import access
from companion.tournaments.views.access import Context, for_staff, name_of, number_in, tell
from companion.tournaments.views.seats import tell_moves


def _joinable(event: Event) -> Round | None:
    """The current round, while some table of it has not started."""
    current = schedule.current(event)
    if current is None or current.final:
        return None
    return current if Stage.WAITING in schedule.stages(current).values() else None


def _seat_now(request: HttpRequest, player: Player) -> None:
    """If no table can take them they are in the event all the same, so this is no refusal."""
    try:
        with changing(player.event):
            if (current := schedule.current(player.event)) and not current.final:
                tell_moves(request, places.let_in(current, [player], name_of(request)))
    except Refusal as refusal:
        tell(request, refusal.reason)


def _check_in(request: HttpRequest, player: Player) -> None:
    if entrants.check_in(player, name_of(request)):
        tell(request, _("Checked in after the draft, and added to it: %(name)s", name=player.name))
    else:
        tell(request, _("Checked in: %(name)s", name=player.name))


def _add(request: HttpRequest, event: Event) -> str:
    with changing(event):
        name = entrants.read_name(request.POST.get("name", ""))
        if (known := entrants.lookalike(event, name)) and not request.POST.get("namesake"):
            raise Refusal(
                _(
                    "%(name)s is already entered. If this is somebody else, tick the box "
                    "and add them again.",
                    name=known,
                )
            )
        [player] = entrants.enter(event, [name], name_of(request))
        entrants.check_in(player)
    tell(request, _("Entered: %(name)s", name=player.name))
    if request.POST.get("now"):
        _seat_now(request, player)
    return reverse("player", args=[event.code, player.number])


def _last_import(event: Event) -> str:
    """For a form to send back, so that it takes back the import that it named."""
    count = entrants.last_import(event)
    return f"{count}/{event.players.count()}" if count else ""


def _matching(players: list[Player], typed: str) -> list[Player]:
    """By name or number, or by a badge's code or link, as a hand scanner types it."""
    wanted, code = folded(typed), read_code(typed.rstrip("/").rpartition("/")[2])
    exact = [each for each in players if code == each.badge or typed == str(each.number)]
    return exact or [each for each in players if wanted in folded(each.name)]


@for_staff
@access.in_rounds
def roster(request: HttpRequest, event: Event) -> HttpResponse:
    by, typed = name_of(request), tidy(request.GET.get("q", ""))

    def act(action: str) -> str | None:
        if action == "add":
            return _add(request, event)
        if action == "take-back":
            with changing(event):
                if not (last := _last_import(event)) or request.POST.get("import") != last:
                    raise Refusal(access.UNKNOWN_ACTION)
                entrants.take_back_import(event, by)
            return None
        here = "here" in request.POST
        number = number_in(request, "here" if here else "absent")
        with changing(event):
            for player in event.players.filter(number=number, dropped=False):
                if here and (typed or schedule.draft_of(event)):
                    _check_in(request, player)
                else:
                    entrants.check_in(player, by, here=here)
        # The search is cleared for the next in the queue.
        return request.path + ("" if typed else f"#player-{number}")

    def context() -> Context:
        players = sorted(event.players.all(), key=lambda each: in_order(each.name))
        coming = schedule.coming(event)
        return {
            "players": _matching(players, typed) if typed else players,
            "typed": typed,
            "coming": coming,
            "count": overview.head_count(event, coming),
            "joinable": _joinable(event),
            "namesake": "name" in request.POST and entrants.lookalike(event, request.POST["name"]),
            "imported": entrants.last_import(event),
            "last_import": _last_import(event),
        }

    return access.take(request, "players", event, act, context)


@for_staff
@access.in_rounds
def player_page(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    by = name_of(request)

    def found() -> Player:
        for player in event.players.filter(number=number):
            return player
        raise Http404

    def act(action: str) -> str | None:
        if action == "seat":
            _seat_now(request, found())
            return None
        with changing(event):
            player = found()
            if action == "remove":
                entrants.remove(player, by)
            elif action == "check-in":
                _check_in(request, player)
            else:
                _change(request, player, action)
                return None
        return reverse("players", args=[event.code])

    def context() -> Context:
        player, joinable = found(), _joinable(event)
        mine = outlook(event).played.get(number, [])
        is_in = joinable and any(each.round == joinable.number for each in mine)
        path = reverse("badge", args=[player.badge])
        return {
            "player": player,
            "places": mine,
            "coming": schedule.coming(event),
            "joinable": None if is_in else joinable,
            "path": path,
            "link": access.for_phones(request, path),
        }

    return access.take(request, "player", event, act, context)


def _change(request: HttpRequest, player: Player, action: str) -> None:
    by = name_of(request)
    if action == "drop":
        tell_moves(request, entrants.drop(player, by))
    elif action == "return":
        tell_moves(request, entrants.bring_back(player, by))
    elif action == "rename":
        entrants.rename(player, request.POST.get("name", ""), by)
    elif action == "reissue":
        badges.reissue(player, by)
        tell(request, _("The old badge no longer works. Print this one, or let them scan it here."))
    else:
        raise Refusal(access.UNKNOWN_ACTION)
