"""The finale: the Aliens place, the Humans place, and both sides collect."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option, Pick
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import Text, commas, names
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost import endings
from companion.games.norwegian_outpost.data import DEPARTURE_TOKENS, SECTORS, Role, sector_name
from companion.games.norwegian_outpost.finale import launch
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.phases import ambush, deaths, exposure
from companion.games.norwegian_outpost.state import Public, Stage, State, Ufo

EVERY_SECTOR = range(len(SECTORS))


def begin(play: Play[State]) -> None:
    state, public = play.state, play.state.public
    tokens = play.chance.shuffled(DEPARTURE_TOKENS)
    public.stage, public.ufo = Stage.UFO, Ufo(tokens[: len(SECTORS)])
    state.reserve, state.ambush, public.ambush = tokens[len(SECTORS) :], {}, {}
    play.announce(News(Event.UFO))
    # An unread token no longer matters: every role is about to be shown.
    play.instead(UfoRound())
    first_exposure = not any(member.exposed for member in public.crew)
    aliens = [seat for seat in public.in_play if state.hands[seat].role is Role.ALIEN]
    for seat in aliens:
        if seat not in [each.seat for each in public.shown]:
            exposure.show(public, seat, Role.ALIEN)
    play.announce(News(Event.EXPOSED, tuple(aliens)))
    exposure.join_the_exposed(play, aliens)
    if first_exposure:
        exposure.set_strength(play, public.strength)
    else:
        exposure.ask_for_strength(play)
    endings.after_leaving(play, aliens)


class UfoRound(Step[State], tag="ufo-round"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        play.state.ufo.round += 1
        play.state.ufo.assimilated = []
        play.announce(News(Event.UFO_ROUND, numbers=(play.state.ufo.round,)))
        play.then(ambush.Ambush(), GiveChase(), TurnSectors(), launch.Pay(), UfoRound())


class GiveChase(Step[State], tag="give-chase"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        public.shown = []
        for member in public.crew:
            member.sector = None
        _send_in(play)


def _send_in(play: Play[State]) -> None:
    for seat in play.state.public.in_play:
        if play.state.public.crew[seat].sector is None:
            play.open(ChooseSector(seat))


class ChooseSector(Step[State], tag="choose-sector"):
    seat: int

    def ask(self, state: State) -> Ask:
        return Ask((self.seat,))

    def call(self, state: State) -> Text:
        return _("%(who)s picks a sector.", who=names(self.seat))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        options = tuple(
            Option(str(sector), sector_name(sector), _about(state, sector))
            for sector in EVERY_SECTOR
        )
        field = Choice("sector", _("Go to"), options, _richest(state.ufo))
        hint = _("Each sector with a Human standing in it takes one token from the Aliens' reach.")
        return [Prompt("sector", _("Pick a sector"), (field,), hint=hint, undoable=True)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        play.state.public.crew[self.seat].sector = answers[0].number("sector")
        play.announce(News(Event.IN_SECTOR, (self.seat,), thing=answers[0].choice("sector")))


def _richest(ufo: Ufo) -> str:
    """Where a skipped Human goes, so that the tokens run out even if nobody answers."""
    return str(ufo.sectors.index(max(ufo.sectors)))


def _about(state: State, sector: int) -> Text:
    parts = [_("value %(value)s", value=SECTORS[sector])]
    if token := state.ufo.sectors[sector]:
        parts.append(_("holds a %(token)s", token=token))
    if there := state.public.in_sector(sector):
        parts.append(Text("%(who)s", {"who": names(*there)}))
    return commas(parts)


class _DeathBeforeTheReveal(deaths.Death):
    """A Human whose death is taken back is still in time to pick a sector."""

    def take(self, play: Play[State], answer: Answer) -> None:
        super().take(play, answer)
        if not play.state.public.ending:
            _send_in(play)


class TurnSectors(Step[State], tag="turn-sectors"):
    def ask(self, state: State) -> Ask:
        return Ask()

    def offers(self, state: State) -> Sequence[Offer[State]]:
        return [_DeathBeforeTheReveal()]

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        title = _("The Humans are in place")
        return [Prompt("turn-sectors", title, (), _("Show where the Alien is"))]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        ambush.turn_up(play)
        if _contested(play.state.public):
            play.then(UfoFight())
        else:
            _collect(play, humans_miss=(), aliens_miss=())


def _contested(public: Public) -> list[int]:
    return [each for each in EVERY_SECTOR if str(each) in public.ambush and public.in_sector(each)]


class UfoFight(Step[State], tag="ufo-fight"):
    def ask(self, state: State) -> Ask:
        return Ask()

    def offers(self, state: State) -> Sequence[Offer[State]]:
        return [deaths.Death()]

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public, sectors = state.public, _contested(state.public)
        options = tuple(Option(str(sector), sector_name(sector)) for sector in sectors)
        fields = (
            deaths.victims_field(sorted(seat for s in sectors for seat in public.in_sector(s))),
            exposure.strength_field(public, 0),
            Pick(
                "humans_miss",
                _("The Humans do not collect in…"),
                options,
                0,
                len(options),
                (),
                True,
            ),
            Pick(
                "aliens_miss",
                _("The Alien does not collect in…"),
                options,
                0,
                len(options),
                (),
                True,
            ),
        )
        hint = _(
            "Settle the encounters by the base rules, and enter Strength 0 if the Alien is dead. "
            "Humans left standing collect. So does the Alien, unless it assimilates there."
        )
        return [Prompt("ufo-fight", _("What came of the fight?"), fields, _("Collect"), hint)]

    def proposal(self, state: State, answer: Answer) -> Text:
        """Even with nobody lost, the answer decides who draws tokens, and they cannot go back."""
        claim = deaths.losses(state.public, answer) or _("Nobody was lost in the fight.")
        if strength := answer.number("strength"):
            claim = _("%(claim)s The Alien's Strength is %(now)s.", claim=claim, now=strength)
        if sectors := _named(answer.numbers("humans_miss")):
            claim = _(
                "%(claim)s The Humans take nothing in: %(where)s.", claim=claim, where=sectors
            )
        if sectors := _named(answer.numbers("aliens_miss")):
            claim = _(
                "%(claim)s The Alien takes nothing in: %(where)s.", claim=claim, where=sectors
            )
        return _("%(claim)s Tokens are then collected, and the game may end.", claim=claim)

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public, [answer] = play.state.public, answers
        deaths.settle_fight(play, answer)
        if not public.ending:
            _collect(play, answer.numbers("humans_miss"), answer.numbers("aliens_miss"))


def _named(sectors: Sequence[int]) -> Text | None:
    return commas([sector_name(sector) for sector in sectors]) if sectors else None


def _collect(play: Play[State], humans_miss: Sequence[int], aliens_miss: Sequence[int]) -> None:
    public = play.state.public
    barred = {*aliens_miss, *(public.crew[seat].sector for seat in play.state.ufo.assimilated)}
    launch.collect(
        play,
        [each for each in EVERY_SECTOR if public.in_sector(each) and each not in humans_miss],
        [each for each in EVERY_SECTOR if str(each) in public.ambush and each not in barred],
    )
