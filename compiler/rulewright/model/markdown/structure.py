"""What only the parser can tell about a text: its headings, and blocks that would lose words."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, NamedTuple

from rulewright import limits
from rulewright.diagnostics import Diagnostic, Snippet
from rulewright.model.markdown.source import SLOT, source_of, source_piece
from rulewright.model.markdown.trackers import tracker_numbers
from rulewright.model.prose import Computed, Link, Part, Prose
from rulewright.regex import regex

if TYPE_CHECKING:
    from markdown_it.token import Token

_DASHES = r"^(?=[^\n|]*\|)(?=[^\n-]*-)[ \t\xa0>|:-]+$"
_ROW_OF_DASHES = regex(_DASHES)
_PENALTY = regex(r"- \d+ to (?:hit|wound|save|attack|damage|defen[cs]e|roll|AC)s?\b")
_WORTH_PARSING = regex(rf"{_DASHES}|\[!(?i:tracker)|^[ >*-]{{48}}|{_PENALTY.pattern}", re.MULTILINE)
_LINE_END = regex(r"\r\n?|\n")
_BAR = regex(r"(?<!\\)\|")
_ROW_START = regex(r"[\s>]*\|?")
_TRACKER = regex(r"\[!tracker(?![\w-])([^\]\n]*)\]", re.IGNORECASE)
_DEEPEST = 98
"""markdown-it drops what lies deeper."""


class _LineFault(NamedTuple):
    line: int
    start: int
    end: int
    """Both within that line of the parser's source."""
    message: str
    hint: str


def headings_in(text: str) -> Iterator[str]:
    """The text of each heading, in order."""
    if not any(mark in text for mark in ("#", "==", "--")):
        return
    parts = text.parts if isinstance(text, Prose) else (text,)
    for opening, token in pairwise(_tokens(parts)):
        if opening.type == "heading_open":
            yield _filled("".join(child.content for child in token.children or ()), parts)


def structure_faults(
    text: Snippet, parts: Sequence[Part], places: Sequence[range]
) -> Iterator[Diagnostic]:
    """`places` says where in `text` each of its parts was typed."""
    if not _WORTH_PARSING.search(text):
        return
    source = source_of(parts).text
    line_starts = [0, *(end.end() for end in _LINE_END.finditer(source))]
    part_starts = [0, *accumulate(len(source_piece(*pair)) for pair in enumerate(parts))]

    def typed_at(position: int) -> range:
        number = min(bisect_right(part_starts, position), len(parts)) - 1
        place, offset = places[number], position - part_starts[number]
        part = parts[number]
        is_typed = isinstance(part, str) and text.startswith(part, place.start)
        return place[offset : offset + 1] if is_typed else place

    for found in _problems(_tokens(parts), _LINE_END.split(source), parts):
        line = line_starts[found.line]
        span = text.locate(typed_at(line + found.start).start, typed_at(line + found.end - 1).stop)
        yield Diagnostic("bad-prose", found.message, span, found.hint)


def _tokens(parts: Sequence[Part]) -> "list[Token]":
    from rulewright.model.markdown.parser import tokens_of

    return tokens_of(source_of(parts))


def _filled(text: str, parts: Sequence[Part]) -> str:
    def words(slot: re.Match[str]) -> str:
        match parts[int(slot[1])]:
            case Computed(shown) | Link(label=shown):
                return shown
        return ""

    return SLOT.sub(words, text)


def _problems(
    tokens: "list[Token]", lines: list[str], parts: Sequence[Part]
) -> Iterator[_LineFault]:
    columns = 0
    for position, token in enumerate(tokens):
        if not token.map:
            continue
        first = token.map[0]
        if token.level > _DEEPEST:
            message = "this is inside too many lists or quotations"
            yield _LineFault(first, 0, len(lines[first]), message, "remove some of their marks")
            return
        if token.type == "table_open":
            columns = len(_cells(lines[first + 1]))
        elif token.type == "tr_open" and tokens[position + 1].type == "td_open":
            yield from _extra_cells(lines[first], first, columns)
        elif token.type == "list_item_open" and token.markup == "-":
            yield from _lost_minus(lines[first], first)
        elif token.type == "paragraph_open":
            yield from _failed_tables(lines, range(*token.map))
            mark = _TRACKER.match(tokens[position + 1].content)
            is_box = position and tokens[position - 1].type == "blockquote_open"
            if mark and is_box and not tracker_numbers(_filled(mark[1], parts)):
                start, most = lines[first].find(mark[0]), limits.WOUND_BOXES
                message = f"a tracker needs the numbers of its boxes, and has {most} at most"
                hint = "write [!tracker 10] or [!tracker 0-10]"
                yield _LineFault(first, start, start + len(mark[0]), message, hint)


def _lost_minus(item: str, line: int) -> Iterator[_LineFault]:
    if penalty := _PENALTY.match(item, len(item) - len(item.lstrip(" \t>"))):
        words = penalty[0].removeprefix("- ")
        message = 'this "-" would print as a bullet, and it may be a minus sign'
        hint = f'for a minus, write "- -{words}"; for none, start each item with "*"'
        yield _LineFault(line, *penalty.span(), message, hint)


def _cells(row: str) -> list[tuple[int, str]]:
    """Where each starts, and what it holds."""
    opening = _ROW_START.match(row)
    assert opening
    texts = _BAR.split(row[opening.end() :].rstrip())
    starts = accumulate((len(text) + 1 for text in texts), initial=opening.end())
    return list(zip(starts, texts if texts[-1] else texts[:-1], strict=False))


def _extra_cells(row: str, line: int, columns: int) -> Iterator[_LineFault]:
    cells = _cells(row)
    if extra := [(start, text) for start, text in cells[columns:] if text.strip()]:
        start, text = extra[0]
        message = f"this row has {len(cells)} cells, and its table has headings for {columns}"
        hint = "add a heading for it; to print a | inside a cell, write \\|"
        ends = start + len(text) - len(text.lstrip()), start + len(text.rstrip())
        yield _LineFault(line, *ends, message, hint)


def _failed_tables(lines: list[str], paragraph: range) -> Iterator[_LineFault]:
    """A table whose dashes do not match its headings would print as a paragraph full of bars."""
    for line in paragraph[1:]:
        row = lines[line]
        headings, dashes = len(_cells(lines[line - 1])), len(_cells(row))
        if "--" in row and _ROW_OF_DASHES.match(row) and headings > 1 and headings != dashes:
            message = f"this table has {headings} headings, and dashes under {dashes}"
            hint = f"give each heading its dashes: {'| --- ' * min(headings, 12)}|"
            yield _LineFault(line, len(row) - len(row.lstrip(" >")), len(row), message, hint)
            return
