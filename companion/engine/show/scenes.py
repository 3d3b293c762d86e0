"""A scene: a drawing, and a few timed shots with their words and sounds."""

from enum import StrEnum, auto

import msgspec

from companion.engine.show.emblems import Emblem
from companion.engine.text import Words


class Drawing(StrEnum):
    """Each is a file in static/scenes/."""

    BLACKOUT = auto()
    CAMP = auto()
    DEATH = auto()
    FIRE = auto()
    GUNSHOT = auto()
    HELICOPTER = auto()
    MELTDOWN = auto()
    MONSTER = auto()
    SHOWDOWN = auto()
    SNOWCAT = auto()
    STORM = auto()
    TEST = auto()
    TORCH = auto()
    UFO = auto()


class Cue(StrEnum):
    """Each is a sound in static/scenes/cues.js."""

    ALARM = auto()
    BANG = auto()
    DREAD = auto()
    ENGINE = auto()
    FLAME = auto()
    FLIP = auto()
    GUST = auto()
    HEARTBEAT = auto()
    HUM = auto()
    POWER_DOWN = auto()
    POWER_UP = auto()
    RELIEF = auto()
    ROTOR = auto()
    SCREECH = auto()
    SIZZLE = auto()
    THUD = auto()
    TOLL = auto()
    TRIUMPH = auto()
    WARBLE = auto()


class Act(StrEnum):
    """How far the drawing has got."""

    BEFORE = auto()
    PAUSE = auto()
    AFTER = auto()


class Mood(StrEnum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


class Card(msgspec.Struct, frozen=True, omit_defaults=True):
    """It lies face down from the start of its scene, and turns with its shot."""

    label: Words
    # A sprite under static/, and a symbol in it.
    picture: tuple[str, str] | Emblem
    mood: Mood = Mood.PLAIN
    # Shown under it all along.
    owner: Words | None = None
    # Shown under it once it has turned.
    note: Words | None = None


class Shot(msgspec.Struct, frozen=True, omit_defaults=True):
    # Shown, and also all that the narrator says.
    words: Words
    seconds: float
    cue: Cue | None = None
    act: Act = Act.AFTER
    mood: Mood = Mood.PLAIN
    card: Card | None = None
    # Where the gauge stands, in a scene that has a goal.
    count: int | None = None


class Scene(msgspec.Struct, frozen=True, omit_defaults=True):
    drawing: Drawing
    title: Words
    shots: tuple[Shot, ...]
    goal: int | None = None

    @property
    def seconds(self) -> float:
        return sum(shot.seconds for shot in self.shots)

    @property
    def suspense(self) -> float:
        """For how long it has something left to tell."""
        return self.seconds - self.shots[-1].seconds
