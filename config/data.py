"""The folder that holds the games and the secret key."""

import os
import secrets
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    default = platformdirs.user_data_dir("outpost-companion", appauthor=False)
    folder = Path(os.environ.get("OUTPOST_DATA_DIR") or default).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        secret_key(folder)
    except OSError as error:
        raise SystemExit(
            f"Cannot keep games in {folder}: {error.strerror}. "
            "Set OUTPOST_DATA_DIR to a folder that you can write to."
        ) from error
    return folder


def secret_key(folder: Path) -> str:
    """Made on first run. It signs buttons, links and sessions, so losing it loses no game."""
    path = folder / "secret-key"
    if not path.exists() or not path.stat().st_size:
        # Of two servers that start at once, both add a line and both use the first.
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600), "w") as file:
            file.write(secrets.token_urlsafe(48) + "\n")
    return path.read_text().strip().partition("\n")[0]
