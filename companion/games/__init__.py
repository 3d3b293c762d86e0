"""The games, by slug. A new one needs its folder, its templates and a line here."""

from importlib import import_module

from companion.engine.game import AnyGame

_FOLDERS = [
    "who_goes_there",
    "outpost_31",
    "card_game",
    "norwegian_outpost",
    "nechto",
    "last_kit",
]

GAMES: dict[str, AnyGame] = {
    game.slug: game for game in (import_module(f"{__name__}.{each}.game").GAME for each in _FOLDERS)
}
LISTED = {slug: game for slug, game in GAMES.items() if game.listed}
