"""Excel's files."""

import datetime
import re
import warnings
from pathlib import Path
from typing import Any

from rulewright.authoring.importing.cells import Cell, Merged, Rows, filled, number_cell, unmerged
from rulewright.diagnostics import Span

_NOT_WORKED_OUT = "#FORMULA!"
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_LITERAL = re.compile(r'"[^"]*"|\\.')


def xlsx_sheets(path: Path, span: Span) -> dict[str, Rows]:
    from openpyxl import load_workbook

    with (
        warnings.catch_warnings(action="ignore"),
        path.open("rb") as first,
        path.open("rb") as second,
    ):
        values = load_workbook(first, read_only=True, data_only=True)
        formulas = load_workbook(second, read_only=True)
        return {
            sheet.title: _rows(sheet, typed, span)
            for sheet, typed in zip(values.worksheets, formulas.worksheets, strict=True)
            if sheet.sheet_state == "visible"
        }


def _rows(sheet: Any, typed: Any, span: Span) -> Rows:
    from openpyxl.worksheet.cell_range import CellRange

    # The size that a sheet claims is often wrong.
    for one in (sheet, typed):
        one.reset_dimensions()
    rows = (list(map(_cell, *pair)) for pair in zip(sheet.rows, typed.rows, strict=True))
    # openpyxl tells of merged cells only if it loads every cell of the sheet.
    with sheet._get_source() as source:
        areas = [Merged(*CellRange(one.decode()).bounds) for one in _MERGED.findall(source.read())]
    return unmerged(filled(enumerate(rows, 1), span), areas, span)


def _cell(cell: Any, typed: Any) -> Cell:
    value = cell.value
    if value is None:
        return Cell(_NOT_WORKED_OUT if typed.data_type == "f" and cell.data_type == "n" else "")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Cell(str(value).removesuffix(" 00:00:00"), is_date=True)
    if isinstance(value, bool | str):
        return Cell(str(value).upper() if isinstance(value, bool) else value.replace("_x000D_", ""))
    form = _LITERAL.sub("", cell.number_format)
    digits = len(form) if set(form) == {"0"} else 0
    return number_cell(value, is_percent="%" in form, is_fraction="?/" in form, digits=digits)
