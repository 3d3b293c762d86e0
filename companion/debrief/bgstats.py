"""Plays as a .bgsplay file, with the fields of a BG Stats export. Its import is untested."""

import uuid
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from django.conf import settings
from django.utils.translation import gettext

from companion.debrief.plays import Play, Player
from companion.engine.outcome import Result
from companion.tables.common.translation import as_text

# Never change this, or the names hashed under it: every play would be imported a second time.
NAMESPACE = uuid.UUID("6f1c0b0e-52a4-4d59-9a57-3b7c1d8e4f20")
# BG Stats' own value for an id that is not set.
UNSET = 0
TIME = "%Y-%m-%d %H:%M:%S"

Row = dict[str, Any]


def document(plays: Sequence[Play], device: str | None) -> Row:
    """`plays` are newest first. `device` says which player is exporting, if any is."""
    games: dict[str, Row] = {}
    players: dict[str, Row] = {}
    locations: dict[str, Row] = {}
    rows, me = [], UNSET
    for play in plays:
        game = _listed(games, f"game {play.game.slug}", as_text(play.game.name, ()), play)
        game |= {"bggId": UNSET, "cooperative": False, "highestWins": True}
        game |= {"noPoints": True, "usesTeams": True}
        location = _listed(locations, "location", gettext("Outpost Companion"), play)
        scores = []
        for seat, player in enumerate(play.players):
            kind = "bot" if player.bot else "player"
            listed = _listed(players, f"{kind} {player.key}", player.name, play)
            listed["isAnonymous"] = player.bot
            scores.append(_score(play, seat, player, listed["id"]))
            if device and player.device == device:
                me = me or listed["id"]
        rows.append(_play(play, game["id"], location["id"], scores))
    return {
        "about": gettext("Plays from Outpost Companion, to import into BG Stats."),
        "games": list(games.values()),
        "players": list(players.values()),
        "locations": list(locations.values()),
        "plays": rows,
        "userInfo": {"meRefId": me},
    }


def _listed(rows: dict[str, Row], key: str, name: str, play: Play) -> Row:
    new = {"id": len(rows) + 1, "uuid": _uuid(key), "name": name}
    return rows.setdefault(key, new | {"modificationDate": _time(play.ended)})


def _play(play: Play, game: int, location: int, scores: list[Row]) -> Row:
    # The format has no field for a draw.
    winnerless = gettext("A draw") if play.drawn else gettext("Nobody wins")
    return {
        # A code alone could come round again, on another laptop or after a table is deleted.
        # It is in UTC, so that a laptop that travels gives a play the same id.
        "uuid": _uuid(f"play {play.code} {play.opened.astimezone(UTC):{TIME}}"),
        "playDate": _time(play.began),
        "entryDate": _time(play.ended),
        "modificationDate": _time(play.ended),
        "durationMin": round((play.ended - play.began).total_seconds() / 60),
        "gameRefId": game,
        "locationRefId": location,
        "manualWinner": True,
        "usesTeams": True,
        "ignored": play.practice,
        "rounds": 0,
        "scoringSetting": 0,
        "comments": "" if play.winners.seats else winnerless,
        "playerScores": scores,
    }


def _score(play: Play, seat: int, player: Player, listed: int) -> Row:
    sides = {side.key: as_text(side.label, ()) for side in play.game.sides}
    # A game that was closed by hand may have no sides. Its players then share one further team.
    teams, role = [*sides, player.final_side], sides.get(player.final_side, "")
    if role and player.dealt_side in sides and player.dealt_side != player.final_side:
        changed = {"dealt": sides[player.dealt_side], "final": role}
        role = gettext("%(dealt)s, then %(final)s") % changed
    return {
        "playerRefId": listed,
        "winner": player.result == Result.WIN,
        "score": None,
        "rank": 0,
        "seatOrder": seat + 1,
        "startPlayer": False,
        "newPlayer": False,
        "role": role,
        "team": str(teams.index(player.final_side)),
    }


def _uuid(name: str) -> str:
    return str(uuid.uuid5(NAMESPACE, name)).upper()


def _time(moment: datetime) -> str:
    """The format has no zone, and BG Stats shows a time as it is written."""
    return f"{moment.astimezone(settings.LOCAL_ZONE):{TIME}}"
