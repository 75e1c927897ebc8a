"""CSV, XLSX and ODS files to rows of cells."""

import csv
import datetime
import io
import re
import warnings
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from rulewright import limits
from rulewright.diagnostics import Fault, SourceFile, Span, did_you_mean
from rulewright.model.folder import read_source

_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_NOT_WORKED_OUT = "#FORMULA!"


class Cell(NamedTuple):
    text: str
    is_date: bool = False


Rows = dict[int, list[Cell]]
"""The rows that hold something, by their number from 1."""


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
                found = _ods(archive) if suffix == ".ods" else _xlsx(path)
                sheets = {name: _filled(rows, nowhere) for name, rows in found}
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


def _filled(rows: Iterable[tuple[int, list[Cell]]], span: Span) -> Rows:
    filled, cells = {}, 0
    for number, row in rows:
        cells += len(row)
        if cells > limits.SHEET_CELLS:
            raise Fault.at(
                span, "limit", f"this sheet is over the limit of {limits.SHEET_CELLS:,} cells"
            )
        tidy = [Cell(cell.text.replace("\r\n", "\n").strip(), cell.is_date) for cell in row]
        if any(cell.text for cell in tidy):
            filled[number] = tidy
    return filled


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
    return _filled(enumerate(rows, 1), Span(file))


def _evenness(text: str, delimiter: str) -> tuple[int, int]:
    """How many rows a separator cuts to one width, and that width; a title row may differ."""
    lines = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    widths = Counter(len(row) for row in lines if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))


def _xlsx(path: Path) -> Iterator[tuple[str, Iterable[tuple[int, list[Cell]]]]]:
    from openpyxl import load_workbook

    with (
        warnings.catch_warnings(action="ignore"),
        path.open("rb") as first,
        path.open("rb") as second,
    ):
        values, formulas = (
            load_workbook(first, read_only=True, data_only=True),
            load_workbook(second, read_only=True),
        )
        for sheet, typed in zip(values.worksheets, formulas.worksheets, strict=True):
            if sheet.sheet_state == "visible":
                # The size that a sheet claims is often wrong.
                for one in (sheet, typed):
                    one.reset_dimensions()
                rows = (
                    list(map(_xlsx_cell, *pair))
                    for pair in zip(sheet.rows, typed.rows, strict=True)
                )
                yield sheet.title, enumerate(rows, 1)


def _xlsx_cell(cell: Any, typed: Any) -> Cell:
    value = cell.value
    if value is None:
        return Cell(_NOT_WORKED_OUT if typed.data_type == "f" and cell.data_type == "n" else "")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Cell(str(value).removesuffix(" 00:00:00"), is_date=True)
    if isinstance(value, bool | str):
        return Cell(str(value).upper() if isinstance(value, bool) else value.replace("_x000D_", ""))
    if "%" in cell.number_format:
        return Cell(f"{value * 100:.12g}%")
    if re.fullmatch(r"00+", cell.number_format):
        return Cell(f"{value:0{len(cell.number_format)}.0f}")
    return Cell(f"{value:.15g}")


def _ods(archive: zipfile.ZipFile) -> Iterator[tuple[str, Iterable[tuple[int, list[Cell]]]]]:
    for table in ElementTree.fromstring(archive.read("content.xml")).iter(f"{_TABLE}table"):
        yield table.get(f"{_TABLE}name", ""), _ods_rows(table)


def _ods_rows(table: ElementTree.Element) -> Iterator[tuple[int, list[Cell]]]:
    number = 1
    for row in table.iter(f"{_TABLE}table-row"):
        cells: list[Cell] = []
        column = 0
        for element in row:
            cell, times = (
                _ods_cell(element),
                min(int(element.get(f"{_TABLE}number-columns-repeated", 1)), 2**14),
            )
            if cell.text and column < 2**14:
                cells += [Cell("")] * (column - len(cells)) + [cell] * times
            column += times
        times = int(row.get(f"{_TABLE}number-rows-repeated", 1))
        yield from ((number + step, cells) for step in range(times if cells else 0))
        number += times


def _ods_cell(element: ElementTree.Element) -> Cell:
    kind = element.get(f"{_OFFICE}value-type")
    if kind in ("float", "currency"):
        return Cell(f"{float(element.get(f'{_OFFICE}value', 0)):.15g}")
    if kind == "boolean":
        return Cell(element.get(f"{_OFFICE}boolean-value", "").upper())
    if kind in ("date", "time"):
        return Cell(element.get(f"{_OFFICE}{kind}-value", ""), is_date=True)
    for tag, character in (("s", " "), ("tab", "\t"), ("line-break", "\n")):
        for space in element.iter(f"{_TEXT}{tag}"):
            space.text = character * min(int(space.get(f"{_TEXT}c", 1)), 100)
    return Cell("\n".join("".join(line.itertext()) for line in element.findall(f"{_TEXT}p")))
