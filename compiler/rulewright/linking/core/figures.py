"""A figure's expressions, worked out for every row and column."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from math import prod
from typing import Any

from rulewright import limits
from rulewright.diagnostics import Fault, Snippet
from rulewright.frozen import frozen
from rulewright.kinds.entries import TypedEntry
from rulewright.language import Evaluator, decimal, show
from rulewright.language.running.field_odds import odds_by_field, record_fields
from rulewright.model.names import identifier, label
from rulewright.model.printing import Grid, SuppliedWord
from rulewright.model.types import ListOf, Primitive, Type
from rulewright.runtime.translated import TwoSided

_RESULT, _CHANCE = SuppliedWord("result"), SuppliedWord("chance")


@frozen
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
    if _standard(entry, "balance") is not None:
        for key in ("for", "value", "odds", "fields"):
            if _standard(entry, key):
                message = f'a figure with "balance" cannot have "{key}" too'
                raise Fault.at(entry.origin.of(key), "bad-figure", message)
        from rulewright.linking.balance.figure import balance_grids

        first, *others = balance_grids(entry, evaluator)
    else:
        figure = _FigureReader(entry, evaluator)
        first, *others = map(figure.in_words, figure.tables())
    return replace(first, following=tuple(others))


def _standard(entry: TypedEntry, key: str) -> Any:
    """None if the game has a field of its own by that name."""
    return entry.record.get(key) if key in entry.record.form.standard_keys else None


class _FigureReader:
    def __init__(self, entry: TypedEntry, evaluator: Evaluator) -> None:
        self.entry = entry
        self.evaluator = evaluator
        self.locale = evaluator.vocabulary.locale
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

    def in_words(self, table: _RawGrid) -> Grid:
        if self.entry.record.get("show") != "table" and not all(
            cell is None or isinstance(cell, int | Fraction)
            for line in table.cells
            for cell in line
        ):
            message = "only numbers can be drawn as a graph"
            raise Fault.at(self.entry.origin.of("show"), "bad-figure", message)
        texts = (map(self._words, line, table.is_chance) for line in table.cells)
        return Grid(
            corner=table.corner,
            columns=tuple(map(self._printed, table.columns)),
            rows=tuple(map(self._printed, table.rows)),
            cells=tuple(map(tuple, table.cells)),
            texts=tuple(map(tuple, texts)),
            across=table.across,
        )

    def tables(self) -> list[_RawGrid]:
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
        if _standard(self.entry, "fields"):
            hint = "in a value, read the field with a dot, as in mean(kindle(3).light)"
            raise Fault.at(
                self.entry.origin.of("fields"), "bad-figure", '"fields" needs "odds"', hint
            )
        if len(self.axes) == 2:
            return [self._crossed(value)]
        name = self.entry.record.get("name")
        return [self._columns(value if isinstance(value, dict) else {name: value})]

    def _crossed(self, source: Snippet) -> _RawGrid:
        (down, rows), (across, columns) = self.axes.items()
        value = self.evaluator.compile(source, self.scope)
        cells = [
            [value.value({down: row, across: column}, self.about) for column in columns]
            for row in rows
        ]
        return _RawGrid(
            self._label(label(down)),
            rows,
            columns,
            cells,
            [value.is_chance] * len(columns),
            self._label(label(across)),
        )

    def _columns(self, sources: dict[str, Snippet]) -> _RawGrid:
        ((down, rows),) = self.axes.items()
        self._limit(len(rows) * len(sources))
        values = [self.evaluator.compile(source, self.scope) for source in sources.values()]
        cells = [[value.value({down: row}, self.about) for value in values] for row in rows]
        return _RawGrid(
            self._label(label(down)),
            rows,
            list(map(self._label, sources)),
            cells,
            [value.is_chance for value in values],
        )

    def _odds(self, source: Snippet) -> list[_RawGrid]:
        roll = self.evaluator.compile(source, self.scope, dice=True)
        wanted = _standard(self.entry, "fields")
        fields = record_fields(self.evaluator, roll, wanted) if wanted else []
        cases = [{down: row} for down, rows in self.axes.items() for row in rows] or [{}]
        if not fields:
            each = [roll.odds(case, self.about) for case in cases]
            return [self._outcomes(_RESULT, roll.type, each)]
        by_case = [odds_by_field(self.evaluator, roll, fields, case, self.about) for case in cases]
        return [
            self._outcomes(self._label(label(field.path.replace(".", " "))), field.type, each)
            for field, *each in zip(fields, *by_case, strict=True)
        ]

    def _outcomes(self, heading: str, type_: Type, each: list[dict[Any, Fraction]]) -> _RawGrid:
        """`each` has the odds for every row of "for", or else just one."""
        outcomes = list(dict.fromkeys(outcome for odds in each for outcome in odds))
        self._limit(len(each) * len(outcomes))
        if not self.axes:
            return _RawGrid(heading, outcomes, [_CHANCE], [[s] for s in each[0].values()], [True])
        ((down, rows),) = self.axes.items()
        if type_ in (Primitive.INT, Primitive.FRACTION, Primitive.BOOL):
            outcomes.sort()
        cells: list[list[object]] = [[odds.get(outcome) for outcome in outcomes] for odds in each]
        return _RawGrid(
            self._label(label(down)), rows, outcomes, cells, [True] * len(outcomes), heading
        )

    def _label(self, text: str) -> str:
        if isinstance(text, TwoSided):  # It is the figure's own name.
            return text
        translations = self.evaluator.vocabulary.translations
        return translations.label(str(text), self.entry.origin.span, self.about)

    def _limit(self, cells: int) -> None:
        if not 0 < cells <= limits.FIGURE_CELLS:
            message = f"this figure has {cells:,} cells; it needs from 1 to {limits.FIGURE_CELLS:,}"
            raise Fault.at(self.entry.origin.span, "limit", message)

    def _words(self, cell: object, is_chance: bool) -> str:
        form = self.entry.record.get("format") or ("percent" if is_chance else "decimal")
        if isinstance(cell, bool) or not isinstance(cell, int | Fraction) or form == "exact":
            return self._printed(cell)
        if form == "percent":
            return self.locale.percent(cell)
        return self.locale.show(cell if isinstance(cell, int) else decimal(cell, 2))

    def _printed(self, value: object) -> str:
        is_supplied = isinstance(value, bool | SuppliedWord)
        return SuppliedWord(show(value)) if is_supplied else self.locale.show(value)
