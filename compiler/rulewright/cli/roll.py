"""`rulewright roll`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

import click

from rulewright.cli.asking import EXPRESSION_SETTINGS, evaluator_for, game_option, one_line
from rulewright.cli.shared import fail
from rulewright.diagnostics import Fault
from rulewright.runtime.log import Log
from rulewright.runtime.real_dice import RealDice
from rulewright.runtime.wanted import Wanted, WrongAnswer

if TYPE_CHECKING:
    from rulewright.language import Rolled


@click.command(context_settings=EXPRESSION_SETTINGS)
@click.argument("expression", metavar="EXPR")
@game_option
@click.option("--seed", type=int, help="The same seed gives the same roll.")
@click.option("--ask", is_flag=True, help="Use real dice and cards: type each when it is wanted.")
def roll(expression: str, game: Path | None, seed: int | None, ask: bool) -> None:
    """Roll an expression, a rule or a table, and show the dice and the effects that applied.

    \b
    Examples:
      rulewright roll "2d6 + 1"
      rulewright roll "kindle(3)" --game my_game --seed 7
      rulewright roll "kindle(3)" --game my_game --ask
      rulewright roll "Night weather" --game my_game
    """
    from rulewright.language.running.questions import question, rolls
    from rulewright.language.typing.dice_notation import explosion_notes

    if ask and seed is not None:
        raise click.UsageError("give either --seed or --ask")
    evaluator = evaluator_for(game)
    try:
        asked = question(evaluator, expression)
        for note in explosion_notes(asked.formula.body):
            click.echo(note, err=True)

        def rolled(log: Log) -> list[Rolled]:
            evaluator.renew()
            return rolls(evaluator, asked, log.source)

        if ask:
            call = RealDice(rolled)
            while call.wanted:
                _take_answers(call, call.wanted)
            results = call.result
        else:
            results = rolls(evaluator, asked, Random(seed))
    except Fault as fault:
        fail(fault.diagnostics)
    for one in results:
        click.echo(click.style(one_line(one.value), bold=True))
        for line in one.log:
            click.echo(f"  {one_line(line)}")


def _take_answers(call: RealDice[Any], wanted: Wanted) -> None:
    """Takes one typed line. If any of it is wrong, none of it counts."""
    for effect in wanted.effects:
        click.echo(f"  {one_line(effect)}", err=True)
    typed: str = click.prompt(one_line(wanted), err=True)
    if typed.strip() == "?":
        click.echo("\n".join(f"  {one_line(name)}" for name in wanted.choices), err=True)
    elif typed.strip() == "undo" and "undo" not in wanted.choices:
        call.undo()
    else:
        _answer(call, typed.replace(",", " ").split() if wanted.kind == "die" else [typed])


def _answer(call: RealDice[Any], answers: Sequence[str]) -> None:
    for taken, answer in enumerate(answers):
        try:
            call.answer(answer)
        except WrongAnswer as error:
            click.echo(f"  {one_line(error)}", err=True)
            for _ in range(taken):
                call.undo()
            return
