"""`rulewright list`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright import pipeline
from rulewright.cli.making import making
from rulewright.cli.print_options import card_options
from rulewright.cli.shared import EXISTING, FOLDER, one_game_at, reported
from rulewright.emit.present.print_options import PrintOptions

if TYPE_CHECKING:
    from rulewright.model.printing import ArmyList


@click.command("list")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--game", "path", type=EXISTING, help="The game whose rules judge it.")
@click.option("--out", type=FOLDER, default=".", help="For the PDFs; by default, this folder.")
@card_options
def army_list(file: Path, path: Path | None, out: Path, options: PrintOptions) -> None:
    """Judge a player's own army list, and print its roster and cards.

    \b
    Examples:
      rulewright list my_army.yaml --game my_game
      rulewright list my_army.yaml --game my_game --out print --paper letter
    """
    game = one_game_at(path)
    with making(game.resolve().name) as progress:
        outcome = pipeline.print_lists(game, file, out, options, progress)
    for pdf, army in reported(outcome).items():
        click.echo(f"{click.style(str(pdf), bold=True)} {_verdict(army)}")


def _verdict(army: ArmyList) -> str:
    totals = ", ".join(f"{name}: {value}" for name, value in army.totals)
    return f"{army.entry.name} is legal ({totals})" if totals else f"{army.entry.name} is legal"
