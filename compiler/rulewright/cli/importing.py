"""`rulewright import`."""

from pathlib import Path

import click

from rulewright.cli.shared import EXISTING, one_game_at, reported, writing
from rulewright.model.names import snake_case
from rulewright.output.sources import write_sources


def _renames(
    context: click.Context, option: click.Parameter, typed: tuple[str, ...]
) -> dict[str, str]:
    if not all("=" in one for one in typed):
        raise click.BadParameter('write HEADER=FIELD, as in "Rules=text"')
    return {header: key for header, _, key in (one.rpartition("=") for one in typed)}


def _encoding(context: click.Context, option: click.Parameter, typed: str | None) -> str | None:
    try:
        "a".encode(typed or "utf-8")
    except (LookupError, ValueError):
        raise click.BadParameter(f'"{typed}" is no encoding; try windows-1252') from None
    return typed


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--kind", required=True, help="What each row is, such as spell. A new kind gets a draft schema."
)
@click.option(
    "--game", type=EXISTING, help="The game to add to; by default, the one in this folder."
)
@click.option("--sheet", help="Which sheet of a workbook to read.")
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
def import_(
    file: Path,
    kind: str,
    game: Path | None,
    sheet: str | None,
    renames: dict[str, str],
    delimiter: str | None,
    encoding: str | None,
    header_row: int | None,
    to: str | None,
    force: bool,
) -> None:
    """Turn a CSV, XLSX or ODS spreadsheet into YAML.

    \b
    Examples:
      rulewright import monsters.xlsx --kind monster --game my_game
      rulewright import spells.csv --kind spell --column "Rules=text" --force
    """
    from rulewright.authoring.importing import history
    from rulewright.authoring.importing.entries import SheetSource
    from rulewright.authoring.importing.importer import import_sheet

    if not snake_case(kind):
        raise click.BadParameter("it must be a word", param_hint="--kind")
    if delimiter is not None and (len(delimiter) != 1 or delimiter in '" \r\n'):
        raise click.BadParameter(
            "it must be one character, and no quote or space", param_hint="--delimiter"
        )
    if to is not None and not to.endswith((".yaml", ".yml")):
        raise click.BadParameter("it must end in .yaml", param_hint="--to")
    folder = one_game_at(game)
    source = SheetSource(file, kind, sheet, delimiter, encoding, header_row, renames)
    imported = reported(import_sheet(source, folder, to, may_update=force))
    with writing():
        advice = ". Use --to for another file name, or --force to update the sheet's entries in it"
        replace = [history.FILE, *([imported.target] if force else [])]
        write_sources(folder, imported.files, replace=replace, advice=advice)
    for note in imported.notes:
        click.echo(note)
    for draft in imported.drafts:
        click.echo(f"Drafted {folder / draft}")
    noun = "entry" if imported.entries == 1 else "entries"
    click.echo(f"Wrote {imported.entries:,} {noun} to {folder / imported.target}")
