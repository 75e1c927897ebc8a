"""Quotations that open with a mark such as `[!example]`, as boxes."""

import re
from collections.abc import Mapping

from markupsafe import escape

from rulewright import limits
from rulewright.diagnostics import Fault, Span

_OPENING = re.compile(
    r"<blockquote>\s*<p>\[!(?P<sort>[A-Za-z][\w-]*) *(?P<range>[^\]<]*)\] *"
    r"(?P<title>.*?)(?P<end>(?:<br>)?\n|</p>)"
)
_RANGE = re.compile(r"(?:(-?\d{1,6}) *(?:-|–|to) *)?(-?\d{1,6})")


def with_callouts(html: str, words: Mapping[str, str], place: Span) -> str:
    """Raises a Fault, within `place`, for a tracker that cannot be drawn."""

    def box(opening: re.Match[str]) -> str:
        sort = opening["sort"].lower()
        title = opening["title"] or (escape(words["example"]) if sort == "example" else "")
        if sort != "tracker" and opening["range"]:
            title = f"{opening['range']} {opening['title']}"
        return "".join(
            (
                f'<blockquote class="callout callout-{sort}">',
                f'<p class="callout-title">{title}</p>' if title else "",
                _tracker(opening["range"].strip(), place) if sort == "tracker" else "",
                "" if opening["end"] == "</p>" else "<p>",
            )
        )

    return _OPENING.sub(box, html) if "[!" in html else html


def _tracker(typed: str, place: Span) -> str:
    ends = _RANGE.fullmatch(typed)
    first, last = (int(ends[1] or 1), int(ends[2])) if ends else (0, 0)
    if not ends or abs(last - first) >= limits.WOUND_BOXES:
        mark = re.compile(rf"\[!tracker *{re.escape(typed)} *\]", re.IGNORECASE)
        found = mark.search(place.file.text, place.start, place.end)
        raise Fault.at(
            Span(place.file, *found.span()) if found else place,
            "bad-prose",
            f"a tracker needs the numbers of its boxes, and has {limits.WOUND_BOXES} at most",
            "write [!tracker 10] or [!tracker 0-10]",
        )
    step = 1 if last >= first else -1
    boxes = "".join(f"<span>{number}</span>" for number in range(first, last + step, step))
    return f'<p class="track">{boxes}</p>'
