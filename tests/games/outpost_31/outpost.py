"""A game of Outpost 31 that tests can lay out, and then play by name."""

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.log import EVERYONE, NOBODY_YET
from companion.engine.questions import Kind, outcome, proposal, questions
from companion.engine.steps import Play
from companion.games import GAMES
from companion.games.outpost_31 import roster
from companion.games.outpost_31.components.cards import THING
from companion.games.outpost_31.components.cast import CAST
from companion.games.outpost_31.components.equipment import Gear
from companion.games.outpost_31.components.matrices import Form
from companion.games.outpost_31.components.terms import Condition
from companion.games.outpost_31.turn.turns import BeginTurn
from companion.tables.common.translation import as_text

GAME = GAMES["outpost-31"]
TABLET = None
NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay")
# A plain hand: nothing in it is forced, and none of it does anything in a meltdown but turn up.
FILLER = ("extinguisher", "gasoline", "dynamite", "rope", "knife", "flamethrower", "rifle", "tools")


class Dice(Chance):
    """Shows these faces in turn and no more. Any other random pick takes the first on offer."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def between(self, low, high):
        assert self.faces, "a die was rolled where none was expected"
        return self.faces.pop(0)

    def below(self, limit):
        return 0


def take(state, card):
    """Take a card out of the deck, or else out of a hand."""
    piles = [state.deck, *(pile for hand in state.hands for pile in (hand.cards, hand.characters))]
    next(pile for pile in piles if card in pile).remove(card)
    return card


def lay_out(position, holding, things):
    """Ann's first turn, with only these characters held, and every other card in the deck."""
    state = position.state
    for hand in state.hands:
        state.deck += [*hand.cards, *hand.characters, *[THING] * hand.things]
        hand.cards, hand.characters, hand.things, hand.dealt_thing = [], [], 0, False
    state.deck.sort(key=lambda card: (-FILLER.index(card) if card in FILLER else -99, card))
    for name, hand in zip(NAMES, state.hands, strict=False):
        hand.characters = [take(state, who) for who in holding.get(name, ())]
        if name in things:
            take(state, THING)
            hand.things, hand.dealt_thing = 1, name == things[0]
    state.public.first = 0
    play = Play(position, Dice())
    play.instead(BeginTurn())
    play.run_agenda()


def _reply(question, fields):
    given = {name: v if isinstance(v, list | tuple) else [v] for name, v in fields.items()}
    return question.prompt.preset | {name: list(map(str, v)) for name, v in given.items()}


