import pytest

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.refusal import Refusal
from tests.games.norwegian_outpost.thule import CREW, GAME, TABLET, Thule


def deck(game, cards):
    return {game.say(name): count for name, count in cards}


def unread(*names, **settings):
    """A group's first game: nothing has been read off the box."""
    game = Thule(*names, dealt=False)
    game.match = moves.start(GAME, len(game.names), settings, game.chance).match
    for name in game.names:
        game.tap(name, "character")
    return game


@pytest.mark.parametrize(
    ("players", "firearms", "flamethrowers", "grenades", "melee"),
    [(4, 1, 1, 3, 3), (5, 1, 1, 3, 3), (6, 2, 1, 3, 4), (7, 2, 1, 3, 4), (8, 2, 2, 4, 4)],
)
def test_the_weapon_deck_follows_the_player_count(
    players, firearms, flamethrowers, grenades, melee
):
    game = Thule(*CREW[:players], dealt=False)
    assert deck(game, game.view.box.weapons) == {
        "Firearm": firearms,
        "Flamethrower": flamethrowers,
        "Grenade": grenades,
        "Melee Weapon": melee,
        "Sniper Rifle": 3,
    }


@pytest.mark.parametrize(("players", "flashlights"), [(4, 2), (5, 2), (6, 3)])
def test_the_item_deck_follows_the_player_count(players, flashlights):
    game = Thule(*CREW[:players], dealt=False)
    items = deck(game, game.view.box.items)
    assert items == {"Flashlight": flashlights, "Fuel": 2, "Keys": 3, "Tools": 2}


@pytest.mark.parametrize("players", [7, 8])
def test_no_item_deck_is_made_up_for_seven_or_eight(players):
    assert Thule(*CREW[:players], dealt=False).view.box.items == ()


def test_a_character_that_is_taken_cannot_be_picked():
    game = Thule(dealt=False)
    game.match = moves.start(GAME, 4, {}, game.chance).match
    game.tap("Sam", "character", character="kate")
    with pytest.raises(Refusal):
        game.tap("Peder", "character", character="kate")
    assert len(game.options("Peder", "character")) == 7


def test_claiming_somebody_elses_character_before_the_deal_swaps_the_two():
    game = Thule(dealt=False).tap("Sam", "change-character", character="peder")
    cast = [game.say(each.character.name) for each in game.view.crew]
    assert cast == ["Peder", "Juliette", "Sam Carter", "Jonas"]


def test_a_first_game_asks_for_the_track_and_the_fillings_and_lights_no_answer():
    game = unread()
    for key in ("track", "fillings"):
        assert "deal" not in game.keys(TABLET)
        assert game.question(TABLET, key).prompt.button is None
        game.tap(TABLET, key, **{key: 3})
    assert (game.view.track, game.view.box.fillings) == (3, 3)
    assert "deal" in game.keys(TABLET)


def test_what_was_read_off_the_box_is_not_asked_for_again():
    rooms = ["armory", "kitchen", "radio", "boiler", "second-garage"]
    first = unread(cards="phones", crowds="one", bag_aliens="3")
    first.tap(TABLET, "track", track=6).tap(TABLET, "fillings", fillings=0)
    first.tap(TABLET, "decks", use=20, repair=19, sabotage=12, locations=rooms)
    second = unread(cards="phones", **GAME.remembers(first.state))
    assert second.state == first.state
    assert "deal" in second.keys(TABLET)


def test_the_fillings_are_asked_for_again_at_another_player_count():
    first = unread().tap(TABLET, "track").tap(TABLET, "fillings")
    assert unread(*CREW[:5], **GAME.remembers(first.state)).keys(TABLET)[0] == "fillings"


def test_the_numbers_from_the_box_can_be_changed_before_the_deal():
    game = Thule(dealt=False).tap(TABLET, "read-again")
    game.tap(TABLET, "track", track=11).tap(TABLET, "fillings", fillings=1).tap(TABLET, "deal")
    remembered = GAME.remembers(game.state)
    assert (remembered["track"], remembered["fillings_4"]) == ("11", "1")


def test_an_action_deck_too_small_for_full_hands_and_a_pile_is_refused():
    game = unread(cards="phones").tap(TABLET, "track").tap(TABLET, "fillings")
    with pytest.raises(Refusal) as refusal:
        game.tap(TABLET, "decks", use=7, repair=7, sabotage=6)
    assert "at least 21" in game.say(refusal.value.reason)


@pytest.mark.parametrize("players", GAME.players)
def test_the_deal_makes_exactly_one_alien_and_it_can_be_anyone(players):
    undealt, aliens = Thule(*CREW[:players], dealt=False), set()
    match = undealt.match
    for seed in range(40):
        undealt.match, undealt.chance = match, Chance(seed)
        undealt.tap(TABLET, "deal")
        [alien] = [name for name in undealt.names if undealt.secrets(name).role == "alien"]
        aliens.add(alien)
    assert aliens == set(undealt.names)


def test_an_alien_dealt_fillings_has_healthy_teeth_and_the_others_keep_theirs():
    game = Thule(*CREW[:6], dealt=False, fillings_6="3")
    game.tap(TABLET, "deal", chance=[1, 0, 0, 0, 0, 0, 0])
    assert game.identity("Juliette") == ("alien", "healthy")
    assert [name for name in game.names if game.secrets(name).teeth == "fillings"] == [
        "Sam",
        "Peder",
    ]


def test_the_table_names_the_first_leader():
    assert Thule(dealt=False).tap(TABLET, "deal", leader="Peder").leader == "Peder"


def test_on_the_phones_the_deal_gives_three_cards_each_and_places_the_leader_token():
    game = Thule(cards="phones")
    assert [len(game.secrets(name).cards) for name in game.names] == [3, 3, 3, 3]
    assert [(place.token, place.npc) for place in game.view.places] == [(True, False)]


def test_with_real_cards_the_app_deals_no_card_and_draws_no_room():
    game = Thule().next_round()
    assert (game.secrets("Sam").cards, game.view.places) == ((), ())
