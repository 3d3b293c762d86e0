"""This machine's own time zone. Django sets the whole process to TIME_ZONE, which is UTC."""

import time
from datetime import datetime, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo

SYSTEM_ZONE = Path("/etc/localtime")


def local_zone(variable: str | None) -> tzinfo | None:
    """`variable` is TZ. Call this before Django has replaced it.

    None on Windows, where Django cannot change the zone and `astimezone(None)` finds it.
    """
    if not hasattr(time, "tzset"):
        return None
    name = str(SYSTEM_ZONE) if variable is None else variable.removeprefix(":")
    try:
        if not name.startswith("/"):
            return ZoneInfo(name)
        with Path(name).open("rb") as file:
            return ZoneInfo.from_file(file)
    except (LookupError, OSError, ValueError):
        # TZ may be a rule, such as EST5, that only the C library reads.
        return datetime.now().astimezone().tzinfo
