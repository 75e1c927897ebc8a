"""A sheet as columns under a header, with a place for each cell."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from rulewright.authoring.importing.cells import Rows
from rulewright.diagnostics import Diagnostic, SourceFile, Span
from rulewright.model.names import snake_case
from rulewright.source.nodes import Scalar

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mär|mrz|mai|okt|dez"
_DAY_AND_MONTH = re.compile(rf"\d\d?(-|\. ?)({_MONTHS})(-\d+)?|({_MONTHS})-\d\d?", re.IGNORECASE)
_FULL_DATE = re.compile(r"\d{4}-\d\d-\d\d([ T][\d:]+)?|\d\d?([/.])\d\d?\2(19|20)\d\d")
_STAT = re.compile(r"\d+ ?[-/] ?\d+")
_ERROR = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|ERROR!|FORMULA!)|Err:\d{3}")


def squeezed(header: str) -> str:
    """Headers match without regard to case, spaces or punctuation."""
    return snake_case(header).replace("_", "")


@dataclass(frozen=True)
class Column:
    letter: str
    header: Scalar
    cells: dict[int, Scalar]
    """Those that hold something, by row."""
    dates: frozenset[int]
    """The rows whose cell the spreadsheet holds as a date."""


class Sheet:
    """Its `file` has a line for each row, so that diagnostics can quote it."""

    def __init__(self, path: str, rows: Rows, known: Collection[str]) -> None:
        lines = {
            number: " | ".join(cell.text.replace("\n", " ") for cell in row)
            for number, row in rows.items()
        }
        self.file = SourceFile(
            path, "\n".join(lines.get(number, "") for number in range(1, max(rows) + 1))
        )
        self._starts: list[int] = []
        self._places: list[tuple[int, int]] = []
        placed = dict(self._place(rows, lines))
        top = _header_row(rows, known)
        headers = [cell.text for cell in rows[top]]
        # A long list printed in pages repeats its header.
        self.rows = [
            number
            for number in rows
            if number > top and [cell.text for cell in rows[number]] != headers
        ]
        self.notes: list[Diagnostic] = []
        label = next(filter(None, placed[self.rows[-1]])) if len(self.rows) > 1 else None
        if label and squeezed(label) in ("total", "totals", "grandtotal"):
            self.rows.pop()
            hint = "if it is an entry, move it up a row"
            self.notes.append(
                Diagnostic(
                    "total-row",
                    "this last row is left out as a row of totals",
                    label.span,
                    hint,
                    "warning",
                )
            )
        width = max(len(rows[number]) for number in [top, *self.rows])
        self.headers = headers + [""] * (width - len(headers))
        self.columns: list[Column] = []
        for place in range(width):
            cells = {
                row: placed[row][place]
                for row in self.rows
                if place < len(placed[row]) and placed[row][place]
            }
            header = (
                placed[top][place] if place < len(headers) else Scalar.of("", placed[top][-1].span)
            )
            if cells or header:
                dates = frozenset(row for row in cells if rows[row][place].is_date)
                self.columns.append(Column(_letter(place), header, cells, dates))

    def _place(self, rows: Rows, lines: dict[int, str]) -> Iterator[tuple[int, list[Scalar]]]:
        before = 0
        for number, row in rows.items():
            start, scalars = before + number - 1, []
            for place, cell in enumerate(row):
                scalars.append(Scalar.of(cell.text, Span(self.file, start, start + len(cell.text))))
                scalars[-1].quoted = True
                self._starts.append(start)
                self._places.append((number, place))
                start += len(cell.text) + len(" | ")
            before += len(lines[number])
            yield number, scalars

    def name_cell(self, found: Diagnostic) -> Diagnostic:
        if found.span.file is not self.file:
            return found
        row, place = self._places[max(bisect_right(self._starts, found.span.start) - 1, 0)]
        header = (
            f" ({self.headers[place]})" if place < len(self.headers) and self.headers[place] else ""
        )
        return replace(
            found, message=f"row {row}, column {_letter(place)}{header}: {found.message}"
        )


def damaged_cells(column: Column, *, holds_dates: bool, is_text: bool) -> Iterator[Diagnostic]:
    """Cells that no longer hold what was typed."""
    suspect = not is_text or any(_STAT.fullmatch(cell) for cell in column.cells.values())
    for row, cell in column.cells.items():
        if _ERROR.fullmatch(cell):
            hint = "mend it, and save the file from the spreadsheet program"
            yield Diagnostic("bad-cell", "this formula has no value", cell.span, hint)
        elif not holds_dates and (
            row in column.dates
            or _DAY_AND_MONTH.fullmatch(cell)
            or (suspect and _FULL_DATE.fullmatch(cell))
        ):
            message = f'"{cell}" is a date or time; a spreadsheet makes one of a stat such as 3/10'
            hint = "format the column as text, and type the cell again"
            yield Diagnostic("bad-cell", message, cell.span, hint)


def _header_row(rows: Rows, known: Collection[str]) -> int:
    """Titles and notes may stand above the header: they fill few cells, and name no fields."""
    first = list(rows)[:30]
    filled = {number: sum(bool(cell.text) for cell in rows[number]) for number in first}
    named = {number: sum(squeezed(cell.text) in known for cell in rows[number]) for number in first}
    wide = next(number for number in first if filled[number] * 2 > max(filled.values()))
    likely = (number for number in first if number <= wide or named[number] > 1)
    return max(likely, key=lambda number: (named[number], filled[number]))


def _letter(place: int) -> str:
    return (_letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)
