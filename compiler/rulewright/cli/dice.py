"""`rulewright odds` and `rulewright roll`."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import click

from rulewright.cli.shared import EXISTING, fail, format_option, load_game
from rulewright.diagnostics import Fault
from rulewright.runtime.wording import decimal, percent, show

if TYPE_CHECKING:
    from rulewright.language import Evaluator
    from rulewright.language.running.questions import Spread

_BAR = 30
_LONGEST_FRACTION = 21
_LONGEST_OUTCOME = 60
_game_option = click.option(
    "--game", type=EXISTING, help="The game to use; by default, the one in this folder, if any."
)
# So that an expression may start with a minus sign.
_SETTINGS = {"ignore_unknown_options": True}


def _evaluator(game: Path | None) -> Evaluator:
    from rulewright.language import Evaluator, Vocabulary

    if game is None and not Path("game.yaml").exists():
        return Evaluator(Vocabulary())
    return load_game(game).evaluator


@click.command(context_settings=_SETTINGS)
@click.argument("expression", metavar="EXPR")
@_game_option
@format_option("json", "JSON gives every chance as an exact fraction.")
def odds(expression: str, game: Path | None, form: str) -> None:
    """Work out the exact odds of an expression, a rule or a table.

    \b
    Examples:
      rulewright odds "3d6 >= 14"
      rulewright odds "sum(pool(4, 6)[1:])"
      rulewright odds "kindle(3).light" --game my_game --format json
    """
    from rulewright.language.running.questions import as_json, question, spread

    evaluator = _evaluator(game)
    try:
        found = spread(question(evaluator, expression))
    except Fault as fault:
        fail(fault.diagnostics)
    if form == "text":
        click.echo("\n".join(_table(found)))
        return
    outcomes = [
        {"value": as_json(evaluator, one.value), "probability": str(one.chance)}
        for one in found.possibilities
    ]
    click.echo(json.dumps({"outcomes": outcomes}, indent=2))


def _table(found: Spread) -> Iterator[str]:
    each = found.possibilities
    columns = [["outcome", *(_one_line(one.value, _LONGEST_OUTCOME) for one in each)]]
    if all(_is_short(one.chance) for one in each):
        columns.append(["exact", *(str(one.chance) for one in each)])
    columns.append(["chance", *(percent(one.chance, 2) for one in each)])
    if found.mean is not None:
        columns.append(["at least", *(percent(one.at_least or 0, 2) for one in each)])
    tallest = max(one.chance for one in each)
    bars = ["", *("█" * round(_BAR * one.chance / tallest) for one in each)]
    padded = [_padded(cells, left=not n and found.mean is None) for n, cells in enumerate(columns)]
    for cells in zip(*padded, bars, strict=True):
        yield "  ".join(cells).rstrip()
    if found.mean is not None:
        yield f"\nmean {_mean(found.mean)}"


def _mean(mean: Fraction) -> str:
    if mean.denominator == 1:
        return str(mean)
    return f"{decimal(mean, 2)} ({mean})" if _is_short(mean) else str(decimal(mean, 2))


def _is_short(number: Fraction) -> bool:
    return number.denominator.bit_length() < 64 and len(str(number)) <= _LONGEST_FRACTION


def _padded(cells: Sequence[str], *, left: bool) -> list[str]:
    width = max(map(len, cells))
    return [cell.ljust(width) if left else cell.rjust(width) for cell in cells]


def _one_line(value: object, longest: int | None = None) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in show(value))
    line = " ".join(printable.split()) or "(empty)"
    return line if longest is None or len(line) <= longest else f"{line[: longest - 1]}…"


@click.command(context_settings=_SETTINGS)
@click.argument("expression", metavar="EXPR")
@_game_option
@click.option("--seed", type=int, help="The same seed gives the same roll.")
def roll(expression: str, game: Path | None, seed: int | None) -> None:
    """Roll an expression, a rule or a table, and show the dice.

    \b
    Examples:
      rulewright roll "2d6 + 1"
      rulewright roll "kindle(3)" --game my_game --seed 7
      rulewright roll "Night weather" --game my_game
    """
    from rulewright.language.running.questions import question, rolls

    evaluator = _evaluator(game)
    try:
        results = rolls(evaluator, question(evaluator, expression), Random(seed))
    except Fault as fault:
        fail(fault.diagnostics)
    for rolled in results:
        click.echo(click.style(_one_line(rolled.value), bold=True))
        for throw in rolled.throws:
            click.echo(f"  {_one_line(throw)}")
