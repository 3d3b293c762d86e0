"""A game of Norwegian Outpost that tests can play by name."""

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.log import EVERYONE, NOBODY_YET
from companion.engine.questions import calls, outcome, proposal, questions
from companion.games import GAMES
from companion.games.norwegian_outpost.data import Action, Role, Teeth
from companion.games.norwegian_outpost.state import Hand
from companion.tables.common.translation import as_text
from tests.chance import Scripted

GAME = GAMES["norwegian-outpost"]
TABLET = None
CREW = ("Sam", "Juliette", "Peder", "Jonas", "Lars", "Sander", "Derek", "Kate")
FROM_THE_BOX = {
    "track": "8",
    **{f"fillings_{players}": "2" for players in GAME.players},
    **dict.fromkeys(Action, "17"),
    "locations": "armory kitchen warehouse laboratory weather-station radio boiler generator "
    "helipad garage",
}


class Thule:
    """Each player is named after their character. It begins in round 1, led by the first."""

    def __init__(self, *names, aliens=None, fillings=(), dealt=True, **settings):
        self.names, self.log, self.chance = names or CREW[:4], [], Chance(0)
        self.match = moves.start(GAME, len(self.names), FROM_THE_BOX | settings, self.chance).match
        for name in self.names:
            self.tap(name, "character", character=name.lower())
        if dealt:
            self.tap(TABLET, "deal")
            self._cast(self.names[-1:] if aliens is None else aliens, fillings)
            for name in self.names:
                self.tap(name, "role")
            self.log = []

    def _cast(self, aliens, fillings):
        for seat, name in enumerate(self.names):
            teeth = Teeth.FILLINGS if name in fillings else Teeth.HEALTHY
            hand = self.state.hands[seat] = Hand(teeth=teeth, cards=self.state.hands[seat].cards)
            if name in aliens:
                hand.dealt = Role.ALIEN if name == aliens[0] else Role.HUMAN
                hand.turn_alien()

    @property
    def state(self):
        return self.match.position.state

    @property
    def view(self):
        return GAME.public_view(self.state)

    def seat(self, name):
        return None if name is TABLET else self.names.index(name)

    def questions(self, who):
        return questions(GAME, self.match, self.seat(who))

    def keys(self, who):
        return [each.prompt.key for each in self.questions(who)]

    def question(self, who, key):
        [found, *_more] = [each for each in self.questions(who) if each.prompt.key == key]
        return found

    def options(self, who, key, field=-1):
        options = self.question(who, key).prompt.fields[field].options
        return [self.say(each.label) for each in options if each.enabled]

    def say(self, words):
        return as_text(words, self.names)

    def tap(self, who, key, /, chance=None, **fields):
        """Fields left out keep what is preselected. With `chance`, that is all it may use."""
        question, reply = self._filled_in(who, key, fields)
        chance = self.chance if chance is None else Scripted(*chance)
        applied = moves.apply(GAME, self.match, self.seat(who), question, reply, chance)
        self.match = applied.match
        self.log += applied.log
        return self

    def proposal(self, who, key, /, **fields):
        """What a second device would have to agree to, or None."""
        words = proposal(GAME, self.match, self.seat(who), *self._filled_in(who, key, fields))
        return words and self.say(words)

    def _filled_in(self, who, key, fields):
        question = self.question(who, key)
        given = {name: self._values(each) for name, each in fields.items()}
        return question, question.prompt.preset | given

    def _values(self, given):
        if isinstance(given, list):
            return [value for each in given for value in self._values(each)]
        return [str(self.seat(given) if given in self.names else given)]

    def meet(self, *rooms, npc=()):
        """With real cards: tell the tablet who met. Each room is a tuple of names."""
        marks = {name: number for number, room in enumerate(rooms, 1) for name in room}
        marks |= dict.fromkeys(npc, "npc")
        fields = {f"seat_{self.seat(name)}": mark for name, mark in marks.items()}
        return self.tap(TABLET, "meetings", **fields)

    def move(self, **rooms):
        """On the phones: these take a room and hand in their first card, and the others rest."""
        if "upkeep" in self.keys(TABLET):
            self.tap(TABLET, "upkeep")
        for name in self.waiting():
            if name in rooms:
                self.tap(name, "move", room=rooms[name])
            else:
                self.tap(name, "rest")
        return self

    def go_on_to(self, key):
        """Take the table's defaults, and skip every wait, until the tablet is asked this."""
        while key not in self.keys(TABLET):
            asked = [each for each in self.questions(TABLET) if each.kind in ("table", "skip")]
            fallback = [each for each in asked if each.prompt.fallback]
            self.tap(TABLET, (fallback or asked)[0].prompt.key)
        return self

    def blood_test(self, tester, target):
        self.to_tests().tap(TABLET, "blood", tester=tester, suspects=[target])
        return self.tap(tester, "draw-blood", target=target)

    def to_tests(self):
        if "tests-done" not in self.keys(TABLET):
            self.go_on_to("actions").tap(TABLET, "actions", tests="yes")
        return self

    def leave(self, vehicle, driver, *invited):
        self.go_on_to("actions")
        self.tap(TABLET, "escape", vehicle=vehicle, driver=driver, invited=list(invited))
        for name in invited:
            self.tap(name, "board", go="board")
        return self.tap(driver, "drive")

    def place(self, alien, places):
        """Strength by room, or by sector number from 0."""
        return self.tap(alien, "ambush", **{str(place): n for place, n in places.items()})

    def chase(self, **sectors):
        for name, sector in sectors.items():
            self.tap(name, "sector", sector=sector)
        return self.tap(TABLET, "turn-sectors")

    def expose(self, name, strength=None):
        self.tap(name, "expose", do="expose")
        if "strength" in self.keys(TABLET):
            self.tap(TABLET, "strength", **({"strength": strength} if strength else {}))
        return self

    def out(self, name, how="killed"):
        return self.tap(TABLET, "death", who=name, how=how)

    def next_round(self):
        return self.go_on_to("round-end").tap(TABLET, "round-end")

    def to_the_ufo(self, driver, sectors=None, reserve=None):
        """The tokens on the sectors and in the reserve, top first, may be laid by hand."""
        self.leave("snow-cat", driver)
        if sectors:
            self.state.ufo.sectors, self.state.reserve = list(sectors), list(reserve)
        return self

    def hold(self, name, *cards):
        self.state.hands[self.seat(name)].cards = [Action(card) for card in cards]
        return self

    def identity(self, name):
        return self.secrets(name).role, self.secrets(name).teeth

    def fate(self, name):
        return self.view.crew[self.seat(name)].fate

    @property
    def leader(self):
        return self.names[self.state.public.leader]

    def look(self, name):
        secret = self.question(name, "look").prompt.secret
        self.tap(name, "look")
        return secret

    def secrets(self, name):
        return GAME.secret_view(self.state, self.seat(name))

    def lines(self, reader=EVERYONE):
        reader = self.seat(reader) if reader in self.names else reader
        return [self.say(each.entry.words()) for each in self.log if each.reader == reader]

    def hidden_lines(self):
        return self.lines(NOBODY_YET)

    def waiting(self):
        return [self.names[seat] for call in calls(self.match) for seat in call.seats]

    def seen_by(self, who):
        """Everything on one device."""
        log = [each for each in self.log if each.reader in (EVERYONE, self.seat(who))]
        mine = None if who is TABLET else self.secrets(who)
        return self.view, calls(self.match), self.questions(who), log, mine

    @property
    def over(self):
        return outcome(GAME, self.match) is not None

    def results(self):
        return [each.result for each in outcome(GAME, self.match).seats]

    def winners(self):
        results = zip(self.names, outcome(GAME, self.match).seats, strict=True)
        return [name for name, each in results if each.result == "win"]
