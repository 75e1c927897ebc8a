"""A chart's labels and cells, and a die's faces."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from rulewright.diagnostics import Diagnostic, Fault, Snippet
from rulewright.kinds import scalars
from rulewright.kinds.typed import TypedRecord
from rulewright.kinds.untyped import alike
from rulewright.model.names import label
from rulewright.model.printing import Grid
from rulewright.model.types import Primitive, Type
from rulewright.runtime.entries import Entry
from rulewright.source.nodes import Scalar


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


class _TypedFace(int):
    """A whole number that the book prints as it was typed, such as +1 or 00."""

    typed: str

    def __str__(self) -> str:
        return self.typed


def read_faces(die: TypedRecord) -> tuple[object, ...]:
    typed = die.get("faces")
    return tuple(map(_face, _values(typed, _choice(die)), typed))


def _face(value: object, typed: str) -> object:
    if not isinstance(value, int) or typed == str(value):
        return value
    face = _TypedFace(value)
    face.typed = typed.strip()
    return face


def _choice(entry: TypedRecord) -> str | None:
    """A game's own field of this name means something else."""
    choice: str | None = entry.get("read_as") if "read_as" in entry.form.standard_keys else None
    return choice


def _values(typed: list[Snippet], read_as: str | None) -> tuple[object, ...]:
    values = alike(typed, read_as)
    if read_as == "numbers" and isinstance(values[0], str):
        for one in typed:
            scalars.number(Scalar.of(one, one.span), 'with "read_as: numbers", each value')
    return tuple(values)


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
    read_as = _choice(chart)
    heads = [head for head, _ in lines]
    rows, row_names = _labels(heads, chart.get("row_kind"), read_as, find)
    columns, column_names = _labels(typed_columns, chart.get("column_kind"), read_as, find)
    flat = _values([cell for _, cells in lines for cell in cells], read_as)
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
    typed: list[Snippet],
    kind: Snippet | None,
    read_as: str | None,
    find: Callable[[Snippet, Snippet], Entry],
) -> tuple[tuple[object, ...], tuple[str, ...]]:
    """As expressions index them, and as they print."""
    if read_as == "text" and all(one.isdecimal() and one == str(int(one[:9])) for one in typed):
        read_as = None  # A chart of text is still looked up by a roll.
    values = tuple(map(str, typed) if kind else alike(typed, read_as))
    seen = set()
    for value, one in zip(values, typed, strict=True):
        if value in seen:
            raise Fault.at(one.span, "duplicate-key", f'the label "{one}" is given twice')
        seen.add(value)
    return values, tuple(find(kind, one).name if kind else str(one) for one in typed)
