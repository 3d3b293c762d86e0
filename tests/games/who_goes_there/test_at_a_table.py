"""The Reveal and the take-off, through the pages of a real table."""

import pytest

from tests.tables.people import Evening

pytestmark = pytest.mark.django_db


@pytest.fixture
def boarded():
    game = Evening("Ann", "Bob", "Cy").start()
    game.to_helicopter()
    for voter in game.players[1:]:
        voter.tap("vote", ballot="trust")
    game.players[0].tap("board", passengers=[])
    return game


def test_one_phone_cannot_open_the_reveal(boarded):
    ann, bob, _cy = boarded.players
    page = ann.tap("reveal")
    assert "after-reveal" not in page.prompts
    assert "Ann proposes The last round is over, with Ann aboard" in bob.get().text
    assert "after-reveal" in bob.tap("approve", answer="yes").prompts


def test_agreeing_to_take_off_does_not_cover_a_bonus_that_is_changed_afterwards(boarded):
    ann, bob, cy = boarded.players
    ann.tap("reveal")
    bob.tap("approve", answer="yes")
    ann.tap("after-reveal")
    ann.tap("bonuses", cards=20, roll=0, xp=0)
    assert cy.tap("take-off").stage == "playing"
    agreement = bob.get().form("approve", answer="yes")
    cy.tap("recount-0", cards=0, roll=0, xp=0)
    assert bob.post(agreement).stage == "playing"
