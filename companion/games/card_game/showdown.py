"""A showdown: monsters join it, the others open fire, and the survivors strike back."""

from collections.abc import Sequence

from companion.engine.common_steps import clockwise
from companion.engine.fields import Choice, Field, Option, Pick, seat_options
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.card_game import duel, endings, entries, fire
from companion.games.card_game.cards import Suit
from companion.games.card_game.choosing import NOT_THAT
from companion.games.card_game.secrets import secrets
from companion.games.card_game.state import State

NOTHING, NOBODY = "nothing", "nobody"


def begin(play: Play[State], caller: int) -> None:
    public = play.state.public
    public.showdown = public.places[caller].revealed = True
    play.announce(entries.Hissed(caller))
    if not endings.end_if_overrun(play):
        play.then(Join(caller))


def _sealed(yes: Text, no: Text) -> Choice:
    options = (Option("yes", yes), Option("no", no))
    return Choice("answer", _("Your answer"), options, "no", secret=True)


def _said_yes(answers: Sequence[Answer]) -> dict[int, Answer]:
    return {
        answer.seat: answer
        for answer in answers
        if answer.seat is not None and answer.choice("answer") == "yes"
    }


class Join(Step[State], tag="join-showdown"):
    """Everyone who is still hidden is asked alike. A human's yes does nothing."""

    caller: int

    def ask(self, state: State) -> Ask:
        return Ask(tuple(state.public.hidden))

    def call(self, state: State) -> Text:
        return _("Showdown! Will any other monster join it?")

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        assert seat is not None
        title = _("%(who)s is a monster. Are you?", who=names(self.caller))
        hint = _(
            "Everybody answers, so that nobody stands out. A human stays hidden either way, even "
            "if infected."
        )
        field = _sealed(_("Reveal myself"), _("Stay hidden"))
        return [Prompt("reveal", title, (field,), hint=hint, secret=secrets(state, seat))]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state = play.state
        joining = tuple(seat for seat in _said_yes(answers) if state.hands[seat].monster)
        for seat in joining:
            state.public.places[seat].revealed = True
        play.announce(entries.Joined(joining))
        if not endings.end_if_overrun(play):
            play.then(OpenFire(self.caller))


class OpenFire(Step[State], tag="open-fire"):
    """Answered at once and settled clockwise, so that no wait shows who holds a diamond."""

    caller: int

    def ask(self, state: State) -> Ask:
        return Ask(tuple(state.public.hidden))

    def call(self, state: State) -> Text:
        return _("Showdown! Will anybody play a diamond?")

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        assert seat is not None
        monsters = state.public.revealed
        fields: list[Field] = [_sealed(_("Burn"), _("Hold fire"))]
        if len(monsters) > 1:
            label, options = _("Spare somebody"), seat_options(monsters)
            fields.insert(0, Pick("spare", label, options, 0, len(monsters), folded=True))
        title = _("Burn %(who)s?", who=names(*monsters))
        hint = _("One diamond kills. Yours is spent only if nobody before you has done it.")
        return [Prompt("open-fire", title, tuple(fields), hint=hint, secret=secrets(state, seat))]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state, public, willing = play.state, play.state.public, _said_yes(answers)
        monsters = clockwise(public.revealed, self.caller)
        for seat in clockwise(list(willing), self.caller):
            spared = willing[seat].values.get("spare", ())
            for target in monsters:
                wanted = target in public.living and str(target) not in spared
                if wanted and state.hands[seat].of(Suit.DIAMOND):
                    fire.burn_down(play, seat, target)
        survivors = [seat for seat in monsters if seat in public.living]
        if survivors == monsters:
            play.announce(entries.HeldFire())
        if public.ending is None:
            play.then(*map(Strike, survivors))


class Strike(Step[State], tag="strike"):
    """One attack with spades, or as many diamonds as the monster likes."""

    seat: int
    burning: bool = False

    def ask(self, state: State) -> Ask:
        return Ask((self.seat,))

    def call(self, state: State) -> Text:
        return _("Showdown! %(who)s may strike back.", who=names(self.seat))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        targets = (Option(NOBODY, _("Nobody")), *seat_options(state.public.hidden))
        ways = (
            Option(Suit.SPADE, _("Attack"), _("with spades"), enabled=not self.burning),
            Option(Suit.DIAMOND, _("Burn"), _("with a diamond")),
            Option(NOTHING, _("Stop") if self.burning else _("Pass")),
        )
        fields = (
            Choice("target", _("Whom"), targets, NOBODY),
            Choice("with", _("How"), ways, NOTHING),
        )
        title = _("Burn another?") if self.burning else _("You have survived. Do you strike back?")
        return [Prompt("strike", title, fields, secret=secrets(state, self.seat))]

    def check(self, state: State, answer: Answer) -> None:
        way = answer.choice("with")
        if way != NOTHING and answer.choice("target") == NOBODY:
            raise Refusal(_("Choose somebody first, and then what to do."))
        if way != NOTHING and not state.hands[self.seat].of(Suit(way)):
            raise Refusal(NOT_THAT)

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        [answer] = answers
        way = answer.choice("with")
        if way == Suit.SPADE:
            duel.begin(play, self.seat, answer.number("target"))
        elif way == Suit.DIAMOND:
            # Queued first, so that a death that ends the game clears it away.
            play.then(Strike(self.seat, burning=True))
            fire.burn_down(play, self.seat, answer.number("target"))
        elif not self.burning:
            play.announce(entries.Passed(self.seat))
