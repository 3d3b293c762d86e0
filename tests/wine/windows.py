"""A Windows 10 with Python and the app's libraries, made of Wine and kept for the next run."""

import hashlib
import os
import shutil
import subprocess
from pathlib import Path, PureWindowsPath

from platformdirs import user_cache_path

from tests.server import ROOT, Server

PYTHON = "3.12"
PROGRAMS = ("wine", "wineserver", "micromamba")
# Under Wine 8, Python does not start unless its output goes to pipes.
THROUGH_PIPES = ("-c", 'exec wine "$@" </dev/null > >(cat) 2> >(cat >&2)', "wine")


def windows_path(path):
    return str(PureWindowsPath("Z:", path))


MANAGE = windows_path(ROOT / "manage.py")


class Windows:
    def __init__(self):
        self.home = user_cache_path("outpost-companion-checks") / "wine"
        self.prefix, self.libraries = self.home / "prefix", self.home / "libraries"
        self.python = self.home / "python" / "python.exe"
        self.environment = {
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            # Wine must not fetch .NET or Gecko, add to the desktop's menus, or open a browser.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winebrowser.exe=d",
            "DISPLAY": "",
            "WAYLAND_DISPLAY": "",
            "PYTHONPATH": ";".join(map(windows_path, (ROOT / "tests/wine/site", self.libraries))),
            "PYTHONPYCACHEPREFIX": windows_path(self.home / "compiled"),
            "PYTHONDONTWRITEBYTECODE": "",
            "DATABASE_URL": "",
            "REDIS_URL": "",
        }

    def build(self):
        recipe = Path(__file__).read_bytes() + (ROOT / "requirements.txt").read_bytes()
        digest, stamp = hashlib.sha256(recipe).hexdigest(), self.home / "built"
        if stamp.exists() and stamp.read_text() == digest:
            return
        shutil.rmtree(self.home, ignore_errors=True)
        self.home.mkdir(parents=True)
        create = ["micromamba", "create", "-qy", "--override-channels", "-c", "conda-forge", "-p"]
        self._do(*create, self.python.parent, "--platform", "win-64", f"python={PYTHON}")
        # Wine 8 crashes in it, and `platform` can do without.
        (self.python.parent / "DLLs/_wmi.pyd").unlink()
        # pip would choose the libraries that Linux needs, whatever platform it is given.
        self._do(*create, self.home / "uv", "uv")
        self._do(
            *(self.home / "uv/bin/uv", "pip", "install", "-r", ROOT / "requirements.txt"),
            *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON),
            *("--only-binary", ":all:", "--no-python-downloads", "--target", self.libraries),
        )
        self._do("wine", "winecfg", "-v", "win10", env=os.environ | self.environment)
        self.switch_off()
        stamp.write_text(digest)

    def server(self, folder, *launcher, **environment):
        launcher = launcher or (self.python, MANAGE)
        data = {"OUTPOST_DATA_DIR": windows_path(folder / "data")}
        environment = self.environment | data | environment
        return Server(folder, (*THROUGH_PIPES, *launcher), program="bash", **environment)

    def run(self, server, *command):
        """In that server's folder, and on its games. A key is pressed for whoever waits for one."""
        return subprocess.run(
            ["wine", *command],
            cwd=server.folder,
            env=server.environment,
            input="\n",
            capture_output=True,
            errors="replace",
            timeout=300,
        )

    def share(self, host, name, folder):
        """Wine finds a share through a link in its prefix, and asks no network."""
        link = self.prefix / "dosdevices" / "unc" / host / name
        link.parent.mkdir(parents=True, exist_ok=True)
        link.unlink(missing_ok=True)
        folder.mkdir()
        link.symlink_to(folder)
        return rf"\\{host}\{name}"

    def switch_off(self):
        """Ends the programs of this prefix, and of no other."""
        for flag in ("--kill", "--wait"):
            subprocess.run(["wineserver", flag], env=os.environ | self.environment)

    def _do(self, *command, **options):
        subprocess.run(command, check=True, stdin=subprocess.DEVNULL, **options)
