"""What blows, bullets and fire do to men, dogs and monsters."""

from collections.abc import Iterable, Sequence

from companion.engine.prompts import Answer, Prompt, Reply
from companion.engine.steps import Play
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, proposals, roster
from companion.games.outpost_31.actions import fallen
from companion.games.outpost_31.board import marks, paths, survey
from companion.games.outpost_31.components.cast import CAST
from companion.games.outpost_31.components.equipment import Gear
from companion.games.outpost_31.components.matrices import MATRICES, Form, Hide
from companion.games.outpost_31.components.terms import TRAVELLING, Condition
from companion.games.outpost_31.real_cards.laying import card_shows, take_them_back, takes_cards
from companion.games.outpost_31.state import LASTING, State
from companion.games.outpost_31.table import Question, report, roll, says
from companion.games.outpost_31.things.exposure import expose, spawn
from companion.games.outpost_31.things.taint import hits_expose, is_corpse, is_monster
from companion.games.outpost_31.words import name_of, yes_or_no


def strength_of(state: State, who: str) -> int:
    return state.bodies[who].strength if who in state.bodies else CAST[who].strength


def _release(play: Play[State], monster: str) -> None:
    if held := roster.captives(play.state.public, monster):
        for who in held:
            roster.relieve(play.state.public, who, Condition.HELD)
        report(play, news.DROPPED(held))


def _lift_counter(play: Play[State], who: str) -> bool:
    """Says which counter he was, if any: the table has to find it on the map."""
    state = play.state
    for counter in state.public.counters:
        if state.face_down[counter.number] == who:
            state.public.counters.remove(counter)
            del state.face_down[counter.number]
            if counter.area:
                marks.put(state.public, who, counter.area)
            report(play, news.TURNED_UP(who, number=counter.number))
            return True
    return False


def turn_face_up(play: Play[State], who: str) -> None:
    """Any rule that would move or change somebody who lies face down finds him first."""
    dead = is_corpse(play.state, who)
    if _lift_counter(play, who):
        roster.relieve(play.state.public, who, Condition.MISSING)
    if dead:
        kill(play, who)


def remove(play: Play[State], who: str) -> None:
    """Out of the game, with no word on how, on whose he was or on what he was."""
    fallen.note(play.state, who)
    erase(play, who)


def erase(play: Play[State], who: str) -> None:
    """As `remove`, but for good."""
    state, public = play.state, play.state.public
    if public.board and who in CAST and who in roster.targets(public):
        public.board.bodies = sorted({*public.board.bodies, who})
    _release(play, who)
    public.monsters.pop(who, None)
    state.bodies.pop(who, None)
    if who not in CAST:
        return
    _lift_counter(play, who)
    roster.leave_journey(public, who)
    roster.drop_gear(play, who)
    character = public.characters[who]
    kept = [Condition.DEAD, *[Condition.EXPOSED] * character.has(Condition.EXPOSED)]
    character.conditions = dict.fromkeys(kept, LASTING)
    character.sire = character.held_by = character.lost_at = None


def kill(play: Play[State], who: str) -> None:
    report(play, news.DIED(who))
    remove(play, who)


def knock_out(play: Play[State], who: str) -> int:
    rounds = roll(play)
    roster.afflict(play.state.public, who, Condition.OUT, rounds)
    report(play, news.KNOCKED_OUT(who, rounds=rounds))
    return rounds


def hide_of(state: State, monster: str) -> Hide:
    hide = MATRICES[state.bodies[monster].form].hide
    return Hide.IMMUNE if hide is Hide.MORTAL and state.public.fixes else hide


def strike(play: Play[State], by: str, who: str, weapon: Gear | None, *, deadly: bool) -> None:
    """A won brawl or a hit. With the fixes, what would kill a hidden monster exposes it."""
    state = play.state
    if who in state.bodies and hide_of(state, who) is not Hide.MORTAL:
        _glance_off(play, who, weapon)
    elif not deadly:
        knock_out(play, who)
    elif not hits_expose(state.public):
        kill(play, who)
    elif takes_cards(state.public, who):
        play.then(DeadlyBlow(by, who))
    elif who not in state.bodies and is_monster(state, who):
        _survive(play, by, who)
    else:
        kill(play, who)


def _survive(play: Play[State], by: str, who: str) -> None:
    report(play, news.UNMASKED(who))
    expose(play, {who: by})


