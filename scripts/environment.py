"""The project's own virtual environment, made and filled when it is needed."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / ("python.exe" if os.name == "nt" else "python"))
OLDEST = (3, 11)


def prepare(requirements: str) -> None:
    """Install only when a list has changed, so that later starts need no internet."""
    if sys.version_info < OLDEST:
        sys.exit(f"This needs Python 3.11 or newer, and is running on {sys.version.split()[0]}.")
    if not _runs("import pip"):
        print("Making a virtual environment in .venv", flush=True)
        # One whose Python has since been removed cannot be mended, only made again.
        afresh = [] if _runs("pass") else ["--clear"]
        if subprocess.call([sys.executable, "-m", "venv", *afresh, str(VENV)]):
            sys.exit("Could not make it. On Debian or Ubuntu, install python3-venv first.")
    lines = (ROOT / requirements).read_text().splitlines()
    lists = sorted({requirements, *(line[3:] for line in lines if line.startswith("-r "))})
    digest = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in lists)).hexdigest()
    stamp = VENV / f"{requirements}.installed"
    if stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Installing {requirements}. Only this step needs the internet.", flush=True)
    flags = ["--quiet", "--prefer-binary", "--disable-pip-version-check"]
    if subprocess.call([PYTHON, "-m", "pip", "install", *flags, "-r", str(ROOT / requirements)]):
        sys.exit("The install failed. Check the internet connection, and run this again.")
    stamp.write_text(digest)


def _runs(code: str) -> bool:
    try:
        return not subprocess.call([PYTHON, "-c", code], stderr=subprocess.DEVNULL)
    except OSError:
        return False
