"""What `build`, `export`, `diff --cards` and `list` do. None writes anything if it finds an error.

Each may raise OutputRefusedError, OSError or PrintError, for trouble that is not the game's.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rulewright.diagnostics import Fault, Outcome
from rulewright.emit.layout.errors import LayoutStoppedError
from rulewright.emit.layout.worker_startup import warm_up
from rulewright.emit.present.print_options import PrintOptions, Progress
from rulewright.frozen import frozen
from rulewright.model.folder import USUAL_LAYERS, GameFolder, LayerOptions
from rulewright.output import freshness
from rulewright.output.cache import Cache, digest
from rulewright.output.folders import cache_in, refuse_a_games_folder, refuse_covering
from rulewright.output.publishing import BuildFolder, Parts, refuse_a_builds_lists
from rulewright.pipeline.loading import in_order, load
from rulewright.pipeline.parts import PARTS
from rulewright.pipeline.pausing import Making, finished
from rulewright.source import discovery
from rulewright.source.bases import with_bases

if TYPE_CHECKING:
    from rulewright.emit.layout.print_run import PrintRun
    from rulewright.emit.outputs.exports.targets import Export
    from rulewright.emit.outputs.started import Files, Started
    from rulewright.model.game import Game
    from rulewright.model.printing import ArmyList

    _Starts = Mapping[str, Callable[[PrintRun], Started[Files]]]
    """For each part to make, the function that starts it."""

_AS_THE_GAME_SAYS = PrintOptions()


@frozen
class Built:
    game_name: str
    destination: BuildFolder
    files: Parts


def build(
    path: Path,
    out: Path,
    parts: Iterable[str] = PARTS,
    options: PrintOptions = _AS_THE_GAME_SAYS,
    progress: Progress | None = None,
) -> Outcome[Built | BuildFolder]:
    return finished(building(path, out, parts, options, progress))


def building(
    path: Path,
    out: Path,
    parts: Iterable[str],
    options: PrintOptions,
    progress: Progress | None = None,
    layers: LayerOptions = USUAL_LAYERS,
) -> Making[Built | BuildFolder]:
    """Gives only the BuildFolder if everything there was up to date."""
    wanted = {name: part for name, part in PARTS.items() if name in parts}
    try:
        folder, cache = with_bases(path, layers), cache_in(out)
    except Fault as fault:
        return Outcome(None, fault.diagnostics)
    refuse_covering(out, folder)

    def fingerprint() -> str:
        sources = (freshness.sources(one, discovery.all_files(one, out)) for one in folder.layers)
        return digest(*sources, repr(options), repr(layers.language), *wanted)

    inputs = fingerprint()
    if destination := BuildFolder.remembered(out, cache, inputs):
        return Outcome(destination)
    # A game with warnings is built each time, to show them, but its pages are in the cache.
    was_built = digest(inputs, "built")
    if any(part.needs_layout for part in wanted.values()) and cache.get(was_built) is None:
        warm_up()
    starts = {name: part.start for name, part in wanted.items()}
    outcome = yield from _load_and_publish(path, layers, out, starts, options, progress)
    if built := outcome.value:
        cache.put(was_built, b"")
        # A file saved during the build may or may not be in it.
        if not outcome.diagnostics and inputs == fingerprint():
            built.destination.remember(cache, inputs, built.files)
    return outcome


def exporting(
    path: Path,
    out: Path,
    wanted: Export,
    options: PrintOptions,
    progress: Progress | None = None,
    layers: LayerOptions = USUAL_LAYERS,
) -> Making[Built]:
    """Makes pictures of every card and piece, or the one PDF to print and play."""

    def start(run: PrintRun) -> Started[Files]:
        from rulewright.emit.outputs.exports.game import start_export
        from rulewright.emit.outputs.exports.targets import PRINT_AND_PLAY

        if wanted.target == PRINT_AND_PLAY:
            from rulewright.emit.outputs.print_and_play import start_print_and_play

            return start_print_and_play(run, wanted.folder)
        folder = _destination(run.game, out).folder / wanted.folder
        return start_export(run, replace(wanted, url=wanted.url or folder.resolve().as_uri()))

    refuse_covering(out, GameFolder.at(path))
    warm_up()
    return (
        yield from _load_and_publish(path, layers, out, {wanted.folder: start}, options, progress)
    )


def reprint(
    old: Game | None, new: Game, out: Path, options: PrintOptions, progress: Progress | None = None
) -> Outcome[dict[Path, int]]:
    """Makes sheets of the cards that `old` lacks. Gives each PDF with its number of cards."""
    from rulewright.emit.outputs.reprints import start_reprints

    refuse_covering(out, new.folder)
    counts: dict[str, int] = {}
    start = partial(start_reprints, old=old, counts=counts)
    outcome = finished(_publish(new, out, {"reprints": start}, options, progress))
    if outcome.value is None:
        return Outcome(None, outcome.diagnostics)
    folder = outcome.value.destination.folder
    return Outcome({folder / name: count for name, count in counts.items()}, outcome.diagnostics)


def print_lists(
    path: Path,
    file: Path,
    out: Path,
    options: PrintOptions,
    progress: Progress | None = None,
    layers: LayerOptions = USUAL_LAYERS,
) -> Outcome[dict[Path, ArmyList]]:
    """Judges a player's own file, and writes a PDF of each of its lists straight into `out`."""
    from rulewright.pipeline.players_lists import load_lists

    warm_up()
    judged = load_lists(path, file, layers)
    if (game := judged.value) is None:
        return Outcome(None, judged.diagnostics)
    refuse_a_builds_lists(out)
    from rulewright.emit.outputs.lists import is_roster, start_lists
    from rulewright.output.sources import write_sources

    starts = {"lists": partial(start_lists, folder="")}
    made = finished(_make(game, starts, Cache(None), options, progress))
    found = in_order([*judged.diagnostics, *made.diagnostics])
    if made.value is None:
        return Outcome(None, found)
    files = made.value["lists"]
    ours = [name for name in files if is_roster(out / name)]
    write_sources(out, files, replace=ours, advice=": move it, or choose another --out")
    return Outcome({out / name: army for name, army in zip(files, game.lists, strict=True)}, found)


