"""The HTML of a book's pages without their text: backgrounds, running heads and numbers."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import product
from typing import NamedTuple

from tinycss2 import serialize_identifier

from rulewright.regex import regex

NO_MARGIN_BOXES = "".join(
    f"@{box}{{content:none}}"
    for edge, side in product(("top", "bottom"), ("left", "right"))
    for box in (
        f"{edge}-{side}",
        f"{edge}-{side}-corner",
        f"{edge}-center",
        f"{side}-{edge}",
        f"{side}-middle",
    )
)
"""For a `@page` rule: no running heads, no page number."""
NOTHING_BEFORE = "html::before,body::before{content:none!important}"
NOTHING_AFTER = "html::after,body::after{content:none!important}"

_PLAIN_BODY = "html,body{display:block!important;columns:auto!important;height:auto!important}"
_PAGES_IN_A_BATCH = 16
_COUNTS_PAGES = regex(r":nth\(|counters?\(\s*pages|counter-\w+\s*:[^;}]*\bpage\b", re.I)


class BlankPage(NamedTuple):
    name: str | None
    """As in `@page NAME`. None for one that is left empty, so that the next is on its side."""
    opening_strings: Sequence[tuple[str, str]]
    """What the text at its very top sets with `string-set`."""
    later_strings: Sequence[tuple[str, str]]
    columns: Sequence[tuple[str, int, float, float]]
    """The class, count, top and height of any columns that have a rule, border or background."""


class BlankBatch(NamedTuple):
    html: str
    first: int
    """The first page of the HTML that is wanted, from 0."""
    pages: int


def blank_batches(head: str, pages: Sequence[BlankPage], css: Iterable[str]) -> list[BlankBatch]:
    """All the pages are in one batch if the game's `css` counts them."""
    size = len(pages) if any(map(_COUNTS_PAGES.search, css)) else _PAGES_IN_A_BATCH
    head = f"{head}<style>{NOTHING_BEFORE}{NOTHING_AFTER}{_PLAIN_BODY}</style>"
    batches, strings = [], dict[str, str]()
    for start in range(0, len(pages), size):
        own = pages[start : start + size]
        # A spare page at each end makes the first and last like any others.
        before = [BlankPage("", (), tuple(strings.items()), ())] if start else []
        after = [BlankPage("", (), (), ())] if start + size < len(pages) else []
        numbering = (
            f"<style>html{{break-before:{_side(start)}}}"
            f"@page :first{{counter-reset:page {start}}}</style>"
        )
        body = "".join(_elements([*before, *own, *after], start or 1))
        batches.append(
            BlankBatch(head + (numbering if start else "") + body, len(before), len(own))
        )
        for page in own:
            strings.update([*page.opening_strings, *page.later_strings])
    return batches


def _side(number: int) -> str:
    return "recto" if number % 2 else "verso"


def page_part(css: str = "", inside: str = "", text: str = "") -> str:
    """An element with a tag of its own, which no game's CSS names."""
    given = f'style="display:block;{escape(css)}" data-text="{escape(text)}"'
    return f"<page-part {given}>{inside}</page-part>"


def _elements(pages: Sequence[BlankPage], first_number: int) -> Iterator[str]:
    for number, page in enumerate(pages, first_number):
        if page.name is None:
            continue
        # `string(name, start)` looks at the first child of each first child.
        opening = page_part() if page.later_strings else ""
        for name, text in reversed(page.opening_strings):
            opening = page_part(_setting(name), opening, text)
        later = (page_part(_setting(name), "", text) for name, text in page.later_strings)
        inside = "".join([opening, *later, *(_columns(*one) for one in page.columns)])
        name = serialize_identifier(page.name) if page.name else "auto"
        yield page_part(f"page:{name};break-before:{_side(number)}", inside)


def _setting(name: str) -> str:
    return f"string-set:{serialize_identifier(name)} attr(data-text)"


def _columns(classes: str, count: int, top: float, height: float) -> str:
    filling = page_part(f"height:{height:.2f}px;break-before:column") * count
    columns = f'<div class="{classes}" style="margin-top:0;margin-bottom:0">{filling}</div>'
    return page_part(f"position:absolute;top:{top:.2f}px;left:0;right:0", columns)
