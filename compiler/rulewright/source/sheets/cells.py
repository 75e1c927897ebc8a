"""The cells of a sheet, whatever file held them."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from rulewright import limits
from rulewright.diagnostics import Fault, Span
from rulewright.regex import regex

_BREAK = regex(r"\r\n|[\r\v\x85\u2028\u2029]")


class Cell(NamedTuple):
    text: str
    """What the sheet shows."""
    is_date: bool = False
    number: str = ""
    """The number that a workbook holds, without the signs and units that its format adds."""


class MergedArea(NamedTuple):
    """Counted from 1, with both ends included."""

    left: int
    top: int
    right: int
    bottom: int


Rows = dict[int, list[Cell]]
"""The rows that hold something, by their number from 1."""


def filled(rows: Iterable[tuple[int, Sequence[Cell | str]]], span: Span) -> Rows:
    # Most cells repeat one that is above them.
    kept, cells, tidied = {}, 0, cache(_tidied)
    for number, row in rows:
        within_limit(cells := cells + len(row), span)
        tidy = list(map(tidied, row))
        while tidy and not tidy[-1].text:
            tidy.pop()
        if tidy:
            kept[number] = tidy
    return kept


def _tidied(cell: Cell | str) -> Cell:
    text, is_date, number = (cell, False, "") if isinstance(cell, str) else cell
    # The search is slow, and nearly all text is on one line.
    return Cell((text if text.isprintable() else _BREAK.sub("\n", text)).strip(), is_date, number)


def unmerged(rows: Rows, areas: Iterable[MergedArea], span: Span) -> Rows:
    """A merged cell stands for each cell that it covers, but a title across the sheet is one."""
    cells = 0
    for left, top, right, bottom in areas:
        within_limit(cells := cells + right * (bottom - top + 1), span)
        first = rows.get(top, [])
        if left > len(first) or (right > left and sum(bool(one.text) for one in first) == 1):
            continue
        for row in filter(None, map(rows.get, range(top, bottom + 1))):
            row += [Cell("")] * (right - len(row))
            row[left - 1 : right] = [first[left - 1]] * (right - left + 1)
    return rows


def exact(value: float) -> str:
    """To the 15 digits that a spreadsheet keeps, and with no exponent."""
    return f"{Decimal(f'{value + 0:.15g}'):f}"


def within_limit(cells: int, span: Span) -> None:
    if cells > limits.SHEET_CELLS:
        message = f"this sheet is over the limit of {limits.SHEET_CELLS:,} cells"
        raise Fault.at(span, "limit", message)
