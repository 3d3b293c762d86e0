"""What a table does with its own hands, and so needs a deed only on the app's map."""

from companion.engine.fields import Field
from companion.engine.prompts import Answer
from companion.engine.steps import Play
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.actions.deeds import Deed
from companion.games.outpost_31.board import marks
from companion.games.outpost_31.board.geometry import AREAS, DOORS
from companion.games.outpost_31.components.cast import MEN
from companion.games.outpost_31.components.station import Way
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.table import report
from companion.games.outpost_31.words import area_among, area_name, name_of, one_of


class LockDoor(Deed):
    key = "lock"
    label = _("Lock the outside door")
    hint = _("He stands on it, and nobody can come in until he moves.")
    undoable = True

    def _doors(self, public: Public, who: str) -> dict[str, str]:
        """By the area beyond each."""
        return {
            door.end: key
            for key, door in DOORS.items()
            if door.way is Way.OUTSIDE_DOOR
            and door.start == public.map.at[who]
            and key not in public.map.broken
        }

    def possible(self, public: Public, who: str) -> bool:
        return who in MEN and who == public.map.moving and who not in public.map.guards

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        return (area_among(_("The door to"), self._doors(public, who)),)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        public, area = play.state.public, answer.choice("area")
        public.map.guards[who] = self._doors(public, who)[area]
        report(play, news.LOCKED(who, areas=area))


class StepOff(Deed):
    key = "step-off"
    label = _("Step off the door")
    hint = _("That unlocks it, and costs no pip.")
    undoable = True

    def possible(self, public: Public, who: str) -> bool:
        return who in public.map.guards

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        del play.state.public.map.guards[who]
        report(play, news.STEPPED_OFF(who))


class Drag(Deed):
    key = "drag"
    label = _("Drag along")
    hint = _("Somebody helpless, a body or a monster’s remains then moves with him.")
    undoable = True

    def possible(self, public: Public, who: str) -> bool:
        return who in MEN and marks.load_of(public, who) is None

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        at = public.map.at
        here = [each for each in marks.can_be_dragged(public) if at[each] == at[who]]
        return (one_of("load", _("What"), here),)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        play.state.public.map.loads[who] = answer.choice("load")
        report(play, news.DRAGS(who, answer.choice("load")))


class LetGo(Deed):
    key = "let-go"
    label = _("Let go")
    hint = _("What he was dragging stays here.")
    undoable = True

    def possible(self, public: Public, who: str) -> bool:
        return marks.load_of(public, who) is not None

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        report(play, news.LETS_GO(who, play.state.public.map.loads.pop(who)))


class ByHand(Deed):
    key = "by-hand"
    label = _("Move by hand")
    hint = _("To any area, apart from the roll and the rules. It goes in the log.")
    undoable = True

    def fit(self, public: Public, who: str) -> bool:
        return who in roster.targets(public)

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        return (area_among(_("Move to"), (each for each in AREAS if each != public.map.at[who])),)

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        """The app then goes by the map alone, so this is a claim about everything that follows."""
        area = area_name(answer.choice("area"))
        return _("%(who)s is moved by hand to: %(area)s.", who=name_of(who), area=area)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        marks.put(play.state.public, who, answer.choice("area"))
        report(play, news.BY_HAND(who, areas=answer.choice("area")))


DEEDS = (LockDoor(), StepOff(), Drag(), LetGo(), ByHand())
