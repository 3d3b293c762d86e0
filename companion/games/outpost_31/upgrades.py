"""From each older format of a stored position to the next."""

from typing import Any


def keep_old_rulings(position: dict[str, Any]) -> None:
    """Up to format 3 a lethal hit exposed a hidden monster and the Bulldozer lasted, with or
    without the fixes. The tractor needed no Gasoline, and an escape no meltdown before it.
    Only the holder of a Snowmobile could give chase.
    """
    position["state"]["public"]["old_rulings"] = True
