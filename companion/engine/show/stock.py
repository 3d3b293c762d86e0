"""The scenes that several games have. A game gives each its own words."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.engine.show.scenes import Act, Card, Cue, Drawing, Mood, Scene, Shot
from companion.engine.text import Words
from companion.engine.text import gettext_noop as _

# However many shots there are in a row, they take no longer than this together.
LONGEST_RUN = 9.0
_LEAD_IN, _PAUSE, _RESULT = 1.6, 2.0, 2.8

_THE_THING = _("The Thing")
_VERDICTS = {Mood.PLAIN: Cue.THUD, Mood.GOOD: Cue.RELIEF, Mood.BAD: Cue.SCREECH}
_SOUNDS = {
    Drawing.BLACKOUT: Cue.POWER_DOWN,
    Drawing.CAMP: Cue.RELIEF,
    Drawing.DEATH: Cue.TOLL,
    Drawing.FIRE: Cue.FLAME,
    Drawing.GUNSHOT: Cue.BANG,
    Drawing.HELICOPTER: Cue.ROTOR,
    Drawing.MELTDOWN: Cue.ALARM,
    Drawing.MONSTER: Cue.SCREECH,
    Drawing.SHOWDOWN: Cue.SCREECH,
    Drawing.SNOWCAT: Cue.ENGINE,
    Drawing.STORM: Cue.GUST,
    Drawing.TEST: Cue.SIZZLE,
    Drawing.TORCH: Cue.HEARTBEAT,
    Drawing.UFO: Cue.WARBLE,
}


def picture(drawing: Drawing, title: Words, words: Words, mood: Mood = Mood.PLAIN) -> Scene:
    """One shot, for news that needs no lead-in."""
    return Scene(drawing, title, (Shot(words, _RESULT + 0.6, _SOUNDS[drawing], mood=mood),))


def led_up_to(scene: Scene, words: Words, cue: Cue = Cue.HEARTBEAT) -> Scene:
    return replace(scene, shots=(Shot(words, _LEAD_IN, cue, Act.BEFORE), *scene.shots))


def blood_test(title: Words, who: Words, result: Words, mood: Mood) -> Scene:
    """Until its last shot it is the same whatever the result."""
    heat = Shot(who, _LEAD_IN + 0.6, Cue.HUM, Act.BEFORE)
    dip = Shot(_("The wire goes in…"), _PAUSE, Cue.SIZZLE, Act.PAUSE)
    return Scene(
        Drawing.TEST, title, (heat, dip, Shot(result, _RESULT, _VERDICTS[mood], mood=mood))
    )


def close_look(title: Words, who: Words, result: Words, mood: Mood = Mood.PLAIN) -> Scene:
    scene = Scene(Drawing.TORCH, title, (Shot(result, _RESULT, _VERDICTS[mood], mood=mood),))
    return led_up_to(scene, who)


def monster(words: Words, drawing: Drawing = Drawing.MONSTER, title: Words = _THE_THING) -> Scene:
    return led_up_to(picture(drawing, title, words, Mood.BAD), _("Something is moving…"))


def take_off(title: Words, words: Words, mood: Mood = Mood.PLAIN) -> Scene:
    scene = picture(Drawing.HELICOPTER, title, words, mood)
    return led_up_to(scene, _("The rotor begins to turn…"), Cue.ENGINE)


def death(words: Words, drawing: Drawing = Drawing.DEATH) -> Scene:
    return picture(drawing, _("A death"), words)


def blackout(words: Words) -> Scene:
    return picture(Drawing.BLACKOUT, _("Darkness"), words)


def turning(cards: Sequence[tuple[Words, Card]], pace: float) -> list[Shot]:
    """A shot for each card, with the words for it. Every card takes as long as any other."""
    seconds = paced(len(cards), pace)
    cues = {Mood.BAD: Cue.THUD}
    return [
        Shot(words, seconds, cues.get(card.mood, Cue.FLIP), Act.PAUSE, card.mood, card)
        for words, card in cards
    ]


def paced(shots: int, pace: float) -> float:
    return round(min(pace, LONGEST_RUN / max(1, shots)), 2)


def role_card(
    who: Words, side: Words, enemy: bool, note: Words | None = None
) -> tuple[Words, Card]:
    sign, mood = ("thing", Mood.BAD) if enemy else ("human", Mood.GOOD)
    card = Card(side, ("emblems.svg", sign), mood, who, note)
    return _("%(who)s: %(side)s", who=who, side=side), card


def unmasking(title: Words, cards: Sequence[tuple[Words, Card]], last: Shot) -> Scene:
    scene = Scene(Drawing.CAMP, title, (*turning(cards, 1.5), last))
    return led_up_to(scene, _("Who was human, and who was not?"))


def verdict(words: Words, mood: Mood) -> Shot:
    cue = {Mood.PLAIN: Cue.TOLL, Mood.GOOD: Cue.TRIUMPH, Mood.BAD: Cue.DREAD}[mood]
    return Shot(words, _RESULT + 0.6, cue, mood=mood)
