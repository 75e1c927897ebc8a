"""Every total that a table can be asked for has one row."""

from bisect import bisect_right
from collections.abc import Iterator
from math import inf

from rulewright.diagnostics import Diagnostic, Span
from rulewright.linking.core.table_totals import Range, reachable
from rulewright.runtime.tables import Row, Table, totals_text

_Run = tuple[float, float]
"""A Range whose open ends are infinite."""


def _run(totals: Range) -> _Run:
    return -inf if totals[0] is None else totals[0], inf if totals[1] is None else totals[1]


def _text(run: _Run) -> str:
    return totals_text(*(None if abs(end) == inf else int(end) for end in run))


class Coverage:
    def __init__(self, table: Table[Row]) -> None:
        self.table = table
        self.rows = [_run((row.lowest, row.highest)) for row in table.rows]
        if table.dice is None:
            self.wanted = [(min(low for low, _ in self.rows), max(high for _, high in self.rows))]
        else:
            self.wanted = list(
                map(_run, reachable(table.dice, table.lowest_modifier, table.highest_modifier))
            )

    def reached(self, run: _Run) -> Iterator[_Run]:
        """The parts of a run that the table can be asked for."""
        first = max(bisect_right(self.wanted, (run[0], inf)) - 1, 0)
        for low, high in (self.wanted[place] for place in range(first, len(self.wanted))):
            if low > run[1]:
                return
            if high >= run[0]:
                yield max(low, run[0]), min(high, run[1])

    def faults(self, table_span: Span, row_spans: list[Span]) -> Iterator[Diagnostic]:
        covered, last = -inf, None
        gaps: list[tuple[_Run, Span]] = []
        for place in sorted(range(len(self.rows)), key=self.rows.__getitem__):
            (low, high), span = self.rows[place], row_spans[place]
            if last is not None and low <= covered:
                message = (
                    f"{_text((low, min(high, covered)))} is also in the row on line {last.line}"
                )
                yield Diagnostic("table-overlap", message, span, "each total needs exactly one row")
            elif low > covered + 1:
                gaps.append(((covered + 1, low - 1), span))
            if not any(self.reached((low, high))):
                hint = "mend its roll, or keep it with allow: {unreachable-row: the reason}"
                message = (
                    f"{self._roll()} never gives {_text((low, high))}, so this row cannot come up"
                )
                yield Diagnostic("unreachable-row", message, span, hint, "warning")
            if high > covered:
                covered, last = high, span
        if covered < inf:
            gaps.append(((covered + 1, inf), last or table_span))
        for gap, span in gaps:
            if missing := list(self.reached(gap)):
                listed = ", ".join(map(_text, missing[:8])) + ("…" if len(missing) > 8 else "")
                hint = (
                    f"{self._roll()} can give it" if self.table.dice else "add a row, or widen one"
                )
                yield Diagnostic(
                    "table-gap", f'"{self.table.name}" has no row for {listed}', span, hint
                )

    def _roll(self) -> str:
        modifier = (self.table.lowest_modifier, self.table.highest_modifier)
        if modifier == (0, 0):
            return str(self.table.dice)
        return f"{self.table.dice} with a modifier of {totals_text(*modifier)}"
