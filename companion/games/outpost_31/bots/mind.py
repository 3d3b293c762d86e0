"""What a bot knows, and the two things that it can intend: a walk and a deed."""

from collections.abc import Iterable, Sequence

import msgspec

from companion.engine.fields import Choice, Pick
from companion.engine.prompts import Reply
from companion.games.outpost_31 import roster
from companion.games.outpost_31.board import moves, paths, survey
from companion.games.outpost_31.board.geometry import NEIGHBOURS, ranges
from companion.games.outpost_31.components.cast import MEN
from companion.games.outpost_31.components.equipment import EQUIPMENT, Gear
from companion.games.outpost_31.components.places import Place
from companion.games.outpost_31.secrets import Secrets
from companion.games.outpost_31.state import Public
from companion.games.outpost_31.turn.repertoire import all_deeds

WALK = "walk"


class Intent(msgspec.Struct):
    who: str
    deed: str
    reply: Reply


class Mind:
    def __init__(self, public: Public, seat: int, knows: Secrets) -> None:
        self.public, self.seat, self.knows, self.at = public, seat, knows, public.map.at
        self.hand = [card.key for card in knows.cards]
        self.own = [each.key for each in knows.characters]
        self.about = roster.present(public)
        # Its own come first: it trusts them, and needs one of them alive.
        able = (who for who in MEN if roster.can_act(public, who) and roster.obeys(public, who))
        self.men = sorted(able, key=lambda who: who not in self.own)
        # Only a Thing-Player is ever a character's master.
        shown = [
            e for e in self.about if e in public.strays or public.characters[e].master is not None
        ]
        self.monsters = [*roster.monsters_about(public), *shown]

    def holding(self, *gear: Gear) -> list[str]:
        return [who for who in self.men if roster.holds(self.public, who, *gear)]

    def places(self, *places: Place) -> list[str]:
        return [area for place in places for area in survey.areas_of(self.public, place)]

    def deed(self, who: str, key: str, **wanted: Iterable[str]) -> Intent | None:
        """Each field takes the first, or as many as it can, of those that are wanted for it."""
        deed = all_deeds(self.public)[key]
        if not deed.open_to(self.public, who):
            return None
        reply = {}
        for field in deed.fields(self.public, who):
            assert isinstance(field, Choice | Pick)
            offered = [each.value for each in field.options]
            values = [each for each in wanted.get(field.name, field.preset) if each in offered]
            least, most = (field.least, field.most) if isinstance(field, Pick) else (1, 1)
            if len(values) < least:
                return None
            reply[field.name] = values[:most]
        return Intent(who, key, reply)

    def steps(self, start: str, goals: Iterable[str]) -> int | None:
        found = paths.routes(paths.obstacles(self.public), start)
        return min((len(found[goal]) for goal in goals if goal in found), default=None)

    def nearest(self, among: Iterable[str], goals: Sequence[str]) -> list[str]:
        """The one of these who has least far to go, if any can get there."""
        apart = {who: self.steps(self.at[who], goals) for who in among}
        can = {who: steps for who, steps in apart.items() if steps is not None}
        return sorted(can, key=can.__getitem__)[:1]

    def safe_reach(self, who: str) -> list[str]:
        reach = moves.reach(self.public, who)
        return [area for area in reach if not moves.is_deadly(self.public, who, area)]

    def towards(self, who: str, goals: Sequence[str]) -> Intent | None:
        """As near as the roll allows, if that is any nearer."""
        if not (reach := self.safe_reach(who)):
            return None
        apart = {area: self.steps(area, goals) for area in (self.at[who], *reach)}
        left = {area: steps for area, steps in apart.items() if steps is not None}
        best = min(left, key=left.__getitem__, default=self.at[who])
        return None if best == self.at[who] else Intent(who, WALK, {"area": [best]})

    def away_from(self, who: str, area: str) -> Intent | None:
        """A single step, which also leaves him resting."""
        steps = [e for e in self.safe_reach(who) if e in NEIGHBOURS[self.at[who]]]
        best = max(steps, key=ranges(area).__getitem__, default=None)
        return Intent(who, WALK, {"area": [best]}) if best else None

    def send(self, among: Iterable[str], goals: Sequence[str]) -> Intent | None:
        return first(self.towards(who, goals) for who in self.nearest(among, goals))

    def fetch(self, gear: Gear, among: Sequence[str]) -> Intent | None:
        """From where it lies, or else to where the card in its hand can be claimed."""
        lying = (each for each in self.public.lying if each.gear is gear)
        goals = [area for each in lying for area in survey.where_to_find(self.public, each)]
        if gear in self.hand:
            goals += self.places(*EQUIPMENT[gear].places)
        return self.send(among, goals) if goals else None

    def pick_up(self, among: Iterable[str]) -> Intent | None:
        return first(self.deed(who, "pick-up") for who in among) if self.public.lying else None


def first(intents: Iterable[Intent | None]) -> Intent | None:
    return next(filter(None, intents), None)
