"""A sheet as columns under a header, with a place for each cell."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from textwrap import shorten

from rulewright.diagnostics import Diagnostic, Fault, SourceFile, Span
from rulewright.diagnostics.span import SheetFile, column_letter
from rulewright.frozen import frozen
from rulewright.model.names import snake_case
from rulewright.regex import regex
from rulewright.source.nodes import Scalar
from rulewright.source.sheets.cells import Rows
from rulewright.source.sheets.options import SheetOptions
from rulewright.source.sheets.workbooks import Tab

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mär|mrz|mai|okt|dez"
_DAY_AND_MONTH = regex(rf"\d\d?(-|\. ?)({_MONTHS})(-\d+)?|({_MONTHS})-\d\d?", re.IGNORECASE)
_FULL_DATE = regex(r"\d{4}-\d\d-\d\d([ T][\d:]+)?|\d\d?([/.])\d\d?\2(19|20)\d\d")
_STAT = regex(r"\d+ ?[-/] ?\d+")
_FIGURES = regex(r"\W*\d[\d\W]*")
_ERROR = regex(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|ERROR!|FORMULA!)|Err:\d{3}")

_BETWEEN = " | "

KeyPath = tuple[str, ...]
Headers = Mapping[str, KeyPath]
"""The field that each known header fills, by the header's squeezed form."""


def squeezed(header: str) -> str:
    """Headers match without regard to case, spaces or punctuation."""
    return snake_case(header).replace("_", "")


@frozen
class SheetColumn:
    place: int
    """Counted from 0."""
    header: Scalar
    cells: dict[int, Scalar]
    """Those that hold something, by row."""
    dates: frozenset[int]
    """The rows whose cell the spreadsheet holds as a date."""
    numbers: dict[int, str]
    """By row, the numbers that a workbook holds, whatever their format shows."""

    @property
    def letter(self) -> str:
        return column_letter(self.place)


class Sheet:
    """Its `file` has a line for each row, so that diagnostics can quote it."""

    def __init__(self, options: SheetOptions, tab: Tab, known: Headers) -> None:
        rows, top = tab.rows, options.header_row
        # A short row is filled up, so that its blank cells have a place too.
        widest = max(map(len, rows.values()))
        texts = {
            number: [cell.text for cell in row] + [""] * (widest - len(row))
            for number, row in rows.items()
        }
        lines = {number: _BETWEEN.join(row).replace("\n", " ") for number, row in texts.items()}
        text = "\n".join(lines.get(number, "") for number in range(1, max(rows) + 1))
        widths = {
            number: [len(cell) + len(_BETWEEN) for cell in row] for number, row in texts.items()
        }
        self.file = SheetFile(options.shown, text, tab.name if tab.is_named else "", widths)
        self._placed = placed = dict(self._place(texts, lines))
        if top is None:
            top = _header_row(rows, known)
            _refuse_data_as_header(placed[top], top, known, options)
        if top not in rows:
            message = f"row {top} is empty, so it is no header"
            raise Fault.at(Span(SourceFile(options.shown)), "bad-sheet", message)
        self.headers = headers = texts[top]
        self.file.headers.extend(" ".join(one.split()) for one in headers)
        self.header_row = self.row_span(top)
        self._lines = lines
        self.left_out = {number: "above the header" for number in rows if number < top}
        """Why each row that is neither the header nor an entry was left out."""
        # A long list printed in pages repeats its header.
        words = list(filter(None, headers))
        self.left_out |= {
            number: "the header again"
            for number, row in rows.items()
            if number > top and [cell.text for cell in row if cell.text] == words
        }
        self.rows = [number for number in rows if number > top and number not in self.left_out]
        self.notes: list[Diagnostic] = []
        label = next(filter(None, placed[self.rows[-1]])) if len(self.rows) > 1 else None
        if label and squeezed(label) in ("total", "totals", "grandtotal"):
            last = texts[self.rows.pop()]
            # A warning on every build is kept for a row that has words, and so may be an entry.
            if not options.is_linked or sum(not _FIGURES.fullmatch(one) for one in last if one) > 1:
                message = "this last row is left out as a row of totals"
                hint = "if it is an entry, move it up a row"
                self.notes.append(Diagnostic("total-row", message, label.span, hint, "warning"))
        self.columns: list[SheetColumn] = []
        for place, header in enumerate(placed[top]):
            cells = {row: cell for row in self.rows if (cell := placed[row][place])}
            if cells or header:
                dates = frozenset(row for row in cells if rows[row][place].is_date)
                numbers = {row: held for row in cells if (held := rows[row][place].number)}
                self.columns.append(SheetColumn(place, header, cells, dates, numbers))

    def cell(self, row: int, column: SheetColumn) -> Scalar:
        """Even a blank one."""
        return self._placed[row][column.place]

    def row_span(self, row: int) -> Span:
        """From the first cell that holds something to the last."""
        filled = [cell.span for cell in self._placed[row] if cell]
        return Span(self.file, filled[0].start, filled[-1].end)

    def rows_left_out(self) -> Iterator[str]:
        for number, reason in sorted(self.left_out.items()):
            words = shorten(self._lines[number].strip(" |"), 60, placeholder="…")
            yield f"Left out row {number} ({reason}): {words}"

    def _place(
        self, texts: dict[int, list[str]], lines: dict[int, str]
    ) -> Iterator[tuple[int, list[Scalar]]]:
        before = 0
        for number, row in texts.items():
            start, scalars = before + number - 1, []
            for text in row:
                scalars.append(cell := Scalar.of(text, Span(self.file, start, start + len(text))))
                cell.quoted = True
                start += len(text) + len(_BETWEEN)
            before += len(lines[number])
            yield number, scalars


