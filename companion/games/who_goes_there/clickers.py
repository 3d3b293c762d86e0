"""Passing Infection Clickers, with the dodge roll of a trade."""

from collections.abc import Iterable, Sequence

from companion.engine.fields import Choice, Field, Option
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play, Step
from companion.engine.stored import Stored
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.engine.text import ngettext_noop as ngettext
from companion.games.who_goes_there import entries
from companion.games.who_goes_there.data import ACTION_DIE, MOST_ACTIONS, Contact, Setting, Status
from companion.games.who_goes_there.infection import exposed
from companion.games.who_goes_there.looks import Clicker, Look
from companion.games.who_goes_there.pairs import call_off, called_off
from companion.games.who_goes_there.state import State
from companion.games.who_goes_there.tracker import wounds

TAKE_IT = "take"
REAL_SUCCESS = "success"


class Pass(Stored):
    giver: int
    viewer: int


def passes_due(state: State, pairs: Iterable[tuple[int, int]]) -> tuple[Pass, ...]:
    """Of these (giver, receiver) pairs, those whose giver holds a Vulnerable card."""
    return tuple(Pass(giver, viewer) for giver, viewer in pairs if state.cards_held(giver))


def revived(play: Play[State], helper: int, patient: int) -> None:
    play.announce(entries.Revived(helper, patient))
    wounds.revive(play, patient)


class Exchange(Step[State], tag="exchange"):
    """One or two Clickers between two players. Each answers once, and it all happens together."""

    passes: tuple[Pass, ...]
    contact: Contact

    def ask(self, state: State) -> Ask:
        seats = {each.giver for each in self.passes}
        # Bunkmates agreed aloud. In every other case the receiver agrees on their phone.
        if self.contact is not Contact.BUNK:
            seats |= {each.viewer for each in self.passes}
        return Ask(tuple(sorted(seats)))

    def call(self, state: State) -> Text:
        first, second = names(self.passes[0].giver), names(self.passes[0].viewer)
        if self.contact is Contact.TRADE:
            return _("%(first)s trades with %(second)s.", first=first, second=second)
        if self.contact is Contact.REVIVE:
            return _("%(first)s offers to Revive %(second)s.", first=first, second=second)
        if len(self.passes) > 1:
            return _("%(first)s and %(second)s swap Clickers.", first=first, second=second)
        return _("%(first)s has a Clicker for %(second)s.", first=first, second=second)

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        giving = next((each for each in self.passes if each.giver == seat), None)
        getting = next((each for each in self.passes if each.viewer == seat), None)
        dodge = (_dodge_field(),) if getting and self.contact is Contact.TRADE else ()
        if giving:
            main = _set_clicker(giving, dodge)
        elif dodge:
            main = Prompt(
                "dodge",
                _(
                    "%(who)s is passing you a Clicker. Roll to avoid it?",
                    who=names(self.passes[0].giver),
                ),
                dodge,
                hint=_(
                    "Each roll has an even chance. The first is free, and each further one costs "
                    "an Action."
                ),
                keeps_undo=True,
            )
        else:
            hint = _("If you accept, you must look at their Clicker.")
            main = Prompt(
                "accept", self.call(state), button=_("Accept"), hint=hint, keeps_undo=True
            )
        if self.contact is Contact.BUNK:
            return [main]
        refuse = _("Call off the trade") if self.contact is Contact.TRADE else _("Refuse")
        return [main, call_off(refuse)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state = play.state
        if called_off(play, answers, self.call(state)):
            return
        by_seat = {answer.seat: answer for answer in answers}
        passes = self.passes
        if self.contact is Contact.TRADE:
            passes = tuple(each for each in passes if not _dodges(play, each, by_seat[each.viewer]))
        if self.contact is Contact.REVIVE:
            revived(play, passes[0].giver, passes[0].viewer)
        # Both settings are locked before either is shown, so the order gives no edge.
        settings = [_setting(state, each.giver, by_seat[each.giver]) for each in passes]
        for each, setting in zip(passes, settings, strict=True):
            _show(play, each, setting, self.contact)


def _dodge_field() -> Choice:
    """Nothing is learnt between rolls, so one tap can say when to stop."""
    rolls = tuple(
        Option(str(count), ngettext("%(count)s roll", "%(count)s rolls", count))
        for count in range(1, MOST_ACTIONS + 1)
    )
    real = (
        Option(REAL_SUCCESS, _("Dodged"), _("on the real die")),
        Option(TAKE_IT, _("Take it"), _("missed, or no roll")),
    )
    return Choice(
        "dodge", _("How often may the app roll to avoid their Clicker?"), (*rolls, *real), "1"
    )


def _set_clicker(giving: Pass, dodge: tuple[Field, ...]) -> Prompt:
    settings = (Option(Setting.CLEAN, _("Clean")), Option(Setting.INFECTED, _("Infected")))
    return Prompt(
        "clicker",
        _("Set your Clicker for %(who)s", who=names(giving.viewer)),
        (
            *dodge,
            Choice("setting", _("Pick what they will see"), settings, Setting.CLEAN, secret=True),
        ),
        hint=_("A human always sends Clean, whichever button is pressed."),
        keeps_undo=True,
    )


def _dodges(play: Play[State], clicker: Pass, answer: Answer) -> bool:
    choice = answer.choice("dodge")
    if choice == TAKE_IT:
        return False
    rolls, dodged = 0, choice == REAL_SUCCESS
    while not dodged and rolls < int(choice):
        rolls += 1
        play.close_undo()
        dodged = play.chance.one_of(ACTION_DIE)
    play.announce(entries.DodgeRolled(clicker.viewer, clicker.giver, rolls, dodged))
    return dodged


def _setting(state: State, giver: int, answer: Answer) -> Setting:
    if state.hands[giver].status is Status.HUMAN:
        return Setting.CLEAN
    return Setting(answer.choice("setting"))


def _show(play: Play[State], clicker: Pass, setting: Setting, contact: Contact) -> None:
    giver, viewer, now = clicker.giver, clicker.viewer, play.state.public.round
    play.close_undo()
    play.announce(entries.ClickerPassed(giver, viewer, contact))
    play.tell(giver, entries.ClickerSeen(now, viewer))
    play.tell(viewer, entries.SawClicker(now, giver))
    play.record(entries.ClickerWas(giver, viewer, setting))
    if setting is Setting.INFECTED:
        with exposed(play, viewer, giver, contact) as hand:
            hand.turned = True
    play.open(Look(viewer, Clicker(giver, contact, setting)))
