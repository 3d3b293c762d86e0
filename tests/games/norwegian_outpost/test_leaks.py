"""Games that differ in a secret look alike to everyone who may not know it."""

import pytest

from companion.engine.chance import Chance
from companion.engine.log import EVERYONE
from companion.engine.moves import Applied
from companion.engine.questions import outcome
from companion.engine.refusal import Refusal
from companion.games.norwegian_outpost.data import Action
from companion.games.norwegian_outpost.news import Ended, Event
from tests.contract import twins
from tests.contract.playing import Case, played
from tests.games.norwegian_outpost.thule import CREW, GAME, TABLET, Thule


def alike(games, *viewers):
    first, *others = games
    return all(first.seen_by(who) == each.seen_by(who) for each in others for who in viewers)


def either_is_the_alien(**settings):
    return [Thule(aliens=[name], **settings) for name in ("Peder", "Jonas")]


def test_everyone_in_an_encounter_gets_the_same_form_and_is_waited_for_alike():
    games = [game.meet(("Sam", "Jonas")) for game in either_is_the_alien()]
    assert games[0].questions("Jonas") == games[1].questions("Jonas")
    assert alike(games, TABLET, "Sam")


def test_nothing_shows_who_has_answered_or_what_they_offered():
    games = [
        Thule().meet(("Sam", "Peder", "Jonas")).tap(name, "offer", offer=offer)
        for name, offer in (("Sam", "human"), ("Jonas", "human"), ("Jonas", "alien"))
    ]
    assert alike(games, TABLET, "Peder", "Juliette")


def test_a_further_private_tap_changes_nothing_on_the_tablet():
    game = Thule().meet(("Sam", "Peder", "Jonas")).tap("Sam", "offer")
    before = game.seen_by(TABLET), game.match.epoch
    assert (game.tap("Jonas", "offer", offer="alien").seen_by(TABLET), game.match.epoch) == before


def hit_and_miss():
    return [
        Thule(fillings=["Sam"])
        .meet(("Sam", "Jonas"))
        .tap("Sam", "offer")
        .tap("Jonas", "offer", offer="alien", chance=[draw, 0])
        for draw in (1, 0)
    ]


def test_an_infection_and_a_miss_end_on_the_same_screen_until_it_is_pressed():
    hit, miss = hit_and_miss()
    assert hit.secrets("Sam") != miss.secrets("Sam")
    assert twins.outline(GAME, hit.match, 0) == twins.outline(GAME, miss.match, 0)


def test_not_even_the_alien_is_told_whether_its_token_was_drawn():
    assert alike(hit_and_miss(), TABLET, "Jonas", "Peder")


def test_an_alien_token_that_is_not_drawn_is_known_only_to_its_owner():
    games = [
        Thule()
        .meet(("Sam", "Jonas"))
        .tap("Sam", "offer")
        .tap("Jonas", "offer", offer=offer, chance=[0, 0])
        for offer in ("human", "alien")
    ]
    assert alike(games, TABLET, "Sam", "Peder")


def test_hidden_aliens_are_not_told_of_each_other():
    assert alike([Thule(aliens=["Jonas", ally]) for ally in ("Sam", "Peder")], "Jonas")


def test_a_human_has_the_same_buttons_as_an_alien():
    human, alien = (game.meet() for game in either_is_the_alien())
    assert {"expose", "escape"} <= set(human.keys("Jonas"))
    assert human.questions("Jonas") == alien.questions("Jonas")


def test_a_humans_tap_on_expose_looks_like_an_aliens_choice_to_stay_hidden():
    game, replies = Thule(), []
    for name, button in (("Sam", "expose"), ("Sam", "hide"), ("Jonas", "hide")):
        with pytest.raises(Refusal) as refusal:
            game.tap(name, "expose", do=button)
        replies.append(refusal.value.reason)
    assert replies[0] == replies[1] == replies[2]


