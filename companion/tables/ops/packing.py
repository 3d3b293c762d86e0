"""Compressed copies of the static files. A checkout has no build step, so `serve` makes them.

Their address holds one digest of them all. So they can be cached for good, a script's imports need
no rewriting, and a page can tell that the app has been updated.
"""

import gzip
import hashlib
import shutil
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from servestatic.compress import Compressor

FOR_GOOD = 10 * 365 * 24 * 60 * 60


def serve_packed_files() -> None:
    """With no room on the disk, they are served as they are."""
    files = {
        name: Path(storage.path(name)).read_bytes()
        for finder in get_finders()
        for name, storage in finder.list([])
    }
    # Named by its contents, so that an update never rewrites a file that is being served.
    digest = hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:16]
    folder = settings.DATA_DIR / "static" / digest
    settings.STATIC_URL = f"/static/{digest[:8]}/"
    # ServeStatic's middleware reads SERVESTATIC_IMMUTABLE_FILE_TEST, and then ignores it.
    settings.SERVESTATIC_MAX_AGE = FOR_GOOD
    if not _intact(files, folder):
        shutil.rmtree(folder, ignore_errors=True)
        with suppress(OSError):
            _pack(files, folder)
        if not _intact(files, folder):
            return
    settings.STATIC_ROOT, settings.SERVESTATIC_USE_FINDERS = str(folder), False


def _intact(files: dict[str, bytes], folder: Path) -> bool:
    """A power cut can leave a new file empty."""
    try:
        return all((folder / name).read_bytes() == files[name] for name in files) and all(
            gzip.decompress(path.read_bytes()) == path.with_suffix("").read_bytes()
            for path in folder.rglob("*.gz")
        )
    except (OSError, EOFError, zlib.error):
        return False


def _pack(files: dict[str, bytes], folder: Path) -> None:
    folder.parent.mkdir(exist_ok=True)
    compressor = Compressor(quiet=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        for name, content in files.items():
            path = Path(scratch, "packed", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            if compressor.should_compress(name):
                compressor.compress(path)
        Path(scratch, "packed").rename(folder)
    for older in folder.parent.glob("?" * len(folder.name)):
        if older != folder:
            shutil.rmtree(older, ignore_errors=True)
