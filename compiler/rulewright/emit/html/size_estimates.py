"""Estimates of the room that HTML needs. A wrong one costs only a second layout."""

import re
from collections.abc import Iterator
from html import unescape
from math import ceil

from rulewright.emit.present.letter_widths import column_letters
from rulewright.regex import regex

_COMFORTABLE = 20
_CRAMPED = 8
"""The letters to allow for a table's cell before it wraps: usually, and in a stat block."""
_PICTURE_LINES = 16
_BLOCK_TAG = regex(r"<(/?)(?:p|h[1-6]|ul|ol|blockquote|table|figure|pre|(hr))\b[^>]*>")
_LINE_END = regex(r"</(?:p|h[1-6]|li|tr|pre|figcaption|caption|div)>|<br>")
_PICTURE = regex(r'<img (?!class="thumbnail")|<svg class="graph".*?</svg>', re.DOTALL)
_TOLD_LINES = regex(r' data-lines="(\d+)"')
_BLANK_ROW = regex(r"<tr[^>]*>(?:<td[^>]*></td>)+</tr>")
_TAG = regex("<[^>]*>")
_TABLE = regex(r'<table\b(?! class="stats").*?</table>', re.DOTALL)
_CELL = regex(r"<t[dh]\b([^>]*)>(.*?)</t[dh]>", re.DOTALL)


def plain(html: str) -> str:
    return " ".join(unescape(_TAG.sub("", html)).split())


def top_level(html: str) -> Iterator[str]:
    """The blocks of some rendered Markdown, and whatever stands between them."""
    depth = start = 0
    for tag in _BLOCK_TAG.finditer(html):
        if not depth:
            yield from html[start : tag.start()].split()
            start = tag.start()
        depth += 0 if tag[2] else -1 if tag[1] else 1
        if not depth:
            yield html[start : tag.end()]
            start = tag.end()
    yield from html[start:].split()


def lines_of(html: str, letters: int) -> float:
    """About how many lines it takes, with so many letters to a line."""
    html, pictures = _PICTURE.subn("<", html)
    # A row left blank to write in is about two lines high.
    html = _BLANK_ROW.sub("-<br>-<br>", html)
    texts = (plain(piece) for piece in _LINE_END.split(html))
    told = sum(map(int, _TOLD_LINES.findall(html)))
    return (told + pictures * _PICTURE_LINES) + sum(
        ceil(len(text) / letters * 1.1) + 0.3 for text in texts if text
    )


def width_of(html: str) -> int:
    """The letters that its widest table needs. Tables in a stat block are allowed to wrap more."""
    most = _CRAMPED if '<div class="entry-head">' in html else _COMFORTABLE
    return max((_table_width(table, most) for table in _TABLE.findall(html)), default=0)


def _table_width(table: str, most: int) -> int:
    headings: dict[int, str] = {}
    columns: dict[int, list[str]] = {}
    for number, row in enumerate(table.split("</tr>")):
        cells = _CELL.findall(row)
        if any("colspan" in attributes for attributes, _ in cells):
            continue
        for position, (_, cell) in enumerate(cells):
            if number < 2 and position not in headings:
                headings[position] = plain(cell)
            else:
                columns.setdefault(position, []).append(plain(cell))
    return sum(
        column_letters(headings.get(n, ""), columns.get(n, ()), most) for n in headings | columns
    )
