"""The deal, what may leave a hand, burns, and the draw."""

import pytest

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.log import Infected
from companion.engine.questions import outcome
from companion.engine.refusal import Refusal
from companion.games.card_game import entries
from companion.games.card_game.cards import JOKER, full_pack
from tests.games.card_game.circle import GAME, Circle


@pytest.mark.parametrize("players", GAME.players)
def test_every_deal_has_a_few_monsters_and_two_healthy_humans(players):
    assert full_pack(players).count(JOKER) == (1 if players <= 5 else 2)
    for seed in range(30):
        dealt = moves.start(GAME, players, {}, Chance(seed))
        hands = dealt.match.position.state.hands
        natures = [hand.nature for hand in hands]
        assert 0 < natures.count("monster") < players / 2
        assert natures.count("human") >= 2
        assert all(len(hand.cards) == 5 for hand in hands)
        infected = {each.entry.who for each in dealt.log if isinstance(each.entry, Infected)}
        assert infected == {seat for seat, nature in enumerate(natures) if nature == "infected"}


def test_play_starts_on_the_dealers_left():
    game = Circle("2h", "3h", "4s")
    begun = set()
    for seed in range(12):
        dealt = moves.start(GAME, 3, {"fixes": "on"}, Chance(seed))
        game.match, dealer = dealt.match, dealt.log[0].entry.who
        begun.add((dealer, *game.skip().asked))
    assert begun == {(0, "Bob"), (1, "Cy"), (2, "Ann")}


def test_a_healthy_human_keeps_hearts_even_with_only_a_club_to_spare():
    game = Circle("2h 3h", "4h", "5s", draws="2c")
    game.refuses("Ann", "2h")
    game.play("Ann", "2c")


def test_a_joker_infects_at_once_and_then_it_and_the_spades_must_stay():
    game = Circle("2h 3h 2s", "4h", "5s", draws="joker")
    assert game.recorded(Infected) == [Infected(0, None, "joker", 1)]
    game.refuses("Ann", "joker")
    game.refuses("Ann", "2s")
    assert game.play("Ann", "2h").nature("Ann") == "infected"


def test_a_second_joker_may_go():
    game = Circle("2h joker", "3h", "4h", "5h", "6h", "5s", draws="joker")
    assert game.play("Ann", "joker").nature("Ann") == "infected"


def test_a_monster_may_discard_any_spade_but_its_last():
    game = Circle("2s 3s", "2h", "3h", draws="2c 3c 4c 5c").play("Ann", "2s").skip(2)
    game.refuses("Ann", "3s")


@pytest.mark.parametrize(("card", "nature"), [("2s", "monster"), ("4h", "human")])
def test_a_player_whose_only_card_is_their_life_passes(card, nature):
    game = Circle("", "2h", "3h", "3s", draws=card).play("Ann", card)
    assert (game.hand("Ann"), game.nature("Ann"), game.asked) == ({card}, nature, ["Bob"])


def test_only_clubs_and_diamonds_are_played_and_diamonds_only_on_the_player_in_jeopardy():
    game = Circle("2h 2s Ad", "3h", "4s", clubs={"Bob": "2c", "Cy": "3c"})
    for card, target in [("2h", "Cy"), ("2s", "Cy"), ("Ad", "Bob"), ("Ad", "Ann")]:
        game.refuses("Ann", card, target)


def test_as_printed_a_heart_cures_a_monster():
    game = Circle("2s", "3s", "2h", "3h", "4h", draws="5h")
    assert (game.nature("Ann"), game.recorded(entries.Cured)) == ("human", [entries.Cured(0)])
    game.refuses("Ann", "5h")


def test_curing_the_last_monster_ends_the_game_and_everybody_wins():
    game = Circle("2s", "2h", "3h", draws="5h")
    assert (game.results, game.view.ending) == (["win"] * 3, "cured")
    assert outcome(GAME, game.match).seats[0].dealt_side == "monster"


@pytest.mark.parametrize(("hand", "fixes"), [("2s 2c", True), ("2s 2c joker", False)])
def test_with_the_fix_or_a_joker_a_monster_must_discard_the_heart(hand, fixes):
    game = Circle(hand, "2h", "3h", draws="5h", fixes=fixes)
    game.refuses("Ann", "2c")
    assert game.play("Ann", "5h").nature("Ann") == "monster"


def burned(hand):
    game = Circle("Ah Ad", hand, "Kh", "Ks", clubs={"Bob": "Kc"})
    return game.play("Ann", "Ad", "Bob")


@pytest.mark.parametrize(
    ("hand", "may_lose"),
    [("2h 3h 2s 2d", {"2h", "3h", "2s"}), ("2h 3h 2s joker", {"2h", "3h"}), ("2s 2d", {"2s"})],
)
def test_what_a_burn_may_cost(hand, may_lose):
    for card in may_lose:
        burned(hand).give_up("Bob", card)
    for card in set(hand.split()) - may_lose:
        with pytest.raises(Refusal):
            burned(hand).give_up("Bob", card)


def test_a_burned_last_heart_kills_even_the_infected():
    game = burned("2h 2s joker").give_up("Bob", "2h")
    assert (game.dead, game.clubs("Ann")) == (["Bob"], ["Kc"])


@pytest.mark.parametrize("hand", ["2s 2d", "joker 2d"])
def test_a_monster_left_with_no_spade_dies_and_its_clubs_are_discarded(hand):
    game = burned(hand).give_up("Bob", hand.split()[0])
    assert (game.dead, game.clubs("Ann"), game.in_jeopardy) == (["Bob"], [], [])
    assert set(game.state.pack.discards) == {"Ad", "Kc", *hand.split()}


def test_a_skipped_human_gives_up_a_spade_before_a_heart():
    game = burned("2h 2s").skip()
    assert "2h" in game.hand("Bob")
    assert "2s" not in game.hand("Bob")


def test_the_monsters_win_when_the_last_human_turns():
    game = Circle("2h joker", "2s", "3s").play("Ann", "2h")
    assert (game.results, game.view.ending) == (["win"] * 3, "no-humans")


def test_a_hundred_turns_with_nobody_hurt_are_a_draw():
    game = Circle("2h 3h", "4h 5h", "2s joker", fixes=True).skip(99)
    assert (game.results, game.view.countdown) == (None, 1)
    assert game.skip().results == ["draw"] * 3


def test_a_hit_starts_the_hundred_turns_again_and_a_miss_does_not():
    def quiet_after(diamond):
        game = Circle("2h 2d Ad", "3h 4h", "2s", clubs={"Bob": "5c"})
        game.public.quiet_turns = 100
        return game.play("Ann", diamond, "Bob")

    assert quiet_after("2d").results == ["draw"] * 3
    assert quiet_after("Ad").skip().public.quiet_turns == 1
