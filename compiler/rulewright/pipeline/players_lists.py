"""Judging a player's own file of lists, which needs no layout."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from rulewright.diagnostics import Diagnostic, Fault, Outcome, SourceFile, Span, has_errors
from rulewright.frozen import frozen
from rulewright.model.folder import USUAL_LAYERS, LayerOptions
from rulewright.pipeline.loading import in_order, load

if TYPE_CHECKING:
    from rulewright.linking.game import Linked
    from rulewright.linking.players_files import PlayersEntries
    from rulewright.model.game import Game
    from rulewright.runtime.entries import Entry


@frozen
class Verdict:
    """About one list of a file."""

    id: str | None
    """None if no list could be read."""
    totals: Mapping[str, object]
    """By their names in `x-list`. One that cannot be worked out is left out."""
    problems: tuple[tuple[int, Diagnostic], ...]
    """Each with its line in the player's file."""

    @property
    def is_legal(self) -> bool:
        return not has_errors(found for _, found in self.problems)


def load_players_file(linked: Linked, file: Path) -> Outcome[Game]:
    """Judges a player's own file. The game that it gives has only that file's lists."""
    players, found = _judged(linked, file)
    return Outcome(None if has_errors(found) else players.game, found)


def load_lists(path: Path, file: Path, layers: LayerOptions = USUAL_LAYERS) -> Outcome[Game]:
    """The same from a game's folder, for a file that must hold a list."""
    loaded = load(path, layers=layers)
    if loaded.value is None:
        return Outcome(None, loaded.diagnostics)
    judged = load_players_file(loaded.value, file)
    if judged.value and not judged.value.lists:
        return Outcome(None, in_order([*judged.diagnostics, _no_list(judged.value, file)]))
    return judged


def judge_lists(linked: Linked, file: Path) -> list[Verdict]:
    """A verdict for each list. A fault that belongs to none of them counts against them all."""
    players, found = _judged(linked, file)
    game = players.game
    lists = [entry for entry in players.entries if game.shape_of(entry).listing]
    if not lists:
        found = found if has_errors(found) else (_no_list(game, file), *found)
        return [Verdict(None, {}, tuple((_line(one, file, 1), one) for one in found))]
    own = {entry: _problems_of(players, entry, found, file) for entry in lists}
    claimed = set().union(*own.values())
    return [
        Verdict(
            entry.id,
            dict(_totals(linked, game, entry)),
            tuple(
                (_line(one, file, game.origins[entry].span.line), one)
                for one in found
                if one in own[entry] or one not in claimed
            ),
        )
        for entry in lists
    ]


def _judged(linked: Linked, file: Path) -> tuple[PlayersEntries, tuple[Diagnostic, ...]]:
    from rulewright.checks.allow import silence
    from rulewright.checks.judging import judge_entries
    from rulewright.linking.players_files import link_players_file

    read = link_players_file(linked, file)
    players = read.value
    assert players
    found = [*read.diagnostics, *judge_entries(linked, players.entries)]
    return players, in_order(silence(players.game, found))


def _totals(linked: Linked, game: Game, entry: Entry) -> Iterator[tuple[str, object]]:
    listing = game.shape_of(entry).listing
    assert listing
    for name, source in listing.totals:
        # Its fault is among the list's problems already.
        with suppress(Fault):
            yield str(name), linked.linker.evaluate(source, entry)
    if game.shape_of(entry).standard == "army":
        with suppress(Fault):
            yield from ((one.currency.id, one.amount) for one in getattr(entry, "spent", ()))


def _problems_of(
    players: PlayersEntries, army: Entry, found: tuple[Diagnostic, ...], file: Path
) -> set[Diagnostic]:
    """Those in a list, or in another entry of the file that it holds, such as a character."""
    game, held = players.game, set[object]()
    _add_held(game, army, set(players.entries), held)

    def is_about(one: Diagnostic, entry: Entry) -> bool:
        if _is_in(one.span, file):
            extent = game.origins[entry].extent
            return extent.start <= one.span.start < extent.end
        # An expression that has no value is reported in the game, and names the entry.
        return f'{game.shape_of(entry).name} "{entry.id}"' in one.message

    members = [entry for entry in players.entries if entry in held]
    return {one for one in found if any(is_about(one, entry) for entry in members)}


def _add_held(game: Game, value: object, among: set[Entry], held: set[object]) -> None:
    if isinstance(value, tuple | Mapping):
        for one in value.values() if isinstance(value, Mapping) else value:
            _add_held(game, one, among, held)
    elif shape := game.shapes.get(type(value).__name__):
        if shape.plural:
            if value in held or value not in among:
                return
            held.add(value)
        for field in (one for one in shape.fields if not one.derive):
            with suppress(Fault):
                _add_held(game, getattr(value, field.attribute), among, held)


def _is_in(span: Span, file: Path) -> bool:
    return span.file.path == str(file)


def _line(found: Diagnostic, file: Path, otherwise: int) -> int:
    return found.span.line if _is_in(found.span, file) else otherwise


def _no_list(game: Game, file: Path) -> Diagnostic:
    plurals = [f'"{shape.plural}:"' for shape in game.shapes.values() if shape.listing]
    hint = (
        f"put it under {' or '.join(plurals)}"
        if plurals
        else 'a list is an entry of a kind whose schema has "x-list"'
    )
    return Diagnostic("no-list", "this file holds no army list", SourceFile(str(file)).at(), hint)
