"""A claim about the board that could end the game or open a secret needs a second device."""

import pytest

from companion.games.outpost_31.state import Weather
from tests.games.outpost_31.last_days import RIDES, camp, correct_to, fleeing, no_monster_left
from tests.games.outpost_31.outpost import Outpost
from tests.games.outpost_31.real_table import RealTable
from tests.games.outpost_31.scenes import TWELVE, bury, give_test, mark

ENDS = "This could end the game."
SHOWS = "This could show who is a monster."
FORM = "This could give away a monster’s secret form."


def twins(fixes=True):
    """Garry and a dog are hidden monsters in the first game, and are not in the second."""
    return [
        Outpost(things=[thing], fixes=fixes, Bob=["garry", "dog-1"], Cy=["nauls"])
        for thing in ("Bob", "Cy")
    ]


def with_a_monster(form="peeler", claimed_by=None):
    game = camp()
    game.expose("norris", form, claimed_by=claimed_by)
    return game


def test_a_plain_turn_and_an_equipment_claim_need_nobody():
    game = camp()
    game.deal("Ann", "rope", "knife")
    for who, key, dice, fields in (
        ("Ann", "card", [], {"slot": 1, "to": "middle"}),
        ("Ann", "roll", [3], {}),
        ("Ann", "equip", [], {"slots": [1], "who": "garry"}),
        ("Ann", "pass", [], {}),
    ):
        game.tap(who, key, dice, **fields)
        assert game.proposed is None, key


@pytest.mark.parametrize("ride", dict(RIDES))
def test_every_escape_is_a_proposal_whoever_is_aboard(ride):
    monster, man = (fleeing(ride, "garry", game).proposed for game in twins())
    assert monster == man
    assert "leaving for the coast: MacReady, Garry" in man
    assert man.endswith("the Things win in two rounds.")


DEATHS = [
    ("axe", "brawl", [6, 1], {"target": "garry"}),
    ("rifle", "shoot", [6], {"target": "garry"}),
    ("flamethrower", "flame", [], {"victims": ["garry"]}),
    ("dynamite", "dynamite", [], {"victims": ["garry"]}),
    ("gasoline", "torch", [], {"victims": ["garry"]}),
    ("gasoline", "burn-body", [], {"target": "garry"}),
    ("bulldozer", "bulldoze", [6], {"outdoors": ["garry"]}),
    ("rope", "finish", [], {"target": "garry"}),
]


@pytest.mark.parametrize("fixes", [False, True])
@pytest.mark.parametrize(("gear", "deed", "dice", "fields"), DEATHS)
def test_whatever_could_kill_a_man_is_a_proposal_in_the_same_words(gear, deed, dice, fields, fixes):
    monster, man = games = twins(fixes)
    for game in games:
        game.public.sterilized = True
        game.afflict("garry", "out")
        game.arm("childs", gear)
        game.do("childs", deed, dice, **fields)
    assert monster.proposed == man.proposed
    assert "Childs" in man.proposed
    assert man.proposed.endswith(ENDS)


@pytest.mark.parametrize("deed", ["freeze", "lost", "caught-in-fire", "correct"])
def test_a_mans_death_by_cold_fire_or_correction_is_a_proposal(deed):
    game = camp()
    game.to_the_move()
    game.table("correct-camp", weather="blizzard")
    game.table("fix", fires=1)
    game.afflict("garry", "tied")
    game.arm("garry", *["wine"] * (deed == "freeze"))
    game.do("garry", deed, **{"conditions": ["dead"]} if deed == "correct" else {})
    assert "Garry" in game.proposed
    assert game.proposed.endswith(ENDS)


@pytest.mark.parametrize(("lost", "asks"), [([], False), (["dog-1"], False), (["garry"], True)])
def test_naming_a_man_as_lost_in_the_blizzard_is_a_proposal(lost, asks):
    game = camp()
    game.public.weather = Weather.DUE
    game.melt("underwear")
    game.table("blizzard", lost=lost)
    assert bool(game.proposed) == asks


def test_a_return_shot_a_chase_and_an_explosions_other_victims_are_proposals():
    game = fleeing("tractor", "norris")
    game.arm("childs", "snowmobile", "gasoline", "knife", "flamethrower")
    game.arm("norris", "rifle")
    game.do("childs", "pursue", [1, 6], target="norris", weapon="knife")
    assert game.proposed == f"Childs chases Norris on a snowmobile, and attacks. {ENDS}"
    game.table("shoot-back", [6], weapon="rifle")
    assert game.proposed == f"Norris fires back at Childs. {ENDS}"
    game.table("explosion", victims=["garry"])
    assert game.proposed == f"The explosion also kills: Garry. {ENDS}"


