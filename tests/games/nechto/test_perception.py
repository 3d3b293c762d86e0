"""Who perceives what. Anna is a bystander, Boris the object, and Gleb is somewhere else."""

import pytest

from tests.games.nechto.base import GAME, Base, Dice

lit_or_dark = pytest.mark.parametrize("lit", [True, False], ids=["lit", "dark"])


def scene(lit, place="quarters"):
    game = Base()
    game.put(place, "Anna", "Boris", "Vera", "Dima")
    game.put("armoury" if place != "armoury" else "lab", "Gleb")
    if not lit:
        game.darken()
    return game


def company(game, name):
    return [game.say(each.name) for each in game.secrets(name).here.others]


@lit_or_dark
def test_you_see_who_is_here_who_comes_and_who_goes_and_nothing_of_other_places(lit):
    game = scene(lit)
    game.put("hangar", "Vera")
    game.move(Boris="lab", Vera="quarters")
    assert game.report("Anna") == ["Left the Quarters: Boris.", "Came in: Vera."]
    assert company(game, "Anna") == ["Vera", "Dima"]
    assert (game.report("Gleb"), company(game, "Gleb"), game.lines()) == ([], [], [])


@lit_or_dark
def test_of_a_leavers_goal_you_learn_only_whether_it_is_outdoors(lit):
    game = scene(lit)
    game.move(Boris="ridge", Vera="drifts", Dima="hangar")
    assert game.report("Anna") == [
        "Left the Quarters: Dima.",
        "Left the Quarters for somewhere outdoors: Boris and Vera.",
    ]


@lit_or_dark
def test_wounds_a_true_form_and_paralysis_show_to_whoever_comes_by(lit):
    game = scene(lit)
    game["Boris"].wounded, game["Dima"].revealed, game["Dima"].paralysed_until = True, True, 1
    assert game.secrets("Gleb").here.others == []
    game.move(Gleb="quarters")
    seen = [(e.wounded, e.revealed, e.paralysed) for e in game.secrets("Gleb").here.others]
    well = (False, False, False)
    assert seen == [well, (True, False, False), well, (False, True, True)]


@lit_or_dark
@pytest.mark.parametrize(
    ("store", "fact"), [("fuel-store", "Fuel in store: 14."), ("food-store", "Food in store: 9.")]
)
def test_stock_shows_only_in_its_store_and_spoiling_only_in_the_light(lit, store, fact):
    game = scene(lit, store)
    game.act(Boris="spoil")
    assert [game.say(each) for each in game.secrets("Anna").here.facts] == [fact]
    assert game.report("Anna") == ["Spoil stock: Boris."] * lit
    assert game.report("Boris") == ["Spoil stock: Boris."]
    assert (game.report("Gleb"), game.secrets("Gleb").here.facts) == ([], [])


@lit_or_dark
def test_everybody_hears_a_shot_but_only_those_in_the_light_see_who_fired_at_whom(lit):
    game = scene(lit)
    game.give("Vera", "gun")
    game.act(Vera=("shoot", "Boris"), dice={"Vera": 4})
    assert game.report("Anna") == ["Vera shot at Boris."] * lit + ["Boris was wounded."]
    assert game.report("Boris") == game.report("Anna")
    assert (game.report("Gleb"), game.lines()[0]) == ([], "Shots heard: 1.")


@lit_or_dark
def test_an_open_infection_is_seen_in_the_light_and_only_felt_in_the_dark(lit):
    game = scene(lit)
    game.act(Dima=("infect", "Boris"))
    seen, felt = "Dima infected Boris.", "Something infected you in the dark."
    assert (game.report("Anna"), game.report("Gleb")) == ([seen] * lit, [])
    assert game.report("Boris") == [seen if lit else felt]


@lit_or_dark
def test_a_things_attack_is_seen_in_the_light_and_only_felt_in_the_dark(lit):
    game = scene(lit)
    game.act(Dima=("attack", "Boris"), dice={"Dima": 2})
    form, seen = "Dima is a Thing, for all here to see!", "Dima attacked Boris."
    assert (game.report("Anna"), game.report("Gleb")) == ([form] + [seen] * lit, [])
    assert game.report("Boris") == [form, seen if lit else "Something attacked you in the dark."]


