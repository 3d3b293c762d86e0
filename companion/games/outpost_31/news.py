"""The game's log. Stored logs name these events, so one that is released keeps its facts."""

from collections.abc import Iterable

import msgspec

from companion.engine.log import Entry
from companion.engine.stored import Stored
from companion.engine.text import Text, Words, names
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31.components.places import PLACES, Place
from companion.games.outpost_31.words import area_name, counted, listed, name_of, named

SENTENCES: dict[str, Text] = {}
Keys = str | Iterable[str]


class Roll(Stored):
    who: str
    die: int
    failed: bool


class News(Entry, tag="news", omit_defaults=True):
    event: str
    seat: int | None = None
    who: tuple[str, ...] = ()
    whom: tuple[str, ...] = ()
    what: tuple[str, ...] = ()
    place: Place | None = None
    rolls: tuple[Roll, ...] = ()
    numbers: dict[str, int] = msgspec.field(default_factory=dict)
    areas: tuple[str, ...] = ()

    def headline(self) -> Text:
        """The words without the rolls, for a screen that draws the dice."""
        values: dict[str, Words] = {
            "who": named(self.who),
            "whom": named(self.whom),
            "what": listed(counted(self.what)),
            **self.numbers,
        }
        if self.seat is not None:
            values["seat"] = names(self.seat)
        if self.place is not None:
            values["place"] = PLACES[self.place]
        if self.areas:
            values["area"] = listed(map(area_name, self.areas))
        return Text(SENTENCES[self.event].message, values)

    def words(self) -> Text:
        if not self.rolls:
            return self.headline()
        dice = listed(_("%(who)s %(die)s", who=name_of(r.who), die=r.die) for r in self.rolls)
        return _("%(news)s (Dice: %(dice)s.)", news=self.headline(), dice=dice)


def _keys(keys: Keys) -> tuple[str, ...]:
    return (keys,) if isinstance(keys, str) else tuple(keys)


class Line:
    """A kind of news. Calling it with the facts makes the entry."""

    def __init__(self, event: str, sentence: Text) -> None:
        assert event not in SENTENCES
        self.event = event
        SENTENCES[event] = sentence

    def __call__(
        self,
        who: Keys = (),
        whom: Keys = (),
        *,
        what: Keys = (),
        seat: int | None = None,
        place: Place | None = None,
        rolls: Iterable[Roll] = (),
        areas: Keys = (),
        **numbers: int,
    ) -> News:
        named = _keys(who), _keys(whom), _keys(what)
        return News(self.event, seat, *named, place, tuple(rolls), numbers, _keys(areas))


# Turns.
TURN = Line("turn", _("Round %(round)s: %(seat)s’s turn."))
PLAYED = Line("played", _("%(seat)s plays a card. In the middle: %(middle)s."))
DISCARDED = Line("discarded", _("%(seat)s discards a card."))
NO_CARD = Line("no-card", _("%(seat)s has no card to play."))
ROLLED = Line("rolled", _("%(seat)s rolls %(die)s."))
STAYED = Line("stayed", _("%(seat)s does not roll."))
CLAIMED = Line("claimed", _("%(seat)s plays %(what)s for %(who)s."))
SHOWED = Line("showed", _("%(seat)s shows the card of %(who)s, and may move him."))
WORE_OFF = Line("wore-off", _("%(who)s: no longer %(what)s."))
FIRE_SPREAD = Line("fire-spread", _("A 1: the fire spreads."))
FIRE_HELD = Line("fire-held", _("A %(die)s: the fire does not spread."))
CORRECTED = Line("corrected", _("Corrected by the table: %(who)s is %(what)s."))
CORRECTED_WELL = Line("corrected-well", _("Corrected by the table: %(who)s has no condition."))
REVIVED = Line("revived", _("Corrected by the table: %(who)s is not dead."))
CAMP_CORRECTED = Line("camp-corrected", _("The table corrected the state of the camp."))

