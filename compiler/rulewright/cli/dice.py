"""`rulewright odds`."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.cli.asking import EXPRESSION_SETTINGS, evaluator_for, game_option, one_line, padded
from rulewright.cli.shared import fail, format_option
from rulewright.diagnostics import Fault, Snippet
from rulewright.runtime.wording import decimal, percent

if TYPE_CHECKING:
    from rulewright.language import Evaluator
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
    from rulewright.language.running.questions import question, spread_of, spreads_by_field
    from rulewright.language.typing.dice_notation import explosion_notes

    if names and by_field is False:
        raise click.UsageError("give either --field or --whole")
    evaluator = evaluator_for(game)
    try:
        asked = question(evaluator, expression)
        wanted = [Snippet.whole("--field", name) for name in names]
        fields = record_fields(evaluator, asked, wanted) if names or by_field else []
        whole = asked.odds()
        for note in explosion_notes(asked.formula.body):
            click.echo(f"{note}\n", err=True)
        is_free = by_field is None and not names and form == "text"
        if is_free and is_record(evaluator, asked.type) and not _is_readable(whole):
            fields = record_fields(evaluator, asked)
            click.echo(f"By field; --whole lists all {len(whole):,} combinations.\n", err=True)
        spreads = spreads_by_field(whole, fields)
    except Fault as fault:
        fail(fault.diagnostics)
    if form == "json":
        each = {path: _as_data(evaluator, found) for path, found in spreads.items()}
        data = {"fields": each} if fields else _as_data(evaluator, spread_of(whole, asked.type))
        click.echo(json.dumps(data, indent=2))
    elif fields:
        click.echo(_by_field(spreads))
    else:
        click.echo("\n".join(_table(spread_of(whole, asked.type))))


def _is_readable(whole: Collection[object]) -> bool:
    return len(whole) <= _MOST_COMBINATIONS and all(
        len(one_line(record)) <= _LONGEST_OUTCOME for record in whole
    )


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
