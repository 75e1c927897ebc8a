"""CSV, XLSX and ODS files to rows of cells."""

import csv
import io
import re
from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from rulewright import limits
from rulewright.diagnostics import Fault, SourceFile, Span, did_you_mean
from rulewright.model.folder import read_source
from rulewright.source.sheets.cells import Rows, filled, within_limit
from rulewright.source.sheets.options import SheetOptions


class Tab(NamedTuple):
    """One sheet of a file."""

    name: str
    rows: Rows
    is_named: bool = True
    """False for a CSV file, whose one sheet has the name of the file."""
    may_group_with_points: bool = False
    """Whether 1.200 may be twelve hundred, as in a CSV file that is not separated by commas."""


def read_tab(options: SheetOptions, plural: str, asked_at: Span | None = None) -> Tab:
    """The tab asked for, the only one, or the one named after the kind."""
    nowhere, suffix = Span(SourceFile(options.shown)), options.file.suffix.lower()
    if suffix in (".xls", ".numbers", ".gsheet"):
        message = f"{suffix} files cannot be read"
        raise Fault.at(nowhere, "bad-sheet", message, "save it as XLSX, ODS or CSV")
    if suffix in (".xlsx", ".xlsm", ".ods"):
        try:
            sheets = _workbook(options.file.read_bytes(), suffix, nowhere)
        except OSError as error:
            raise Fault.at(nowhere, "unreadable", f"cannot read it: {error.strerror}") from None
        tabs = [Tab(name, rows) for name, rows in sheets.items() if rows]
    else:
        tab = _csv(options.file.stem, _text(options), options.delimiter)
        tabs = [tab] if tab.rows else []
    if not tabs:
        raise Fault.at(nowhere, "bad-sheet", "there is nothing in this file")
    tab = _chosen(tabs, options, plural, asked_at or nowhere)
    within_limit(len(tab.rows) * max(map(len, tab.rows.values())), nowhere)
    return tab


# Remembered, since each tab may be a kind of its own, and a preview reads a game on every save.
@lru_cache(maxsize=8)
def _workbook(data: bytes, suffix: str, nowhere: Span) -> dict[str, Rows]:
    """Leaves out hidden sheets."""
    import zipfile
    import zlib

    from rulewright.source.sheets.ods import ods_sheets
    from rulewright.source.sheets.xlsx import xlsx_sheets

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
                message = f"unpacked, this is over the limit of {limits.WORKBOOK_BYTES // 10**6} MB"
                raise Fault.at(nowhere, "limit", message)
            return (ods_sheets if suffix == ".ods" else xlsx_sheets)(archive, nowhere)
    except (zipfile.BadZipFile, zlib.error, SyntaxError, KeyError, ValueError, TypeError, OSError):
        message = f"this is not a readable {suffix[1:].upper()} file"
        raise Fault.at(nowhere, "bad-sheet", message, "save it again, with no password") from None


def _text(options: SheetOptions) -> SourceFile:
    try:
        return read_source(options.file, options.shown, options.encoding)
    except Fault as fault:
        (found,) = fault.diagnostics
        if found.code != "encoding":
            raise
        message = f"this file is not saved as {options.encoding or 'UTF-8'}"
        hint = (
            'save it as "CSV UTF-8", or name its encoding: '
            "Excel's plain CSV on Windows is most often "
            f"{options.typed('encoding', 'windows-1252')}"
        )
        raise Fault(replace(found, message=message, hint=hint)) from None


def _chosen(tabs: list[Tab], options: SheetOptions, plural: str, span: Span) -> Tab:
    wanted, names = options.tab, [tab.name for tab in tabs]
    by_name = {tab.name.strip().casefold(): tab for tab in tabs}
    if wanted is None and len(tabs) == 1:
        return tabs[0]
    for name in [wanted] if wanted else [plural, options.kind]:
        if found := by_name.get(name.strip().casefold()):
            return found
    if wanted:
        message, hint = f'there is no sheet "{wanted}"', did_you_mean(wanted, names)
        raise Fault.at(getattr(wanted, "span", span), "bad-sheet", message, hint)
    message = f"this file has several sheets: {', '.join(names)}"
    hint = f"choose one, as with {options.typed('tab', names[0])}"
    raise Fault.at(span, "bad-sheet", message, hint)


def _csv(name: str, file: SourceFile, delimiter: str | None) -> Tab:
    text = file.text.removeprefix("\ufeff")
    if declared := re.match(r'"?sep=(.)"?\n', text):
        delimiter, text = delimiter or declared[1], text[declared.end() - 1 :]
    delimiter = delimiter or max(",;\t|", key=lambda one: _evenness(text[:50_000], one))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[list[str]] = []
    line = 1
    try:
        for row in reader:
            rows.append(row)
            line = reader.line_num + 1
    except csv.Error:
        hint = 'a cell that starts with " must end with one, and a " inside it is typed twice'
        raise Fault.at(
            file.at(line), "bad-sheet", "a quote in this row is not closed", hint
        ) from None
    return Tab(name, filled(enumerate(rows, 1), Span(file)), False, delimiter != ",")


def _evenness(text: str, delimiter: str) -> tuple[int, int]:
    """How many rows a separator cuts to one width, and that width; a title row may differ."""
    if delimiter not in text:
        return 0, 0
    lines = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    widths = Counter(len(row) for row in lines if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))
