"""start-on-windows.bat, in a copy of the project as it is downloaded."""

import shutil

import pytest

from tests.server import ROOT, eventually
from tests.tables.people import Caller
from tests.wine.windows import windows_path

NOT_DOWNLOADED = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "tests", "docs")


@pytest.fixture
def bat(tmp_path):
    copy = shutil.copytree(ROOT, tmp_path / "Outpost Companion (1)", ignore=NOT_DOWNLOADED)
    return copy / "start-on-windows.bat"


def test_without_python_it_says_so_and_where_to_get_it(windows, bat, tmp_path):
    done = windows.run(windows.server(tmp_path), "cmd", "/c", "call", windows_path(bat))
    assert "needs Python 3.11 or newer, and this computer does not have it" in done.stdout
    assert "python.org" in done.stdout
    assert (done.returncode, done.stderr) == (1, "")


def test_with_python_it_prepares_itself_serves_and_opens_the_home_page(windows, bat, tmp_path):
    double_click = ("cmd", "/c", "call", windows_path(bat))
    laptop = windows.server(
        tmp_path,
        *double_click,
        WINEPATH=windows_path(windows.python.parent),
        # pip finds every library on PYTHONPATH already, and may look nowhere else.
        PIP_NO_INDEX="1",
    )
    # Under Wine, preparing takes longer than a server is given to start, so it has a run to itself.
    first = windows.run(laptop, *double_click, "--help")
    assert (first.returncode, first.stderr) == (0, "")
    assert "Making a virtual environment" in first.stdout

    # The file gives that word itself, and passes on the address and the port.
    laptop.command.remove("serve")
    opened = tmp_path / "data" / "opened"
    try:
        laptop.start()
        address = eventually(lambda: opened.exists() and opened.read_text())
        assert address == f"http://127.0.0.1:{laptop.port}/"
        assert "new-table" in Caller(laptop).get().prompts
    finally:
        # Ending cmd would leave the Pythons that it started.
        windows.switch_off()
    assert "Installing" not in laptop.output.read_text()
    assert "Outpost Companion is running." in laptop.output.read_text()
    assert laptop.errors.read_text() == ""
