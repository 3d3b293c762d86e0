from collections import Counter
from functools import cache
from itertools import product

import pytest

from companion.engine import bots
from companion.engine.refusal import Refusal
from companion.games.norwegian_outpost.finale.launch import ways_to_pay
from tests.games.norwegian_outpost.thule import CREW, GAME, TABLET, Thule

COSTS = (2, 3, 4, 5, 6)
SECTORS = (1, 1, 1, 1, 2, 2, 3, 3)
RESERVE = (1, 2, 3, 1, 2, 3, 1, 2, 1, 2, 1, 2, 1, 2)


def finale(reserve=RESERVE, strength=None, **settings):
    """Jonas is the Alien. Sectors 0 to 7 are worth 1, 1, 1, 1, 2, 2, 3 and 4."""
    game = Thule(**settings).to_the_ufo("Jonas", SECTORS, reserve)
    return game.tap(TABLET, "fix", strength=strength) if strength else game


def takings(game):
    return game.view.ufo.human_tokens, game.view.ufo.alien_tokens


def all_in(game, sector):
    return game.chase(**dict.fromkeys(game.waiting(), sector))


def about_to_pay(aliens, humans=(), paid=()):
    """The reserve and the Humans' sector are empty, so nothing more is taken this round."""
    game = finale(reserve=[])
    ufo = game.state.ufo
    ufo.sectors[0], ufo.payments = 0, list(paid)
    ufo.alien_tokens, ufo.human_tokens = list(aliens), list(humans)
    return all_in(game.place("Jonas", {}), 0)


def test_eight_of_the_twenty_two_tokens_lie_face_up_on_sectors_worth_one_to_four():
    game = Thule().to_the_ufo("Jonas")
    ufo = game.view.ufo
    assert [sector.value for sector in ufo.sectors] == [1, 1, 1, 1, 2, 2, 3, 4]
    tokens = [sector.token for sector in ufo.sectors] + game.state.reserve
    assert (ufo.reserve, Counter(tokens)) == (14, {1: 10, 2: 8, 3: 4})
    assert ufo.cards == tuple((cost, False) for cost in COSTS)


@pytest.mark.parametrize(
    ("players", "aliens", "strength"), [(4, 1, 2), (5, 1, 2), (6, 3, 5), (7, 2, 4), (8, 1, 4)]
)
def test_all_aliens_are_exposed_with_half_the_players_plus_one_for_each_extra_alien(
    players, aliens, strength
):
    game = Thule(*CREW[:players], aliens=CREW[:aliens]).to_the_ufo("Sam")
    assert game.waiting() == list(CREW[:aliens])
    assert game.view.strength == strength


def test_the_strength_counts_players_who_have_already_left():
    game = Thule(*CREW[:6]).leave("snow-cat", "Sam").out("Peder").to_the_ufo("Sander")
    assert game.view.strength == 3


def test_the_table_is_asked_for_the_strength_if_an_alien_was_exposed_before():
    game = Thule(aliens=["Jonas", "Peder"]).expose("Jonas").to_the_ufo("Peder")
    assert "only our guess" in game.say(game.question(TABLET, "strength").prompt.hint)
    assert game.tap(TABLET, "strength", strength=6).view.strength == 6


@pytest.mark.parametrize("placed", [{6: 2}, {7: 2}, {4: 1}, {7: 4}, {0: 1, 4: 2}])
def test_strength_two_cannot_enter_a_sector_below_its_value_or_exceed_its_total(placed):
    with pytest.raises(Refusal):
        finale().place("Jonas", placed)


def test_the_aliens_place_first_and_then_the_humans():
    game = finale()
    assert "sector" not in game.keys("Sam")
    assert game.place("Jonas", {0: 1, 1: 1}).waiting() == ["Sam", "Juliette", "Peder"]


def test_the_dog_the_weather_and_the_vehicles_have_no_part_on_the_ufo():
    game = finale().place("Jonas", {}).go_on_to("turn-sectors")
    assert set(game.keys("Sam")) == {"turn-sectors", "death", "fix", "end"}
    assert game.tap(TABLET, "turn-sectors").view.dog_to_go == 8


def test_humans_take_one_reserve_token_a_sector_whatever_its_value_or_their_number():
    game = finale().place("Jonas", {}).chase(Sam=7, Juliette=7, Peder=0)
    assert takings(game) == ((1, 2), ())
    assert tuple(sector.token for sector in game.view.ufo.sectors) == SECTORS


