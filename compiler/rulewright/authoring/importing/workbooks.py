"""CSV, XLSX and ODS files to rows of cells."""

import csv
import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rulewright import limits
from rulewright.authoring.importing.cells import Cell, Rows, filled
from rulewright.authoring.importing.ods import ods_sheets
from rulewright.authoring.importing.xlsx import xlsx_sheets
from rulewright.diagnostics import Fault, SourceFile, Span, did_you_mean
from rulewright.model.folder import read_source


class Tab(NamedTuple):
    """One sheet of a file."""

    name: str
    rows: Rows
    may_group_with_points: bool = False
    """Whether 1.200 may be twelve hundred, as in a CSV file that is not separated by commas."""


def read_sheets(path: Path, delimiter: str | None, encoding: str | None) -> list[Tab]:
    """Leaves out hidden and empty sheets."""
    nowhere = Span(SourceFile(str(path)))
    suffix = path.suffix.lower()
    if suffix in (".xls", ".numbers"):
        raise Fault.at(
            nowhere, "bad-sheet", f"{suffix} files cannot be read", "save it as XLSX, ODS or CSV"
        )
    if suffix in (".xlsx", ".xlsm", ".ods"):
        tabs = [Tab(name, rows) for name, rows in _workbook(path, nowhere).items()]
    else:
        tabs = [_csv(path.stem, _text(path, encoding), delimiter)]
    return [tab for tab in tabs if tab.rows]


def _workbook(path: Path, nowhere: Span) -> dict[str, Rows]:
    suffix = path.suffix.lower()
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
                message = f"unpacked, this is over the limit of {limits.WORKBOOK_BYTES // 10**6} MB"
                raise Fault.at(nowhere, "limit", message)
            return (ods_sheets if suffix == ".ods" else xlsx_sheets)(archive, nowhere)
    except (zipfile.BadZipFile, zlib.error, SyntaxError, KeyError, ValueError, TypeError, OSError):
        message = f"this is not a readable {suffix[1:].upper()} file"
        raise Fault.at(nowhere, "bad-sheet", message, "save it again, with no password") from None


def _text(path: Path, encoding: str | None) -> SourceFile:
    try:
        return read_source(path, str(path), encoding)
    except Fault as fault:
        (found,) = fault.diagnostics
        if found.code != "encoding":
            raise
        message = f"this file is not saved as {encoding or 'UTF-8'}"
        hint = (
            'save it as "CSV UTF-8", or name its encoding: '
            "Excel's plain CSV on Windows is most often --encoding windows-1252"
        )
        raise Fault(replace(found, message=message, hint=hint)) from None


def choose_sheet(tabs: list[Tab], wanted: str | None, likely: Iterable[str], path: Path) -> Tab:
    """The sheet asked for, the only one, or the one named after the kind."""
    nowhere = Span(SourceFile(str(path)))
    sheets = [tab.name for tab in tabs]
    by_name = {tab.name.strip().casefold(): tab for tab in tabs}
    if not sheets:
        raise Fault.at(nowhere, "bad-sheet", "there is nothing in this file")
    if wanted is None and len(sheets) == 1:
        return tabs[0]
    for name in [wanted] if wanted else likely:
        if name.casefold() in by_name:
            return by_name[name.casefold()]
    if wanted:
        raise Fault.at(
            nowhere, "bad-sheet", f'there is no sheet "{wanted}"', did_you_mean(wanted, sheets)
        )
    message = f"this file has several sheets: {', '.join(sheets)}"
    raise Fault.at(nowhere, "bad-sheet", message, f'choose one, as with --sheet "{sheets[0]}"')


def _csv(name: str, file: SourceFile, delimiter: str | None) -> Tab:
    text = file.text.removeprefix("\ufeff")
    if declared := re.match(r'"?sep=(.)"?\n', text):
        delimiter, text = delimiter or declared[1], text[declared.end() - 1 :]
    delimiter = delimiter or max(",;\t|", key=lambda one: _evenness(text[:50_000], one))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[list[Cell]] = []
    line = 1
    try:
        for row in reader:
            rows.append(list(map(Cell, row)))
            line = reader.line_num + 1
    except csv.Error:
        hint = 'a cell that starts with " must end with one, and a " inside it is typed twice'
        raise Fault.at(
            file.at(line), "bad-sheet", "a quote in this row is not closed", hint
        ) from None
    return Tab(name, filled(enumerate(rows, 1), Span(file)), delimiter != ",")


def _evenness(text: str, delimiter: str) -> tuple[int, int]:
    """How many rows a separator cuts to one width, and that width; a title row may differ."""
    lines = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    widths = Counter(len(row) for row in lines if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))
