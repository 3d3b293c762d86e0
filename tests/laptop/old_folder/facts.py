"""What a data folder holds, without its wording. This runs under the old code and under today's."""

import json

import msgspec

from companion.engine.text import Text
from companion.tables.models import LogEntry, Table
from companion.tables.state import snapshots
from companion.tables.state.entries import load_entry

_PRINT = f"from {__name__} import print_tables; print_tables()"


def stored_facts(server):
    done = server.manage("shell", "--no-imports", "--command", _PRINT)
    assert done.stderr == ""
    return json.loads(done.stdout)


def print_tables():
    codes = Table.objects.values_list("code", flat=True)
    print(json.dumps({code: _facts(snapshots.load(code)) for code in codes}))


def _facts(table):
    facts = {"status": table.status, "settings": table.settings, "names": table.names}
    if table.state:
        state = table.match.position.state
        facts["secrets"] = [_plain(table.game.secret_view(state, seat)) for seat in table.humans]
        facts["log"] = [
            [row.reader, msgspec.to_builtins(load_entry(table.game, row.entry))]
            for row in LogEntry.objects.filter(table=table.id)
        ]
    return facts


def _plain(value):
    if isinstance(value, Text):
        return None
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return msgspec.to_builtins(value, order="deterministic")


def seen_by(phone):
    """What the pages of a seat in a started game show."""
    page, log = phone.get(), phone.get(phone.path + "log/?from=phone")
    return {
        "me": page.me,
        "has_secrets": bool(page.secrets),
        "private_lines": len(log.html.select("[data-secret] li")),
        "notes": phone.get(phone.path + "notes/").html.textarea.get_text().strip(),
    }


def record_of(person, code):
    record = json.loads(person.get(f"/t/{code}/record.json").body)
    return record | {"log": [entry | {"text": None} for entry in record["log"]]}