@pytest.mark.parametrize("vehicle", ["snow-cat", "base-helicopter", "rescue-helicopter"])
def test_an_alien_is_invited_and_boards_with_no_error_and_no_preview(vehicle):
    games = [
        game.meet().tap(TABLET, "escape", vehicle=vehicle, driver="Sam", invited=["Jonas"])
        for game in either_is_the_alien()
    ]
    assert games[0].questions("Jonas") == games[1].questions("Jonas")
    assert alike([game.tap("Jonas", "board", go="board") for game in games], TABLET, "Sam")


def handed_in(sam, peder):
    game = Thule(cards="phones").hold("Sam", *[sam] * 3).hold("Peder", *[peder] * 3)
    return game.move(Sam="radio", Peder="boiler")


def test_a_turned_card_does_not_say_who_gave_it():
    first = handed_in("sabotage", "use").tap(TABLET, "arrivals", chance=[0, 0, 0])
    second = handed_in("use", "sabotage").tap(TABLET, "arrivals", chance=[1, 0, 0])
    assert alike([first.tap(TABLET, "turn"), second.tap(TABLET, "turn")], TABLET, "Jonas")
    assert first.lines()[-1] == "The Leader turns a card: Sabotage."


def test_cards_that_are_not_turned_are_never_shown():
    games = [handed_in("use", card).tap(TABLET, "arrivals", chance=[0] * 3) for card in Action]
    for game in games:
        game.tap(TABLET, "turn").tap(TABLET, "assign").tap(TABLET, "stop")
    assert alike(games, TABLET, "Sam")


def test_the_log_of_a_meeting_is_in_seat_order_whoever_answered_first():
    games = [
        Thule().meet(("Sam", "Jonas")).tap(first, "offer").tap(second, "offer")
        for first, second in (("Sam", "Jonas"), ("Jonas", "Sam"))
    ]
    assert games[0].log == games[1].log


@pytest.mark.parametrize(
    "reveal",
    [
        lambda game: game.meet(npc=["Sam"]).tap("Sam", "bag"),
        lambda game: game.blood_test("Sam", "Peder"),
        lambda game: game.leave("snow-cat", "Sam"),
        lambda game: game.meet().expose("Jonas"),
        lambda game: game.meet().out("Sam"),
    ],
    ids=["a draw", "a test", "an escape", "an exposure", "a death"],
)
def test_undo_stops_at_anything_drawn_or_shown(reveal):
    assert "undo" in Thule().meet().keys(TABLET)
    assert "undo" not in reveal(Thule()).keys(TABLET)


def test_looking_again_shows_the_same_token():
    hit, _miss = hit_and_miss()
    token = hit.question("Sam", "look").prompt.secret
    assert hit.next_round().look("Sam") == token


def test_the_tests_and_the_pause_for_a_rifle_are_always_offered():
    game = Thule(track="2")
    for last_question in ("round-end", "last-shot"):
        assert {"blood", "flashlight"} <= set(game.to_tests().keys(TABLET))
        assert last_question in game.tap(TABLET, "tests-done").keys(TABLET)
        game.tap(TABLET, last_question, **({"spaces": 1} if game.view.round == 2 else {}))


def test_the_tablet_counts_neither_aliens_nor_fillings_nor_the_bag():
    games = [
        Thule(aliens=aliens, fillings=fillings, bag="out")
        .meet(npc=["Sam"])
        .tap("Sam", "bag", chance=[token])
        for aliens, fillings, token in ((["Jonas"], CREW[:3], 0), (CREW[2:4], [], 8))
    ]
    assert alike(games, TABLET)


def test_healthy_teeth_look_the_same_in_a_human_and_an_alien():
    games = [
        game.to_tests().tap(TABLET, "flashlight", tester="Sam") for game in either_is_the_alien()
    ]
    assert alike([game.tap("Sam", "shine", target="Jonas") for game in games], TABLET, "Sam")


