"""A player's own file, linked to a finished game.

Its entries join none of the catalogues that expressions see, so the book, the examples and the
checks of the game as a whole stay as their author left them.
"""

from dataclasses import replace
from pathlib import Path

from rulewright.diagnostics import Diagnostic, Outcome
from rulewright.frozen import frozen
from rulewright.kinds.entries import TypedEntry
from rulewright.kinds.reading import TypedGame, read_players_file
from rulewright.linking.game import Linked, army_lists
from rulewright.model.game import Game
from rulewright.runtime.entries import Entry
from rulewright.runtime.problems import not_the_players


@frozen
class PlayersEntries:
    entries: list[Entry]
    game: Game
    """With only the file's lists. An entry of the file hides the game's own of the same id."""


def link_players_file(linked: Linked, file: Path) -> Outcome[PlayersEntries]:
    linker, game = linked.linker, linked.game
    read = _players_entries(game, linker.game, file)
    assert read.value
    linker.derived.is_for_player = True
    try:
        entries = linker.add(read.value)
        lists = army_lists(linker, entries)
    finally:
        linker.derived.is_for_player = False
    origins = dict(game.origins) | {entry: linker.typed[entry].origin for entry in entries}
    with_entries = replace(game, catalogues=linker.index.catalogues, origins=origins, lists=lists)
    return Outcome(PlayersEntries(entries, with_entries), (*read.diagnostics, *linker.diagnostics))


def _players_entries(game: Game, typed: TypedGame, file: Path) -> Outcome[TypedGame]:
    """An entry that is not the player's to make is reported once, and left out."""
    plain = [
        shape
        for shape in game.kinds.values()
        if shape.is_content and not shape.core.compiled_fields
    ]
    read = read_players_file(typed, file, plain)
    assert read.value
    by_title = read.value.entries
    tests = (one.must_fail for each in by_title.values() for one in each.values())
    message = "only the game's own samples can say which checks they must fail"
    untrue = [
        Diagnostic("unknown-key", message, ids[0].span, "take it out") for ids in tests if ids
    ]
    kept = {title: each for title, each in by_title.items() if game.shapes[title].is_players}
    refused = [one for title in by_title if title not in kept for one in by_title[title].values()]
    places = [one.origin.extent for one in refused]
    others = (
        found
        for found in read.diagnostics
        if not any(place.start <= found.span.start < place.end for place in places)
    )
    return Outcome(
        replace(read.value, entries=kept, lost=(*read.value.lost, *places)),
        (*(_refusal(game, one) for one in refused), *untrue, *others),
    )


def _refusal(game: Game, entry: TypedEntry) -> Diagnostic:
    shape = entry.record.shape
    problem = not_the_players(shape.plural or "", entry.record.values["name"])
    if entry.id in game.catalogues[shape.name]:
        fix = f'take it out, and "{entry.id}" means the one in the game'
    else:
        fix = f"take it out, and choose among the game's {shape.plural}"
    hint = f'{fix}; an author who wants players to make them puts "x-player: true" in their schema'
    return Diagnostic(problem.check, problem.message, entry.origin.span, hint)
