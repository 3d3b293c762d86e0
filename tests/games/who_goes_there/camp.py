"""A game of Who Goes There? that tests can play by name."""

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.log import EVERYONE, NOBODY_YET
from companion.engine.questions import calls, outcome, proposal, questions
from companion.games import GAMES
from companion.games.who_goes_there.data import Card
from companion.tables.common.translation import as_text
from tests.chance import Scripted

GAME = GAMES["who-goes-there"]
TABLET = None
SUCCESS, MISS = 0, 5
FOUR = ("Garry", "McReady", "Kinner", "Copper")


class Camp:
    """Each player is named after their character. It begins in round 1, led by the first."""

    def __init__(self, *names, set_up=True, **settings):
        self.names = names or FOUR
        self.match = moves.start(GAME, len(self.names), settings, Chance(0)).match
        self.log = []
        for name in self.names:
            self.tap(name, "character", character=name.lower())
        if set_up:
            self.tap(TABLET, "leader", leader=self.names[0])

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
        return next(each for each in self.questions(who) if each.prompt.key == key)

    def options(self, who, key):
        field = self.question(who, key).prompt.fields[-1]
        return [as_text(each.label, self.names) for each in field.options if each.enabled]

    def tap(self, who, key, /, chance=(), **fields):
        """Answer a prompt. Fields left out keep what is preselected; `chance` is all it may use."""
        question = self.question(who, key)
        reply = self._reply(question, fields)
        applied = moves.apply(GAME, self.match, self.seat(who), question, reply, Scripted(*chance))
        self.match = applied.match
        self.log += applied.log

    def proposes(self, who, key, /, **fields):
        """What a second device would have to agree to, or None if this answer needs nobody."""
        question = self.question(who, key)
        words = proposal(GAME, self.match, self.seat(who), question, self._reply(question, fields))
        return words and as_text(words, self.names)

    def _reply(self, question, fields):
        return question.prompt.preset | {name: self._values(each) for name, each in fields.items()}

    def _values(self, given):
        if isinstance(given, list):
            return [value for each in given for value in self._values(each)]
        if isinstance(given, tuple):
            return ["-".join(map(str, sorted(map(self.seat, given))))]
        return [str(self.seat(given) if given in self.names else given)]

    def stack(self, *cards):
        """Move these cards to the top of the deck."""
        for card in reversed(cards):
            self.state.deck.remove(card)
            self.state.deck.insert(0, Card(card))

    def draws(self, name, *cards):
        for card in cards:
            self.stack(card)
            self.tap(name, "draw", cause="card")
            self.tap(name, "take-card")
            self.look(name)
        return self

    def infect(self, *names):
        for name in names:
            self.state.hands[self.seat(name)].turned = True
        return self

    def look(self, name):
        secret = self.question(name, "look").prompt.secret
        self.tap(name, "look")
        return secret

    def secrets(self, name):
        return GAME.secret_view(self.state, self.seat(name))

    def status(self, name):
        return "host" if self.secrets(name).host else self.secrets(name).status

    def cards(self):
        return {as_text(each.name, self.names): each.cards for each in self.view.crew}

    def lines(self, reader=EVERYONE):
        reader = self.seat(reader) if reader in self.names else reader
        return [as_text(e.entry.words(), self.names) for e in self.log if e.reader == reader]

    def hidden_lines(self):
        return self.lines(NOBODY_YET)

    def leader(self):
        return self.names[self.state.public.leader]

    def waiting(self):
        return [self.names[seat] for call in calls(self.match) for seat in call.seats]

    def seen_by(self, who):
        """Everything on one device."""
        mine = () if who is TABLET else (self.secrets(who), self.lines(who))
        return self.view, calls(self.match), self.questions(who), self.lines(), mine

    def to_round(self, number):
        self.state.public.round = number - 1
        return self.next_round()

    def next_round(self):
        self.tap(TABLET, "next-round")
        return self

    def to_helicopter(self):
        return self.to_round(self.state.public.rounds + 1)

    def vote(self, *, against=()):
        for name in self.waiting():
            self.tap(name, "vote", ballot="distrust" if name in against else "trust")

    def fly_with(self, *passengers):
        self.to_helicopter()
        if "board" not in self.keys(self.waiting()[0]):
            self.vote()
        self.tap(self.waiting()[0], "board", passengers=list(passengers))
        self.tap(TABLET, "reveal")
        self.tap(TABLET, "after-reveal")
        return self

    def results(self):
        return [each.result for each in outcome(GAME, self.match).seats]

    def winners(self):
        return [name for name in self.names if self.results()[self.seat(name)] == "win"]