@lit_or_dark
def test_a_burning_is_seen_in_the_light_and_only_felt_in_the_dark(lit):
    game = scene(lit)
    game["Gleb"].status = game["Dima"].status
    game["Gleb"].allies, game["Dima"].paralysed_until = [4], 1
    game.give("Vera", "fuel")
    game.act(Vera=("burn", "Dima"))
    assert (game.report("Anna"), game.report("Gleb")) == (["Vera burned Dima."] * lit, [])
    assert game.report("Dima")[1:] == ["Vera burned Dima." if lit else "Somebody set you on fire."]


@lit_or_dark
def test_other_work_shows_in_the_dark_only_to_the_worker(lit):
    game = scene(lit, "armoury")
    game.act(Vera="take-gun")
    line = ["Take a gun: Vera."]
    assert [game.report(name) for name in ("Vera", "Anna", "Gleb")] == [line, line * lit, []]


@lit_or_dark
@pytest.mark.parametrize("deed", ["draw", "needle"])
def test_drawing_blood_shows_in_the_dark_to_both_and_the_needle_only_to_the_thing(lit, deed):
    game = scene(lit)
    game.act(Dima=(deed, "Boris"), Boris={"deed": "wait", "consent": "Dima"})
    line = ["Dima drew blood from Boris."]
    assert [game.report(name) for name in ("Boris", "Anna", "Gleb")] == [line, line * lit, []]
    assert game.report("Dima")[1:] == ["Your needle infected Boris, unnoticed."] * (
        deed == "needle"
    )


def test_a_test_shows_to_everybody_in_the_lab_and_cannot_be_done_in_the_dark():
    game = scene(lit=True, place="lab")
    game.act(Vera=("draw", "Dima"), Dima={"deed": "wait", "consent": "Vera"})
    dark = scene(lit=False, place="lab")
    dark["Vera"].sample = game["Vera"].sample
    assert "test" not in dark.secrets("Vera").here.deeds
    game.act(Vera="test")
    line = ["Vera tested the blood of Dima, from turn 1: infected!"]
    assert [game.report(name) for name in ("Anna", "Dima", "Gleb")] == [line, line, []]


@lit_or_dark
def test_cards_rolls_and_what_is_carried_show_only_to_their_owner(lit):
    games = scene(lit), scene(lit)
    games[0].give("Boris", "fuel")
    for game, level, die in zip(games, (1, 3), (3, 10), strict=True):
        game.give("Vera", "attack", level)
        game.give("Vera", "gun", level + 1)
        game.act(Vera={"deed": "shoot", "target": "Boris", "card": 1}, dice={"Vera": die})
    assert games[0].secrets("Anna") == games[1].secrets("Anna")
    assert "Your roll: 3." in games[0].report("Vera")


def test_it_is_never_dark_outdoors():
    game = scene(lit=False, place="ridge")
    game.act(Dima=("infect", "Boris"))
    assert game.report("Anna") == ["Dima infected Boris."]


@pytest.mark.parametrize(
    ("weather", "lines"),
    [
        (
            8,
            [
                "The weather is clear.",
                "Turn 6 begins.",
                "The helicopter has left, with Boris.",
                "The lights go out.",
            ],
        ),
        (
            7,
            [
                "The weather is a storm.",
                "Turn 6 begins.",
                "The helicopter took off into the storm, and crashed.",
                "The lights go out.",
                "Dead: Boris.",
            ],
        ),
    ],
)
def test_everybody_learns_of_weather_light_a_launch_a_crash_and_who_is_gone(weather, lines):
    game = Base()
    game.put("hangar", "Boris")
    game.put("generator", "Vera")
    game.state.helicopter.tank = 2
    game.wait(4)
    game.log.clear()
    game.act(Boris="launch", weather=weather)
    game.act(Boris="launch", Vera="switch-off")
    assert game.lines() == [*lines, "Turn 7 begins."]
    assert (game.view.temperature, game.view.lit, game.view.clear) == (10, False, weather == 8)


class InOrder(Dice):
    """Every step is resolved in this order of seats, and the shots and claws roll these faces."""

    def __init__(self, order, faces):
        super().__init__([*faces, *[1] * 11])
        self.order = order

    def shuffled(self, items):
        return list(self.order)


def test_a_fight_is_told_in_its_order():
    game = scene(lit=True)
    game.give("Vera", "gun")
    luck = InOrder([4, 2, 0, 1, 3], [1, 1, 9, 1, 2])
    game.act(Dima=("attack", "Boris"), Vera=("shoot", "Dima"), chance=luck)
    attack = ["Dima is a Thing, for all here to see!", "Dima attacked Boris."]
    assert game.report("Anna") == [*attack, "Vera shot at Dima.", "Dima is paralysed."]
    assert game.report("Vera")[2:] == ["Vera shot at Dima.", "Your roll: 9.", "Dima is paralysed."]


