"""Sitting members down to a game, away from those whom they have met most this season."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from operator import itemgetter

from companion.clubs.evenings import tonight
from companion.clubs.locking import changing
from companion.clubs.members import badges
from companion.clubs.models import Club, Member
from companion.clubs.seasons import calendar
from companion.engine.game import AnyGame
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tournaments import journal
from companion.tournaments.models import Place, new_seed
from companion.tournaments.running import casual
from companion.tournaments.seating import drafting
from companion.tournaments.seating.drafting import Seated
from companion.tournaments.seating.splitting import Room

OUT_OF_DATE = _("The roster has changed since this page was drawn. Look again: nobody was seated.")


def seat(
    club: Club,
    game: AnyGame,
    members: Sequence[Member],
    tables: int,
    by: str,
    *,
    anew: bool = False,
) -> None:
    """With 0 for `tables`, at the fewest that can be. `anew` begins another evening."""
    room = _room(game, len(members), tables)
    # The search can take seconds, so it runs before the write lock is taken.
    field = [each.number for each in members]
    [seated] = drafting.draft(field, 1, room, history=_history(club), seed=new_seed())
    with changing(club):
        members = list(club.members.filter(number__in=field))
        if len(members) != len(field):
            raise Refusal(OUT_OF_DATE)
        event = tonight.under_way(club, game, by, anew=anew).event
        with journal.changing(event):
            casual.check_free(event, event.players.filter(attendance__member__in=members))
            players = tonight.players_for(event, members, by)
            drawn = [[players[number] for number in table] for table in seated.tables]
            casual.seat(event, game, club.settings_for(game), drawn, by)
        badges.check_in(members)


def _room(game: AnyGame, players: int, tables: int) -> Room:
    least, most = game.players[0], game.players[-1]
    tables = tables or ceil(players / most) or 1
    if not tables * least <= players <= tables * most:
        raise Refusal(
            _(
                "A table of %(game)s takes %(least)s to %(most)s players, so nobody was seated. "
                "Players ticked: %(players)s. Tables: %(tables)s.",
                game=game.name,
                least=least,
                most=most,
                players=players,
                tables=tables,
            )
        )
    # Aiming at the smallest tables uses every copy.
    return Room(least, game.players, tables)


def _history(club: Club) -> list[Seated]:
    """Each table of the season so far, as a round of its own. Members are their numbers."""
    season = calendar.season_of(club, tonight.evening_of(club))
    evenings = season.evenings if season else tonight.recent(club)
    seats = Place.objects.filter(
        round__event__in=evenings.values("event"),
        round__published_at__isnull=False,
        sitting__isnull=False,
        player__attendance__member__isnull=False,
    )
    rows = seats.order_by("sitting", "chair").values_list(
        "sitting", "player__attendance__member__number"
    )
    return [
        Seated([[*dict.fromkeys(number for _sitting, number in table)]], [])
        for _sitting, table in groupby(rows, itemgetter(0))
    ]