def test_a_fist_fight_needs_nobody():
    game = camp()
    game.do("childs", "brawl", [6, 1, 1], target="garry")
    assert game.proposed is None


@pytest.mark.parametrize(
    ("fixes", "words"),
    [(False, None), (True, f"Childs has Dog 1 in sight at range 0, and shoots. {SHOWS}")],
)
def test_shooting_a_dog_is_a_proposal_only_where_a_hit_would_expose_it(fixes, words):
    for game in twins(fixes):
        game.arm("childs", "rifle")
        game.do("childs", "shoot", [6], target="dog-1")
        assert game.proposed == words


def burn_norris(game):
    game.arm("childs", "flamethrower")
    game.do("childs", "flame", victims=["norris"])
    return game.proposed


def test_burning_an_open_monster_needs_nobody_while_another_is_known_to_live():
    assert burn_norris(with_a_monster()) is None


def test_burning_the_last_known_monster_is_a_proposal_whether_or_not_one_is_hidden():
    last, not_last = camp(), camp(Bob=["blair"])
    for game in (last, not_last):
        game.expose("norris", "peeler")
        bury(game, "stray")
        assert burn_norris(game).endswith(ENDS)
    assert last.proposed == not_last.proposed


def test_the_norwegian_dog_is_not_known_to_live_while_deaths_victim_lies_unfound():
    game = with_a_monster("chest-maw")
    game.end_turn([1])
    game.table("monster")
    game.melt("despair", "shape")
    game.table("next")
    game.table("despair", [1], who="childs")
    assert burn_norris(game).endswith(ENDS)


@pytest.mark.parametrize("form", ["peeler", "chest-maw"])
def test_burning_a_claimed_monster_is_a_proposal_whatever_its_form(form):
    assert burn_norris(with_a_monster(form, claimed_by="Bob")).endswith(FORM)


def test_that_the_last_monster_misses_the_snow_or_freezes_is_a_proposal():
    green, puddle = with_a_monster("green-man"), with_a_monster("puddle")
    for game in (green, puddle):
        bury(game, "stray")
    green.arm("childs", "flamethrower")
    green.do("childs", "flame", [1], victims=["norris"])
    green.table("snow", answer="no")
    assert green.proposed == f"Norris does not reach the snow, and burns. {ENDS}"
    puddle.end_turn([1])
    puddle.table("puddle", fate="freeze")
    assert puddle.proposed == f"Norris is stuck outdoors, and freezes. {ENDS}"


@pytest.mark.parametrize(("form", "asks"), [("chest-maw", True), ("green-man", False)])
def test_an_open_monsters_attack_is_a_proposal_unless_it_only_knocks_out(form, asks):
    game = with_a_monster(form)
    game.end_turn([1])
    game.table("monster", [1, 6], targets=["garry"])
    assert bool(game.proposed) == asks


@pytest.mark.parametrize("form", ["chest-maw", "green-man"])
def test_a_claimer_cannot_attack_a_man_until_the_table_agrees_that_he_is_in_reach(form):
    game = with_a_monster(form, claimed_by="Ann")
    game.end_turn([1])
    game.tap("Ann", "rampage", targets=["garry"])
    game.table("pounce", answer="no")
    assert (game.proposed, game.asked("Ann")) == (None, "rampage")
    game.rampage("Ann", ["blair"], [1, 6])
    assert game.proposed == f"Norris attacks Blair in the same area. {ENDS}"


@pytest.mark.parametrize(("witnesses", "asks"), [(["copper"], False), (["copper", "garry"], True)])
def test_more_witnesses_of_a_secret_form_than_the_app_knows_of_are_a_proposal(witnesses, asks):
    game = camp()
    game.expose("norris", "puddle", "Bob", witnesses, [1] * len(witnesses))
    assert bool(game.proposed) == asks


def test_a_test_is_a_proposal_whatever_it_will_show():
    for game in twins():
        give_test(game, "garry")
        assert game.proposed == (
            "Copper is in place to give the Same-Room Test. Everybody learns the result for: Garry."
        )


@pytest.mark.parametrize(("pair", "asks"), [([], False), (["blair", "garry"], True)])
def test_naming_a_pair_for_bestiality_is_a_proposal(pair, asks):
    monster, man = games = twins()
    for game in games:
        game.melt("bestiality")
        game.table("pairs", pair=pair)
    assert monster.proposed == man.proposed
    assert bool(man.proposed) == asks


@pytest.mark.parametrize("how", ["find", "correct"])
def test_turning_over_a_face_down_counter_is_a_proposal(how):
    game = camp()
    game.melt("shape")
    game.table("next")
    if how == "find":
        game.table("find")
    else:
        game.do("stray", "correct", conditions=[])
    assert "face-down counter" in game.proposed


