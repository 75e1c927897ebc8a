"""A player's own file, linked to a finished game.

Its entries join none of the catalogues that expressions see, so the book, the examples and the
checks of the game as a whole stay as their author left them.
"""

from dataclasses import dataclass, replace
from pathlib import Path

from rulewright.diagnostics import Outcome
from rulewright.kinds.reading import read_guest
from rulewright.linking.game import Linked, army_lists
from rulewright.linking.shapes import COMPILED_FIELDS
from rulewright.model.game import Game
from rulewright.runtime.entries import Entry


@dataclass(frozen=True)
class Guests:
    entries: list[Entry]
    game: Game
    """With only the file's lists. An entry of the file hides the game's own of the same id."""


def admit(linked: Linked, file: Path) -> Outcome[Guests]:
    linker, game = linked.linker, linked.game
    plain = [
        shape
        for shape in game.kinds.values()
        if shape.is_content and shape.standard not in COMPILED_FIELDS
    ]
    read = read_guest(linker.game, file, plain)
    assert read.value
    entries = linker.add(read.value)
    origins = dict(game.origins) | {entry: linker.typed[entry].origin for entry in entries}
    lists = army_lists(linker, entries)
    hosted = replace(game, catalogues=linker.index.catalogues, origins=origins, lists=lists)
    return Outcome(Guests(entries, hosted), (*read.diagnostics, *linker.diagnostics))