def damaged_cells(column: SheetColumn, *, holds_dates: bool, is_text: bool) -> Iterator[Diagnostic]:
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


def _header_row(rows: Rows, known: Headers) -> int:
    """The first row that fills most columns, unless that one is plainly a title or a note.

    An entry's cells may be the names of fields, as a "Suit" worn on the "Back" is. So a later
    row needs more than such words to be taken for the header.
    """
    words = {
        number: [squeezed(cell.text) for cell in rows[number] if cell.text]
        for number in list(rows)[:30]
    }
    named = {number: sum(word in known for word in row) for number, row in words.items()}
    widest = max(map(len, words.values()))
    wide = next(number for number, row in words.items() if len(row) * 2 > widest)

    first = max(
        (number for number in words if number <= wide),
        key=lambda number: (named[number], len(words[number])),
    )

    def has_names(number: int) -> bool:
        return any(word.endswith("name") and word in known for word in words[number])

    def is_better(above: int, number: int) -> bool:
        is_wider = len(set(words[number])) > len(set(words[first]))
        if has_names(number) or has_names(first):
            return has_names(number) and (is_wider or not has_names(first))
        # A heading over a group of columns stands right above the header.
        if named[number] <= named[first] or (above != wide and named[first]):
            return False
        if is_wider:
            return named[number] > (above != wide)
        return not named[first] and named[number] == len(words[number]) and above == wide

    later = (
        number for above, number in pairwise(words) if above >= wide and is_better(above, number)
    )
    return next(later, first)


def _refuse_data_as_header(
    cells: list[Scalar], number: int, known: Headers, options: SheetOptions
) -> None:
    """A row that names no field and holds a number is most likely the first entry."""
    numbers = [cell for cell in cells if _FIGURES.fullmatch(cell)]
    if numbers and not any(squeezed(cell) in known for cell in cells):
        message = f"row {number} looks like an entry, and there is no header above it"
        chosen = options.typed("header_row", number)
        hint = f"add a row that names the columns; if this is it, give {chosen}"
        raise Fault.at(numbers[0].span, "bad-header", message, hint)
