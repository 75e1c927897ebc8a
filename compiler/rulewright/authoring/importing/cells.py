"""The cells of a sheet, whatever file held them."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from rulewright import limits
from rulewright.diagnostics import Fault, Span


class Cell(NamedTuple):
    text: str
    is_date: bool = False


class Merged(NamedTuple):
    """Counted from 1, with both ends included."""

    left: int
    top: int
    right: int
    bottom: int


Rows = dict[int, list[Cell]]
"""The rows that hold something, by their number from 1."""


def filled(rows: Iterable[tuple[int, list[Cell]]], span: Span) -> Rows:
    kept, cells = {}, 0
    for number, row in rows:
        _within_limit(cells := cells + len(row), span)
        tidy = [Cell(cell.text.replace("\r\n", "\n").strip(), cell.is_date) for cell in row]
        if any(cell.text for cell in tidy):
            kept[number] = tidy
    return kept


def unmerged(rows: Rows, areas: Iterable[Merged], span: Span) -> Rows:
    """A merged cell stands for each cell that it covers, but a title across the sheet is one."""
    cells = 0
    for left, top, right, bottom in areas:
        _within_limit(cells := cells + right * (bottom - top + 1), span)
        first = rows.get(top, [])
        if left > len(first) or (right > left and sum(bool(one.text) for one in first) == 1):
            continue
        for row in filter(None, map(rows.get, range(top, bottom + 1))):
            row += [Cell("")] * (right - len(row))
            row[left - 1 : right] = [first[left - 1]] * (right - left + 1)
    return rows


def number_cell(value: float, *, is_percent: bool, is_fraction: bool, digits: int) -> Cell:
    """In the form that the sheet shows, but never rounded."""
    if is_percent:
        return Cell(f"{value * 100:.12g}%")
    text = f"{value:.15g}"
    if is_fraction and f"{float(near := Fraction(value).limit_denominator(1000)):.15g}" == text:
        return Cell(str(near))
    return Cell(text.zfill(digits) if text.isdigit() else text)


def _within_limit(cells: int, span: Span) -> None:
    if cells > limits.SHEET_CELLS:
        message = f"this sheet is over the limit of {limits.SHEET_CELLS:,} cells"
        raise Fault.at(span, "limit", message)