def _load_and_publish(
    path: Path,
    layers: LayerOptions,
    out: Path,
    starts: _Starts,
    options: PrintOptions,
    progress: Progress | None,
) -> Making[Built]:
    loaded = load(path, out=out, layers=layers)
    if loaded.value is None:
        return Outcome(None, loaded.diagnostics)
    published = yield from _publish(loaded.value.game, out, starts, options, progress)
    return Outcome(published.value, in_order([*loaded.diagnostics, *published.diagnostics]))


def _publish(
    game: Game, out: Path, starts: _Starts, options: PrintOptions, progress: Progress | None
) -> Making[Built]:
    """Makes some parts, and puts them in the game's own folder inside `out`."""
    from rulewright.emit.outputs.editions import is_other_decks

    destination = _destination(game, out)
    for layer in game.folder.layers:
        refuse_a_games_folder(destination.folder, layer)
    made = yield from _make(game, starts, cache_in(out), options, progress)
    if made.value is None:
        return Outcome(None, made.diagnostics)
    destination.publish(made.value, partial(is_other_decks, options.decks))
    return Outcome(Built(game.settings.name, destination, made.value), made.diagnostics)


def _destination(game: Game, out: Path) -> BuildFolder:
    return BuildFolder(
        out, LayerOptions(language=game.folder.language).output_name(game.settings.id)
    )


def _make(
    game: Game, starts: _Starts, cache: Cache, options: PrintOptions, progress: Progress | None
) -> Making[Parts]:
    from rulewright.checks.allow import silence
    from rulewright.emit.layout.print_run import PrintRun
    from rulewright.emit.layout.workers import Workers
    from rulewright.emit.outputs.started import together

    try:
        with Workers(cache, progress) as workers:
            run = PrintRun(game, options, workers)
            # Every part is started before any is waited for, to keep all cores busy.
            finish = together({part: start(run) for part, start in starts.items()})
            yield
            made = finish()
    except LayoutStoppedError as stopped:
        made = Outcome(None, (stopped.diagnostic,))
    cache.trim()
    return Outcome(made.value, in_order(silence(game, made.diagnostics)))
