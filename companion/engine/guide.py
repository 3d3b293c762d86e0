"""What a game tells people who have read no rules."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import msgspec

from companion.engine.position import Position
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _

EASY, MEDIUM, HARD = _("Easy to learn"), _("Takes some learning"), _("Has many rules")
# Among a match's settings, if the table has said that this is its first game.
FIRST_GAME = {"first_game": "yes"}


class Picture(msgspec.Struct):
    # A symbol in static/pictures.svg.
    scene: str
    title: Text
    words: Text


class Chore(msgspec.Struct):
    """One line of the set-up."""

    words: Text
    # The settings under which it is needed.
    only: Mapping[str, str] = {}


class RoleCard(msgspec.Struct):
    """A game's cards are of about one length, so that the time spent reading one shows nothing."""

    name: Text
    goal: Text
    advice: Text


class Tip(msgspec.Struct):
    """A rule, which each device explains the first time that it matters."""

    key: str
    words: Text
    # The steps at which it matters.
    at: tuple[type, ...]
    # It is given the public view, so that no tip can depend on a secret.
    when: Callable[[Any], object] | None = None


class Term(msgspec.Struct):
    word: Text
    meaning: Text


class Guide(msgspec.Struct, kw_only=True):
    minutes: tuple[int, int]
    difficulty: Text
    best_with: tuple[int, int]
    bring: Text
    # The premise, how each side wins, and a turn.
    primer: tuple[Picture, ...]
    set_up: tuple[Chore, ...]
    roles: Mapping[str, RoleCard]
    # From a seat's secret view to one of those, or to None while it has no role.
    role_of: Callable[[Any], str | None]
    # Of those that apply, a device shows the first that it has not shown before.
    tips: tuple[Tip, ...]
    terms: tuple[Term, ...]
    # The settings that suit a first game, where they are not the usual ones.
    preset: Mapping[str, str] = {}

    def role_card(self, secret_view: object) -> RoleCard | None:
        return self.roles.get(self.role_of(secret_view) or "")

    def chores(self, settings: Mapping[str, str]) -> list[Text]:
        return [each.words for each in self.set_up if each.only.items() <= settings.items()]

    def tips_at(self, position: Position[Any, Any], public_view: object) -> Sequence[Tip]:
        """Only what the whole table is waiting for counts."""
        steps = {type(each.step) for each in position.live if each.ask.blocks}
        return [
            tip
            for tip in self.tips
            if steps.intersection(tip.at) and (tip.when is None or tip.when(public_view))
        ]
