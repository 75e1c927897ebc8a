"""A figure's expressions, worked out for every row and column."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from rulewright import limits
from rulewright.diagnostics import Fault, Snippet
from rulewright.kinds.entries import TypedEntry
from rulewright.language import Evaluator, decimal, percent, show
from rulewright.model.names import identifier, label
from rulewright.model.printing import Grid, SuppliedWord
from rulewright.model.types import ListOf, Primitive, Type

_RESULT, _CHANCE = SuppliedWord("result"), SuppliedWord("chance")


@dataclass(frozen=True)
class _RawGrid:
    """A Grid before its cells are put into words."""

    corner: str
    rows: list[object]
    columns: list[object]
    cells: list[list[object]]
    is_chance: list[bool]
    """For each column."""
    across: str = ""


def work_out(entry: TypedEntry, evaluator: Evaluator) -> Grid:
    figure = _FigureReader(entry, evaluator)
    table = figure.table()
    if entry.record.get("show") != "table" and not all(
        cell is None or isinstance(cell, int | Fraction) for line in table.cells for cell in line
    ):
        raise Fault.at(
            entry.origin.of("show"), "bad-figure", "only numbers can be drawn as a graph"
        )
    texts = (map(figure.words, line, table.is_chance) for line in table.cells)
    return Grid(
        corner=table.corner,
        columns=tuple(map(_printed, table.columns)),
        rows=tuple(map(_printed, table.rows)),
        cells=tuple(map(tuple, table.cells)),
        texts=tuple(map(tuple, texts)),
        across=table.across,
    )


def _printed(value: object) -> str:
    is_supplied = isinstance(value, bool | SuppliedWord)
    return SuppliedWord(show(value)) if is_supplied else show(value)


class _FigureReader:
    def __init__(self, entry: TypedEntry, evaluator: Evaluator) -> None:
        self.entry = entry
        self.evaluator = evaluator
        self.about = f'figure "{entry.id}"'
        self.scope: dict[str, Type] = {}
        self.axes: dict[str, list[object]] = {}
        for name, source in (entry.record.get("for") or {}).items():
            expression = evaluator.compile(source)
            if not isinstance(expression.type, ListOf):
                raise Fault.at(
                    source.span,
                    "bad-figure",
                    f'"{name}" needs a list to run over',
                    "such as range(1, 7)",
                )
            items = expression.value({}, self.about)
            assert isinstance(items, Iterable)
            self.scope[identifier(str(name))] = expression.type.item
            self.axes[identifier(str(name))] = list(items)
        self._limit(prod(map(len, self.axes.values())))

    def table(self) -> _RawGrid:
        value, odds = self.entry.record.get("value"), self.entry.record.get("odds")
        span = self.entry.origin.span
        if (value is None) == (odds is None):
            raise Fault.at(span, "bad-figure", 'a figure needs either "value" or "odds"')
        if odds is None and not self.axes:
            raise Fault.at(
                span, "bad-figure", 'a figure with a "value" needs "for": what its rows are'
            )
        if len(self.axes) == 2 and not isinstance(value, Snippet):
            message = 'with two names in "for", a figure needs a single "value"'
            raise Fault.at(self.entry.origin.of("for"), "bad-figure", message)
        if odds is not None:
            return self._odds(odds)
        if len(self.axes) == 2:
            return self._crossed(value)
        return self._columns(
            value if isinstance(value, dict) else {self.entry.record.get("name"): value}
        )

    def _crossed(self, source: Snippet) -> _RawGrid:
        (down, rows), (across, columns) = self.axes.items()
        value = self.evaluator.compile(source, self.scope)
        cells = [
            [value.value({down: row, across: column}, self.about) for column in columns]
            for row in rows
        ]
        return _RawGrid(
            label(down), rows, columns, cells, [value.is_chance] * len(columns), label(across)
        )

    def _columns(self, sources: dict[str, Snippet]) -> _RawGrid:
        ((down, rows),) = self.axes.items()
        self._limit(len(rows) * len(sources))
        values = [self.evaluator.compile(source, self.scope) for source in sources.values()]
        cells = [[value.value({down: row}, self.about) for value in values] for row in rows]
        return _RawGrid(
            label(down), rows, list(map(str, sources)), cells, [value.is_chance for value in values]
        )

    def _odds(self, source: Snippet) -> _RawGrid:
        roll = self.evaluator.compile(source, self.scope, dice=True)
        if not self.axes:
            odds = roll.odds({}, self.about)
            self._limit(len(odds))
            return _RawGrid(
                _RESULT, list(odds), [_CHANCE], [[share] for share in odds.values()], [True]
            )
        ((down, rows),) = self.axes.items()
        each = [roll.odds({down: row}, self.about) for row in rows]
        outcomes = list(dict.fromkeys(outcome for odds in each for outcome in odds))
        if roll.type in (Primitive.INT, Primitive.FRACTION, Primitive.BOOL):
            outcomes.sort()
        self._limit(len(rows) * len(outcomes))
        cells: list[list[object]] = [[odds.get(outcome) for outcome in outcomes] for odds in each]
        return _RawGrid(label(down), rows, outcomes, cells, [True] * len(outcomes), _RESULT)

    def _limit(self, cells: int) -> None:
        if not 0 < cells <= limits.FIGURE_CELLS:
            message = f"this figure has {cells:,} cells; it needs from 1 to {limits.FIGURE_CELLS:,}"
            raise Fault.at(self.entry.origin.span, "limit", message)

    def words(self, cell: object, is_chance: bool) -> str:
        form = self.entry.record.get("format") or ("percent" if is_chance else "decimal")
        if isinstance(cell, bool) or not isinstance(cell, int | Fraction) or form == "exact":
            return _printed(cell)
        if form == "percent":
            return percent(cell)
        return str(cell if isinstance(cell, int) else decimal(cell, 2))
