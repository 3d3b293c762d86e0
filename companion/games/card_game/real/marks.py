"""While the table plays, it marks deaths and revealed monsters, and may check for the end."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option, seat_options
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.card_game.real import entries, sightings
from companion.games.card_game.real.checks import Seal, recall_verdict
from companion.games.card_game.state import Fate, Holding, Sighting, State

_DEATHS = (Fate.DIED_HUMAN, Fate.DIED_MONSTER)
_FATES = (
    Option(Fate.DIED_HUMAN, _("Died a human")),
    Option(Fate.DIED_MONSTER, _("Died a monster")),
    Option(Fate.REVEALED, _("Revealed"), _("a living monster")),
    Option(Fate.HIDDEN, _("Hidden"), _("undoes a mark")),
)
_SHOWDOWN = Prompt(
    "showdown",
    _("Too few are hidden to survive a showdown"),
    button=_("A monster has just hissed"),
    hint=_("If a death or an attack left so few, a monster must call again on its turn."),
)


class PlayOn(Step[State], tag="play-on"):
    """A mark never ends the game by itself, so a wrong one can always be put right."""

    def ask(self, state: State) -> Ask:
        return Ask()

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        title = _("Play on") if state.real_pack.verdict else _("Is the game over?")
        check = Prompt("check", title, button=_("Check for the end"))
        fields = (
            Choice(
                "who",
                _("Before a check, mark who has died or been revealed"),
                seat_options(range(len(state.hands))),
            ),
            Choice("fate", _("What happened"), _FATES),
        )
        mark = Prompt("mark", _("A death or a revealed monster"), fields)
        return [check, _SHOWDOWN, mark] if state.public.outnumbered else [check, mark]

    def check(self, state: State, answer: Answer) -> None:
        if answer.prompt != "mark":
            return
        seat, fate = answer.number("who"), Fate(answer.choice("fate"))
        if fate is state.real_pack.fate(seat):
            raise Refusal(_("That player is already marked so."))
        if fate in _DEATHS and state.public.living == [seat]:
            raise Refusal(_("Somebody must be left alive. Put the wrong death right first."))

    def proposal(self, state: State, answer: Answer) -> Text | None:
        """A check believes the marks, so one device must not choose whose seals it reads."""
        public = state.public
        if answer.prompt == _SHOWDOWN.key:
            return _(
                "A monster has called a showdown, with at most one player hidden. "
                "The game will end, and the monsters will win."
            )
        if answer.prompt != "mark":
            return None
        seat, fate = answer.number("who"), Fate(answer.choice("fate"))
        claim = entries.Marked(seat, fate, corrected=False).words()
        if fate is not Fate.HIDDEN:
            return _("%(claim)s The next check counts on that, and may end the game.", claim=claim)
        if not public.hidden:
            return _("%(claim)s Their seal alone may then end the game.", claim=claim)
        return None

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        [answer] = answers
        play.then(PlayOn())
        if answer.prompt == "mark":
            _mark(play, answer.number("who"), Fate(answer.choice("fate")))
            recall_verdict(play.state)
        else:
            play.state.real_pack.verdict = None
            play.then(Seal(showdown=answer.prompt == _SHOWDOWN.key))


def _mark(play: Play[State], seat: int, fate: Fate) -> None:
    """A mark replaces the player's earlier ones, except that a revealed monster goes on to die."""
    real, place = play.state.real_pack, play.state.public.places[seat]
    kept = Fate.REVEALED if fate is Fate.DIED_MONSTER else None
    wrong = [each for each in real.of(seat) if each.fate not in (None, kept)]
    place.dead = fate in _DEATHS
    place.revealed = fate is Fate.REVEALED or (place.revealed and fate is Fate.DIED_MONSTER)
    play.announce(entries.Marked(seat, fate, corrected=bool(wrong)))
    side = Holding.HUMAN if fate is Fate.DIED_HUMAN else Holding.MONSTER
    seen = [] if fate is Fate.HIDDEN else [Sighting(seat, side, real.check, fate)]
    sightings.revise(play, wrong, seen)
