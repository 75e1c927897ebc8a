"""`rulewright export`."""

from dataclasses import replace
from pathlib import Path

import click

from rulewright import pipeline
from rulewright.cli.print_options import printing
from rulewright.cli.shared import EXISTING, FOLDER, games_at, report, tally, writing
from rulewright.diagnostics import Outcome
from rulewright.emit.layout.worker_startup import warm_up
from rulewright.emit.outputs.exports.targets import PRINT_DPI, TARGETS, Export
from rulewright.emit.present.print_options import PrintOptions, Progress
from rulewright.model.folder import GameFolder
from rulewright.model.names import counted
from rulewright.output.folders import cache_in, refuse_a_games_folder, refuse_covering
from rulewright.output.publishing import Destination

_ONLY_HERE = (
    "\nThe saved object holds the path of this folder, so it works only on this computer:"
    "\nother players will see no pictures. To share it or play online, export again with"
    "\n--url and the address where you will upload them."
)


@click.command()
@click.argument("target", type=click.Choice(TARGETS))
@click.argument("path", required=False, type=EXISTING)
@click.option("--out", type=FOLDER, default="build", show_default=True, help="As for build.")
@click.option("--dpi", type=click.IntRange(30, 1200), help=f"For png. The default is {PRINT_DPI}.")
@click.option("--url", help="For tts: where you will upload the pictures, to play online.")
@click.option("--low-ink", is_flag=True, help="Lines in place of filled areas.")
def export(
    target: str, path: Path | None, out: Path, dpi: int | None, url: str | None, low_ink: bool
) -> None:
    """Make pictures of every deck's cards.

    png is the bare cards; gamecrafter and mpc (MakePlayingCards) have those shops' sizes and
    bleed; tts is for Tabletop Simulator.

    \b
    Examples:
      rulewright export png my_game --dpi 150
      rulewright export gamecrafter my_game
      rulewright export tts my_game --url https://example.org/my_game
    """
    for option, given, only in (("--dpi", dpi, "png"), ("--url", url, "tts")):
        if given and target != only:
            raise click.UsageError(f"{option} is only for {only}")
    wanted = Export(target, dpi or PRINT_DPI, (url or "").rstrip("/"))
    warm_up()
    failed = False
    for game in games_at([path] if path else []):
        name = game.resolve().name
        with writing(), printing(name) as progress:
            outcome = _export(game, out, wanted, PrintOptions(low_ink=low_ink), progress)
        report(outcome.diagnostics)
        if outcome.value is None:
            click.echo(f"{name}: not exported; {tally(outcome.diagnostics)}", err=True)
            failed = True
        else:
            click.echo(outcome.value)
    if failed:
        raise click.exceptions.Exit(1)


def _export(
    path: Path, out: Path, wanted: Export, options: PrintOptions, progress: Progress | None
) -> Outcome[str]:
    """Gives the text that says what was made."""
    from rulewright.checks.allow import silence
    from rulewright.emit.layout.print_run import PrintRun
    from rulewright.emit.layout.workers import Workers
    from rulewright.emit.outputs.exports.decks import export_files

    refuse_covering(out, GameFolder.at(path))
    loaded = pipeline.load(path, out=out)
    if loaded.value is None:
        return Outcome(None, loaded.diagnostics)
    game, cache = loaded.value.game, cache_in(out)
    destination = Destination(out, game.settings.id)
    refuse_a_games_folder(destination.folder, game.folder)
    folder = destination.folder / wanted.folder
    with Workers(cache, progress) as workers:
        placed = replace(wanted, url=wanted.url or folder.resolve().as_uri())
        made = export_files(PrintRun(game, options, workers), placed)
    found = pipeline.in_order([*loaded.diagnostics, *silence(game, made.diagnostics)])
    if made.value is None:
        return Outcome(None, found)
    destination.publish({wanted.folder: made.value})
    cache.trim()
    if not made.value:
        return Outcome(f"{game.settings.name} has no decks to export", found)
    pictures = sum(name.endswith(".png") for name in made.value)
    said = f"{click.style(f'{folder}/', bold=True)} {counted(pictures, 'picture')}"
    if wanted.target == "tts" and not wanted.url:
        said += _ONLY_HERE
    return Outcome(said, found)