# Meltdowns.
MELTING = Line("melting", _("The cards in the middle are turned over."))
MELTDOWN = Line("meltdown", _("Meltdown! %(what)s"))
COMBINED = Line("combined", _("Combinations: %(what)s."))
PLACED = Line("placed", _("Left to be picked up: %(what)s (%(place)s)."))
WASTED = Line("wasted", _("Waste of Time: no Radio and no Tools for a round."))
IDEA_WASTED = Line("idea-wasted", _("Waste of Time cancels the %(what)s."))
IDEA = Line("idea", _("The %(what)s is thought up, and can be used from now on."))
NO_WITNESS = Line("no-witness", _("No %(what)s: nobody here has seen a monster."))
NO_MILESTONE = Line("no-milestone", _("No %(what)s: it needs a fresh autopsy or expedition."))
NO_OFFSPRING = Line("no-offspring", _("No %(what)s: no monster has had offspring."))
NO_IDEA = Line("no-idea", _("No %(what)s: the right people were not in place."))
RADIO_HEARD = Line("radio-heard", _("%(who)s rolls %(die)s: McMurdo answers!"))
RADIO_STATIC = Line("radio-static", _("%(who)s rolls %(die)s: only static."))
RADIO_DEAD = Line("radio-dead", _("The Radio cannot be used now."))
GOES_BACK = Line("goes-back", _("%(who)s goes back to: %(place)s."))
FOUND_AGAIN = Line("found-again", _("No longer Missing: %(who)s."))
STAYS_PUT = Line("stays-put", _("Not coming back: %(who)s."))
ASLEEP = Line("asleep", _("Gone to bed: %(who)s."))
KEPT_AWAKE = Line("kept-awake", _("The Love Doll keeps %(who)s awake."))
MISSING = Line("missing", _("To the Missing box: %(who)s."))
SHIELDED = Line("shielded", _("Humanity: %(who)s cannot be turned for a round."))
NOBODY_MISSING = Line("nobody-missing", _("%(what)s finds nobody in the Missing box."))
NEW_STRAY = Line("new-stray", _("%(who)s goes Missing, and is the Norwegian Dog from now on."))
ISOLATED = Line("isolated", _("Isolated: %(who)s."))
TURNING_OVER = Line("turning-over", _("The Things have had their chance to turn somebody."))
FACE_DOWN = Line("face-down", _("%(what)s: %(seat)s places face-down counter %(number)s."))
TURNED_UP = Line("turned-up", _("Face-down counter %(number)s is %(who)s."))
PAIRED = Line("paired", _("Alone together: %(who)s."))
PAIR_QUIET = Line("pair-quiet", _("%(who)s: nothing shows."))
CAUGHT = Line("caught", _("%(who)s is a monster, caught attacking %(whom)s!"))
BOTH_CAUGHT = Line("both-caught", _("%(who)s: both are monsters!"))
MADNESS = Line("madness", _("%(what)s drives %(who)s mad."))
MADMAN_CLAIMED = Line("madman-claimed", _("%(seat)s is a Thing-Player, and claims mad %(who)s."))
BLOOD_RUINED = Line("blood-ruined", _("Blood Sabotage: the Fridge Test is ruined for good."))
BLOOD_SAFE = Line("blood-safe", _("Blood Sabotage fails: %(who)s has the Keys."))
WRECKED = Line("wrecked", _("Wrecked: the %(what)s."))
NO_PACK = Line("no-pack", _("No Dog Pack: it takes the stray, unexposed, and three more dogs."))
STERILIZED = Line("sterilized", _("Sterilization: dynamite works until the next meltdown."))
UNDERWEAR = Line("underwear", _("Shredded Underwear: somebody has been turned."))
ENTRANCES = Line("entrances", _("Special Entrance: vents and windows are open for a round."))
SAUCER_PARTS = Line("saucer-parts", _("Mini-Saucer Components: %(parts)s of 2 are out."))
STORM_DUE = Line("storm-due", _("Eternity: a blizzard comes with the next meltdown."))
STORM_LATE = Line(
    "storm-late", _("Storm Warning: the blizzard is put off until a round after the next meltdown.")
)
BLIZZARD = Line("blizzard", _("The blizzard is here. Every fire goes out."))
STORM_OVER = Line("storm-over", _("Eternity: the blizzard is over."))
STORM_PASSES = Line("storm-passes", _("Eternity: the blizzard passes the camp by."))
LOST = Line("lost", _("Lost in the blizzard, and Missing: %(who)s."))
FROZE = Line("froze", _("Frozen to death: %(who)s."))

