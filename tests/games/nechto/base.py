"""A game of Nechto that tests can lay out, and then play a phase at a time."""

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.log import EVERYONE
from companion.engine.questions import outcome, questions
from companion.games import GAMES
from companion.games.nechto.data import Kit, Place, Status
from companion.games.nechto.state import Item
from companion.tables.common.translation import as_text

GAME = GAMES["nechto"]
NAMES = ("Anna", "Boris", "Vera", "Gleb", "Dima", "Egor")


class Dice(Chance):
    """Every shuffle leaves things as they lie, and the dice show these faces in turn."""

    def __init__(self, faces=()):
        self.faces = list(faces)

    def between(self, low, high):
        return self.faces.pop(0)

    def below(self, limit):
        return 0


class Base:
    """Turn 1, with empty slots. The last player is the Thing, unless others are named."""

    def __init__(self, players=5, things=None, **settings):
        self.names = NAMES[:players]
        settings = {name: str(value) for name, value in settings.items()}
        self.match, self.log = moves.start(GAME, players, settings, Chance(0)).match, []
        things = things or self.names[-1:]
        self.state.first_thing = self.seat(things[0])
        for name in self.names:
            self[name].items = []
            self[name].status = Status.THING if name in things else Status.HEALTHY

    def __getitem__(self, name):
        return self.state.people[self.seat(name)]

    @property
    def state(self):
        return self.match.position.state

    @property
    def view(self):
        return GAME.public_view(self.state)

    @property
    def living(self):
        return [self.names[seat] for seat in self.state.living]

    @property
    def winners(self):
        over = outcome(GAME, self.match)
        return over and [
            n for n, s in zip(self.names, over.seats, strict=True) if s.result == "win"
        ]

    def seat(self, name):
        return None if name is None else self.names.index(name)

    def secrets(self, name):
        return GAME.secret_view(self.state, self.seat(name))

    def questions(self, name=None):
        return questions(GAME, self.match, self.seat(name))

    def say(self, words):
        return as_text(words, self.names)

    def report(self, name):
        """What he perceived, as his log has it, less the new card of an even turn."""
        lines = (self.say(news.words()) for news in self[name].report)
        return [line for line in lines if not line.startswith("New card")]

    def lines(self):
        return [self.say(each.entry.words()) for each in self.log if each.reader == EVERYONE]

    def kit(self, name):
        return [self.say(words) for _kit, words in self.secrets(name).items]

    def put(self, place, *names):
        for name in names:
            self[name].place = Place(place)

    def give(self, name, kit, level=None):
        self[name].items.append(Item(Kit(kit), level or (3 if kit == "gun" else 1)))

    def darken(self):
        self.state.public.lit = self.state.generator.running = False

    def tap(self, name, key, chance=None, **fields):
        question = next(each for each in self.questions(name) if each.prompt.key == key)
        given = {field: v if isinstance(v, list) else [v] for field, v in fields.items()}
        reply = question.prompt.preset | {
            field: [str(self.seat(each) if each in self.names else each) for each in values]
            for field, values in given.items()
        }
        applied = moves.apply(GAME, self.match, self.seat(name), question, reply, chance or Dice())
        self.match = applied.match
        self.log += applied.log

    def move(self, **orders):
        """`Anna="lab"`, or a dict of fields. The others stay."""
        for name in self.living:
            order = orders.get(name, "stay")
            self.tap(name, "move", **order if isinstance(order, dict) else {"place": order})

    def act(self, dice=None, claws=None, cards=4, weather=1, chance=None, **orders):
        """`Anna="spoil"`, `Anna=("shoot", "Boris")`, or a dict of fields. The others wait."""
        if self.state.public.moving:
            self.move()
        faces = [(rolls or {}).get(name, 1) for rolls in (dice, claws) for name in self.names]
        faces += [cards] * len(self.names) + [weather]
        for name in self.living:
            order = orders.get(name, "wait")
            if not isinstance(order, dict):
                order = dict(
                    zip(
                        ("deed", "target"),
                        order if isinstance(order, tuple) else [order],
                        strict=False,
                    )
                )
            self.tap(name, "act", chance or Dice(faces), **order)

    def wait(self, turns, **luck):
        for _turn in range(turns):
            self.act(**luck)
