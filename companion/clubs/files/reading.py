"""Reading a club's file, and refusing any that the app could not go on from."""

from datetime import date
from itertools import pairwise

from companion.clubs.files import clubfile
from companion.clubs.files.clubfile import ClubFile, Evening
from companion.clubs.seasons.calendar import EARLIEST, LATEST
from companion.engine.text import gettext_noop as _
from companion.games import GAMES
from companion.tables.common.names import as_read, tidy
from companion.tournaments.paper import eventfile
from companion.tournaments.paper import reading as event_files
from companion.tournaments.paper.reading import distinct, in_time, need

NOT_A_CLUB = _(
    "That is not a club’s file, so nothing was restored. Choose the one that ends in club.json."
)


def read(content: bytes) -> ClubFile:
    saved = event_files.decoded(content, ClubFile, clubfile.KIND, clubfile.FORMAT, NOT_A_CLUB)
    need(saved.name == tidy(saved.name), "name")
    for slug, chosen in saved.settings.items():
        need(slug in GAMES and event_files.are_settings_of(GAMES[slug], chosen), "settings")
    _check_members(saved)
    for index, each in enumerate(saved.seasons):
        in_order = _is_a_day(each.starts) and _is_a_day(each.ends) and each.starts <= each.ends
        need(in_time(each.finished_at) and _is_a_day(each.planned_end or each.ends), "seasons")
        need(in_order and each.name == tidy(each.name), f"seasons[{index}]")
    need(all(one.ends < other.starts for one, other in pairwise(saved.seasons)), "seasons")
    for index, evening in enumerate(saved.evenings):
        _check_evening(evening, saved.last_number, f"evenings[{index}]")
    return saved


def _is_a_day(day: date) -> bool:
    return EARLIEST <= day <= LATEST


def _check_members(saved: ClubFile) -> None:
    for index, each in enumerate(saved.members):
        is_sound = each.name == tidy(each.name) and 0 < each.number <= saved.last_number
        need(is_sound, f"members[{index}]")
    own = [(each.number, each.badge, as_read(each.name)) for each in saved.members]
    need(all(map(distinct, zip(*own, strict=True))), "members")


def _check_evening(evening: Evening, last_number: int, where: str) -> None:
    event, who = evening.event, dict(evening.members)
    need(_is_a_day(evening.date) and in_time(evening.began_at), where)
    need(event.kind == eventfile.KIND and event.format <= eventfile.FORMAT, f"{where}.event")
    need(event.set_up.casual or not evening.began_at, f"{where}.began_at")
    event_files.check(event)
    known = who.keys() <= {each.number for each in event.players}
    numbered = all(0 < each <= last_number for each in who.values())
    need(known and numbered and len(who) == len(evening.members), f"{where}.members")
    need({*evening.guests} <= who.keys(), f"{where}.guests")