@pytest.mark.parametrize(("isolated", "asks"), [([], False), (["garry"], True)])
def test_naming_somebody_as_alone_with_the_saucer_is_a_proposal(isolated, asks):
    game = camp()
    game.public.saucer_parts, game.public.wrecked = 2, ["tractor"]
    game.pass_turns(4)
    game.table("launch-window", isolated=isolated)
    assert bool(game.proposed) == asks


@pytest.mark.parametrize(("die", "asks"), [(1, True), (2, False)])
def test_a_real_die_is_a_proposal_when_it_turns_up_the_middle_pile(die, asks):
    game = camp()
    game.play_unseen(*["extinguisher"] * 5)
    game.tap("Ann", "card", slot=1, to="middle")
    game.table("real-die", die=die)
    assert bool(game.proposed) == asks


@pytest.mark.parametrize(("sane", "asks"), [(["nauls"], True), (["nauls", "garry"], False)])
@pytest.mark.parametrize("how", ["despair", "correct"])
def test_the_madness_of_the_last_sane_man_is_a_proposal(how, sane, asks):
    game = camp()
    mark(game, "mad", *(who for who in TWELVE if who not in sane))
    if how == "despair":
        game.melt("despair")
        game.table("despair", [1], who="nauls")
    else:
        correct_to(game, "mad", "nauls")
    assert bool(game.proposed) == asks


def test_calling_off_a_death_or_an_escape_is_a_proposal_and_other_corrections_are_not():
    game = fleeing("tractor", "norris")
    game.do("norris", "correct", conditions=[])
    assert game.proposed == "Norris is not escaping after all. This could change who wins."
    bury(game, "garry")
    game.do("garry", "correct", conditions=[])
    assert game.proposed == "Garry is not dead after all. This could change who wins."
    correct_to(game, "tied", "garry")
    assert game.proposed is None


def test_stopping_a_dogs_escape_by_marking_it_dead_is_a_proposal():
    game = fleeing("tractor", "dog-1")
    correct_to(game, "dead", "dog-1")
    assert game.proposed == "Dog 1 is not escaping after all. This could change who wins."


def test_bringing_back_a_monster_is_a_proposal():
    game = with_a_monster()
    burn_norris(game)
    game.table("revive", who="norris")
    assert game.proposed == "Norris is not dead after all. This could change who wins."


@pytest.mark.parametrize("flying", [False, True])
def test_calling_up_a_blizzard_is_a_proposal_while_the_helicopter_is_in_the_air(flying):
    game = fleeing("helicopter" if flying else "tractor", "garry")
    game.table("correct-camp", weather="due")
    assert bool(game.proposed) == flying


@pytest.mark.parametrize("stands", ["yes", "no"])
def test_the_state_of_the_camp_at_the_end_is_a_proposal(stands):
    game = no_monster_left(camp(), "garry")
    game.table("aftermath", answer=stands)
    assert game.proposed.endswith("The game ends.")


# With real cards.


@pytest.mark.parametrize(("then", "asks"), [("score", True), ("play-on", True), ("again", False)])
def test_scoring_and_overruling_the_declarations_are_proposals(then, asks):
    game = RealTable()
    bury(game, "stray")
    game.declare(Ann=["garry"])
    game.table("score", then=then)
    assert bool(game.proposed) == asks


def test_scoring_with_a_declaration_missing_is_a_proposal_whoever_has_won():
    over, going_on = RealTable(), RealTable()
    for game, held in ((over, []), (going_on, ["blair"])):
        bury(game, "stray")
        game.declare_without("Cy", Bob=held)
        game.table("score", then="score")
    assert over.proposed == going_on.proposed is not None


def test_laying_real_cards_needs_nobody_but_a_monsters_claim_does():
    game = RealTable()
    give_test(game, "blair")
    assert game.proposed is None
    game.table("card-shows", answer="yes")
    assert game.proposed is None
    game.table("claim-aloud", **{"claimer-0": [0]})
    assert "Ann claims Blair" in game.proposed


@pytest.mark.parametrize(
    ("cards", "asks"), [(["shape", "despair"], False), (["shape", "norwegian-dog"], True)]
)
def test_a_real_meltdown_is_a_proposal_if_it_could_send_the_dogs_to_the_coast(cards, asks):
    game = RealTable()
    game.melt(*cards)
    assert bool(game.proposed) == asks


def test_a_real_meltdown_is_a_proposal_if_it_could_turn_over_a_face_down_counter():
    game = RealTable()
    game.melt("shape")
    game.table("next")
    game.melt("routine")
    assert game.proposed.endswith("That may turn over a face-down counter.")