# Tests and monsters.
MILESTONE = Line("milestone", _("Milestone: %(what)s."))
TESTING = Line("testing", _("%(who)s gives the %(what)s to %(whom)s."))
NEGATIVE = Line("negative", _("%(what)s by %(who)s: %(whom)s is human."))
POSITIVE = Line("positive", _("%(what)s by %(who)s: %(whom)s is a monster!"))
NO_TEST = Line("no-test", _("%(who)s cannot go on, so %(whom)s is not tested."))
UNMASKED = Line("unmasked", _("%(who)s does not die. It is a monster!"))
SHOWS_ITSELF = Line("shows-itself", _("%(who)s is a monster, and shows it!"))
MONSTER_CLAIMED = Line("monster-claimed", _("%(seat)s is a Thing-Player, and claims %(who)s."))
MUTATED = Line("mutated", _("%(who)s becomes: %(what)s."))
MUTATED_UNSEEN = Line("mutated-unseen", _("%(who)s takes a form that only %(seat)s knows."))
BORN = Line("born", _("Put a marker beside its parent for: %(who)s."))
FEAR = Line("fear", _("Too afraid to act for a round: %(who)s."))
STIRS = Line("stirs", _("%(who)s stirs, and rolls %(die)s."))
LOSES_TURN = Line("loses-turn", _("%(who)s loses its turn."))
NO_ATTACK = Line("no-attack", _("%(who)s attacks nobody."))
FENDED_OFF = Line("fended-off", _("%(who)s fends it off."))
ENGULFED = Line("engulfed", _("%(who)s is engulfed."))
MAULED = Line("mauled", _("%(who)s is mauled, and will be a monster in a round."))
CLUTCHED = Line("clutched", _("%(who)s is in its clutches."))
DROPPED = Line("dropped", _("Out of its clutches: %(who)s."))
BURST = Line("burst", _("%(whom)s bursts apart. Spiked: %(who)s."))
SPIKE_OUT = Line("spike-out", _("%(who)s rolls %(die)s, and pulls the spike out of %(whom)s."))
SPIKE_STUCK = Line("spike-stuck", _("%(who)s rolls %(die)s: the spike stays in %(whom)s."))
SPIKE_IN = Line("spike-in", _("The spike has done its work: %(who)s will wake as a monster."))
DUCTS = Line("ducts", _("%(who)s rolls %(die)s, and is gone into the ducts: Missing."))
NO_DUCTS = Line("no-ducts", _("%(who)s rolls %(die)s, and is still cornered."))
SNOW = Line("snow", _("%(who)s puts itself out in the snow, and goes Missing."))

