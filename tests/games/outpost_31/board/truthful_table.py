"""People with a printed map, who move their own counters and answer what it shows."""

from itertools import combinations

from msgspec.structs import replace

from companion.engine import moves
from companion.engine.questions import Kind, questions
from companion.games.outpost_31 import roster
from companion.games.outpost_31.board.geometry import AREAS, INDOORS, QUARTERS, ROOMS, ranges
from companion.games.outpost_31.board.sight import in_sight
from companion.games.outpost_31.components.cast import CAST
from companion.games.outpost_31.components.terms import HELPLESS
from companion.games.outpost_31.news import News
from tests.games.outpost_31.outpost import GAME

OFF_TETHER_AND_DOOR = ("north-helipad", "west-yard", "tractor", "south-helipad", "fuel-dump")
SAUCER_ROOMS = ("tool-shed", "generator-room", "workshop", "vehicle-shed")
ANYWHERE = {
    "indoors": INDOORS,
    "hallway": [key for key in INDOORS if key not in ROOMS],
    "bedroom": [key for key, area in AREAS.items() if area.sleeper],
    "helipad": ["north-helipad"],
    "rifle-cabinet": [],
}


class TruthfulTable:
    def __init__(self, match, chance, board):
        """`board` is for the doors alone, none of which changes."""
        self.match, self.chance, self._doors = match, chance, board
        self.at, self.markers, self.prowls = dict(board.at), {}, []

    @property
    def public(self):
        return self.match.position.state.public

    def question(self, seat, key):
        return next(e for e in questions(GAME, self.match, seat) if e.prompt.key == key)

    def tap(self, seat, key, **reply):
        question = self.question(seat, key)
        reply = question.prompt.preset | reply
        applied = moves.apply(GAME, self.match, seat, question, reply, self.chance)
        self.match = applied.match
        for news in (each.entry for each in applied.log if isinstance(each.entry, News)):
            for who in news.who if news.event in ("goes-back", "asleep", "turned-up") else ():
                beds = QUARTERS[who] if news.event == "asleep" else CAST[who].station
                self.at[who] = self.markers.pop(news.numbers.get("number"), beds)

    def do(self, who, deed, **details):
        self.tap(None, "act", who=[who])
        self.tap(None, "deed", deed=[deed])
        self.tap(None, "details", **details)

    def sight_from(self, area):
        return in_sight(replace(self.public, board=self._doors), area)

    def watching(self, who):
        seen = self.sight_from(self.at[who])
        return [each for each in roster.targets(self.public, who) if self.at[each] in seen]

    def with_him(self, who):
        return [each for each in roster.targets(self.public, who) if self.at[each] == self.at[who]]

    def end_move(self):
        for who in roster.present(self.public) if self.public.weather == "blizzard" else ():
            if roster.holds(self.public, who, "wine", "whiskey") and self.at[who] not in INDOORS:
                self.do(who, "freeze")
            elif self.at[who] in OFF_TETHER_AND_DOOR:
                self.do(who, "lost")
        lookouts = {self.at[who] for who in roster.up_and_about(self.public)}
        for number in [each.number for each in self.public.counters]:
            if lookouts & self.sight_from(self.markers[number]):
                self.tap(None, "find", counter=[str(number)])

    def answer_what_the_map_shows(self):
        while asked := [e for e in questions(GAME, self.match, None) if e.kind is Kind.TABLE]:
            prompt, step = asked[0].prompt, self.match.position.decision(asked[0].decision).step
            offered = {each.name: [e.value for e in each.options] for each in prompt.fields}
            if (reply := self._look(prompt.key, step, offered)) is None:
                return
            self.tap(None, prompt.key, **reply)

    def _look(self, key, step, offered):
        at, public = self.at, self.public

        def alone(among):
            return [who for who in among if not self.watching(who)]

        def says(yes):
            return {"answer": ["yes" if yes else "no"]}

        match key:
            case "next":
                return self._read_the_notice(step)
            case "cabin-fever" | "flee" | "aftermath":
                return says(yes=True) if key == "aftermath" else {}
            case "solitude" | "isolated":
                return {"isolated": alone(offered["isolated"])}
            case "launch-window":
                return {"isolated": alone(e for e in offered["isolated"] if at[e] in SAUCER_ROOMS)}
            case "wait":
                return {"awake": [who for who in offered["awake"] if at[who] == CAST[who].station]}
            case "nearest":
                apart = ranges(at[step.isolated[len(step.nearest)]])
                others = sorted(offered["nearest"][:-1], key=lambda who: apart[at[who]])
                tie = not others or [apart[at[e]] for e in others].count(apart[at[others[0]]]) > 1
                return {"nearest": ["tie" if tie else others[0]]}
            case "pairs":
                couples = combinations(offered["pair"], 2)
                pairs = [[a, b] for a, b in couples if self.with_him(a) == self.watching(a) == [b]]
                return {"pair": pairs[0], "then": ["more"]} if pairs else {}
            case "fear":
                return {"witnesses": {*self.watching(step.monsters[0])} & {*offered["witnesses"]}}
            case "equipment":
                return {
                    name: sorted(
                        (who for who in men if at[who] in self._areas(place)),
                        key=lambda who: len(public.characters[who].gear),
                    )[:1]
                    for (name, men), place in zip(offered.items(), step.piles, strict=True)
                }
            case "tape":
                rooms = ("office", "dining-room", "laboratory", "shack")
                there = [who for who in offered["alone"] if at[who] in rooms]
                return {"alone": [who for who in there if not self.with_him(who)]}
            case "radio":
                return says(at[step.who] == "radio-room")
            case "blizzard":
                lost = [who for who in offered["lost"] if at[who] in OFF_TETHER_AND_DOOR]
                outdoors = [who for who in offered.get("drinkers", ()) if at[who] not in INDOORS]
                return {"lost": lost, "drinkers": outdoors}
            case "monster":
                if self.prowls and self.prowls[0].who == (step.who,):
                    at[step.who] = self.prowls.pop(0).areas[0]
                return {"targets": [e for e in offered["targets"] if at[e] == at[step.who]][:1]}
        return None

    def _areas(self, place):
        return ANYWHERE.get(place, [key for key, area in AREAS.items() if area.place == place])

    def _read_the_notice(self, notice):
        """None while it waits for a player to choose where a marker goes."""
        if any(each.number not in self.markers for each in self.public.counters):
            return None
        if notice.title.message == "Normal Routine":
            on_the_map = roster.present(self.public)
            for who in (e for e in on_the_map if not roster.has(self.public, e, *HELPLESS)):
                self.at[who] = CAST[who].station
        return {}
