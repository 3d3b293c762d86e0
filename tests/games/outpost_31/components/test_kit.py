"""What a group with scissors could check: the map can be played on, and nothing is left out."""

import re
from collections import Counter
from itertools import combinations, pairwise

import pytest
from django.utils.html import strip_tags

from companion.games.outpost_31.components.cards import CARDS
from companion.games.outpost_31.components.cast import CAST, MEN
from companion.games.outpost_31.components.kit import KIT
from companion.games.outpost_31.components.places import Place
from companion.games.outpost_31.components.station import (
    AREAS,
    CAMP,
    FIXTURES,
    OPENINGS,
    SHEETS,
    TETHERS,
    Ground,
    Side,
    Way,
)
from companion.tables.common.translation import as_text
from tests.server import ROOT

COUNTER = 16
OUTWARDS = {Side.NORTH: (0, -1), Side.EAST: (1, 0), Side.SOUTH: (0, 1), Side.WEST: (-1, 0)}
SPECIAL = (Way.WINDOW, Way.VENT)


def of(*grounds):
    return {key for key, area in AREAS.items() if area.ground in grounds}


MAIN, HUTS, SNOW = of(Ground.ROOM, Ground.HALLWAY), of(Ground.OUTBUILDING), of(Ground.SNOW)


def overlap(one, other):
    """Across and down. Boxes that share an edge have a 0, and boxes apart have less."""
    return (
        min(one.right, other.right) - max(one.left, other.left),
        min(one.bottom, other.bottom) - max(one.top, other.top),
    )


def holds(outer, inner):
    return overlap(outer, inner) == (inner.width, inner.height)


def beyond(opening):
    (x, y), (east, south) = opening.at, OUTWARDS[opening.side]
    x, y = x + east, y + south
    boxes = {key: area.box for key, area in AREAS.items()}
    under = [key for key, b in boxes.items() if b.left < x < b.right and b.top < y < b.bottom]
    return under[-1]


def steps_from(start, without=SPECIAL):
    pairs = [{each.area, beyond(each)} for each in OPENINGS if each.way not in without]
    for one, other in combinations(SNOW, 2):
        short, long = sorted(overlap(AREAS[one].box, AREAS[other].box))
        if short == 0 < long:
            pairs.append({one, other})
    steps, queue = {start: 0}, [start]
    for here in queue:
        for there in {key for pair in pairs if here in pair for key in pair} - set(steps):
            steps[there] = steps[here] + 1
            queue.append(there)
    return steps


def test_every_place_that_a_card_or_a_character_names_is_on_the_map():
    named = {place for card in CARDS.values() for place in card.places}
    named |= {role.station for role in CAST.values()} | {Place.GENERATOR_ROOM, Place.BLOOD_FRIDGE}
    drawn = {AREAS[key].place for key in MAIN | HUTS | SNOW} | set(FIXTURES)
    assert named - drawn == {Place.INDOORS}


def test_there_are_two_helipads_a_spot_for_the_tractor_and_four_boxes_off_camp():
    assert sum(AREAS[key].place is Place.HELIPAD for key in SNOW) == 2
    assert "tractor" in SNOW
    assert of(Ground.OFF_CAMP) == {"missing", "norwegian-camp", "dig-site", "coast"}


def test_each_man_has_quarters_of_his_own_and_macready_sleeps_in_his_shack():
    beds = [(area.sleeper, area.place) for area in AREAS.values() if area.sleeper]
    assert sorted(who for who, _place in beds) == sorted(MEN)
    assert ("macready", Place.SHACK) in beds


def test_without_the_keys_a_man_can_walk_everywhere_in_camp_but_the_store_room():
    reached = set(steps_from("main-hall", without=(*SPECIAL, Way.KEYED_DOOR)))
    assert (MAIN | HUTS | SNOW) - reached == {Place.STORE_ROOM}


def test_only_the_keys_open_the_store_room():
    ways = [each.way for each in OPENINGS if Place.STORE_ROOM in (each.area, beyond(each))]
    assert ways == [Way.KEYED_DOOR]


def test_nowhere_is_more_than_two_sixes_from_anywhere_else():
    assert max(max(steps_from(key).values()) for key in MAIN | HUTS | SNOW) <= 12


def test_the_main_building_can_be_crossed_with_every_outside_door_locked():
    assert set(steps_from("link", without=(*SPECIAL, Way.OUTSIDE_DOOR))) == MAIN


def test_the_bulldozer_can_drive_over_all_the_snow():
    assert set(steps_from("bulldozer", without=tuple(Way))) == SNOW