def test_in_the_dark_a_player_is_told_in_order_what_he_did_and_felt():
    game = scene(lit=False)
    game.give("Vera", "gun")
    luck = InOrder([4, 2, 0, 1, 3], [1, 1, 9, 1, 2])
    game.act(Dima=("attack", "Boris"), Vera=("shoot", "Dima"), chance=luck)
    form, down = "Dima is a Thing, for all here to see!", "Dima is paralysed."
    assert game.report("Dima") == [form, "Dima attacked Boris.", "Your roll: 2.", down]
    assert game.report("Boris") == [form, "Something attacked you in the dark.", down]


def test_in_the_dark_the_order_of_a_report_does_not_name_an_attacker():
    reports = set()
    for victims in (("Boris", "Anna"), ("Anna", "Boris")):
        for order in ([2, 4, 0, 1, 3], [4, 2, 0, 1, 3]):
            game = scene(lit=False)
            game["Vera"].status = game["Dima"].status
            attacks = {"Vera": ("attack", victims[0]), "Dima": ("attack", victims[1])}
            game.act(chance=InOrder(order, [1] * 5), **attacks)
            reports.add(tuple(game.report("Boris")))
    [report] = reports
    assert "Something attacked you in the dark." in report


def test_beside_a_fight_the_order_of_other_deeds_stays_hidden():
    reports = set()
    for order in ([0, 1, 2, 3, 4], [4, 3, 2, 1, 0]):
        game = scene(lit=True)
        draws = dict.fromkeys(("Boris", "Vera"), ("draw", "Anna"))
        willing = {"deed": "wait", "consent": ["Boris", "Vera"]}
        game.act(chance=InOrder(order, [1] * 5), Dima=("attack", "Anna"), Anna=willing, **draws)
        reports.add(tuple(game.report("Anna")[1:]))
    drawn = ("Boris drew blood from Anna.", "Vera drew blood from Anna.")
    assert reports == {("Dima attacked Anna.", *drawn)}


def told(game, name):
    return [game.say(words) for words in game.secrets(name).report]


def test_a_report_speaks_to_its_reader_and_leads_with_what_matters_most():
    game = Base()
    game.give("Anna", "gun")
    game.act(dice={"Anna": 5}, Anna=("shoot", "Boris"), Dima=("infect", "Boris"))
    assert told(game, "Boris") == ["Dima infected you.", "Anna shot at you.", "You were wounded."]
    assert told(game, "Anna")[1:] == ["You shot at Boris.", "Your roll: 5.", "Boris was wounded."]
    assert told(game, "Dima")[0] == "You infected Boris."


def offered(game, name):
    menu = game.questions(name)[0].prompt.menu
    return {
        game.say(item.label): [game.say(each.words) for each in item.buttons if not item.at_once]
        for item in menu
        if item.label
    }


def test_a_panel_offers_only_what_can_be_done_here_and_to_those_who_are_here():
    game = Base()
    game.move(Anna="armoury", Boris="armoury", Dima="armoury")
    human = {
        "Wait": [],
        "Draw blood": ["Boris", "Dima"],
        "Take a gun": [],
        "Allow a blood draw": [],
    }
    assert offered(game, "Anna") == human
    assert offered(game, "Dima").keys() - human.keys() == {"Draw and infect", "Infect", "Attack"}


def test_with_full_slots_taking_a_gun_asks_what_to_drop():
    game = Base()
    for kit in ("fuel", "attack", "defence"):
        game.give("Anna", kit)
    game.move(Anna="armoury")
    assert offered(game, "Anna")["Take a gun"] == [
        f"Make room by dropping: {what}" for what in ("Fuel", "Attack +1", "Defence 1")
    ]


def test_a_role_card_changes_only_for_an_infection_that_its_player_knows_of():
    def role(name):
        return game.say(GAME.guide.role_card(game.secrets(name)).name)

    game = Base(things=["Gleb", "Dima"])
    game["Anna"].consent = [game.seat("Gleb")]
    game.act(Gleb=("needle", "Anna"), Dima=("infect", "Boris"))
    assert (role("Anna"), role("Boris")) == ("Healthy human", "Infected")
    game.wait(3)
    assert (role("Anna"), role("Boris")) == ("Thing", "Thing")