@pytest.mark.parametrize(("sector", "value"), [(1, 1), (4, 2), (6, 3), (7, 4)])
def test_the_alien_takes_the_sectors_token_and_its_value_from_the_reserve(sector, value):
    game = all_in(finale(strength=4).place("Jonas", {sector: 4}), 0)
    assert takings(game)[1] == tuple(sorted([SECTORS[sector], *RESERVE[1 : 1 + value]]))


def test_from_a_reserve_of_three_the_humans_take_one_and_the_alien_the_last_two():
    game = finale(reserve=[2, 1, 1], strength=3).place("Jonas", {6: 3})
    assert takings(all_in(game, 0)) == ((2,), (1, 1, 3))
    assert game.view.ufo.reserve == 0


def test_with_no_reserve_humans_take_the_sectors_token_and_it_is_never_replaced():
    game = finale(reserve=[])
    for _round in range(2):
        assert takings(all_in(game.place("Jonas", {}), 6)) == ((3,), ())


def fight(**settings):
    return finale(**settings).place("Jonas", {4: 2}).chase(Sam=4, Juliette=0, Peder=0)


def test_both_sides_collect_in_a_sector_where_both_still_stand():
    assert takings(fight().tap(TABLET, "ufo-fight")) == ((1, 2), (1, 2, 3))


def test_the_table_says_who_does_not_collect_after_a_fight():
    assert takings(fight().tap(TABLET, "ufo-fight", aliens_miss=[4])) == ((1, 2), ())
    assert takings(fight().tap(TABLET, "ufo-fight", humans_miss=[4])) == ((1,), (2, 2, 3))


@pytest.mark.parametrize("assimilated", ["out", "join"])
def test_an_alien_that_assimilates_collects_nothing_there_however_the_table_enters_it(assimilated):
    in_the_form = fight(assimilated=assimilated).tap(TABLET, "ufo-fight", assimilated=["Sam"])
    beside_it = fight(assimilated=assimilated).out("Sam", "assimilated").tap(TABLET, "strength")
    assert takings(in_the_form) == takings(beside_it.tap(TABLET, "ufo-fight")) == ((1,), ())


def test_an_assimilation_bars_the_alien_only_in_that_round_and_not_once_taken_back():
    game = fight().tap(TABLET, "ufo-fight", assimilated=["Sam"])
    assert takings(all_in(game.place("Jonas", {4: 2}), 0))[1] == (1, 2, 3)
    game = fight().out("Sam", "assimilated").tap(TABLET, "strength")
    game.tap(TABLET, "not-dead", who="Sam")
    assert takings(game.tap(TABLET, "ufo-fight"))[1] == (1, 2, 3)


def test_a_human_brought_back_before_the_reveal_picks_a_sector_afresh():
    game = fight().tap(TABLET, "ufo-fight", assimilated=["Sam"]).place("Jonas", {})
    game.go_on_to("turn-sectors").tap(TABLET, "not-dead", who="Sam")
    assert game.waiting() == ["Sam"]


def test_a_hidden_alien_brought_back_on_the_ufo_is_exposed_like_the_rest():
    game = Thule(aliens=["Jonas", "Peder"]).out("Peder").to_the_ufo("Jonas").place("Jonas", {})
    game.go_on_to("turn-sectors").tap(TABLET, "not-dead", who="Peder")
    assert (game.fate("Peder"), game.waiting()) == ("exposed", [])


def test_with_no_human_left_on_the_ufo_the_aliens_win_with_earlier_escapees():
    game = Thule().leave("snow-cat", "Sam").to_the_ufo("Jonas").place("Jonas", {0: 2})
    all_in(game, 0).tap(TABLET, "ufo-fight", assimilated=["Juliette", "Peder"])
    assert game.winners() == ["Sam", "Jonas"]


def test_aliens_who_have_infected_everyone_win_by_reaching_the_ufo():
    assert Thule(aliens=CREW[:4]).to_the_ufo("Sam").winners() == list(CREW[:4])


def test_humans_win_by_killing_the_alien_on_the_ufo():
    assert fight().tap(TABLET, "ufo-fight", strength=0).winners() == list(CREW[:3])