def test_outside_doors_windows_and_vents_lead_to_snow_and_inner_doors_do_not():
    for each in OPENINGS:
        box, (x, y) = AREAS[each.area].box, each.at
        assert box.left + 7 <= x <= box.right - 7 or box.top + 7 <= y <= box.bottom - 7, each
        assert (beyond(each) in SNOW) == (each.way in (*SPECIAL, Way.OUTSIDE_DOOR)), each


def test_a_tether_leads_over_the_snow_from_the_main_building_to_every_outbuilding():
    doors = {each.at: each.area for each in OPENINGS if each.way is Way.OUTSIDE_DOOR}
    assert {doors[tether[0]] for tether in TETHERS} <= MAIN
    ends = {doors[tether[-1]] for tether in TETHERS}
    through = {each.area for each in OPENINGS if each.area in HUTS and beyond(each) in ends}
    assert ends | through == HUTS
    for tether in TETHERS:
        for (x, y), (to_x, to_y) in pairwise(tether):
            half_x, half_y = (x + to_x) / 2, (y + to_y) / 2
            for box in (AREAS[key].box for key in MAIN | HUTS):
                assert not (box.left < half_x < box.right and box.top < half_y < box.bottom)


def test_every_spot_in_camp_belongs_to_one_area():
    boxes = [AREAS[key].box for key in MAIN | SNOW]
    assert all(min(overlap(one, other)) <= 0 for one, other in combinations(boxes, 2))
    assert sum(box.width * box.height for box in boxes) == CAMP.width * CAMP.height
    for hut in HUTS:
        assert any(holds(AREAS[key].box, AREAS[hut].box) for key in SNOW), hut


def test_no_area_is_cut_in_two_where_the_sheets_join():
    for key, area in AREAS.items():
        assert any(holds(sheet, area.box) for sheet in SHEETS), key


def test_four_counters_fit_in_any_area_the_pack_in_the_kennels_and_everybody_in_missing():
    room = {k: (a.box.width // COUNTER) * (a.box.height // COUNTER) for k, a in AREAS.items()}
    assert min(room[key] for key in AREAS if key not in of(Ground.HALLWAY)) >= 4
    assert room[Place.KENNELS] >= 9
    assert room["missing"] >= 20


def test_the_rules_page_can_list_every_card_once():
    assert Counter(card.key for suit in KIT.suits for card in suit.cards) == Counter(list(CARDS))


def test_three_matrices_carry_their_offspring():
    young = {each.key: each.offspring.key for each in KIT.matrices if each.offspring}
    assert young == {"peeler": "finger", "eyeball": "spider", "pincushion": "glob"}


@pytest.fixture
def page(client):
    return client.get("/kit/outpost-31/").content.decode()


def pieces(page, tag, kind):
    found = re.findall(rf'<{tag} class="kit-{kind} .*?</{tag}>', page, re.DOTALL)
    return [" ".join(strip_tags(each).split()) for each in found]


def test_the_printed_deck_has_130_cards_and_there_are_seven_matrices(page):
    suits = Counter(card.split()[0] for card in pieces(page, "article", "card"))
    assert suits == {
        "Character": 19,
        "Equipment": 55,
        "Event": 29,
        "Idea": 3,
        "Thing": 12,
        "Normal": 12,
    }
    assert len(pieces(page, "article", "matrix")) == 7


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("Equipment Gasoline", "Claim at: Fuel Dump, Workshop, Tool Shed"),
        ("Equipment Radio", "Thing-Players must discard"),
        ("Event Contamination", "Human-Players must discard"),
        ("Event Shredded Underwear", "A Thing-Player must play it"),
        ("Event Shape", "+ Despair: Death"),
        ("Event Despair", "+ Shape: Death"),
        ("Idea Fridge Test", "To think up: Two of Blair"),
        ("Idea Fridge Test", "To give: Tester and subject"),
    ],
)
def test_a_printed_card_says_how_it_is_used(page, card, words):
    assert words in next(each for each in pieces(page, "article", "card") if each.startswith(card))


def test_there_are_twenty_counters_with_strength_and_name(page):
    counters = pieces(page.split("kit-markers")[0], "li", "token")
    assert len(set(counters)) == len(counters) == 20
    assert {"3 Childs", "1 Nauls", "3 Dog 7", "3 Norwegian Dog"} <= set(counters)


def test_the_map_names_every_area_and_says_that_it_is_house_made(page):
    names = pieces(page, "text", "name")
    assert names == [as_text(area.name, ()) for area in AREAS.values()]
    assert "House-made: not the designer’s map" in page


def test_every_picture_is_drawn(page):
    icons = (ROOT / "static/outpost-31/icons.svg").read_text("utf-8")
    icons += (ROOT / "static/emblems.svg").read_text("utf-8")
    drawn = set(re.findall(r' id="([^"]+)"', page + icons))
    assert set(re.findall(r'href="[^"#]*#([^"]+)"', page)) <= drawn
