"""Tables that lead to one another must let the rolling stop."""

from collections.abc import Iterator, Mapping
from math import prod

from rulewright.diagnostics import Diagnostic
from rulewright.model.game import Game
from rulewright.runtime.tables import Row, Table

_Leads = Mapping[Table[Row], list[tuple[float, tuple[Table[Row], ...]]]]
"""For each table, the chance and the `then` of each row that can come up."""

_STEPS = 1_000_000


def loop_faults(game: Game, leads: _Leads) -> Iterator[Diagnostic]:
    ending = _tables_that_end(leads, every_row=False)
    endless = {table: rows for table, rows in leads.items() if table not in ending}
    reported: set[Table[Row]] = set()
    for table in endless:
        path: dict[Table[Row], None] = {}
        while table not in path and table not in reported:
            path[table] = None
            table = next(one for _, then in endless[table] for one in then if one in endless)
        if table not in reported:
            loop = [*list(path)[list(path).index(table) :], table]
            message = f"rolling never ends: {' leads to '.join(one.name for one in loop[:12])}"
            hint = 'give one of these tables a row that can come up and has no "then"'
            yield Diagnostic("endless-loop", message, game.origins[table].span, hint)
        reported.update(path)
    if not endless and (unending := _table_that_may_not_end(leads)):
        message = (
            f'rolling on "{unending.name}" may never end: its rolls multiply faster than they stop'
        )
        yield Diagnostic(
            "endless-loop", message, game.origins[unending].span, 'take "then" from some rows'
        )


def _tables_that_end(leads: _Leads, *, every_row: bool) -> set[Table[Row]]:
    """The tables from which some row, or every row, comes to an end."""
    users: dict[Table[Row], set[Table[Row]]] = {table: set() for table in leads}
    for table, rows in leads.items():
        for following in {one for _, then in rows for one in then if one in leads}:
            users[following].add(table)
    quantifier = all if every_row else any
    ended: set[Table[Row]] = set()
    waiting = list(leads)
    while waiting:
        table = waiting.pop()
        rows_end = (
            all(one in ended or one not in leads for one in then) for _, then in leads[table]
        )
        if table not in ended and (not leads[table] or quantifier(rows_end)):
            ended.add(table)
            waiting += users[table]
    return ended


def _table_that_may_not_end(leads: _Leads) -> Table[Row] | None:
    """A table whose chance of ever stopping settles below certainty."""
    finite = _tables_that_end(leads, every_row=True)
    looping = {table: rows for table, rows in leads.items() if table not in finite}
    if not any(len(then) > 1 for rows in looping.values() for _, then in rows):
        return None
    stops = dict.fromkeys(looping, 0.0)
    for _ in range(min(5_000, _STEPS // sum(map(len, looping.values())))):
        before = stops
        stops = {
            table: sum(chance * prod(before.get(one, 1.0) for one in then) for chance, then in rows)
            for table, rows in looping.items()
        }
        if all(stops[table] - before[table] < 1e-10 for table in looping):
            return next((table for table in looping if 0 < stops[table] < 0.999), None)
    return None