class Outpost:
    """`Outpost(Ann=["blair"], things=["Ann"])`: Ann is to play a card, in the first turn."""

    # What a second device had to agree to, for the last tap.
    proposed = None
    map = "table"

    def __init__(self, players=3, things=(), fixes=False, **holding):
        self.names = NAMES[:players]
        settings = {"fixes": "on" if fixes else "off", "map": self.map}
        self.match = moves.start(GAME, players, settings, Chance(0)).match
        self.log, self.taps = [], []
        lay_out(self.match.position, holding, things)

    # Looking.

    @property
    def state(self):
        return self.match.position.state

    @property
    def public(self):
        return self.state.public

    @property
    def view(self):
        return GAME.public_view(self.state)

    @property
    def on_turn(self):
        return self.names[self.public.seat]

    @property
    def results(self):
        """Each player's "win", "draw" or "loss". None while play goes on."""
        over = outcome(GAME, self.match)
        return over and {n: s.result.value for n, s in zip(self.names, over.seats, strict=True)}

    def seat(self, name):
        return None if name is TABLET else self.names.index(name)

    def hand(self, name):
        return self.state.hands[self.seat(name)]

    def secrets(self, name):
        return GAME.secret_view(self.state, self.seat(name))

    def conditions(self, who):
        return {each.value for each in self.public.characters[who].conditions}

    def gear(self, who):
        return self.public.characters[who].gear

    def say(self, words):
        return as_text(words, self.names)

    def lines(self, reader=EVERYONE):
        reader = self.seat(reader) if reader in self.names else reader
        return [self.say(each.entry.words()) for each in self.log if each.reader == reader]

    def record(self):
        return self.lines(NOBODY_YET)

    def questions(self, who=TABLET):
        return questions(GAME, self.match, self.seat(who))

    def keys(self, who=TABLET):
        return [each.prompt.key for each in self.questions(who)]

    def asked(self, who=TABLET):
        """The key of the question that the game is waiting for here, if any."""
        waiting = (each for each in self.questions(who) if each.kind in (Kind.OWN, Kind.TABLE))
        return next((each.prompt.key for each in waiting), None)

    def prompt(self, key, who=TABLET):
        return self._question(who, key).prompt

    def options(self, key, field, who=TABLET):
        [found] = [each for each in self.prompt(key, who).fields if each.name == field]
        return [option.value for option in found.options]

    def _question(self, who, key):
        assert key in self.keys(who), f"{who or 'The tablet'} has only {self.keys(who)}"
        return next(each for each in self.questions(who) if each.prompt.key == key)

    # Laying out.

    def arm(self, who, *gear):
        self.gear(who).extend(Gear(take(self.state, each)) for each in gear)

    def deal(self, name, *cards):
        """These become the first cards of that hand, and the rest make way."""
        hand = self.hand(name)
        hand.cards = [take(self.state, card) for card in cards] + hand.cards
        self.state.deck[:0], hand.cards = hand.cards[5:], hand.cards[:5]

    def stack(self, *cards):
        """The first of these is drawn first."""
        self.state.deck += reversed([take(self.state, card) for card in cards])

    def play_unseen(self, *cards):
        self.state.middle += [take(self.state, card) for card in cards]
        self.public.middle += len(cards)

    def know(self, *tests):
        self.public.tests += [take(self.state, each) for each in tests]

    def afflict(self, who, condition, rounds=None):
        roster.afflict(self.public, who, Condition(condition), rounds)

    def after_a_meltdown(self):
        self.public.meltdowns += 1

    def next_matrix(self, *forms):
        rest = [each for each in self.state.matrices if each not in forms]
        self.state.matrices = rest + [Form(each) for each in reversed(forms)]

    # Playing.

    def tap(self, who, key, /, dice=(), **fields):
        """Answer a prompt. Fields left out keep what is preselected. Every die must be used."""
        question, chance = self._question(who, key), Dice(*dice)
        reply = _reply(question, fields)
        proposed = proposal(GAME, self.match, self.seat(who), question, reply)
        applied = moves.apply(GAME, self.match, self.seat(who), question, reply, chance)
        assert not chance.faces, f"dice left over: {chance.faces}"
        self.match = applied.match
        self.log += applied.log
        self.taps.append((who, key))
        self.proposed = proposed and self.say(proposed)

    def table(self, key, /, dice=(), **fields):
        self.tap(TABLET, key, dice, **fields)

    def everyone(self, key, yes=(), dice=()):
        """A sealed prompt. The dice are for what follows the last answer."""
        for name in self.names:
            last = name == self.names[-1]
            self.tap(name, key, dice if last else (), answer="yes" if name in yes else "no")

    def to_the_move(self):
        """Discard and do not roll, if that is still to do."""
        if self.asked() == "fire":
            self.table("fire", answer="no")
        if self.asked(self.on_turn) == "card":
            cards = self.secrets(self.on_turn).cards
            slot = next(n for n, card in enumerate(cards, 1) if "discard" in card.ways)
            self.tap(self.on_turn, "card", slot=slot, to="discard")
        if self.asked() == "roll":
            self.table("stay")

    def rampage(self, who, targets, dice=()):
        """A claimed monster's turn, with the table's word that it has reached its targets."""
        self.tap(who, "rampage", () if targets else dice, targets=targets)
        if targets:
            self.table("pounce", dice)

    def end_turn(self, dice=()):
        self.to_the_move()
        self.table("pass", dice)

    def pass_turns(self, count):
        for _turn in range(count):
            self.end_turn()

    def _act(self, who):
        """As if in the middle of a move, which an attack needs."""
        self.to_the_move()
        self.public.die = self.public.die or 6
        self.table("act", who=who)

    def deeds(self, who):
        self._act(who)
        offered = self.options("deed", "deed")
        self.table("cancel")
        return offered

    def do(self, who, deed, /, dice=(), **fields):
        self._act(who)
        self.table("deed", deed=deed)
        self.table("details", dice, **fields)

    def melt(self, *cards, dice=()):
        """A meltdown of just these cards, as far as its first question. It ends at "pass"."""
        assert self.asked(self.on_turn) == "card" or self.asked() in ("fire", "roll")
        if self.asked() == "fire":
            self.table("fire", answer="no")
        if self.asked(self.on_turn) == "card":
            self.to_the_move()
            self.table("undo")
        self.state.middle += [take(self.state, card) for card in cards]
        # However few they are, the pile counts as high enough for a 1.
        self.public.middle = len(self.names) + 2
        self.table("roll", [1])
        self.table("meltdown")
        self.table("reveal", dice)

    def expose(self, who, form, claimed_by=None, witnesses=(), dice=()):
        """By a test, so he must be tainted. A claimer picks that form."""
        assert who in CAST
        self.next_matrix(form)
        if "same-room-test" not in self.public.tests:
            self.public.tests.append(take(self.state, "same-room-test"))
        self.do("copper" if who != "copper" else "blair", "same-room-test", subjects=[who])
        self.table("verdict")
        self.everyone("claim", yes=[claimed_by])
        if claimed_by:
            self.tap(claimed_by, "matrix", matrix=1)
        self.table("fear", dice, witnesses=witnesses)
