"""`rulewright import`."""

from pathlib import Path

import click

from rulewright.cli.shared import (
    EXISTING,
    base_option,
    given_layers,
    one_game_at,
    reported,
)
from rulewright.cli.writing import writing
from rulewright.model.names import snake_case
from rulewright.output.sources import write_sources
from rulewright.source.sheets.options import SheetOptions, is_delimiter, is_encoding


def _renames(
    context: click.Context, option: click.Parameter, typed: tuple[str, ...]
) -> dict[str, str]:
    if not all("=" in one for one in typed):
        raise click.BadParameter('write HEADER=FIELD, as in "Rules=text"')
    return {header: key for header, _, key in (one.rpartition("=") for one in typed)}


def _encoding(context: click.Context, option: click.Parameter, typed: str | None) -> str | None:
    if typed and not is_encoding(typed):
        raise click.BadParameter(f'"{typed}" is no encoding; try windows-1252')
    return typed


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--kind", required=True, help="What each row is, such as spell. A new kind gets a draft schema."
)
@click.option(
    "--game", type=EXISTING, help="The game to add to; by default, the one in this folder."
)
@click.option(
    "--link",
    is_flag=True,
    help="Write no YAML: list the sheet in game.yaml, for every build to read.",
)
@click.option("--tab", "--sheet", "tab", help="Which sheet of a workbook to read.")
@click.option("--key", metavar="HEADER", help="The column that gives ids.")
@click.option(
    "--column",
    "renames",
    multiple=True,
    callback=_renames,
    metavar="HEADER=FIELD",
    help="Send a column, by header or letter, to a field; with no FIELD, leave it out.",
)
@click.option(
    "--delimiter", help="The separator of a CSV file, if not a comma, semicolon, tab or |."
)
@click.option(
    "--encoding",
    callback=_encoding,
    metavar="NAME",
    help="The encoding of a CSV file that is not UTF-8 or UTF-16, such as windows-1252.",
)
@click.option(
    "--header-row",
    type=click.IntRange(min=1),
    metavar="NUMBER",
    help="The row that holds the headers, if another is taken for it.",
)
@click.option(
    "--to", metavar="NAME", help="The file to write in the game; by default, the kind's plural."
)
@click.option(
    "--force", is_flag=True, help="If that file is there, update the sheet's entries in it."
)
@base_option
def import_(
    file: Path,
    kind: str,
    game: Path | None,
    link: bool,
    tab: str | None,
    key: str | None,
    renames: dict[str, str],
    delimiter: str | None,
    encoding: str | None,
    header_row: int | None,
    to: str | None,
    force: bool,
) -> None:
    """Turn a CSV, XLSX or ODS spreadsheet into YAML, or link it to a game.

    \b
    Examples:
      rulewright import ships.csv --kind ship --link --key No
      rulewright import monsters.xlsx --kind monster --game my_game
      rulewright import spells.csv --kind spell --column "Rules=text" --force
    """
    from rulewright.authoring.importing import history
    from rulewright.authoring.importing.importer import import_sheet

    if not snake_case(kind):
        raise click.BadParameter("it must be a word", param_hint="--kind")
    if delimiter is not None and not is_delimiter(delimiter):
        raise click.BadParameter(
            "it must be one character, and no quote or space", param_hint="--delimiter"
        )
    if to is not None and not to.endswith((".yaml", ".yml")):
        raise click.BadParameter("it must end in .yaml", param_hint="--to")
    if link and (to or force):
        raise click.UsageError("--link writes no YAML, so it takes neither --to nor --force")
    folder = one_game_at(game)
    source = SheetOptions(file, str(file), kind, tab, key, renames, header_row, delimiter, encoding)
    imported = reported(
        import_sheet(source, folder, to, may_update=force, link=link, layers=given_layers())
    )
    with writing():
        advice = ". Use --to for another file name, or --force to update the sheet's entries in it"
        replace = [history.FILE, *([imported.target] if force or link else [])]
        write_sources(folder, imported.files, replace=replace, advice=advice)
    for note in imported.notes:
        click.echo(note)
    for draft in imported.drafts:
        click.echo(f"Drafted {folder / draft}")
    noun = "entry" if imported.entries == 1 else "entries"
    count, target = f"{imported.entries:,} {noun}", folder / imported.target
    click.echo(f"Linked {file} in {target}: {count}" if link else f"Wrote {count} to {target}")
