"""What the forms for a row and for the camp share."""

from companion.engine.fields import Option
from companion.engine.prompts import Answer
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there.data import TRACKS, Track


def less_and_more(track: Track, count: int, *, more: bool = True) -> tuple[Option, Option]:
    """A button names the count that it leads to, so two people marking one thing count once."""
    label, fewer = TRACKS[track], max(0, count - 1)
    return (
        Option(f"{track}-{fewer}", _("%(track)s: one less", track=label), None, count > 0),
        Option(f"{track}-{count + 1}", _("%(track)s: one more", track=label), None, more),
    )


def count_of(answer: Answer) -> tuple[Track, int]:
    track, count = answer.choice("change").split("-")
    return Track(track), int(count)
