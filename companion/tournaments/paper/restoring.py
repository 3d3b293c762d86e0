"""Storing an event from its file, as a new event of whoever brings it."""

from collections.abc import Iterator
from itertools import zip_longest

import msgspec
from django.contrib.auth.models import User
from django.db import IntegrityError

from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.tables.common import disk
from companion.tournaments import events, journal
from companion.tournaments.models import Event, Happening, Place, Player, Report, Round, Sitting
from companion.tournaments.paper import eventfile
from companion.tournaments.paper.eventfile import EventFile
from companion.tournaments.people import badges
from companion.tournaments.running import hall

_BATCH = 500


def restore(saved: EventFile, owner: User) -> tuple[Event, list[Text]]:
    """`saved` has been through `reading.read`. Returns the event, and what its owner must know."""
    try:
        return _restore(saved, owner)
    except IntegrityError:
        # On PostgreSQL the same file, sent twice at once, finds its codes free both times.
        return _restore(saved, owner)


def _restore(saved: EventFile, owner: User) -> tuple[Event, list[Text]]:
    # Built before the write lock is taken, since every table waits for it.
    rows = _Rows(saved, owner)
    event, current = rows.event, rows.current
    news = [_("The event is restored. Players scan their badges again, and staff need new links.")]
    unplayed = [each for each in rows.unplayed if each.round is current or event.casual]
    reopened = [] if event.finished else unplayed
    if current and reopened:
        news.append(
            _(
                "A file holds no running game. Tables without a result that have opened afresh: "
                "%(count)s. Print their slips again if tablets are to scan them.",
                count=len(reopened),
            )
        )
        news += _stop_the_clock(current, reopened, saved)
    if saved.log_left_out:
        news.append(
            _("Old log entries that the file left out: %(count)s", count=saved.log_left_out)
        )
    with disk.all_or_nothing():
        news += _claim_codes(event, list(rows.players.values()))
        rows.store()
        if reopened:
            hall.open_unplayed(event)
        journal.note(event, "restored", owner.username)
    return event, news


def _stop_the_clock(round: Round, unplayed: list[Sitting], saved: EventFile) -> Iterator[Text]:
    """Nobody has been able to play at these tables since the file was saved."""
    extra = max(each.extra_time for each in unplayed)
    if round.ends_at and saved.saved_at < round.ends_at + extra:
        round.left, round.stopped_by = round.ends_at - saved.saved_at, "restored"
        round.ends_at = None
        yield _("The clock is paused with the time that it had when the file was saved.")


def _claim_codes(event: Event, players: list[Player]) -> list[Text]:
    if Event.objects.filter(code=event.code).exists():
        event.code, clashing = events.free_code(), players
        news = _(
            "That event is still on this server, so this is a copy with a new code and new "
            "badges. Badges that were printed before still open the original."
        )
    else:
        known = Player.objects.filter(badge__in=[each.badge for each in players])
        taken = set(known.values_list("badge", flat=True))
        if not (clashing := [each for each in players if each.badge in taken]):
            return []
        news = _(
            "Badges that were replaced, since another event here has their codes: %(count)s. "
            "Print the badges again.",
            count=len(clashing),
        )
    for player, badge in zip(clashing, badges.free_codes(len(clashing)), strict=True):
        player.badge = badge
    return [news]


class _Rows:
    """All that the file holds, unsaved."""

    def __init__(self, saved: EventFile, owner: User) -> None:
        self.event = Event(
            **msgspec.to_builtins(saved.set_up),
            code=saved.code,
            finished=saved.finished,
            apart=[list(pair) for pair in saved.apart],
            plan=msgspec.to_builtins(saved.plan),
            owner=owner,
        )
        self.players = {
            each.number: Player(event=self.event, **msgspec.structs.asdict(each))
            for each in saved.players
        }
        self.rounds: list[Round] = []
        self.sittings: list[Sitting] = []
        self.places: list[Place] = []
        self.reports: list[Report] = []
        self.log = [self._happening(entry) for entry in saved.log]
        for each in saved.rounds:
            self._add_round(each)

    @property
    def current(self) -> Round | None:
        return next((each for each in reversed(self.rounds) if each.published_at), None)

    @property
    def unplayed(self) -> list[Sitting]:
        return [each for each in self.sittings if not each.source]

    def _happening(self, entry: eventfile.Entry) -> Happening:
        seats = {"seats": msgspec.to_builtins(entry.seats)} if entry.seats else {}
        return Happening(
            event=self.event,
            kind=entry.kind,
            facts=entry.facts | seats,
            by=entry.by,
            reason=entry.reason,
            at=entry.at,
        )

    def _add_round(self, saved: eventfile.Round) -> None:
        round = Round(
            event=self.event,
            number=saved.number,
            final=saved.final,
            published_at=saved.published_at,
            version=saved.version,
            ends_at=saved.ends_at,
            left=saved.left,
        )
        self.rounds.append(round)
        self.places += (Place(round=round, player=self.players[each]) for each in saved.byes)
        for table in saved.tables:
            self._add_table(round, table)

    def _add_table(self, round: Round, table: eventfile.Table) -> None:
        sitting = Sitting(
            round=round,
            number=table.number,
            on_cardboard=table.on_cardboard,
            extra_time=table.extra_time,
            source=table.source,
            dispute=table.dispute,
            revision=table.revision,
            ruled=table.ruled,
            ended_early=table.ended_early,
            replaced=msgspec.to_builtins(table.replaced),
            game=table.game,
            settings=table.settings,
            infections=table.infections,
        )
        self.sittings.append(sitting)
        self.places += (
            Place(
                round=round,
                player=self.players[player],
                sitting=sitting,
                chair=chair,
                locked=player in table.locked,
                **(msgspec.to_builtins(standing) or {}),
            )
            for chair, (player, standing) in enumerate(
                zip_longest(table.players, table.standings), 1
            )
        )
        self.reports += (
            Report(
                sitting=sitting,
                player=self.players[each.player] if each.player else None,
                standings=msgspec.to_builtins(each.standings),
            )
            for each in table.reports
        )

    def store(self) -> None:
        """Each kind of row after those that it points to."""
        self.event.save()
        Player.objects.bulk_create(self.players.values(), _BATCH)
        Round.objects.bulk_create(self.rounds)
        Sitting.objects.bulk_create(self.sittings, _BATCH)
        Place.objects.bulk_create(self.places, _BATCH)
        Report.objects.bulk_create(self.reports, _BATCH)
        Happening.objects.bulk_create(self.log, _BATCH)
