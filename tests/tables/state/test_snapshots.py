from companion.tables.models import Table
from companion.tables.state import snapshots


def test_a_table_that_changes_while_it_is_read_is_read_again(lobby, monkeypatch):
    read = snapshots.snapshot_of

    def interrupted(*arguments):
        monkeypatch.undo()
        lobby.join("Di")
        return read(*arguments)

    monkeypatch.setattr(snapshots, "snapshot_of", interrupted)
    table = snapshots.load(lobby.code)
    assert (table.names[-1], table.version) == ("Di", Table.objects.get().version)
