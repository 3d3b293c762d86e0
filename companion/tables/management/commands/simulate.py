"""Play bots against each other, to see what a setting does."""

from argparse import ArgumentParser, ArgumentTypeError
from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from companion.engine.chance import Chance
from companion.engine.fields import Choice
from companion.engine.game import AnyGame
from companion.engine.refusal import Refusal
from companion.engine.simulation import Played, play_out
from companion.games import GAMES
from companion.tables.common.translation import as_text


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("it must be a whole number, 1 or more")
    return int(text)


class Command(BaseCommand):
    help = "Play bots against each other, and print who won and how long it took."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", choices=GAMES)
        parser.add_argument("--players", type=positive, help="default: the middle of the range")
        parser.add_argument("--games", type=positive, default=100, help="default: 100")
        parser.add_argument(
            "--set", action="append", default=[], metavar="NAME=VALUE", help="a lobby setting"
        )
        parser.add_argument("--seed", type=int, help="to get the same games again")

    def handle(self, *args: Any, **options: Any) -> None:
        game = GAMES[options["game"]]
        players = options["players"] or game.players[len(game.players) // 2]
        if players not in game.players:
            raise CommandError(
                f"{game.slug} takes {game.players[0]} to {game.players[-1]} players."
            )
        settings = game.default_settings | dict(_setting(game, each) for each in options["set"])
        chance = Chance(options["seed"])
        rounds = tqdm(range(options["games"]), unit="game", leave=False)
        played = [play_out(game, players, settings, chance) for _game in rounds]

        say = self.stdout.write
        chosen = ", ".join(f"{name}={value}" for name, value in settings.items())
        say(f"{as_text(game.name, ())}: {len(played)} games, {players} bots, {chosen}")
        ends = Counter(
            as_text(e.outcome.headline, ()) if e.outcome else "Unfinished" for e in played
        )
        for headline, count in ends.most_common():
            say(f"{count:6}  {count / len(played):4.0%}  {headline}")
        say(_length(played))
        if any(each.guesses for each in played):
            say("Bots have no board and take the default for the table, so this split says little.")


def _setting(game: AnyGame, text: str) -> tuple[str, str]:
    name, _equals, value = text.partition("=")
    fields = {field.name: field for field in game.settings}
    if name not in fields:
        raise CommandError(f"{game.slug} has no setting “{name}”. It has: {', '.join(fields)}.")
    field = fields[name]
    try:
        return name, field.read([value])[0]
    except Refusal:
        if isinstance(field, Choice):
            allowed = "one of " + ", ".join(option.value for option in field.options)
        else:
            allowed = f"a whole number from {field.least} to {field.most}"
        raise CommandError(f"{name} must be {allowed}.") from None


def _length(played: Sequence[Played]) -> str:
    turns = [each.turns for each in played if each.turns is not None]
    lengths, unit = (turns, "turns") if turns else ([each.answers for each in played], "answers")
    return f"Length in {unit}: median {median(lengths):g}, from {min(lengths)} to {max(lengths)}"
