"""What a release stored opens whole in every later one."""

import json
import re

import pytest

from companion.engine import saves
from companion.engine.questions import outcome
from companion.games import GAMES
from companion.tables.common.translation import as_text
from companion.tables.models import Table
from companion.tables.state.entries import load_entry
from tests.contract.playing import Case, cases_of, play, played
from tests.saves.record import SAVES, schema_of
from tests.tables.people import Evening

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
every_release = pytest.mark.parametrize(
    "path", sorted(SAVES.glob("*/*.jsonl")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)


def as_stored(schema):
    """Less what no save holds: the order of the kinds of entry, and the folder of a class."""
    schema = json.loads(re.sub(r"companion\.[\w.]*\.(\w+\.\w+)", r"\1", json.dumps(schema)))
    schema["roots"][1]["anyOf"].sort(key=str)
    return schema


@every_game
def test_no_stored_shape_changes_without_a_new_format(game):
    kept = SAVES / f"format-{saves.FORMAT}" / f"{game.slug}.schema.json"
    now, then = map(as_stored, (schema_of(game), json.loads(kept.read_text())))
    assert now == then, "see docs/architecture.md, Formats"
    assert kept.with_name(f"{game.slug}.jsonl").exists()


@every_release
def test_every_saved_game_opens_and_can_be_finished(path):
    game, version = GAMES[path.stem], int(path.parent.name.removeprefix("format-"))
    for saved in map(json.loads, path.read_text("utf-8").splitlines()):
        if "entry" in saved:
            entry = load_entry(game, json.dumps(saved["entry"]))
            assert as_text(entry.words(), "ABCDEFGHIJKL")
        else:
            match = saves.load(game, json.dumps(saved["match"]), version)
            *_earlier, last = play(Case(game, saved["players"], saved["settings"]), 0, match)
            assert outcome(game, last.applied.match)


@every_game
def test_upgrades_run_in_order_on_the_match_and_on_what_undo_keeps(game, monkeypatch):
    match = max((m.before for m in played(cases_of(game)[0])), key=lambda m: len(m.checkpoints))
    old, version = json.loads(saves.dump(match)), saves.FORMAT
    old["era"] = old.pop("epoch")
    for holder in (old, *old["checkpoints"]):
        holder["position"]["first_name"] = holder["position"].pop("state")

    def rename(before, after):
        return lambda raw: raw.update({after: raw.pop(before)})

    upgrades = {version: rename("first_name", "second"), version + 1: rename("second", "state")}
    monkeypatch.setattr(saves, "FORMAT", version + 2)
    monkeypatch.setattr(saves, "UPGRADES", {version: rename("era", "epoch")})
    monkeypatch.setattr(game, "upgrades", upgrades)
    assert saves.load(game, json.dumps(old), version) == match


@every_game
def test_an_unknown_field_is_refused_rather_than_dropped(game):
    raw = json.loads(saves.dump(played(cases_of(game)[0])[0].before))
    raw["position"]["state"]["surprise"] = 1
    with pytest.raises(saves.UnreadableSave, match="surprise"):
        saves.load(game, json.dumps(raw))


@every_release
@pytest.mark.django_db
def test_a_table_left_running_by_an_earlier_release_opens_and_can_be_ended(path):
    lines = map(json.loads, path.read_text("utf-8").splitlines())
    saved = next(each for each in lines if "match" in each)
    evening = Evening(*"ABCDEFGHIJKL"[: saved["players"]], game=path.stem)
    Table.objects.update(
        status="playing",
        state=json.dumps(saved["match"]),
        settings=saved["settings"],
        format=int(path.parent.name.removeprefix("format-")),
    )
    assert {player.get().stage for player in evening.players} == {"playing"}
    assert evening.end("draw").stage == "over"
    record = json.loads(evening.tablet.get(evening.address + "record.json").body)
    assert [seat["result"] for seat in record["seats"]] == ["draw"] * saved["players"]
