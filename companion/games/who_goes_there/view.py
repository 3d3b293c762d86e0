"""What the screens are given."""

import msgspec

from companion.engine.text import Names, Text, names
from companion.games.who_goes_there.data import (
    CHARACTERS,
    THRESHOLD_PER_HUMAN,
    Card,
    Status,
)
from companion.games.who_goes_there.departure import bonus_total, escape_threshold, side_score
from companion.games.who_goes_there.entries import ENDINGS
from companion.games.who_goes_there.state import (
    Ballots,
    Bonuses,
    Ending,
    Public,
    Special,
    Stage,
    State,
)
from companion.games.who_goes_there.tracker.view import Elements, Standing, elements, standing


class Space(msgspec.Struct):
    """One round on the Phase Meter."""

    round: int
    phase: int
    special: Special | None


class Member(msgspec.Struct):
    seat: int
    name: Names
    character: Text | None
    leads: bool
    active: bool
    cards: int
    dead: bool
    aboard: bool
    revealed: Status | None
    bonuses: Bonuses | None
    standing: Standing | None


class Tally(msgspec.Struct):
    humans: int
    per_human: int
    threshold: int
    human_score: int
    infected_score: int
    total: int


class Attack(msgspec.Struct):
    host: Names
    targets: Names


class Vote(msgspec.Struct):
    candidate: Names
    ballots: tuple[tuple[Names, bool], ...]


class Camp(msgspec.Struct):
    stage: Stage
    now: Space | None
    meter: tuple[Space, ...]
    crew: tuple[Member, ...]
    cards_left: int
    anyone_vulnerable: bool
    real_cards: bool
    helicopter_die: bool
    remove_host_test: bool
    attack: Attack | None
    vote: Vote | None
    door_shut: bool
    boarding_error: bool
    tally: Tally | None
    ended_by: Ending | None
    # Only with the tracker on, and only until the Helicopter round.
    elements: Elements | None
    order: tuple[int, ...]
    # With the tracker on, until the Reveal: the Bonuses for each human, and if all are human.
    target: tuple[int, int] | None

    @property
    def ending(self) -> Text | None:
        return ENDINGS[self.ended_by] if self.ended_by else None

    @property
    def rows(self) -> list[Member]:
        """Not turned to begin with the leader, or a leader's death would move every button."""
        return sorted(self.crew, key=lambda member: self.order.index(member.seat))

    @property
    def cast(self) -> list[tuple[int, Text | None]]:
        """All that the guide depends on."""
        return [(member.seat, member.character) for member in self.rows]

    @property
    def reveal_order(self) -> list[Member]:
        """Those who decide the game are turned last: the passengers, and then the leader."""
        return sorted(self.crew, key=lambda member: (member.aboard, member.leads))


class Secrets(msgspec.Struct):
    status: Status
    host: bool
    cards: tuple[Card, ...]


def camp(state: State) -> Camp:
    public, attack = state.public, state.public.attack
    meter = tuple(
        Space(number, public.phase_of(number), public.special_of(number))
        for number in range(1, public.rounds + 1)
    )
    crew = tuple(_member(state, seat) for seat in public.turn_order)
    return Camp(
        stage=public.stage,
        now=meter[public.round - 1] if public.stage is Stage.ROUNDS else None,
        meter=meter,
        crew=crew,
        cards_left=public.cards_left,
        anyone_vulnerable=any(member.cards for member in crew),
        real_cards=public.real_cards,
        helicopter_die=public.helicopter_die,
        remove_host_test={"copper", "blair"} <= set(public.characters),
        attack=Attack(names(attack.host), names(*attack.targets)) if attack else None,
        vote=_vote(public.last_vote) if public.last_vote and not public.revealed else None,
        door_shut=bool(public.aboard or public.revealed),
        boarding_error=public.boarding_error,
        tally=_tally(state) if public.stage is Stage.DEPARTURE and public.aboard else None,
        ended_by=public.ending,
        elements=elements(public.tracked) if _tracking(public) else None,
        order=tuple(public.order),
        target=_target(public) if public.tracker and not public.revealed else None,
    )


def secrets(state: State, seat: int) -> Secrets:
    hand = state.hands[seat]
    return Secrets(hand.status, hand.host, tuple(sorted(hand.cards)))


def _target(public: Public) -> tuple[int, int]:
    return THRESHOLD_PER_HUMAN, THRESHOLD_PER_HUMAN * len(public.order)


def _tracking(public: Public) -> bool:
    return public.tracker is not None and public.stage is Stage.ROUNDS


def _member(state: State, seat: int) -> Member:
    public = state.public
    character = public.characters[seat]
    return Member(
        seat=seat,
        name=names(seat),
        character=CHARACTERS[character].name if character else None,
        leads=seat == public.leader and public.stage is not Stage.SETUP,
        active=seat == public.active,
        cards=state.cards_held(seat),
        dead=seat in public.dead,
        aboard=seat in public.aboard,
        revealed=public.revealed[seat] if public.revealed else None,
        bonuses=public.bonuses.get(seat),
        standing=standing(public, seat) if _tracking(public) else None,
    )


def _vote(vote: Ballots) -> Vote:
    ballots = tuple((names(seat), trusts) for seat, trusts in vote.trusts.items())
    return Vote(names(vote.candidate), ballots)


def _tally(state: State) -> Tally | None:
    public = state.public
    humans = public.revealed.count(Status.HUMAN)
    if not humans:
        return None
    return Tally(
        humans=humans,
        per_human=THRESHOLD_PER_HUMAN,
        threshold=escape_threshold(public),
        human_score=side_score(public, Status.HUMAN),
        infected_score=side_score(public, Status.INFECTED),
        total=bonus_total(public),
    )
