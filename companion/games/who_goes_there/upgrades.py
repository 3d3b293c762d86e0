"""Bringing a stored position up to the current format."""

from typing import Any


def from_format_3(position: dict[str, Any]) -> None:
    """It kept an Infection Attack only until the round ended, so earlier ones are not known."""
    public = position["state"]["public"]
    attack = public.pop("attack")
    public["attacks"] = [{**attack, "round": public["round"]}] if attack else []
    for decision in position["decisions"]:
        if decision["step"]["step"] == "vote":
            public["leader_before_vote"] = decision["step"]["original"]
    if tracker := public.get("tracker"):
        tracker["round"] = min(public["round"], public["rounds"])
        public["dead_leader"] = next(iter(tracker.pop("dead_leaders")), None)