@pytest.mark.parametrize("assimilated", ["out", "join"])
@pytest.mark.parametrize("how", ["killed", "assimilated"])
def test_a_death_shows_no_role(assimilated, how):
    games = [
        Thule(aliens=aliens, assimilated=assimilated).expose("Jonas").out("Peder", how)
        for aliens in (["Jonas"], ["Jonas", "Peder"])
    ]
    assert alike(games, TABLET, "Sam", "Jonas")


def test_playing_on_proves_neither_that_a_human_nor_that_an_alien_is_left():
    games = [
        Thule(aliens=aliens).expose("Jonas").out("Jonas").next_round()
        for aliens in (["Jonas"], ["Jonas", "Sam"], CREW[:4])
    ]
    assert alike(games, TABLET)


def test_where_the_alien_has_placed_stays_hidden_until_everyone_has_moved():
    games = [
        Thule(cards="phones").expose("Jonas", 3).tap(TABLET, "upkeep").place("Jonas", placed)
        for placed in ({"radio": 3}, {"armory": 1, "boiler": 1}, {})
    ]
    assert alike([game.move(Sam="radio") for game in games], TABLET, "Sam")
    assert not alike([game.tap(TABLET, "arrivals") for game in games], TABLET)


def test_the_aliens_sectors_stay_hidden_until_the_humans_are_in_place():
    games = [Thule().to_the_ufo("Jonas").place("Jonas", each) for each in ({4: 2}, {0: 1, 1: 1})]
    assert alike([game.go_on_to("turn-sectors") for game in games], TABLET, "Sam")


def test_the_dead_and_the_escaped_learn_nothing_more():
    games = [
        Thule(*CREW[:6], aliens=["Sander", alien]).out("Sam").leave("snow-cat", "Juliette")
        for alien in ("Peder", "Jonas")
    ]
    assert alike([game.expose("Sander").next_round() for game in games], TABLET, "Sam", "Juliette")


def test_a_dead_alien_no_longer_sees_its_teams_placements():
    game = Thule(cards="phones", aliens=["Jonas", "Peder"]).expose("Jonas").expose("Peder")
    game.out("Peder").tap(TABLET, "upkeep").place("Jonas", {"radio": 1})
    assert (len(game.secrets("Jonas").ambush), game.secrets("Peder").ambush) == (1, ())


# What the rules turn face up.
REVEALS = {
    *(Event.BLOOD, Event.FLASHLIGHT, Event.ABOARD_IS, Event.EXPOSED, Event.TURNED),
    *(Event.AMBUSH, Event.SECTOR_AMBUSH, Event.HUMANS_TOOK, Event.ALIENS_TOOK),
}


@pytest.mark.parametrize("scene", ["", "attack", "ufo"])
@pytest.mark.parametrize(("cards", "assimilated"), [("phones", "join"), ("real", "out")])
def test_a_reveal_tells_the_table_nothing_beyond_its_line_in_the_log(scene, cards, assimilated):
    """The contract suite stops comparing at a reveal or a death. This looks at those moves."""
    settings = {"cards": "phones" if scene == "attack" else cards, "assimilated": assimilated}
    case, compared = Case(GAME, 6, settings, scene), 0
    for number, move in enumerate(each for seed in range(4) for each in played(case, seed)):
        if not case.support.discloses(move.before.position, move.applied.match.position, None):
            continue
        pair = move.before, twins.twin_of(case, move.before, None, Chance(number).below(10**6))
        results = [twins.attempt(GAME, m, move.seat, move.question, move.reply, 0) for m in pair]
        if not all(isinstance(each, Applied) for each in results):
            assert move.question.prompt.key == "expose"
            continue
        compared += 1
        one, other = ([e.entry for e in each.log if e.reader == EVERYONE] for each in results)
        while one and other and one[0] == other[0]:
            del one[0], other[0]
        if parted := one[:1] + other[:1]:
            assert any(isinstance(e, Ended) or e.event in REVEALS for e in parted), parted
        elif not outcome(GAME, results[0].match):
            twins.same_sight(GAME, [each.match for each in results], None)
    assert compared
