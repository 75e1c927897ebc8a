"""`rulewright build`."""

from pathlib import Path

import click

from rulewright import pipeline
from rulewright.cli.print_options import print_options, printing
from rulewright.cli.shared import EXISTING, FOLDER, games_at, report, tally, writing
from rulewright.diagnostics import did_you_mean
from rulewright.emit.present.print_options import PrintOptions
from rulewright.model.names import counted
from rulewright.source.discovery import repeated_ids


def _parts(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> list[str]:
    parts = [part.strip() for value in typed for part in value.split(",")]
    for part in parts:
        if part not in pipeline.PARTS:
            raise click.BadParameter(
                f'there is no part "{part}"; {did_you_mean(part, pipeline.PARTS)}'
            )
    return parts or list(pipeline.PARTS)


@click.command()
@click.argument("paths", nargs=-1, type=EXISTING)
@click.option(
    "--out",
    type=FOLDER,
    default="build",
    show_default=True,
    help="Each game gets a folder in this one.",
)
@click.option(
    "--only",
    multiple=True,
    callback=_parts,
    metavar="PARTS",
    help=f"Some of {','.join(pipeline.PARTS)}.",
)
@print_options
def build(paths: tuple[Path, ...], out: Path, only: list[str], options: PrintOptions) -> None:
    """Make the books, decks, lists, data and Python package of games.

    Each PATH is a game, or a folder with games below it.

    \b
    Examples:
      rulewright build
      rulewright build my_game --only decks
      rulewright build my_game --paper letter --layout duplex-short --low-ink
    """
    games = games_at(paths)
    clashes = repeated_ids(games)
    report(clashes.values())
    failed = bool(clashes)
    for path in (game for game in games if game not in clashes):
        with writing(), printing(path.resolve().name) as progress:
            outcome = pipeline.build(path, out, only, options, progress)
        report(outcome.diagnostics)
        if outcome.value is None:
            click.echo(f"{path.resolve().name}: not built; {tally(outcome.diagnostics)}", err=True)
            failed = True
        else:
            click.echo(_summary(outcome.value))
    if failed:
        raise click.exceptions.Exit(1)


def _summary(built: pipeline.Built) -> str:
    folder = click.style(f"{built.destination.folder}/", bold=True)
    if built.files is None:
        return f"{folder} is up to date"
    made = [*built.files.get("books", ())]
    made += [
        counted(len(built.files[part]), noun)
        for part, noun in (("decks", "deck file"), ("lists", "list"))
        if built.files.get(part)
    ]
    made += ["python/"] * ("python" in built.files) + built.files.get("data", [])
    return f"{folder} {', '.join(made) or 'has nothing of that sort'}"
