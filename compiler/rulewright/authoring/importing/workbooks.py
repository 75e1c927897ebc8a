"""CSV, XLSX and ODS files to rows of cells."""

import csv
import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from rulewright import limits
from rulewright.authoring.importing.cells import Cell, Rows, filled
from rulewright.authoring.importing.ods import ods_sheets
from rulewright.authoring.importing.xlsx import xlsx_sheets
from rulewright.diagnostics import Fault, SourceFile, Span, did_you_mean
from rulewright.model.folder import read_source


def read_sheets(path: Path, delimiter: str | None) -> dict[str, Rows]:
    """By name, leaving out empty sheets."""
    nowhere = Span(SourceFile(str(path)))
    suffix = path.suffix.lower()
    if suffix in (".xls", ".numbers"):
        raise Fault.at(
            nowhere, "bad-sheet", f"{suffix} files cannot be read", "save it as XLSX, ODS or CSV"
        )
    if suffix not in (".xlsx", ".xlsm", ".ods"):
        sheets = {path.stem: _csv(read_source(path, str(path)), delimiter)}
    else:
        try:
            with zipfile.ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
                    message = (
                        f"unpacked, this is over the limit of {limits.WORKBOOK_BYTES // 10**6} MB"
                    )
                    raise Fault.at(nowhere, "limit", message)
                sheets = (
                    ods_sheets(archive, nowhere) if suffix == ".ods" else xlsx_sheets(path, nowhere)
                )
        except (
            zipfile.BadZipFile,
            zlib.error,
            SyntaxError,
            KeyError,
            ValueError,
            TypeError,
            OSError,
        ):
            message = f"this is not a readable {suffix[1:].upper()} file"
            raise Fault.at(
                nowhere, "bad-sheet", message, "save it again, with no password"
            ) from None
    return {name: rows for name, rows in sheets.items() if rows}


def choose_sheet(
    sheets: dict[str, Rows], wanted: str | None, likely: Iterable[str], path: Path
) -> Rows:
    """The sheet asked for, the only one, or the one named after the kind."""
    nowhere = Span(SourceFile(str(path)))
    by_name = {name.strip().casefold(): rows for name, rows in sheets.items()}
    if not sheets:
        raise Fault.at(nowhere, "bad-sheet", "there is nothing in this file")
    if wanted is None and len(sheets) == 1:
        return next(iter(sheets.values()))
    for name in [wanted] if wanted else likely:
        if name.casefold() in by_name:
            return by_name[name.casefold()]
    if wanted:
        raise Fault.at(
            nowhere, "bad-sheet", f'there is no sheet "{wanted}"', did_you_mean(wanted, sheets)
        )
    message = f"this file has several sheets: {', '.join(sheets)}"
    raise Fault.at(
        nowhere, "bad-sheet", message, f'choose one, as with --sheet "{next(iter(sheets))}"'
    )


def _csv(file: SourceFile, delimiter: str | None) -> Rows:
    text = file.text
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
    return filled(enumerate(rows, 1), Span(file))


def _evenness(text: str, delimiter: str) -> tuple[int, int]:
    """How many rows a separator cuts to one width, and that width; a title row may differ."""
    lines = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    widths = Counter(len(row) for row in lines if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))
