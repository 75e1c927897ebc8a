"""`rulewright list`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright import pipeline
from rulewright.cli.print_options import card_options, printing
from rulewright.cli.shared import EXISTING, FOLDER, fail, load_game, report, writing
from rulewright.diagnostics import Diagnostic, SourceFile, has_errors
from rulewright.emit.layout.worker_startup import warm_up
from rulewright.emit.present.print_options import PrintOptions
from rulewright.output.cache import Cache
from rulewright.output.folders import OutputRefusedError
from rulewright.output.publishing import MANIFEST
from rulewright.output.sources import write_sources

if TYPE_CHECKING:
    from rulewright.model.game import Game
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
    warm_up()
    judged = pipeline.load_guest(load_game(path), file)
    if (game := judged.value) is None:
        fail(judged.diagnostics)
    report(judged.diagnostics)
    lists = list(game.lists)
    if not lists:
        fail([_no_list(game, file)])
    with writing():
        _refuse_a_builds_folder(out)
        files = _print(game, options)
        ours = [name for name in files if _is_ours(out / name)]
        write_sources(out, files, replace=ours, advice=": move it, or choose another --out")
    for army, name in zip(lists, files, strict=True):
        click.echo(f"{click.style(str(out / name), bold=True)} {_verdict(army)}")


def _print(game: Game, options: PrintOptions) -> dict[str, bytes]:
    with printing(game.settings.id) as progress:
        made = pipeline.emit(game, ["lists"], Cache(None), options, progress)
    found = pipeline.in_order(made.diagnostics)
    if made.value is None or has_errors(found):
        fail(found)
    report(found)
    return {name.removeprefix("lists/"): pdf for name, pdf in made.value["lists"].items()}


def _verdict(army: ArmyList) -> str:
    totals = ", ".join(f"{name}: {value}" for name, value in army.totals)
    return f"{army.entry.name} is legal" + f" ({totals})" * bool(totals)


def _no_list(game: Game, file: Path) -> Diagnostic:
    plurals = [f'"{shape.plural}:"' for shape in game.shapes.values() if shape.listing]
    hint = (
        f"put it under {' or '.join(plurals)}"
        if plurals
        else 'a list is an entry of a kind whose schema has "x-list"'
    )
    return Diagnostic("no-list", "this file holds no army list", SourceFile(str(file)).at(), hint)


def _refuse_a_builds_folder(out: Path) -> None:
    """A later build may want the same names there."""
    real = out.resolve()
    if real.name == "lists" and (real.parent / MANIFEST).exists():
        raise OutputRefusedError(f"{out} holds the lists of a build: choose another --out")


def _is_ours(path: Path) -> bool:
    from rulewright.emit.outputs.lists import is_roster

    return path.is_file() and is_roster(path.read_bytes())
