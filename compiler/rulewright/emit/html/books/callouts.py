"""Quotations that open with a mark such as `[!example]`, as boxes."""

import re
from collections.abc import Mapping

from markupsafe import escape

from rulewright.model.markdown.trackers import tracker_numbers
from rulewright.regex import regex

_OPENING = regex(
    r"<blockquote>\s*<p>\[!(?P<sort>[A-Za-z][\w-]*) *(?P<range>[^\]<]*)\] *"
    r"(?P<title>.*?)(?P<end>(?:<br>)?\n|</p>)"
)


def with_callouts(html: str, words: Mapping[str, str]) -> str:
    def box(opening: re.Match[str]) -> str:
        sort = opening["sort"].lower()
        title = opening["title"] or (escape(words["example"]) if sort == "example" else "")
        if sort != "tracker" and opening["range"]:
            title = f"{opening['range']} {opening['title']}"
        return "".join(
            (
                f'<blockquote class="callout callout-{sort}">',
                f'<p class="callout-title">{title}</p>' if title else "",
                _tracker(opening["range"]) if sort == "tracker" else "",
                "" if opening["end"] == "</p>" else "<p>",
            )
        )

    return _OPENING.sub(box, html) if "[!" in html else html


def _tracker(typed: str) -> str:
    boxes = "".join(f"<span>{number}</span>" for number in tracker_numbers(typed) or ())
    return f'<p class="track">{boxes}</p>'
