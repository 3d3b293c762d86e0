"""Numbers that only the real components know. The table gives them once, and they are kept."""

from collections.abc import Mapping, Sequence

from companion.engine.fields import Choice, Number, Option, Pick
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost.data import (
    ACTION_CARDS,
    LABELS,
    LARGEST_HAND,
    LONGEST_TRACK,
    NPCS,
    POSSIBLE_LOCATIONS,
    Action,
    Room,
)
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.state import Public, State


def remembered(public: Public) -> dict[str, str]:
    known: dict[str, object] = {str(card): count for card, count in public.mix.items()}
    if public.mix:
        known["locations"] = " ".join(public.locations)
    if public.track:
        known["track"] = public.track
    if public.fillings is not None:
        known[f"fillings_{len(public.crew)}"] = public.fillings
    return {name: str(value) for name, value in known.items()}


def recall(public: Public, known: Mapping[str, str]) -> None:
    public.track = int(known.get("track", 0))
    if fillings := known.get(f"fillings_{len(public.crew)}"):
        public.fillings = int(fillings)
    if "locations" in known and not public.rules.real_cards:
        public.locations = [Room(room) for room in known["locations"].split()]
        public.mix = {card: int(known[card]) for card in Action}


def _count(name: str, label: Text, counts: range) -> Choice:
    """Buttons light no default, so the number that a simulation takes is never shown as a rule."""
    options = tuple(Option(str(count), count) for count in counts)
    return Choice(name, label, options, options[(len(options) - 1) // 2].value)


class ReadTrack(Step[State], tag="read-track"):
    again: bool = False

    def ask(self, state: State) -> Ask | None:
        return Ask() if self.again or not state.public.track else None

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        moves = _count("track", _("Moves from its start to the end"), range(1, LONGEST_TRACK + 1))
        title = _("How long is the Dog Escape Track?")
        hint = _(
            "Count the moves on your board, without the starting space. The Dog makes one each "
            "round."
        )
        return [Prompt("track", title, (moves,), hint=hint, undoable=True)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if answers:
            play.state.public.track = answers[0].number("track")
            play.announce(News(Event.TRACK, numbers=(play.state.public.track,)))


class ReadFillings(Step[State], tag="read-fillings"):
    again: bool = False

    def ask(self, state: State) -> Ask | None:
        return Ask() if self.again or state.public.fillings is None else None

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        players = len(state.hands)
        label = _("Of the %(players)s Dental Records", players=players)
        title = _("How many are dealt Fillings?")
        hint = _(
            "The app deals the teeth. Look this up in the set-up of the expansion’s rulebook, and "
            "the app will remember it."
        )
        fields = (_count("fillings", label, range(players + 1)),)
        return [Prompt("fillings", title, fields, hint=hint, undoable=True)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if answers:
            play.state.public.fillings = fillings = answers[0].number("fillings")
            play.announce(News(Event.FILLINGS, numbers=(fillings,)))


def _fewest_cards(state: State) -> int:
    """Enough for full hands and a full pile at once, so that a draw never finds nothing."""
    return (LARGEST_HAND + 1) * len(state.hands) + 1


class ReadDecks(Step[State], tag="read-decks"):
    again: bool = False

    def ask(self, state: State) -> Ask | None:
        known = sum(state.public.mix.values()) >= _fewest_cards(state)
        return None if state.public.rules.real_cards or (known and not self.again) else Ask()

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public, even = state.public, ACTION_CARDS // len(Action)
        mix = public.mix if self.again else {}
        counts = [
            Number(card, LABELS[card], 0, ACTION_CARDS, mix.get(card, even)) for card in Action
        ]
        locations = Pick(
            "locations",
            _("Check the Location Deck: our list is a guess"),
            tuple(Option(room, LABELS[room]) for room in POSSIBLE_LOCATIONS),
            NPCS + 1,
            len(POSSIBLE_LOCATIONS),
            tuple(public.locations),
            folded=True,
        )
        title = _("Count your Action Cards")
        hint = _("We do not know the printed mix: 17 each is only a start. The app will remember.")
        return [Prompt("decks", title, (*counts, locations), _("Keep these"), hint, undoable=True)]

    def check(self, state: State, answer: Answer) -> None:
        least = _fewest_cards(state)
        if sum(answer.number(card) for card in Action) < least:
            raise Refusal(_("This many players need at least %(least)s cards.", least=least))

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if answers:
            public = play.state.public
            public.mix = {card: answers[0].number(card) for card in Action}
            public.locations = [Room(room) for room in answers[0].values["locations"]]
            play.announce(News(Event.MIX, numbers=tuple(public.mix.values())))
