"""start-on-mac.command, run by this machine's shell. The one for Windows is run under Wine."""

import shutil
import subprocess

from tests.server import ROOT

NAMES = ("python3", "python3.11", "python3.12", "python3.13", "python3.14")


def double_click(tmp_path, *, usable):
    """In a folder with a space in its name, and where only this Python is new enough."""
    (app := tmp_path / "Outpost Companion").mkdir()
    (programs := tmp_path / "programs").mkdir()
    for name in NAMES:
        verdict = 0 if name == usable else 1
        script = f'#!/bin/sh\n[ "$1" = -c ] && exit {verdict}\necho "{name} $* in ${{PWD##*/}}"'
        (programs / name).write_text(script)
        (programs / name).chmod(0o755)
    command = shutil.copy(ROOT / "start-on-mac.command", app)
    environment = {"PATH": f"{programs}:/usr/bin:/bin"}
    return subprocess.run([command], cwd=tmp_path, env=environment, capture_output=True, text=True)


def test_it_passes_over_a_python_that_is_too_old_and_opens_the_browser(tmp_path):
    done = double_click(tmp_path, usable="python3.12")
    assert done.stdout == "python3.12 scripts/serve.py --open in Outpost Companion\n"


def test_with_no_python_it_says_where_to_get_one(tmp_path):
    done = double_click(tmp_path, usable=None)
    assert (done.returncode, "needs Python 3.11" in done.stdout) == (1, True)
    assert "python.org/downloads" in done.stdout


def test_the_file_for_windows_keeps_the_line_ends_that_its_shell_needs():
    text = (ROOT / "start-on-windows.bat").read_bytes()
    assert text.count(b"\r\n") == text.count(b"\n") > 0
