"""Rough sizes of HTML, for choosing where it goes. A wrong guess costs only a second layout."""

import re
from collections.abc import Iterable, Iterator
from html import unescape
from math import ceil

CELL_PADDING = 2
"""In letters."""

_COMFORTABLE = 20
"""The letters in a line of a cell below which running text is hard to read."""
_CRAMPED = 8
_PICTURE_LINES = 16
_BLOCK_TAG = re.compile(r"<(/?)(?:p|h[1-6]|ul|ol|blockquote|table|figure|pre|(hr))\b[^>]*>")
_LINE_END = re.compile(r"</(?:p|h[1-6]|li|tr|pre|figcaption|caption|div)>|<br>")
_PICTURE = re.compile(r'<img (?!class="thumbnail")|<svg class="graph".*?</svg>', re.DOTALL)
_BLANK_ROW = re.compile(r"<tr[^>]*>(?:<td[^>]*></td>)+</tr>")
_TAG = re.compile("<[^>]*>")
_TABLE = re.compile(r'<table\b(?! class="stats").*?</table>', re.DOTALL)
_CELL = re.compile(r"<t[dh]\b([^>]*)>(.*?)</t[dh]>", re.DOTALL)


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
    html, pictures = _PICTURE.subn("<", html)
    # A row left blank to write in is about two lines high.
    html = _BLANK_ROW.sub("-<br>-<br>", html)
    texts = (plain(piece) for piece in _LINE_END.split(html))
    return pictures * _PICTURE_LINES + sum(
        ceil(len(text) / letters * 1.1) + 0.3 for text in texts if text
    )


def column_width(heading: str, cells: Iterable[str], most: int = _COMFORTABLE) -> int:
    """The letters that a column needs for cells of up to `most` letters to keep to one line."""
    texts = list(cells)
    words = (len(word) for text in (heading, *texts) for word in text.split())
    return max(min(max(map(len, texts), default=0), most), *words, 1) + CELL_PADDING


def width_of(html: str) -> int:
    """The letters that its widest table needs. A stat block's would rather wrap than be wide."""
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
        column_width(headings.get(n, ""), columns.get(n, ()), most) for n in headings | columns
    )