def test_the_fifth_launch_card_wins_for_the_aliens_and_earlier_escapees():
    game = Thule().leave("snow-cat", "Sam").to_the_ufo("Jonas", SECTORS, RESERVE)
    game.state.ufo.alien_tokens = [2, 3, 2, 2, 3, 2, 3, 3]
    for payments in (["2", "3"], ["2-2", "3-2"], ["3-3"]):
        assert not game.over
        all_in(game.place("Jonas", {}), 0)
        for tokens in payments:
            game.tap("Jonas", "pay", tokens=tokens)
    assert game.winners() == ["Sam", "Jonas"]


def test_overpaying_is_lost_and_the_humans_win_once_the_rest_cannot_be_paid():
    game = about_to_pay(aliens=[3, 3, 3, 1], humans=[2] * 8 + [1])
    game.tap("Jonas", "pay", tokens="3").tap("Jonas", "pay", tokens="3")
    assert "pay" not in game.keys("Jonas")
    assert (takings(game)[1], game.view.ufo.to_ground, game.over) == ((1, 3), 1, False)
    assert all_in(game.place("Jonas", {}), 1).winners() == list(CREW[:3])


def test_no_change_carries_over_to_the_second_card():
    game = about_to_pay(aliens=[3, 2]).tap("Jonas", "pay", tokens="3")
    assert "pay" not in game.keys("Jonas")


def test_the_aliens_may_save_their_tokens():
    game = about_to_pay(aliens=[3, 2]).tap("Jonas", "pay", tokens="keep")
    assert (takings(game)[1], game.view.ufo.round) == ((2, 3), 2)


def test_aliens_who_overpay_with_nothing_to_spare_are_warned_and_lose():
    game = about_to_pay(aliens=[3], humans=[2] * 8 + [1, 1])
    [tokens] = game.question("Jonas", "pay").prompt.fields
    assert game.say(tokens.options[0].note) == "1 lost, and the game with it"
    assert game.tap("Jonas", "pay", tokens="3").winners() == list(CREW[:3])


def test_overpaying_the_last_card_still_launches():
    game = about_to_pay(aliens=[3, 2, 2], humans=[1] * 10 + [2] * 4, paid=COSTS[:4])
    assert game.tap("Jonas", "pay").winners() == ["Jonas"]


@pytest.mark.parametrize(("humans", "left"), [([], ()), ([2] * 8 + [1, 1], (3,))])
def test_a_bot_or_a_skipped_alien_pays_unless_that_loses_the_game(humans, left):
    game = about_to_pay(aliens=[3], humans=humans)
    by_bot = bots.move(GAME, game.match, game.seat("Jonas"), game.chance)[2].match
    assert game.tap(TABLET, "skip").state == by_bot.position.state
    assert (takings(game)[1], game.over) == (left, False)


@pytest.mark.parametrize("rounds_played", range(4))
def test_the_finale_ends_even_if_every_player_is_skipped_from_then_on(rounds_played):
    game = finale(strength=4)
    for _round in range(rounds_played):
        all_in(game.place("Jonas", {7: 4}), 0).tap("Jonas", "pay", tokens="keep")
    for _tap in range(200):
        if not game.over:
            game.tap(TABLET, "skip" if game.waiting() else "turn-sectors")
    assert game.over


@cache
def can_pay(tokens, costs):
    """By the handfuls that the app offers."""
    if not costs:
        return True
    held = Counter(tokens)
    return any(
        can_pay(tuple(sorted((held - Counter(way)).elements())), costs[1:])
        for way in ways_to_pay(tokens, costs[0])
    )


def test_tokens_worth_the_unpaid_cards_can_always_be_split_to_pay_them():
    mixes = [(1,) * a + (2,) * b + (3,) * c for a, b, c in product(range(11), range(9), range(5))]
    assert len(mixes) == 495
    for tokens, paid in product(mixes, range(5)):
        assert can_pay(tokens, COSTS[paid:]) == (sum(tokens) >= sum(COSTS[paid:])), (tokens, paid)


def test_every_handful_with_no_needless_token_is_offered_the_cheapest_first():
    assert ways_to_pay([1, 1, 1, 1, 2, 3, 3], 4) == [
        *((3, 1), (2, 1, 1), (1, 1, 1, 1)),
        *((3, 2), (3, 3)),
    ]


def test_nobody_wins_if_the_alien_dies_as_it_takes_the_last_humans():
    game = Thule().to_the_ufo("Jonas").place("Jonas", {4: 2}).chase(Sam=4, Juliette=4, Peder=4)
    game.tap(TABLET, "ufo-fight", assimilated=["Sam", "Juliette", "Peder"], strength=0)
    assert game.winners() == []
