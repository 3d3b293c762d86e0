"""The frames that keep a page current: only what has changed, and only what can be seen."""

from collections import defaultdict
from collections.abc import Iterator

import msgspec

from companion.engine.text import Words
from companion.tables.render import rendering
from companion.tables.render.fragments import Fragment, Page
from companion.tables.render.rendering import Drawn, draw_fragment, signed, wrapped

# By id: of a fragment less its pieces, and of each piece.
Hashes = dict[str, int]


class Shown(msgspec.Struct):
    """What one screen has been sent."""

    # The id of the sheet that it has open, if any.
    sheet: str = ""
    layout: tuple[object, ...] = ()
    fragments: list[Fragment] = []
    hashes: Hashes = {}
    sheet_hash: int | None = None

    def turn_to(self, sheet: str) -> None:
        """A page empties a sheet as it shuts, so one that is opened again is sent again."""
        self.sheet, self.sheet_hash = sheet, None


class Updates:
    """For one round of frames, in one language. Equal fragments are drawn once.

    A fragment is all that its template reads, so one that holds a secret equals nobody else's.
    """

    def __init__(self) -> None:
        self._drawn: dict[str, list[tuple[Fragment, Drawn, Hashes]]] = defaultdict(list)

    def frame(self, shown: Shown, page: Page) -> str:
        """What turns the page that a screen has into this one. Empty when they look the same."""
        return self._changes(shown, page) + _open_sheet(shown, page)

    def _changes(self, shown: Shown, page: Page) -> str:
        before, shown.fragments = shown.fragments, page.fragments
        if shown.layout != (page.layout, page.frame):
            shown.layout, shown.hashes, drawn = (page.layout, page.frame), {}, {}
            for each in page.fragments:
                drawn[each.id], hashes = self._draw(each)
                shown.hashes |= hashes
            return signed(page, _to_morph(rendering.draw_main(page, drawn).html))
        changed = [pair for pair in zip(before, page.fragments, strict=True) if pair[0] != pair[1]]
        return signed(page, "".join(html for pair in changed for html in self._news(shown, *pair)))

    def _news(self, shown: Shown, old: Fragment, new: Fragment) -> Iterator[str]:
        if new.id == "log" and (added := _added_lines(old, new)):
            shown.hashes.pop(new.id, None)
            yield self._draw(added)[0].html
            return
        # A template often shows nothing of the data that has changed.
        drawn, hashes = self._draw(new)
        changed = [name for name, each in hashes.items() if shown.hashes.get(name) != each]
        shown.hashes |= hashes
        if new.id in changed:
            yield _to_morph(wrapped(new.id, drawn.html))
        else:
            yield from (_to_morph(drawn.pieces[name]) for name in changed)

    def _draw(self, fragment: Fragment) -> tuple[Drawn, Hashes]:
        for earlier, drawn, hashes in self._drawn[fragment.id]:
            if earlier == fragment:
                return drawn, hashes
        hashes = _hashes(fragment.id, drawn := draw_fragment(fragment))
        self._drawn[fragment.id].append((fragment, drawn, hashes))
        return drawn, hashes


def receipt(reason: Words | None, names: tuple[str, ...]) -> str:
    """The reply to a form sent by a script: its refusal, or nothing, which clears the last."""
    return _to_morph(wrapped("refusal", rendering.refusal(reason, names) if reason else ""))


def _open_sheet(shown: Shown, page: Page) -> str:
    """In the same frame as the rest, so that no form in it is ever behind the page."""
    body = rendering.sheet_body(page, shown.sheet) if shown.sheet else ""
    had, shown.sheet_hash = shown.sheet_hash, hash(body)
    return _to_morph(body) if body and had != hash(body) else ""


def _added_lines(old: Fragment, new: Fragment) -> Fragment | None:
    """None unless the new log carries on from the old, which after a restore it may not."""
    had, lines = old.context["lines"], new.context["lines"]
    count = lines[0].number - had[0].number if had and lines else 0
    added, kept = lines[:count], lines[count:]
    if count <= 0 or kept != had[: len(kept)] or old.context["names"] != new.context["names"]:
        return None
    return Fragment("added_lines", new.context | {"lines": added})


def _hashes(name: str, drawn: Drawn) -> Hashes:
    outline: str = drawn.html
    for piece, html in drawn.pieces.items():
        outline = outline.replace(html, piece)
    return {name: hash(outline)} | {piece: hash(html) for piece, html in drawn.pieces.items()}


def _to_morph(element: str) -> str:
    """htmx finds the element with the same id, and Idiomorph changes only what differs."""
    opening, name, rest = element.split('"', 2)
    return f'{opening}"{name}" hx-swap-oob="morph"{rest}'
