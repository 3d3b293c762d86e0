"""One game, played on the app's map and by a table that answers truthfully, goes the same way."""

from collections import Counter

import msgspec

from companion.engine import bots, moves
from companion.engine.chance import Chance
from companion.engine.questions import Kind, outcome, questions
from companion.games.outpost_31 import roster
from companion.games.outpost_31.board import moves as board_moves
from companion.games.outpost_31.board.geometry import INDOORS, ranges
from companion.games.outpost_31.components.cast import MEN
from companion.games.outpost_31.components.equipment import Gear
from companion.games.outpost_31.components.matrices import Form
from companion.games.outpost_31.turn.repertoire import deeds_of
from tests.games.outpost_31.board.truthful_table import TruthfulTable
from tests.games.outpost_31.outpost import GAME

LONGEST = 120
ARMS = (Gear.RIFLE, Gear.REVOLVER, Gear.SHOTGUN, Gear.KNIFE, Gear.WHISKEY, Gear.RADIO)
ONLY_ON_THE_MAP = ("board", "report", "area")


def facts(match):
    def without(value):
        if isinstance(value, dict):
            return {k: without(v) for k, v in value.items() if k not in ONLY_ON_THE_MAP}
        return list(map(without, value)) if isinstance(value, list | tuple) else value

    return without(msgspec.to_builtins(match.position.state))


class BothWays:
    """The players' choices are the same, and so is every shuffle and die."""

    def __init__(self, players, seed):
        self.choices, self.chance, self.events = Chance(seed), Chance(seed), Counter()
        dice = Chance(seed)
        self.match = moves.start(GAME, players, {"map": "app"}, self.chance).match
        printed = moves.start(GAME, players, {"map": "table"}, dice).match
        for match in (self.match, printed):
            # Forms whose turn the table can follow without any judgement of its own.
            match.position.state.matrices = [Form.CHEST_MAW] * 20
            for who, gear in zip(MEN, ARMS, strict=False):
                match.position.state.public.characters[who].gear.append(gear)
        self.public.board.unlocked = ["store-room"]
        self.table = TruthfulTable(printed, dice, self.public.board)

    @property
    def public(self):
        return self.match.position.state.public

    def on_the_map(self, seat, key, chance=None, **reply):
        question = next(e for e in questions(GAME, self.match, seat) if e.prompt.key == key)
        reply = question.prompt.preset | reply
        applied = moves.apply(GAME, self.match, seat, question, reply, chance or self.chance)
        self.match = applied.match
        for news in (each.entry for each in applied.log if hasattr(each.entry, "event")):
            self.events[news.event] += 1
            if news.event == "walked":
                self.table.at[news.who[0]] = news.areas[0]
            elif news.event == "prowls":
                self.table.prowls.append(news)

    def both(self, seat, key, **reply):
        self.on_the_map(seat, key, **reply)
        self.table.tap(seat, key, **reply)

    def step(self):
        waiting = self.match.position.live[0]
        seat = next(iter(waiting.missing), None)
        [prompt, *_others] = (
            e.prompt for e in questions(GAME, self.match, seat) if e.kind in (Kind.OWN, Kind.TABLE)
        )
        reply = bots.random_reply(prompt, self.choices)
        match prompt.key:
            case "counters":
                # The table has a cup for this, so it must not use up the dice that both share.
                self.on_the_map(None, "counters", self.choices)
                self.table.at = dict(self.public.board.at)
                self.table.tap(None, "counters")
            case "card":
                buttons = [each.answer for item in prompt.menu for each in item.buttons]
                played = [each for each in buttons if each["to"] == ("middle",)]
                self.both(seat, "card", **self.choices.one_of(played or buttons))
            case "rest":
                self.move()
            case "unspent":
                self.on_the_map(None, "unspent", **reply)
                self.table.do(reply["target"][0], "vanish")
            case "end-move":
                self.on_the_map(None, "end-move")
                self.table.end_move()
            case "place":
                self.on_the_map(seat, "place", **reply)
                self.table.markers[waiting.step.number] = reply["area"][0]
            case "claim" | "shoot-back":
                self.both(seat, prompt.key)
            case _:
                self.both(seat, prompt.key, **reply)
        self.table.answer_what_the_map_shows()

    def move(self):
        public = self.public
        who = self.choices.one_of(list(board_moves.movable(public)))
        attacks = [e for e in deeds_of(public, who) if e.key in ("brawl", "shoot", "finish")]
        self.on_the_map(None, "act", who=[who])
        if attacks and self.choices.below(3) == 0:
            deed = self.choices.one_of(attacks)
            reply = {each.name: each.random(self.choices) for each in deed.fields(public, who)}
            # An explosion would start a fire, which this table has no markers for.
            if not roster.holds(public, reply["target"][0], "flamethrower"):
                self.attack(who, deed.key, reply)
                return
        area = self.choices.one_of(list(board_moves.reach(public, who)))
        self.on_the_map(None, "walk", area=[area])

    def attack(self, who, deed, reply):
        self.on_the_map(None, "deed", deed=[deed])
        self.on_the_map(None, "details", **reply)
        here, there = self.table.at[who], self.table.at[reply["target"][0]]
        where = "indoors" if here in INDOORS else "outdoors"
        self.table.do(who, deed, **reply, range=[str(ranges(here)[there])], where=[where])


def test_the_two_games_agree_after_every_choice():
    events = Counter()
    for seed in range(8):
        game = BothWays(3 + seed % 4, seed)
        while not outcome(GAME, game.match) and game.public.turn < LONGEST:
            game.step()
            assert facts(game.match) == facts(game.table.match), seed
        assert outcome(GAME, game.match) == outcome(GAME, game.table.match)
        events += game.events
    answered_by_the_map = ("took", "isolated", "asleep", "pair-quiet", "caught", "fear", "lost")
    assert {*answered_by_the_map, "prowls", "turned-up", "hit", "goes-back"} <= set(events)
