"""A chart's labels and cells."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from rulewright.diagnostics import Diagnostic, Fault, Snippet
from rulewright.kinds.scalars import alike
from rulewright.kinds.typed import TypedRecord
from rulewright.model.names import label
from rulewright.model.printing import Grid
from rulewright.model.types import Primitive, Type
from rulewright.runtime.entries import Entry


@dataclass(frozen=True)
class ReadChart:
    rows: tuple[object, ...]
    columns: tuple[object, ...]
    cells: tuple[tuple[object, ...], ...]
    types: tuple[Type, Type, Type]
    grid: Grid


def scalar_type(values: Sequence[object]) -> Type:
    first = values[0]
    return (
        Primitive.INT
        if isinstance(first, int)
        else Primitive.FRACTION
        if isinstance(first, Fraction)
        else Primitive.STR
    )


def read_chart(chart: TypedRecord, find: Callable[[Snippet, Snippet], Entry]) -> ReadChart:
    typed_columns, typed_rows = chart.get("columns"), chart.get("rows")
    lines = (
        list(typed_rows.items())
        if isinstance(typed_rows, dict)
        else [(line[0], line[1:]) for line in typed_rows]
    )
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
    rows, row_names = _labels([head for head, _ in lines], chart.get("row_kind"), find)
    columns, column_names = _labels(typed_columns, chart.get("column_kind"), find)
    flat = alike([cell for _, cells in lines for cell in cells])
    cells = tuple(tuple(flat[start : start + width]) for start in range(0, len(flat), width))
    grid = Grid(
        corner=chart.get("row_title") or label(chart.get("row_kind") or ""),
        columns=column_names,
        rows=row_names,
        cells=cells,
        texts=tuple(tuple(map(str, typed)) for _, typed in lines),
        across=chart.get("column_title") or label(chart.get("column_kind") or ""),
    )
    return ReadChart(
        rows, columns, cells, (scalar_type(rows), scalar_type(columns), scalar_type(flat)), grid
    )


def _labels(
    typed: list[Snippet], kind: Snippet | None, find: Callable[[Snippet, Snippet], Entry]
) -> tuple[tuple[object, ...], tuple[str, ...]]:
    """As expressions index them, and as they print."""
    values = tuple(map(str, typed) if kind else alike(typed))
    seen = set()
    for value, one in zip(values, typed, strict=True):
        if value in seen:
            raise Fault.at(one.span, "duplicate-key", f'the label "{one}" is given twice')
        seen.add(value)
    return values, tuple(find(kind, one).name if kind else str(one) for one in typed)
