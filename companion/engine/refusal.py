"""The one way to say no."""

from companion.engine.text import Text


class Refusal(Exception):
    """Shown only to whoever answered. Nothing has changed, and nothing is logged."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason.message)
        self.reason = reason
