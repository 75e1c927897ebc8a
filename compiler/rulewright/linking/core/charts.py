"""Charts: grids of cells that are looked up by a row's label and a column's."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from rulewright.diagnostics import Diagnostic, Fault, Snippet
from rulewright.frozen import frozen
from rulewright.kinds.entries import TypedEntry
from rulewright.kinds.typed import TypedRecord
from rulewright.kinds.untyped import alike, read_as, read_values, type_of
from rulewright.linking.core.base import ComputeField, KindFields, Linking, Term, terms_of
from rulewright.model.printing import Grid, SuppliedKind
from rulewright.model.types import Type
from rulewright.runtime.entries import Entry
from rulewright.runtime.translated import Original, translated
from rulewright.runtime.wording import Locale


@frozen
class _ReadChart:
    rows: tuple[object, ...]
    columns: tuple[object, ...]
    cells: tuple[tuple[object, ...], ...]
    grid: Grid


class ChartFields(KindFields):
    def __init__(self, linker: Linking) -> None:
        super().__init__(linker)
        self._charts: dict[Entry, _ReadChart] = {}

    def computed(self) -> dict[str, ComputeField]:
        return {
            "rows": lambda chart, record: self._read(chart, record).rows,
            "columns": lambda chart, record: self._read(chart, record).columns,
            "cells": lambda chart, record: self._read(chart, record).cells,
        }

    def type_arguments(self, entry: Any, typed: TypedEntry) -> tuple[Type, ...]:
        cells = entry.cells
        if not cells:
            return ()
        return type_of(entry.rows), type_of(entry.columns), type_of(cells[0])

    def untyped_values(self, record: TypedRecord) -> list[list[Snippet]]:
        lines = _lines(record)
        groups = [[cell for _, cells in lines for cell in cells]]
        if not record.get("row_kind"):
            groups.append([head for head, _ in lines])
        if not record.get("column_kind"):
            groups.append(record.get("columns"))
        return groups

    def grids(self) -> dict[Entry, Grid]:
        """How each chart that has been read prints."""
        return {chart: read.grid for chart, read in self._charts.items()}

    def _read(self, chart: Entry, record: TypedRecord) -> _ReadChart:
        if chart not in self._charts:
            linker, term = self.linker, terms_of(self.linker, "chart", chart)
            self._charts[chart] = _read_chart(record, linker.index.find, linker.locale, term)
        return self._charts[chart]


def _lines(chart: TypedRecord) -> list[tuple[Snippet, list[Snippet]]]:
    """Each row's label and cells."""
    rows = chart.get("rows")
    return list(rows.items()) if isinstance(rows, dict) else [(row[0], row[1:]) for row in rows]


def _read_chart(
    chart: TypedRecord, find: Callable[[Snippet, Snippet], Entry], locale: Locale, term: Term
) -> _ReadChart:
    typed_columns, lines = chart.get("columns"), _lines(chart)
    width = len(typed_columns)
    uneven = [
        Diagnostic(
            "uneven-chart",
            f'the row "{head}" has {len(cells)} cells for {width} columns',
            head.span,
        )
        for head, cells in lines
        if len(cells) != width
    ]
    if uneven:
        raise Fault(*uneven)
    choice = read_as(chart)
    heads = [head for head, _ in lines]
    rows, row_names = _labels(heads, chart.get("row_kind"), choice, find, term)
    columns, column_names = _labels(typed_columns, chart.get("column_kind"), choice, find, term)
    typed_cells = [cell for _, cells in lines for cell in cells]
    flat = list(map(term, read_values(typed_cells, choice), typed_cells))
    cells = tuple(tuple(flat[start : start + width]) for start in range(0, len(flat), width))

    def printed(values: Sequence[object], texts: Sequence[str]) -> tuple[str, ...]:
        return tuple(
            locale.number(str(text)) if isinstance(value, Fraction) else _words(value, text)
            for value, text in zip(values, texts, strict=True)
        )

    grid = Grid(
        corner=chart.get("row_title") or SuppliedKind(chart.get("row_kind") or ""),
        columns=printed(columns, column_names),
        rows=printed(rows, row_names),
        cells=cells,
        texts=tuple(map(printed, cells, (typed for _, typed in lines))),
        across=chart.get("column_title") or SuppliedKind(chart.get("column_kind") or ""),
    )
    return _ReadChart(rows, columns, cells, grid)


def _labels(
    typed: list[Snippet],
    kind: Snippet | None,
    choice: str | None,
    find: Callable[[Snippet, Snippet], Entry],
    term: Term,
) -> tuple[tuple[object, ...], tuple[str, ...]]:
    """The labels as expressions look them up, and as they print."""
    if choice == "text" and all(one.isdecimal() and one == str(int(one[:9])) for one in typed):
        choice = None  # A chart of text is still looked up by a roll.
    values = tuple(map(str, typed) if kind else alike(typed, choice))
    seen = set()
    for value, one in zip(values, typed, strict=True):
        if value in seen:
            raise Fault.at(one.span, "duplicate-key", f'the label "{one}" is given twice')
        seen.add(value)
    if kind:
        return values, tuple(find(kind, one).name for one in typed)
    return tuple(map(term, values, typed)), tuple(map(str, typed))


def _words(value: object, typed: str) -> str:
    return translated(value) if isinstance(value, Original) else str(typed)
