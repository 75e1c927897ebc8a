"""`rulewright odds`."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.cli.asking import EXPRESSION_SETTINGS, evaluator_for, game_option, one_line, padded
from rulewright.cli.shared import fail, format_option
from rulewright.diagnostics import Fault, Snippet
from rulewright.runtime.wording import decimal, percent

if TYPE_CHECKING:
    from rulewright.language import Evaluator, Expression
    from rulewright.language.running.questions import Spread

_BAR = 30
_LONGEST_FRACTION = 21
_LONGEST_OUTCOME = 60
_MOST_COMBINATIONS = 40


@click.command(context_settings=EXPRESSION_SETTINGS)
@click.argument("expression", metavar="EXPR")
@game_option
@click.option(
    "--field", "names", metavar="NAME", multiple=True, help="Show this field of a record alone."
)
@click.option(
    "--by-field/--whole",
    default=None,
    help="Show a record one field at a time, or in every combination. "
    "By default, text is by field if the combinations are too many or too long to read.",
)
@format_option("json", "JSON gives every chance as an exact fraction.")
def odds(
    expression: str, game: Path | None, names: tuple[str, ...], by_field: bool | None, form: str
) -> None:
    """Work out the exact odds of an expression, a rule or a table.

    \b
    Examples:
      rulewright odds "3d6 >= 14"
      rulewright odds 4d6kh3
      rulewright odds "kindle(3)" --game my_game --by-field
      rulewright odds "kindle(3)" --game my_game --field light --format json
    """
    from rulewright.language.running.field_odds import is_record, record_fields
    from rulewright.language.running.questions import field_spreads, question, spread_of
    from rulewright.language.typing.dice_notation import explosion_notes

    if names and by_field is False:
        raise click.UsageError("give either --field or --whole")
    evaluator = evaluator_for(game)
    try:
        asked = question(evaluator, expression)
        wanted = [Snippet.whole("--field", name) for name in names]
        may_split = by_field is None and form == "text" and is_record(evaluator, asked.type)
        whole = None if names or by_field else _whole_odds(asked, may_split=may_split)
        evaluator.renew()
        fields = record_fields(evaluator, asked, wanted) if whole is None else []
        spreads = field_spreads(evaluator, asked, fields)
    except Fault as fault:
        fail(fault.diagnostics)
    for note in explosion_notes(asked.formula.body):
        click.echo(f"{note}\n", err=True)
    if whole is not None and form == "json":
        click.echo(json.dumps(_as_data(evaluator, spread_of(whole, asked.type)), indent=2))
    elif whole is not None:
        click.echo("\n".join(_table(spread_of(whole, asked.type))))
    elif form == "json":
        each = {path: _as_data(evaluator, found) for path, found in spreads.items()}
        click.echo(json.dumps({"fields": each}, indent=2))
    else:
        click.echo(_by_field(spreads))


def _whole_odds(asked: Expression, *, may_split: bool) -> dict[object, Fraction] | None:
    """None for a record that is better shown by field."""
    try:
        whole = asked.odds()
    except Fault as fault:
        if not may_split or [found.code for found in fault.diagnostics] != ["limit"]:
            raise
        click.echo("By field, as there are too many combinations to list.\n", err=True)
        return None
    if not may_split or (
        len(whole) <= _MOST_COMBINATIONS
        and all(len(one_line(record)) <= _LONGEST_OUTCOME for record in whole)
    ):
        return whole
    click.echo(f"By field; --whole lists all {len(whole):,} combinations.\n", err=True)
    return None


def _as_data(evaluator: Evaluator, found: Spread) -> dict[str, object]:
    from rulewright.language.running.questions import as_json

    outcomes = [
        {"value": as_json(evaluator, one.value), "probability": str(one.chance)}
        for one in found.possibilities
    ]
    return {"outcomes": outcomes}


def _by_field(spreads: Mapping[str, Spread]) -> str:
    """A table for each field that can vary, and then a line for each that cannot."""
    fixed = {path: one for path, one in spreads.items() if len(one.possibilities) == 1}
    blocks = ["\n".join(_table(one, path)) for path, one in spreads.items() if path not in fixed]
    lines = (
        f"{path} is always {one_line(one.possibilities[0].value, _LONGEST_OUTCOME)}"
        for path, one in fixed.items()
    )
    return "\n\n".join(filter(None, [*blocks, "\n".join(lines)]))


def _table(found: Spread, heading: str = "outcome") -> Iterator[str]:
    each = found.possibilities
    columns = [[heading, *(one_line(one.value, _LONGEST_OUTCOME) for one in each)]]
    if all(_is_short(one.chance) for one in each):
        columns.append(["exact", *(str(one.chance) for one in each)])
    columns.append(["chance", *(percent(one.chance, 2) for one in each)])
    if found.mean is not None:
        columns.append(["at least", *(percent(one.at_least or 0, 2) for one in each)])
    tallest = max(one.chance for one in each)
    bars = ["", *("█" * round(_BAR * one.chance / tallest) for one in each)]
    aligned = [padded(cells, left=not n and found.mean is None) for n, cells in enumerate(columns)]
    for cells in zip(*aligned, bars, strict=True):
        yield "  ".join(cells).rstrip()
    if found.mean is not None:
        yield f"\nmean {_mean(found.mean)}"


def _mean(mean: Fraction) -> str:
    if mean.denominator == 1:
        return str(mean)
    return f"{decimal(mean, 2)} ({mean})" if _is_short(mean) else str(decimal(mean, 2))


def _is_short(number: Fraction) -> bool:
    return number.denominator.bit_length() < 64 and len(str(number)) <= _LONGEST_FRACTION