# Fights.
BRAWL = Line("brawl", _("%(who)s attacks %(whom)s: %(attack)s against %(defence)s."))
BRAWL_UNSEEN = Line("brawl-unseen", _("%(who)s attacks %(whom)s."))
STANDOFF = Line("standoff", _("Nobody is hurt."))
USED = Line("used", _("%(who)s uses up: %(what)s."))
HIT = Line("hit", _("%(who)s shoots at %(whom)s, range %(range)s, and rolls %(die)s: a hit."))
MISSED = Line(
    "missed", _("%(who)s shoots at %(whom)s, range %(range)s, and rolls %(die)s: a miss.")
)
DIED = Line("died", _("%(who)s is dead."))
KNOCKED_OUT = Line("knocked-out", _("%(who)s is knocked out. Rounds: %(rounds)s."))
UNHARMED = Line("unharmed", _("%(who)s shrugs it off."))
BLINDED = Line("blinded", _("%(who)s loses its eye, and will have no offspring."))
STUNNED = Line("stunned", _("%(who)s reels, and loses its next turn."))
BURNED = Line("burned", _("%(who)s burns."))
EXPLODES = Line("explodes", _("The flamethrower that %(who)s carries explodes!"))
DESTROYED = Line("destroyed", _("The area is destroyed."))
ON_FIRE = Line("on-fire", _("Areas on fire: %(fires)s."))
BULLDOZED = Line("bulldozed", _("%(whom)s drives the bulldozer. It catches %(who)s."))
TIED = Line("tied", _("%(who)s ties up %(whom)s."))
DRUGGED = Line("drugged", _("%(who)s drugs %(whom)s. Rounds: %(rounds)s."))

# Chores and journeys.
GAVE = Line("gave", _("From %(who)s to %(whom)s: %(what)s."))
TOOK = Line("took", _("%(who)s picks up: %(what)s."))
LET_FALL = Line("let-fall", _("Left where %(who)s stood: %(what)s."))
CUT = Line("cut", _("%(who)s cuts the tethers or ropes here, and frees %(whom)s."))
CHOPPED = Line("chopped", _("%(who)s chops down the doors here."))
BARRICADED = Line("barricaded", _("%(who)s barricades a door."))
UNLOCKED = Line("unlocked", _("%(who)s unlocks the Store Room or the Rifle Cabinet."))
MENDED = Line("mended", _("%(who)s mends the %(what)s."))
DE_ICED = Line("de-iced", _("%(who)s thaws the helicopter."))
AWAKE = Line("awake", _("Awake again: %(who)s."))
WOKE = Line("woke", _("%(who)s rolls %(die)s, and wakes."))
SLEEPS_ON = Line("sleeps-on", _("%(who)s rolls %(die)s, and sleeps on."))
HOPPED = Line("hopped", _("%(who)s flies to another helipad."))
FLEW = Line("flew", _("Flying to the %(what)s, back in two rounds: %(who)s."))
LANDED = Line("landed", _("Back at a helipad: %(who)s."))
CRASHED = Line("crashed", _("The helicopter crashes in the storm."))
FLED = Line("fled", _("%(what)s: two rounds from the coast are %(who)s."))
PURSUES = Line("pursues", _("%(who)s gives chase on a snowmobile."))
RUSHES = Line("rushes", _("%(who)s rushes the helicopter before it lifts."))
STRANDED = Line("stranded", _("The journey is over. Missing: %(who)s."))
ARRIVED = Line("arrived", _("At the coast: %(who)s."))
NO_LAUNCH = Line("no-launch", _("Nobody takes off."))
SAUCER_FOUND = Line("saucer-found", _("%(who)s rolls %(die)s, and finds the saucer. It is done."))
SAUCER_HIDDEN = Line("saucer-hidden", _("%(who)s rolls %(die)s, and finds nothing."))

# On the app's map.
SCATTERED = Line("scattered", _("The app has scattered the counters over the camp."))
TURNED_ALL_UP = Line("turned-all-up", _("All the counters are placed, and turned face up."))
PLACED_AT = Line("placed-at", _("%(seat)s puts face-down counter %(number)s here: %(area)s."))
WALKED = Line("walked", _("%(who)s moves to: %(area)s."))
BY_HAND = Line("by-hand", _("Moved by hand: %(who)s is now here: %(area)s."))
MAP_CORRECTED = Line("map-corrected", _("The table corrected the map."))
CAUGHT_FIRE = Line("caught-fire", _("The fire reaches: %(area)s."))
LOCKED = Line("locked", _("%(who)s locks the door to: %(area)s."))
STEPPED_OFF = Line("stepped-off", _("%(who)s steps off the door, which unlocks it."))
DRAGS = Line("drags", _("%(who)s takes %(whom)s along."))
LETS_GO = Line("lets-go", _("%(who)s lets go of %(whom)s."))
SPAWNED = Line("spawned", _("Born beside its parent: %(who)s."))
PROWLS = Line("prowls", _("%(who)s prowls to: %(area)s."))

