"""A meltdown's two scenes: its cards, and then what they do."""

from collections.abc import Sequence

from companion.engine.show import stock
from companion.engine.show.emblems import Emblem
from companion.engine.show.scenes import Act, Card, Cue, Drawing, Mood, Scene, Shot
from companion.engine.text import commas
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news
from companion.games.outpost_31.components.cards import Event, Suit, picture_of
from companion.games.outpost_31.components.cast import EMBLEMS
from companion.games.outpost_31.news import News
from companion.games.outpost_31.view import Melting
from companion.games.outpost_31.words import name_of

SPRITE = "outpost-31/icons.svg"
# The report on every screen has them all.
MOST_EFFECTS = 6
_TITLE = _("Meltdown")
_MOODS = {Suit.EVENT: Mood.BAD, Suit.THING: Mood.BAD, Suit.IDEA: Mood.GOOD}

# What only a meltdown does, with the card that does it. None is for a card that the news names.
_EFFECTS: dict[str, tuple[str | None, Mood]] = {
    line.event: (card, mood)
    for line, card, mood in (
        (news.WASTED, Event.WASTE_OF_TIME, Mood.BAD),
        (news.PLACED, None, Mood.PLAIN),
        (news.IDEA, None, Mood.GOOD),
        (news.RADIO_HEARD, Event.HUMANITY, Mood.GOOD),
        (news.RADIO_STATIC, Event.HUMANITY, Mood.PLAIN),
        (news.GOES_BACK, None, Mood.PLAIN),
        (news.ASLEEP, Event.WAIT, Mood.PLAIN),
        (news.SHIELDED, Event.HUMANITY, Mood.GOOD),
        (news.NEW_STRAY, Event.NORWEGIAN_DOG, Mood.BAD),
        (news.TURNING_OVER, Event.CONTAMINATION, Mood.BAD),
        (news.MADNESS, Event.DESPAIR, Mood.BAD),
        (news.BLOOD_RUINED, Event.CONTAMINATION, Mood.BAD),
        (news.STERILIZED, Event.STERILIZATION, Mood.GOOD),
        (news.STORM_DUE, Event.ETERNITY, Mood.BAD),
        (news.STORM_LATE, Event.ETERNITY, Mood.PLAIN),
        (news.STORM_OVER, Event.ETERNITY, Mood.GOOD),
        (news.SAUCER_PARTS, Event.SAUCER, Mood.BAD),
        (news.ENTRANCES, Event.SPECIAL_ENTRANCE, Mood.BAD),
        (news.UNDERWEAR, Event.UNDERWEAR, Mood.BAD),
    )
}


def card_of(key: str, mood: Mood = Mood.PLAIN) -> Card:
    picture: Emblem | tuple[str, str] = EMBLEMS.get(key) or (SPRITE, picture_of(key))
    return Card(name_of(key), picture, mood)


def cards(melting: Melting) -> Scene:
    faces = [(e.name, card_of(e.key, _MOODS.get(e.suit, Mood.PLAIN))) for e in melting.cards]
    shots = [Shot(news.MELTING().words(), 1.6, Cue.ALARM, Act.BEFORE), *stock.turning(faces, 1.0)]
    if formed := [each.name for each in melting.combinations]:
        words = _("Combinations: %(what)s.", what=commas(formed))
        shots.append(Shot(words, 2.8, Cue.DREAD, mood=Mood.BAD))
    else:
        shots.append(Shot(_("No two cards combine."), 1.6))
    return Scene(Drawing.MELTDOWN, _TITLE, tuple(shots))


def effects(told: Sequence[News]) -> Scene | None:
    """Of one move. A meltdown stops for each question, so it may have several of these."""
    done = [each for each in told if each.event in _EFFECTS][:MOST_EFFECTS]
    shots = []
    for each in done:
        key, mood = _EFFECTS[each.event]
        card = card_of(key or (*each.what, *each.who)[0], mood)
        cue = {Mood.PLAIN: Cue.FLIP, Mood.GOOD: Cue.RELIEF, Mood.BAD: Cue.THUD}[mood]
        shots.append(Shot(each.headline(), stock.paced(len(done), 2.4), cue, mood=mood, card=card))
    return Scene(Drawing.MELTDOWN, _TITLE, tuple(shots)) if shots else None
