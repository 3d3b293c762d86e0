"""What everybody may know."""

from collections.abc import Iterator

import msgspec

from companion.engine.show.emblems import Emblem
from companion.engine.text import Names, Text, Words, names
from companion.engine.text import gettext_noop as _
from companion.engine.text import ngettext_noop as ngettext
from companion.games.outpost_31.actions.chores import where_it_lies
from companion.games.outpost_31.board.view import Map, map_of
from companion.games.outpost_31.components.cards import (
    CARDS,
    COMBINATIONS,
    Suit,
    combinations,
    picture_of,
)
from companion.games.outpost_31.components.cast import CAST, DOGS, EMBLEMS, MEN
from companion.games.outpost_31.components.matrices import Sheet, sheet
from companion.games.outpost_31.components.places import PLACES
from companion.games.outpost_31.components.terms import Condition, Ending, Milestone
from companion.games.outpost_31.endings import EPILOGUES
from companion.games.outpost_31.meltdowns import meltdown
from companion.games.outpost_31.news import News
from companion.games.outpost_31.roster import has, is_present
from companion.games.outpost_31.state import LASTING, Meltdown, Public, State, Weather
from companion.games.outpost_31.table import FACES
from companion.games.outpost_31.things import saucer
from companion.games.outpost_31.things.taint import is_alive, is_corpse, is_monster
from companion.games.outpost_31.turn.corrections import WEATHERS
from companion.games.outpost_31.turn.orders import counter_name
from companion.games.outpost_31.words import area_name, counted, heap, name_of, named


class Tag(msgspec.Struct):
    kind: str
    words: Words


class Row(msgspec.Struct):
    key: str
    name: Text
    emblem: Emblem
    strength: int
    station: Text
    # Where he is, on the app's map.
    area: Text | None
    # Its gravest condition, for the tile's look.
    look: str
    # A dead monster, which has no deeds.
    gone: bool
    tags: list[Tag]
    gear: list[Tag]


class Beast(msgspec.Struct):
    key: str
    name: Text
    keeper: Names
    # None for a claimed monster.
    sheet: Sheet | None
    stunned: bool


class Face(msgspec.Struct):
    key: str
    picture: str
    emblem: Emblem | None
    suit: Suit
    name: Text
    lit: bool


class Formed(msgspec.Struct):
    name: Text
    effect: Text
    cards: Words


class Melting(msgspec.Struct):
    number: int
    turning: bool
    cards: list[Face]
    combinations: list[Formed]


class Testing(msgspec.Struct):
    key: str
    method: Text
    subject: Text
    # A card from each player, with the one that matters last.
    cards: list[bool]
    positive: bool


class Die(msgspec.Struct):
    name: Text
    die: int
    failed: bool


class Told(msgspec.Struct):
    event: str
    words: Text
    dice: list[Die]


class Unmasked(msgspec.Struct):
    player: Names
    characters: Words


class Epilogue(msgspec.Struct):
    ending: Ending
    words: Text
    taped: bool
    radioed: bool
    hands: list[Unmasked]
    monsters: Words | None
    # Victims of Death whom nobody found.
    bodies: Words | None
    contradictions: list[Text]


class Station(msgspec.Struct):
    players: list[tuple[Names, bool]]
    round: int
    middle: int
    # For each face of the die, whether the next roll of it sets off a meltdown.
    faces: list[bool]
    risk: int
    # After one more card.
    next_risk: int
    die: int | None
    due: bool
    men: list[Row]
    dogs: list[Row]
    monsters: list[Beast]
    weather: Weather
    camp: list[Tag]
    lying: list[Words]
    meltdown: Melting | None
    trial: Testing | None
    report: list[Told]
    epilogue: Epilogue | None
    real_cards: bool
    map: Map | None


def _for_turns(what: Words, public: Public, until: int) -> Text:
    left = max(1, until - public.turn + 1)
    return ngettext("%(what)s: %(count)s turn", "%(what)s: %(count)s turns", left, what=what)


def _tags(public: Public, who: str) -> Iterator[Tag]:
    character = public.characters[who]
    for condition in Condition if character.conditions else ():
        until = character.conditions.get(condition)
        if until is not None:
            name = name_of(condition)
            yield Tag(condition, name if until == LASTING else _for_turns(name, public, until))
    if character.has(Condition.DEAD, Condition.EXPOSED):
        return
    if character.lost_at is not None:
        yield Tag("lost", _("freezing"))
    if who in public.strays[1:]:
        yield Tag("exposed", _("the new stray"))
    if character.master is not None:
        yield Tag("exposed", _("claimed by %(seat)s", seat=names(character.master)))
    if character.cleared is not None:
        yield Tag("cleared", _("human in round %(round)s", round=character.cleared))


def _row(public: Public, who: str) -> Row:
    role, tags = CAST[who], list(_tags(public, who))
    gear = [Tag("carried", each) for each in counted(public.characters[who].gear)]
    gear += [Tag("coming", name_of(claim.gear)) for claim in public.claims if claim.who == who]
    look = tags[0].kind if tags else ""
    gone = public.characters[who].has(Condition.EXPOSED) and who not in public.monsters
    home, board = PLACES[role.station], public.board
    area = area_name(board.at[who]) if board and is_present(public, who) else None
    return Row(who, role.name, EMBLEMS[who], role.strength, home, area, look, gone, tags, gear)


def _beast(state: State, who: str) -> Beast:
    monster, body = state.public.monsters[who], state.bodies[who]
    matrix = None if monster.keeper.claimed else sheet(body.form, body.strength)
    return Beast(who, name_of(who), names(monster.keeper.seat), matrix, monster.stunned)