# With real cards.
KEEP_OUT = Line("keep-out", _("Keep out of the deck: %(what)s."))
PUT_BACK = Line("put-back", _("Shuffle these and put them under the deck: %(what)s."))
RECOUNTED = Line("recounted", _("Corrected by the table. In the middle: %(middle)s."))
CLAIM_REOPENED = Line(
    "claim-reopened", _("Corrected by the table: %(who)s is to be claimed again.")
)
CLAIM_RETRACTED = Line(
    "claim-retracted", _("Corrected by the table: %(seat)s did not claim %(who)s.")
)
PLAY_ON = Line("play-on", _("The table checked for the end. Play on."))

# For one seat.
DREW = Line("drew", _("You drew: %(what)s."))
YOU_PLAYED = Line("you-played", _("You played: %(what)s."))
YOU_DISCARDED = Line("you-discarded", _("You discarded: %(what)s."))
YOU_CHANGED = Line("you-changed", _("You are a Thing-Player from now on."))
YOU_TURNED = Line("you-turned", _("You turned %(who)s."))
YOU_FAILED = Line("you-failed", _("You could not turn %(who)s: no turned monster was nearest."))
YOU_TURNED_NOBODY = Line(
    "you-turned-nobody",
    _("You turned nobody: you named no character of yours who could be turned."),
)
YOU_LOST = Line("you-lost", _("You no longer hold %(who)s."))
YOU_PLACE = Line("you-place", _("Face-down counter %(number)s is %(who)s."))

# For the end of the game.
DEALT = Line("dealt", _("%(seat)s was dealt: %(what)s."))
TOOK_ON = Line("took-on", _("%(seat)s drew the card of %(who)s."))
PUT_IN = Line("put-in", _("%(seat)s’s card for the middle was: %(what)s."))
PUT_UNDER = Line("put-under", _("%(seat)s’s discard was: %(what)s."))
TURNED = Line("turned", _("%(seat)s turned %(who)s."))
HIDDEN = Line("hidden", _("%(what)s took %(who)s."))
PICKED_FORM = Line("picked-form", _("The secret form of %(who)s was: %(what)s."))
TAPED = Line("taped", _("%(who)s recorded the tape."))
SAID_HUMAN = Line("said-human", _("%(seat)s declared as a Human-Player, holding %(who)s."))
SAID_THING = Line("said-thing", _("%(seat)s declared as a Thing-Player, holding %(who)s."))

# Contradictions, also for the end of the game.
MISDEAL = Line("misdeal", _("One player is dealt the Thing card, but %(things)s said so."))
RECANTED = Line("recanted", _("Round %(round)s: %(seat)s had been a Thing, and declared as human."))
NO_THINGS = Line("no-things", _("Round %(round)s: nobody declared as a Thing-Player."))
ALL_THINGS = Line("all-things", _("Round %(round)s: more Things declared than there are cards."))
HELD_TWICE = Line(
    "held-twice", _("Round %(round)s: %(seat)s declared %(who)s, and so did somebody else.")
)
TURNED_YET_CLEARED = Line(
    "turned-yet-cleared", _("%(seat)s turned %(who)s, who later tested human.")
)
TURNED_YET_GONE = Line(
    "turned-yet-gone", _("%(seat)s turned %(who)s, and later did not declare that card.")
)
