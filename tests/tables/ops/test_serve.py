"""Starting the app: from a checkout, and from its wheel."""

import io
import os
import socket
import subprocess
import sys
import zipfile
from functools import partial

import pytest
import segno
from django.core.management import CommandError, call_command

from companion.tables.management.commands import serve
from companion.tables.ops import listening, local_name
from config.data import data_folder, secret_key
from tests.server import ROOT, Server, eventually, free_port, patched
from tests.tables.people import Caller, Evening

ANNOUNCERS = """
from companion.tables.models import Table
from companion.tables.common.startup_signals import announcing
announcing.connect(lambda origin, **_: f"{Table.objects.count()} tables at {origin}", weak=False)
announcing.connect(lambda **_: None, weak=False)
"""


def announcement(monkeypatch, host, addresses, encoding="utf-8"):
    monkeypatch.setattr(serve, "lan_addresses", lambda: addresses)
    terminal = io.TextIOWrapper(io.BytesIO(), encoding)
    serve.Command(stdout=terminal)._announce(host, 8000)
    return terminal.buffer.getvalue().decode(encoding).replace("\r", "")


def test_it_prints_the_lan_address_with_its_qr_code(monkeypatch):
    said = announcement(monkeypatch, "0.0.0.0", ["192.168.1.7", "10.0.0.8"])
    drawing = io.StringIO()
    segno.make("http://192.168.1.7:8000/").terminal(drawing, compact=True, border=2)
    assert "open http://192.168.1.7:8000/" in said
    assert drawing.getvalue() in said
    assert "try http://10.0.0.8:8000/" in said


def test_it_prints_the_local_name_beside_the_number_but_not_for_loopback(monkeypatch):
    named = f"http://{local_name.name()}:8000/"
    assert named in announcement(monkeypatch, "0.0.0.0", ["192.168.1.7"])
    assert ".local" not in announcement(monkeypatch, "127.0.0.1", ["192.168.1.7"])


def test_the_qr_code_brings_its_own_colours_so_that_a_light_theme_does_not_invert_it(monkeypatch):
    monkeypatch.setattr(serve, "supports_color", lambda: True)
    said = announcement(monkeypatch, "0.0.0.0", ["192.168.1.7"])
    rows = [line for line in said.splitlines() if "█" in line or "▀" in line]
    white_on_black = "\x1b[38;5;231;48;5;16m"
    assert len(rows) > 10
    assert all(row.startswith(white_on_black) and row.endswith("\x1b[0m") for row in rows)


@pytest.mark.parametrize("asked", [True, False])
def test_it_opens_the_browser_only_when_asked(tmp_path, asked):
    browser = "import webbrowser; webbrowser.open = lambda link: print('Opened', link, flush=True)"
    server = Server(tmp_path, patched(browser))
    server.command += ["--open"] if asked else []
    with server:
        eventually(lambda: ("Opened" if asked else "Ctrl+C") in server.output.read_text())
        assert Caller(server).get().status == 200
    assert (f"Opened http://127.0.0.1:{server.port}/" in server.output.read_text()) == asked


def test_a_console_with_no_block_characters_still_gets_a_qr_code(monkeypatch):
    assert "\x1b[7m" in announcement(monkeypatch, "0.0.0.0", ["192.168.1.7"], "cp1252")


def test_it_says_when_phones_cannot_reach_it(monkeypatch):
    assert "on no network" in announcement(monkeypatch, "0.0.0.0", [])
    assert "Only this machine" in announcement(monkeypatch, "127.0.0.1", ["192.168.1.7"])


def test_behind_an_https_proxy_it_prints_the_public_address(monkeypatch, settings):
    settings.SECURE_SSL_REDIRECT, settings.OUTPOST_HOSTS = True, ["outpost.example.org"]
    said = announcement(monkeypatch, "127.0.0.1", ["192.168.1.7"])
    assert "open https://outpost.example.org/" in said
    assert "127.0.0.1" not in said


def test_another_name_for_loopback_is_known_for_what_it_is():
    assert listening.address_of("127.1", free_port()) == "127.0.0.1"


def test_other_apps_add_their_lines_once_the_database_is_ready(tmp_path):
    receivers = patched(ANNOUNCERS)
    with Server(tmp_path, receivers) as server:
        eventually(lambda: "Ctrl+C" in server.output.read_text())
        said = server.output.read_text()
    assert said.count(f"\n0 tables at http://127.0.0.1:{server.port}\nGames are kept") == 1


def test_a_taken_port_gets_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(CommandError, match=f"Port {port} is already in use.*--port"):
            call_command("serve", "--host", "127.0.0.1", "--port", str(port))


@pytest.mark.parametrize("port", ["0", "70000", "eighty"])
def test_a_port_that_is_no_port_gets_a_clear_message(port):
    with pytest.raises(CommandError, match="from 1 to 65535"):
        call_command("serve", "--host", "127.0.0.1", "--port", port)


def test_each_data_folder_gets_a_secret_key_of_its_own_and_keeps_it(tmp_path, monkeypatch):
    keys = []
    for name in ("first", "first", "second"):
        monkeypatch.setenv("OUTPOST_DATA_DIR", str(tmp_path / name))
        keys.append(secret_key(data_folder()))
    assert keys[0] == keys[1] != keys[2]
    assert len(keys[0]) >= 50


def test_a_data_folder_that_cannot_be_made_gets_a_clear_message(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("OUTPOST_DATA_DIR", str(tmp_path / "file" / "games"))
    with pytest.raises(SystemExit, match="Set OUTPOST_DATA_DIR"):
        data_folder()


def test_the_wheel_holds_every_template_and_static_file_and_serves_a_game(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(tmp_path)]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
        assets = [*(ROOT / "templates").rglob("*.*"), *(ROOT / "static").rglob("*.*")]
        wanted = {f"companion/{each.relative_to(ROOT).as_posix()}" for each in assets}
        assert wanted <= set(wheel.namelist())

    with Server(tmp_path, ("-m", "django"), PYTHONPATH=os.fspath(tmp_path / "installed")) as server:
        tablet = Evening("A", "B", "C", person=partial(Caller, server)).start().tablet
        for each in tablet.get().html.select("script[src], link"):
            assert tablet.get(each.get("src") or each["href"]).status == 200
        assert "no such page" in tablet.get("/nowhere/").error
