"""Entering, renaming, merging and removing members. Call these inside `changing`."""

from collections.abc import Sequence
from itertools import count

from django.utils.translation import gettext

from companion.clubs.members import badges
from companion.clubs.models import MOST_MEMBERS, Club, Member
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables.common.names import as_read, folded
from companion.tournaments import journal
from companion.tournaments.models import LONGEST_TYPED, Place
from companion.tournaments.people import entrants, erasing
from companion.tournaments.running import casual

MOST_EARLIER_NAMES = 20


def by_name(club: Club) -> dict[str, Member]:
    """By the folded spelling of every name that each has had. A present name comes first."""
    members = list(club.members.all())
    earlier = {folded(name): each for each in members for name in each.earlier_names}
    return earlier | {folded(each.name): each for each in reversed(members)}


def enter(club: Club, typed: Sequence[str], *, guest: bool = False) -> list[Member]:
    names = list(club.members.values_list("name", flat=True))
    if len(names) + len(typed) > MOST_MEMBERS:
        raise Refusal(_("A club can have at most %(most)s members and guests.", most=MOST_MEMBERS))
    taken = {*map(as_read, names)}
    new = [entrants.told_apart(entrants.read_name(each), taken) for each in typed]
    numbers, codes = count(club.last_number + 1), badges.free_codes(len(new))
    club.last_number += len(new)
    club.save(update_fields=["last_number"])
    return Member.objects.bulk_create(
        Member(club=club, number=number, name=name, badge=badge, guest=guest)
        for number, name, badge in zip(numbers, new, codes, strict=False)
    )


def add(club: Club, typed: str, *, guest: bool) -> Member:
    """One person, who must not be on the roster already."""
    if known := by_name(club).get(folded(entrants.read_name(typed))):
        raise Refusal(
            _(
                "%(name)s is already on the roster. If this is somebody else, add something to "
                "their name.",
                name=known.name,
            )
        )
    return enter(club, [typed], guest=guest)[0]


def rename(member: Member, typed: str, by: str) -> None:
    others = member.club.members.exclude(pk=member.pk).values_list("name", flat=True)
    name = entrants.told_apart(entrants.read_name(typed), {*map(as_read, others)})
    if name != member.name:
        _remember(member, [member.name])
        member.name = name
        member.save()
        _rename_players(member, name, by)


def merge(member: Member, into: Member, by: str) -> None:
    """One person was entered twice. The first entry's games pass on, and its badge stops."""
    if member == into:
        raise Refusal(_("Choose another member to merge with."))
    tables = Place.objects.filter(player__attendance__member=member).values("sitting")
    if Place.objects.filter(player__attendance__member=into, sitting__in=tables).exists():
        raise Refusal(
            _(
                "%(one)s and %(other)s have sat at one table together, so they are two people. "
                "Nothing was merged.",
                one=member.name,
                other=into.name,
            )
        )
    for player in member.players.select_related("event"):
        with journal.changing(player.event, even_finished=True):
            casual.check_free(player.event, [player])
    _rename_players(member, into.name, by)
    member.attendances.update(member=into)
    member.delete()
    _remember(into, [*member.earlier_names, member.name])
    into.guest &= member.guest
    into.device_id = into.device_id or member.device_id
    into.here_until = max(filter(None, (into.here_until, member.here_until)), default=None)
    into.save()


def remove(member: Member) -> None:
    """Their seats stay, with no name, so that no other points and no past champion change."""
    club, stand_in = member.club, gettext("Former member")
    names = {member.name, *member.earlier_names}
    others = set(club.members.exclude(pk=member.pk).values_list("name", flat=True))
    for event in club.events.order_by("pk"):
        with journal.changing(event, even_finished=True):
            for player in member.players.filter(event=event):
                erasing.erase(player, stand_in, others)
            erasing.erase_mentions(event, names, stand_in, others)
    for season in club.seasons.exclude(finished_at=None):
        season.ranked.filter(member=member).update(member=None, former=member.number)
    club.sheets.all().delete()
    member.delete()


def _remember(member: Member, names: Sequence[str]) -> None:
    member.earlier_names = [*dict.fromkeys([*member.earlier_names, *names])][-MOST_EARLIER_NAMES:]


def _rename_players(member: Member, name: str, by: str) -> None:
    for player in member.players.select_related("event"):
        with journal.changing(player.event, even_finished=True):
            entrants.rename(player, name[:LONGEST_TYPED], by)
