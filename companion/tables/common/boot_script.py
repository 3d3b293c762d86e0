"""The one script that is written into each page, and the hash by which the policy allows it."""

import base64
import hashlib
from functools import cache

from django.conf import settings
from django.utils.safestring import SafeString


@cache
def source() -> SafeString:
    lines = (settings.ASSETS_DIR / "static/js/boot.js").read_text("utf-8").splitlines()
    return SafeString("".join(line for line in map(str.strip, lines) if not line.startswith("//")))


@cache
def permission() -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source().encode()).digest()).decode()}'"
