"""LibreOffice's files."""

import re
import zipfile
from collections.abc import Iterator
from fractions import Fraction
from xml.etree import ElementTree

from rulewright.diagnostics import Span
from rulewright.regex import regex
from rulewright.source.sheets.cells import Cell, MergedArea, Rows, exact, filled, unmerged

_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_COLUMNS = 2**14
_FIGURES = regex(r"(?:\d+ +)?\d+/\d+|[.,]?\d+(?:[.,'\xa0\u202f]\d+)*(?:E[-+]\d+)?")


def ods_sheets(archive: zipfile.ZipFile, span: Span) -> dict[str, Rows]:
    content = ElementTree.fromstring(archive.read("content.xml"))
    hidden = {
        style.get(f"{_STYLE}name")
        for style in content.iter(f"{_STYLE}style")
        if any(part.get(f"{_TABLE}display") == "false" for part in style)
    }
    sheets = {}
    for table in content.iter(f"{_TABLE}table"):
        if table.get(f"{_TABLE}style-name", "") not in hidden:
            areas: list[MergedArea] = []
            rows = filled(_rows(table, areas), span)
            sheets[table.get(f"{_TABLE}name", "")] = unmerged(rows, areas, span)
    return sheets


def _rows(table: ElementTree.Element, areas: list[MergedArea]) -> Iterator[tuple[int, list[Cell]]]:
    """Each row with its number. The merged areas that it finds are added to `areas`."""
    number = 1
    for row in table.iter(f"{_TABLE}table-row"):
        cells: list[Cell] = []
        column = 0
        for element in row:
            cell, times = _cell(element), min(_count(element, "columns-repeated"), _COLUMNS)
            if cell.text and column < _COLUMNS:
                cells += [Cell("")] * (column - len(cells)) + [cell] * times
                across, down = _count(element, "columns-spanned"), _count(element, "rows-spanned")
                if across * down > 1:
                    areas.append(MergedArea(column + 1, number, column + across, number + down - 1))
            column += times
        times = _count(row, "rows-repeated")
        yield from ((number + step, cells) for step in range(times if cells else 0))
        number += times


def _count(element: ElementTree.Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _cell(element: ElementTree.Element) -> Cell:
    kind, shown = element.get(f"{_OFFICE}value-type"), _shown(element)
    if kind == "boolean":
        return Cell(element.get(f"{_OFFICE}boolean-value", "").upper())
    if kind in ("date", "time"):
        return Cell(element.get(f"{_OFFICE}{kind}-value", ""), is_date=True)
    if kind not in ("float", "currency", "percentage") or shown in ("TRUE", "FALSE"):
        return Cell(shown)
    value = float(element.get(f"{_OFFICE}value", 0))
    if kind == "percentage":
        return Cell(_unrounded(shown, value * 100) if "%" in shown else f"{exact(value * 100)}%")
    text = _unrounded(shown, value)
    is_plain = re.fullmatch(r"-?\d+([./]\d+)?", text)
    return Cell(text, number=text if is_plain else exact(value))


def _unrounded(shown: str, value: float) -> str:
    """The file holds what each cell shows, but rounded, and with its author's separators."""
    shown, size = re.sub(r"(?<=\d) {2,}", "", shown.strip()), exact(abs(value))
    if not shown.strip("#+-") and (value or not shown.strip("#")):
        return f"+{exact(value)}" if shown == "+" else exact(value)
    for figure in _FIGURES.findall(shown):
        is_alone = shown.lstrip("-") == figure
        readings = list(_readings(figure))
        for text, number in readings:
            if exact(number) == size:
                return shown.replace(figure, text) if is_alone else shown
        if is_alone or any(abs(number - abs(value)) <= 0.5 for _, number in readings):
            return shown.replace(figure, size, 1)
    return shown


def _readings(figure: str) -> Iterator[tuple[str, float]]:
    """What some digits may mean, with either decimal sign: in plain form, and as a number."""
    if re.fullmatch(r"(\d+ +)?\d+/0*[1-9]\d*", figure):
        yield figure, float(sum(map(Fraction, figure.split())))
    for point, separators in ((".", ",'\xa0\u202f"), (",", ".'\xa0\u202f")):
        plain = re.sub(f"[{separators}]", "", figure).replace(point, ".")
        if re.fullmatch(r"\d*\.?\d+", plain):
            yield plain, float(plain)


def _shown(element: ElementTree.Element) -> str:
    for tag, character in (("s", " "), ("tab", "\t"), ("line-break", "\n")):
        for space in element.iter(f"{_TEXT}{tag}"):
            space.text = character * min(int(space.get(f"{_TEXT}c", 1)), 100)
    return "\n".join("".join(line.itertext()) for line in element.findall(f"{_TEXT}p"))
