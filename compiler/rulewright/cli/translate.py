"""`rulewright translate`."""

from pathlib import Path

import click

from rulewright.authoring.translating import update_po
from rulewright.cli.shared import (
    EXISTING,
    base_option,
    given_layers,
    keep_language,
    one_game_at,
    reported,
)
from rulewright.cli.writing import writing
from rulewright.model.names import counted


@click.command()
@click.argument("language", metavar="LANG", callback=keep_language, expose_value=False)
@click.argument("path", required=False, type=EXISTING)
@base_option
def translate(path: Path | None) -> None:
    """Write translations/LANG.po with every word that a game prints, or bring it up to date.

    Fill it in with Poedit, Weblate or any text editor. Finished work is always kept.

    \b
    Examples:
      rulewright translate de
      rulewright translate pt-BR my_game
      rulewright build --language de
    """
    with writing():
        written = reported(update_po(one_game_at(path), given_layers()))
    counts = written.counts
    said = f"{counted(counts.total(), 'text')}, {counts['translated']:,} translated"
    if counts["fuzzy"]:
        said += f", {counts['fuzzy']:,} marked fuzzy to look at again"
    click.echo(f"{click.style(str(written.path), bold=True)} has {said}")
