"""The seven mutation matrices and their three kinds of small offspring. The names are ours."""

from enum import StrEnum

import msgspec

from companion.engine.text import Text
from companion.engine.text import gettext_noop as _


class Form(StrEnum):
    PUDDLE = "puddle"
    SPLIT_HEAD = "split-head"
    PEELER = "peeler"
    GREEN_MAN = "green-man"
    EYEBALL = "eyeball"
    PINCUSHION = "pincushion"
    CHEST_MAW = "chest-maw"
    FINGER = "finger"
    SPIDER = "spider"
    GLOB = "glob"


class Pace(StrEnum):
    STILL = "still"
    ONE = "one"
    HALF_DIE = "half-die"
    DIE = "die"


class Blow(StrEnum):
    """What a won attack does."""

    ENGULFS = "engulfs"
    MAULS = "mauls"
    KNOCKS_OUT = "knocks-out"
    CLUTCHES = "clutches"
    SPIKES = "spikes"
    KILLS = "kills"


class Hide(StrEnum):
    """What a won brawl or a hit from a gun does to it."""

    IMMUNE = "immune"
    BLINDED = "blinded"
    STUNNED = "stunned"
    MORTAL = "mortal"


PACES = {
    Pace.STILL: _("none"),
    Pace.ONE: _("1 area"),
    Pace.HALF_DIE: _("half a die"),
    Pace.DIE: _("a die"),
}
BLOWS = {
    Blow.ENGULFS: _("the victim becomes another Puddle"),
    Blow.MAULS: _("the victim is a monster a round later"),
    Blow.KNOCKS_OUT: _("knocks out"),
    Blow.CLUTCHES: _("knocks out and holds"),
    Blow.SPIKES: _("spikes whoever rolls over his Strength"),
    Blow.KILLS: _("kills"),
}


class Matrix(msgspec.Struct):
    name: Text
    fear: int
    pace: Pace
    # None is everybody in the room.
    targets: int | None
    # None keeps the Strength of the character that it was.
    strength: int | None
    blow: Blow
    hide: Hide
    strategy: Text
    notes: Text

    @property
    def signed_fear(self) -> str:
        return f"{self.fear:+}".replace("-", "−")

    def reach(self, die: int) -> int:
        halved = (die + 1) // 2
        return {Pace.STILL: 0, Pace.ONE: 1, Pace.HALF_DIE: halved, Pace.DIE: die}[self.pace]


_RELENTLESS = _("Attacks for as long as it lives.")
_SKITTISH = _("Runs away, and fights only when it cannot.")
_ONLY_FIRE = _("A bullet or a blow costs it a turn. It takes fire to kill it.")

MATRICES = {
    Form.PUDDLE: Matrix(
        _("Puddle"),
        0,
        Pace.HALF_DIE,
        2,
        4,
        Blow.ENGULFS,
        Hide.IMMUNE,
        _(
            "Hides under furniture from a flamethrower, safe until the room burns. "
            "Otherwise it attacks for one turn and then makes off."
        ),
        _(
            "Weapons are no defence. Cornered, it gets into the ducts on 1–3, unless every room "
            "next door burns. It freezes if it stays outdoors past its next turn."
        ),
    ),
    Form.SPLIT_HEAD: Matrix(
        _("Split Head"),
        1,
        Pace.HALF_DIE,
        1,
        5,
        Blow.MAULS,
        Hide.IMMUNE,
        _RELENTLESS,
        _("Goes through locked doors, and one wall a turn. Each victim gets a new matrix."),
    ),
    Form.PEELER: Matrix(
        _("Peeler"),
        -1,
        Pace.ONE,
        1,
        6,
        Blow.MAULS,
        Hide.IMMUNE,
        _RELENTLESS,
        _(
            "Goes through walls and locked doors. "
            "Each turn it sheds 1 Strength and a Finger, which first moves a round later."
        ),
    ),
    Form.GREEN_MAN: Matrix(
        _("Green Man"),
        2,
        Pace.DIE,
        3,
        4,
        Blow.KNOCKS_OUT,
        Hide.IMMUNE,
        _("Attacks on its first three turns. Then it runs, and fights only those in its way."),
        _(
            "Goes through locked doors. "
            "Set alight, it lives and goes Missing if it reaches snow at once."
        ),
    ),
    Form.EYEBALL: Matrix(
        _("Eyeball"),
        -1,
        Pace.HALF_DIE,
        3,
        3,
        Blow.CLUTCHES,
        Hide.BLINDED,
        _("Attacks on its first two turns. Then it runs with its captives, through anyone."),
        _(
            "Captives burn with it; a hit with an axe or shotgun frees them. "
            "Burning releases a Spider, unless any hit has put out the eye."
        ),
    ),
    Form.PINCUSHION: Matrix(
        _("Pincushion"),
        0,
        Pace.STILL,
        None,
        None,
        Blow.SPIKES,
        Hide.STUNNED,
        _("Bursts once, at everybody in the room, and is gone."),
        _(
            "The spiked drop everything. Pulling a spike takes Strength or less; that or a miss "
            "frees a Glob. Left in for a round, it knocks him out to wake as a monster."
        ),
    ),
    Form.CHEST_MAW: Matrix(
        _("Chest Maw"),
        0,
        Pace.ONE,
        1,
        6,
        Blow.KILLS,
        Hide.MORTAL,
        _RELENTLESS,
        _("Guns and brawls work on it, except with the recommended fixes."),
    ),
    Form.FINGER: Matrix(
        _("Finger"), 1, Pace.DIE, 1, 3, Blow.KILLS, Hide.STUNNED, _SKITTISH, _ONLY_FIRE
    ),
    Form.SPIDER: Matrix(
        _("Spider"), 1, Pace.HALF_DIE, 1, 2, Blow.KNOCKS_OUT, Hide.STUNNED, _SKITTISH, _ONLY_FIRE
    ),
    Form.GLOB: Matrix(
        _("Glob"), 2, Pace.ONE, 1, 1, Blow.KNOCKS_OUT, Hide.STUNNED, _SKITTISH, _ONLY_FIRE
    ),
}

SMALL = (Form.FINGER, Form.SPIDER, Form.GLOB)
PILE = tuple(form for form in Form if form not in SMALL)
HIDES = {
    Hide.IMMUNE: _("Guns and brawls do nothing."),
    Hide.BLINDED: _("Guns and brawls cannot kill it."),
    Hide.STUNNED: _("Guns and brawls only stun it."),
    Hide.MORTAL: _("It has no armour."),
}


class Sheet(msgspec.Struct):
    """A matrix, ready to read."""

    picture: str
    name: Text
    figures: Text
    attack: Text
    strategy: Text
    notes: Text
    hide: Text


def sheet(form: Form, strength: int | None = None) -> Sheet:
    matrix = MATRICES[form]
    figures = _("Fear %(fear)s · Moves: %(pace)s", fear=matrix.signed_fear, pace=PACES[matrix.pace])
    if matrix.targets is None:
        attack = _("Attacks the whole room: %(blow)s.", blow=BLOWS[matrix.blow])
    else:
        attack = _(
            "Attacks up to %(targets)s at Strength %(strength)s: %(blow)s.",
            targets=matrix.targets,
            strength=strength or matrix.strength or 0,
            blow=BLOWS[matrix.blow],
        )
    picture = "thing" if form in SMALL else form
    return Sheet(
        picture, matrix.name, figures, attack, matrix.strategy, matrix.notes, HIDES[matrix.hide]
    )
