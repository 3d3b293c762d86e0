from tests.tables.conftest import game, game_with_host, lobby  # noqa: F401