class DeadlyBlow(Question, tag="deadly-blow"):
    by: str
    who: str

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        return [card_shows(_("Does %(who)s die?", who=name_of(self.who)), self.who)]

    def answered(self, play: Play[State], answer: Answer) -> None:
        if answer.choice("answer") == "yes":
            _survive(play, self.by, self.who)
        else:
            kill(play, self.who)
            play.then(take_them_back())


def _glance_off(play: Play[State], who: str, weapon: Gear | None) -> None:
    monster, hide = play.state.public.monsters[who], hide_of(play.state, who)
    if hide is Hide.STUNNED:
        monster.stunned = True
        report(play, news.STUNNED(who))
        return
    play.state.bodies[who].blinded |= hide is Hide.BLINDED
    seen = hide is Hide.BLINDED and not monster.keeper.claimed
    report(play, news.BLINDED(who) if seen else news.UNHARMED(who))
    if weapon in (Gear.AXE, Gear.SHOTGUN):
        _release(play, who)


def crush(play: Play[State], who: str) -> None:
    """The bulldozer is neither gun nor brawl, so it spares only what it takes fire to kill."""
    if who in play.state.bodies and hide_of(play.state, who) is Hide.STUNNED:
        _glance_off(play, who, None)
    else:
        kill(play, who)


def burning_is_certain(state: State) -> bool:
    """No monster on the map has a secret form, or a roll to make when it is set alight."""
    monsters = state.public.monsters
    # On the app's map, fear of the Eyeball's Spider is rolled for at once.
    rolling = (Form.GREEN_MAN, Form.EYEBALL) if state.public.board else (Form.GREEN_MAN,)
    return not any(
        monsters[who].keeper.claimed or state.bodies[who].form in rolling
        for who in roster.monsters_about(state.public)
    )


def burn(play: Play[State], victims: Iterable[str]) -> None:
    state, public = play.state, play.state.public
    for who in roster.with_captives(public, victims):
        if who in state.bodies and state.bodies[who].form is Form.GREEN_MAN:
            play.then(RunsForSnow(who, roll(play)))
        else:
            _burn_up(play, who)


def _burn_up(play: Play[State], who: str) -> None:
    state, public = play.state, play.state.public
    body, monster = state.bodies.get(who), public.monsters.get(who)
    report(play, news.BURNED(who))
    # A hidden monster leaves none to study, or the autopsy would show what he was.
    remains = monster is not None or roster.has(public, who, Condition.EXPOSED)
    public.remains |= remains
    if remains and public.board and not roster.has(public, who, *TRAVELLING):
        public.board.remains.append(who)
    remove(play, who)
    if remains and who in public.fallen:
        public.fallen[who].remains = True
    if who in CAST:
        public.characters[who].burned = True
    if body and monster and body.form is Form.EYEBALL and not body.blinded:
        public.fallen[who].young += spawn(play, who, Form.SPIDER, monster.keeper)


def set_fires(play: Play[State], areas: int) -> None:
    """The app's map, if it keeps one, has been marked already."""
    public = play.state.public
    if areas:
        public.fires = len(public.board.fires) if public.board else public.fires + areas
        public.damaged = True
        report(play, news.ON_FIRE(fires=public.fires))


def blow_up(play: Play[State], victims: Iterable[str], *, indoors: bool) -> None:
    """Nothing in the area survives, and nothing is left of it."""
    public = play.state.public
    report(play, news.DESTROYED())
    for who in roster.with_captives(public, victims):
        fallen.note(play.state, who)
        if who in CAST:
            roster.lose_gear(play.state, who)
            public.characters[who].burned = True
        kill(play, who)
    set_fires(play, int(indoors))


class RunsForSnow(Question, tag="runs-for-snow"):
    who: str
    die: int

    def from_map(self, state: State) -> Reply:
        gait = paths.Gait(breaks_doors=True)
        return says(survey.can_get_outdoors(state.public, self.who, gait, self.die))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        label = _("Does that take it outdoors?")
        return [
            Prompt(
                "snow",
                _("%(who)s is on fire, and runs for the snow", who=name_of(self.who)),
                (yes_or_no(label, _("It reaches the snow"), _("It burns")),),
                hint=_("It rolls %(die)s for its move, and breaks locked doors.", die=self.die),
            )
        ]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        claim = _("%(who)s does not reach the snow, and burns.", who=name_of(self.who))
        burns = answer.choice("answer") == "no"
        return proposals.death(state.public, claim, [self.who]) if burns else None

    def answered(self, play: Play[State], answer: Answer) -> None:
        if answer.choice("answer") == "yes":
            roster.vanish(play.state.public, self.who)
            report(play, news.SNOW(self.who))
        else:
            _burn_up(play, self.who)
