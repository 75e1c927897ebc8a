"""`rulewright new`."""

import shlex
from pathlib import Path

import click

from rulewright import pipeline
from rulewright.authoring.new import starter_files
from rulewright.cli.shared import FOLDER, report, writing
from rulewright.output.sources import write_sources


@click.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
def new(folder: Path) -> None:
    """Start a small game that builds at once. Overwrites nothing.

    \b
    Example:
      rulewright new my_game
    """
    with writing():
        write_sources(folder, starter_files(folder))
        # The files point editors at the schema, so it must be there before the first build.
        report(pipeline.build(folder, folder / "build", ["data"]).diagnostics)
    click.echo(f"Started a game in {click.style(f'{folder}/', bold=True)}. Next:\n")
    click.echo(f"  cd {shlex.quote(str(folder))}")
    click.echo("  rulewright serve    # see each edit as you save it")
    click.echo("  rulewright build    # make the PDFs and the Python package")
