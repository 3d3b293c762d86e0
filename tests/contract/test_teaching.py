"""What every game with a guide promises to people who have read nothing."""

from urllib.parse import parse_qs

import pytest
from django.utils import translation
from selectolax.lexbor import LexborHTMLParser

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.questions import Asked
from companion.games import LISTED
from companion.tables.actions.forms import spelt_out
from companion.tables.common.translation import as_text
from companion.tables.render.rendering import whole_main
from tests.contract.playing import SAMPLE, cases_of, played
from tests.contract.test_pages import page, seated_table, stored
from tests.contract.twins import twin_of

every_game = pytest.mark.parametrize("game", LISTED.values(), ids=LISTED)
a_sample = pytest.mark.parametrize("case", [each for each in SAMPLE if each.game.listed], ids=str)
WITH_A_HAND = [game for game in LISTED.values() if game.slug != "who-goes-there"]


def menus(case, every):
    for move in played(case)[::every]:
        asked = Asked(case.game, move.before)
        for seat in range(case.players):
            yield from ((move.before, seat, each) for each in asked.of(seat) if each.prompt.menu)


def extras(menu):
    """No tick, each tick alone, and the first of every kind together."""
    ticks = [item.ticks for item in menu if item.ticks]
    yield {field.name: [field.options[0].value] for field in ticks}
    if ticks:
        yield {}
    yield from ({field.name: [each.value]} for field in ticks for each in field.options[:4])


@pytest.mark.parametrize("game", WITH_A_HAND, ids=lambda game: game.slug)
def test_no_choice_that_a_held_panel_offers_is_refused(game):
    tried = 0
    for case in cases_of(game)[::3]:
        for match, seat, question in list(menus(case, every=13))[:25]:
            menu = question.prompt.menu
            for button in (each for item in menu for each in item.buttons):
                for ticked in extras(menu):
                    reply = spelt_out(question.prompt, {**ticked, "choice": [button.value]})
                    moves.carry_out(game, match, seat, question, reply, Chance(0))
                    tried += 1
    assert tried > 50


@pytest.mark.parametrize("game", WITH_A_HAND, ids=lambda game: game.slug)
def test_a_held_panel_offers_every_answer_that_a_bot_gets_away_with(game):
    """Nechto takes orders that do nothing, and leaves those out of its panel."""
    compared = 0
    for move in (move for case in cases_of(game) for move in played(case)):
        prompt = move.question.prompt
        if prompt.menu and prompt.key not in ("act", "move", "equip") and "mine" not in move.reply:
            offered = [parse_qs(each.value) for item in prompt.menu for each in item.buttons]
            assert {name: list(values) for name, values in move.reply.items()} in offered
            compared += 1
    assert compared or game.slug == "nechto"


def at_a_glance(table, seat):
    """All of a phone's page but what is inside its held panels."""
    html = LexborHTMLParser(whole_main(page(table, seat)))
    for pane in html.css("[data-secret]"):
        for inside in list(pane.iter(include_text=True)):
            inside.decompose()
    return html.html


@pytest.mark.django_db
@a_sample
def test_a_phone_that_is_not_held_looks_the_same_whatever_its_player_is(case):
    row, game, differed = seated_table(case), played(case), 0
    for number, move in enumerate(game[:: max(1, len(game) // 5)]):
        twin = twin_of(case, move.before, None, number)
        tables = [stored(row, moves.Applied(each, [])) for each in (move.before, twin)]
        for seat in range(case.players):
            first, second = (at_a_glance(table, seat) for table in tables)
            assert first == second
            differed += len({whole_main(page(table, seat)) for table in tables}) - 1
    assert differed


@every_game
@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_games_role_cards_take_about_as_long_to_read(game, language):
    with translation.override(language):
        lengths = [
            sum(len(as_text(words, ())) for words in (card.name, card.goal, card.advice))
            for card in game.guide.roles.values()
        ]
    assert len(lengths) > 1
    assert max(lengths) <= 1.15 * min(lengths)


@every_game
def test_both_sides_get_their_cards_and_every_tip_comes_up(game):
    cards, tips = [], set()
    for move in (move for case in cases_of(game) for move in played(case)):
        position = move.before.position
        tips |= {tip.key for tip in game.guide.tips_at(position, game.public_view(position.state))}
        card = game.guide.role_card(game.secret_view(position.state, move.seat or 0))
        cards += [card] if card and card not in cards else []
    assert len(cards) >= len(game.sides)
    assert tips == {tip.key for tip in game.guide.tips}
