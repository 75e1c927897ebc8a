"""`rulewright new`."""

import shlex
from pathlib import Path

import click

from rulewright import pipeline
from rulewright.authoring.new import starter_files
from rulewright.cli.shared import FOLDER, report
from rulewright.cli.writing import writing
from rulewright.output.sources import write_sources


@click.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
@click.option(
    "--kind",
    type=click.Choice(["plain", "wargame", "cards", "rpg"], case_sensitive=False),
    default="plain",
    help="The sort of game: an army book, a card game from a spreadsheet, or a role-playing game.",
)
def new(folder: Path, kind: str) -> None:
    """Start a small game that builds at once. Overwrites nothing.

    \b
    Examples:
      rulewright new my_game
      rulewright new my_war --kind wargame
    """
    with writing():
        write_sources(folder, files := starter_files(folder, kind))
        # The files point editors at the schema, so it must be there before the first build.
        report(pipeline.build(folder, folder / "build", ["data"]).diagnostics)
    click.echo(f"Started a game in {click.style(f'{folder}/', bold=True)}. Next:\n")
    click.echo(f"  cd {shlex.quote(str(folder))}")
    click.echo("  rulewright serve    # see each edit as you save it")
    click.echo("  rulewright build    # make the PDFs and the Python package")
    for name in files:
        if name.startswith("_players/"):
            click.echo(f"  rulewright list {name}    # judge and print a player's own file")
