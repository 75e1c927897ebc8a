"""Roll tables and their rows."""

from contextlib import suppress
from fractions import Fraction
from typing import Any

from rulewright.diagnostics import AlreadyReported, Fault, Span
from rulewright.kinds.entries import TypedEntry
from rulewright.kinds.typed import TypedRecord
from rulewright.linking.core.base import ComputeField, KindFields
from rulewright.linking.core.table_ranges import dice_of, modifier_of, row_chances, row_ranges
from rulewright.model.types import Named, Type


class TableFields(KindFields):
    def computed(self) -> dict[str, ComputeField]:
        return {
            "dice": lambda _, record: dice_of(record),
            "lowest_modifier": lambda _, record: modifier_of(record)[0],
            "highest_modifier": lambda _, record: modifier_of(record)[1],
            "rows": self._rows,
        }

    def type_arguments(self, entry: Any, typed: TypedEntry) -> tuple[Type, ...]:
        assert typed.row_title
        return (Named(typed.row_title),)

    def _rows(self, table: Any, record: TypedRecord) -> object:
        rows: list[TypedRecord] = record.get("rows")
        try:
            ranges = row_ranges(rows, table.dice, (table.lowest_modifier, table.highest_modifier))
        except Fault:
            # The rows' own prose and references are still worth checking.
            self.linker.realise(rows, table)
            raise
        return tuple(
            self.linker.make(row, table, lowest=lowest, highest=highest)
            for row, (lowest, highest) in zip(rows, ranges, strict=True)
        )


class RowFields(KindFields):
    def computed(self) -> dict[str, ComputeField]:
        # A table gives its rows their totals. A record of the same schema elsewhere has none.
        return {
            "lowest": lambda row, record: None,
            "highest": lambda row, record: None,
            "text": lambda row, record: self.linker.realise(record.get("text") or "", row),
        }


def chances_by_table(tables: list[tuple[Any, TypedEntry]]) -> dict[Any, tuple[Fraction, ...]]:
    """The chance of each row, for the tables that have dice and no error."""
    chances = {}
    for table, _ in tables:
        with suppress(AlreadyReported):
            if table.dice:
                chances[table] = row_chances(table)
    return chances


def row_spans(table: TypedEntry) -> list[Span]:
    """Where each row's `roll` was typed, or else the row."""
    return [row.node.get("roll", row.node).span for row in table.record.values.get("rows", ())]