def _dangers(public: Public) -> Iterator[Words]:
    if public.weather is Weather.COMING:
        yield _for_turns(_("Blizzard in"), public, public.storm_at)
    elif public.weather is not Weather.CLEAR:
        yield WEATHERS[public.weather]
    if public.fires:
        yield ngettext("%(count)s area on fire", "%(count)s areas on fire", public.fires)
    for journey in (each for each in public.journeys if each.travellers):
        goal = _("the coast") if journey.goal is None else name_of(journey.goal)
        trip = _("%(ride)s to %(goal)s", ride=name_of(journey.ride), goal=goal)
        yield _for_turns(trip, public, journey.due)
    if public.wrecked:
        yield _("Wrecked: %(what)s", what=named(sorted(public.wrecked)))
    if public.blood_ruined:
        yield _("Blood spoiled")
    if public.iced:
        yield _("Helicopter iced")
    if saucer.is_built(public):
        yield _("The saucer is ready")
    elif public.saucer_parts and not public.saucer_found:
        yield _("Saucer parts: %(parts)s of 2", parts=public.saucer_parts)
    if public.turn <= public.wasted_until:
        yield _for_turns(_("No Radio or Tools"), public, public.wasted_until)


def _hopes(public: Public) -> Iterator[Words]:
    if public.tests:
        yield _("Known: %(tests)s", tests=named(public.tests))
    if public.milestones:
        yield _(
            "Milestones: %(what)s", what=named(sorted(public.milestones, key=list(Milestone).index))
        )
    if public.radioed:
        yield _("McMurdo is warned")
    if public.saucer_found:
        yield _("The saucer is finished")
    none_known = not public.monsters and has(public, public.strays[-1], Condition.DEAD)
    if public.real_cards and none_known and public.ending is None:
        yield _("No monster is known: check for the end?")


def _facts(public: Public) -> Iterator[Words]:
    if public.sterilized:
        yield _("Dynamite works")
    if public.turn <= public.entrances_until:
        yield _for_turns(_("Vents open"), public, public.entrances_until)
    for each in () if public.board else public.counters:
        yield _("Face down: %(counter)s", counter=counter_name(each.number, corpse=each.corpse))


def _lying(public: Public) -> Iterator[Words]:
    piles: list[tuple[Text, list[str]]] = []
    for item in public.lying:
        place = where_it_lies(item)
        if place not in (each for each, _gear in piles):
            piles.append((place, []))
        next(gear for each, gear in piles if each == place).append(item.gear)
    for place, gear in piles:
        yield heap(gear, place)


def _melting(public: Public, melting: Meltdown) -> Melting:
    cards = melting.cards
    combined = [COMBINATIONS[key] for key in combinations(cards)]
    # In the order in which the turning cards complete them.
    combined.sort(key=lambda each: max(map(cards.index, each.cards)))
    formed = [Formed(each.name, each.effect, named(each.cards)) for each in combined]
    faces = [
        Face(
            key,
            picture_of(key),
            EMBLEMS.get(key),
            CARDS[key].suit,
            CARDS[key].name,
            key in melting.spotlight,
        )
        for key in cards
    ]
    return Melting(public.meltdowns, melting.turning, faces, formed)


def _testing(public: Public) -> Testing | None:
    if (trial := public.trial) is None:
        return None
    cards = [False] * (public.players - 1) + [trial.positive]
    method, subject = name_of(trial.method), name_of(trial.subject)
    return Testing(trial.subject, method, subject, cards, trial.positive)


def _told(news: News) -> Told:
    dice = [Die(name_of(each.who), each.die, each.failed) for each in news.rolls]
    return Told(news.event, news.headline(), dice)


def _epilogue(state: State) -> Epilogue | None:
    public = state.public
    if public.ending is None:
        return None
    hands = [Unmasked(names(n), named(hand.characters)) for n, hand in enumerate(state.hands)]
    figures = dict.fromkeys((*CAST, *public.monsters))
    living = [who for who in figures if is_alive(state, who) and is_monster(state, who)]
    monsters = named(living) if living else None
    unfound = [who for who in CAST if is_corpse(state, who)]
    bodies = named(unfound) if unfound else None
    clashes = [each.words() for each in state.contradictions]
    ending = public.ending, EPILOGUES[public.ending]
    return Epilogue(*ending, state.taped, public.radioed, hands, monsters, bodies, clashes)


def station(state: State) -> Station:
    public = state.public
    risk = meltdown.risk(public)
    kinds = {"danger": _dangers, "hope": _hopes, "fact": _facts}
    return Station(
        players=[(names(seat), seat == public.seat) for seat in public.seats],
        round=public.round,
        middle=public.middle,
        faces=[face < risk for face in range(FACES)],
        risk=risk,
        next_risk=meltdown.risk(public, more=1),
        die=public.die,
        due=public.die is not None and meltdown.is_due(public),
        men=[_row(public, who) for who in MEN],
        dogs=[_row(public, who) for who in DOGS],
        monsters=[_beast(state, who) for who in public.monsters],
        weather=public.weather,
        camp=[Tag(kind, words) for kind, each in kinds.items() for words in each(public)],
        lying=list(_lying(public)),
        meltdown=_melting(public, public.meltdown) if public.meltdown else None,
        trial=_testing(public),
        report=[_told(news) for news in public.report],
        epilogue=_epilogue(state),
        real_cards=public.real_cards,
        map=map_of(state) if public.board else None,
    )
