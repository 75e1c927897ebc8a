"""The stages in order. Each imports its own tools, so a build with nothing to do stays quick."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from rulewright.diagnostics import Diagnostic, Outcome, has_errors
from rulewright.emit.layout.worker_startup import warm_up
from rulewright.emit.present.print_options import PrintOptions, Progress
from rulewright.model.folder import GameFolder
from rulewright.output import freshness
from rulewright.output.cache import Cache, digest
from rulewright.output.folders import cache_in, refuse_a_games_folder, refuse_covering
from rulewright.output.publishing import Destination
from rulewright.source import discovery

if TYPE_CHECKING:
    from rulewright.emit.layout.print_run import PrintRun, Started
    from rulewright.linking.game import Linked
    from rulewright.model.game import Game

PARTS = ("python", "data", "books", "decks", "lists")
_AS_THE_GAME_SAYS = PrintOptions()


@dataclass(frozen=True)
class Built:
    destination: Destination
    files: dict[str, list[str]] | None
    """By part; None if everything was up to date."""


def load(path: Path, *, out: Path | None = None) -> Outcome[Linked]:
    """Everything that needs no layout. There is a value only if there are no errors."""
    from rulewright.checks.allow import silence, unused_allows
    from rulewright.checks.whole_game import check_game
    from rulewright.emit.outputs.early_checks import print_faults
    from rulewright.kinds.reading import read_game
    from rulewright.linking.game import link

    typed = read_game(GameFolder.at(path), out)
    assert typed.value
    linked = link(typed.value)
    found = [*typed.diagnostics, *linked.diagnostics]
    if linked.value:
        game = linked.value.game
        found += [*check_game(linked.value), *print_faults(game)]
        found = silence(game, found) + ([] if has_errors(found) else [*unused_allows(game, found)])
    return Outcome(None if has_errors(found) else linked.value, in_order(found))


def load_guest(linked: Linked, file: Path) -> Outcome[Game]:
    """Judges a player's own file. The game that it gives has only that file's lists."""
    from rulewright.checks.allow import silence
    from rulewright.checks.judging import judge_entries
    from rulewright.linking.guests import admit

    admitted = admit(linked, file)
    assert admitted.value
    game, entries = admitted.value.game, admitted.value.entries
    found = silence(game, [*admitted.diagnostics, *judge_entries(game, linked.evaluator, entries)])
    return Outcome(None if has_errors(found) else game, in_order(found))


def build(
    path: Path,
    out: Path,
    parts: Iterable[str] = PARTS,
    options: PrintOptions = _AS_THE_GAME_SAYS,
    progress: Progress | None = None,
) -> Outcome[Built]:
    """Writes nothing unless the game is sound. Raises OutputRefusedError, OSError, PrintError."""
    folder, wanted = GameFolder.at(path), [part for part in PARTS if part in parts]
    refuse_covering(out, folder)
    cache = cache_in(out)

    def fingerprint() -> str:
        sources = freshness.sources(folder, discovery.all_files(folder, out))
        return digest(sources, repr(options), *wanted)

    inputs = fingerprint()
    if destination := Destination.remembered(out, cache, inputs):
        return Outcome(Built(destination, None))
    # A game with warnings is built each time, to show them, but its pages are in the cache.
    was_built = digest(inputs, "built")
    if {"books", "decks", "lists"} & {*wanted} and cache.get(was_built) is None:
        warm_up()
    loaded = load(path, out=out)
    if loaded.value is None:
        return Outcome(None, loaded.diagnostics)
    game = loaded.value.game
    destination = Destination(out, game.settings.id)
    refuse_a_games_folder(destination.folder, folder)
    made = emit(game, wanted, cache, options, progress)
    found = in_order([*loaded.diagnostics, *made.diagnostics])
    if made.value is None or has_errors(found):
        return Outcome(None, found)
    destination.publish(made.value)
    cache.put(was_built, b"")
    # A file saved during the build may or may not be in it.
    if not found and inputs == fingerprint():
        destination.remember(cache, inputs, made.value)
    cache.trim()
    return Outcome(
        Built(destination, {part: list(files) for part, files in made.value.items()}), found
    )


def emit(
    game: Game,
    parts: list[str],
    cache: Cache,
    options: PrintOptions = _AS_THE_GAME_SAYS,
    progress: Progress | None = None,
) -> Outcome[dict[str, dict[str, bytes]]]:
    from rulewright.checks.allow import silence
    from rulewright.emit.layout.print_run import PrintRun
    from rulewright.emit.layout.workers import Workers

    found: list[Diagnostic] = []
    with Workers(cache, progress) as workers:
        started = _start_printing(PrintRun(game, options, workers), parts)
        made = _code_and_data(game, parts)
        for part, files in started.items():
            outcomes = {name: finish() for name, finish in files.items()}
            made[part] = {name: one.value for name, one in outcomes.items() if one.value}
            found += [fault for one in outcomes.values() for fault in one.diagnostics]
    return Outcome(made, tuple(silence(game, found)))


def _start_printing(run: PrintRun, parts: list[str]) -> dict[str, dict[str, Started]]:
    """Every part's layout is submitted before any is waited for, to keep all cores busy."""
    started: dict[str, dict[str, Started]] = {}
    if "books" in parts:
        from rulewright.emit.outputs.books import start_books

        started["books"] = start_books(run)
    if "decks" in parts:
        from rulewright.emit.outputs.decks import start_decks

        started["decks"] = start_decks(run)
    if "lists" in parts:
        from rulewright.emit.outputs.lists import start_lists

        lists = start_lists(run, run.game.lists)
        started["lists"] = {f"lists/{name}": one for name, one in lists.items()}
    return started


def _code_and_data(game: Game, parts: list[str]) -> dict[str, dict[str, bytes]]:
    made: dict[str, dict[str, bytes]] = {}
    if "python" in parts:
        from rulewright.emit.outputs.python.package import package_files

        made["python"] = package_files(game)
    if "data" in parts:
        from rulewright.emit.outputs.data import data_files

        made["data"] = data_files(game)
    return made


def in_order(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """Each once, errors first, and otherwise as the stages found them: causes before effects."""
    return tuple(sorted(dict.fromkeys(diagnostics), key=lambda found: found.severity))
