"""Excel's files."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from rulewright.diagnostics import Span
from rulewright.regex import regex
from rulewright.source.sheets.cells import Cell, MergedArea, Rows, filled, unmerged
from rulewright.source.sheets.number_formats import formatted_number, formatted_text

_NOT_WORKED_OUT = "#FORMULA!"
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_FORMULA_ALONE = re.compile(rb"<(?:/(?:\w+:)?f|(?:\w+:)?f\b[^>]*/)>(?!<(?:\w+:)?v>[^<])")
_ESCAPE = regex(r"_x(000[9ABD])_")
_STRICT_NAME = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")


def xlsx_sheets(archive: zipfile.ZipFile, span: Span) -> dict[str, Rows]:
    from openpyxl import load_workbook

    data = _with_usual_names(archive)
    with warnings.catch_warnings(action="ignore"):
        values = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        formulas = cache(partial(load_workbook, io.BytesIO(data), read_only=True))
        return {
            sheet.title: _rows(sheet, formulas, span)
            for sheet in values.worksheets
            if sheet.sheet_state == "visible"
        }


def _with_usual_names(archive: zipfile.ZipFile) -> bytes:
    """A "Strict Open XML" workbook has other XML namespaces, which openpyxl does not know."""
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as usual:
        for name in dict.fromkeys(archive.namelist()):
            if name.endswith((".xml", ".rels")):
                namespace = rb"http://schemas.openxmlformats.org/\1/2006/"
                usual.writestr(name, _STRICT_NAME.sub(namespace, archive.read(name)))
    return copy.getvalue()


def _rows(sheet: Any, formulas: Callable[[], Any], span: Span) -> Rows:
    from openpyxl.worksheet.cell_range import CellRange

    with sheet._get_source() as source:
        xml = source.read()
    # The size that a sheet claims is often wrong.
    sheet.reset_dimensions()
    # Only a second reading tells a formula with no value from a blank, and it takes as long again.
    if _FORMULA_ALONE.search(xml):
        (typed := formulas()[sheet.title]).reset_dimensions()
        rows = (list(map(_cell, *pair)) for pair in zip(sheet.rows, typed.rows, strict=True))
    else:
        rows = (list(map(_cell, row, row)) for row in sheet.rows)
    # openpyxl tells of merged cells only if it loads every cell of the sheet.
    areas = [MergedArea(*CellRange(one.decode()).bounds) for one in _MERGED.findall(xml)]
    return unmerged(filled(enumerate(rows, 1), span), areas, span)


def _cell(cell: Any, typed: Any) -> Cell:
    value = cell.value
    if value is None:
        return Cell(_NOT_WORKED_OUT if typed.data_type == "f" and cell.data_type == "n" else "")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Cell(str(value).removesuffix(" 00:00:00"), is_date=True)
    if isinstance(value, bool):
        return Cell(str(value).upper())
    if isinstance(value, str):
        text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), value)
        return Cell(text if cell.data_type == "e" else formatted_text(text, cell.number_format))
    return formatted_number(value, cell.number_format)
