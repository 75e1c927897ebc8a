"""A loaded game with a few saved files read again, so that a preview need not wait for all of it.

No check is run, and only the fields that are read are worked out. The rules stay as they were.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import TypeVar

from rulewright.diagnostics import AlreadyReported
from rulewright.frozen import frozen
from rulewright.kinds.entries import TypedEntry
from rulewright.kinds.rereading import Entries, Reread, reread
from rulewright.linking.core.tables import chances_by_table
from rulewright.linking.game import Linked
from rulewright.linking.index import Index
from rulewright.linking.linker import Linker
from rulewright.linking.prose import ProseReader
from rulewright.linking.symbols import SymbolReader
from rulewright.model.core_kinds import (
    CHAPTER,
    CHART,
    CHECK,
    CUSTOM_DIE,
    FIGURE,
    KEYWORD,
    RULE,
    TABLE,
)
from rulewright.model.game import Game
from rulewright.runtime.entries import Entry

T = TypeVar("T")

_COMPILED = (CHART, CHECK, CUSTOM_DIE, FIGURE, RULE)
"""What a game makes of these is worked out only as it is loaded."""


@frozen
class Revision:
    game: Game
    """Reading a field that is at fault raises a Fault."""
    edited: list[Entry]
    """Those that are new, or were typed differently."""


def read_again(linked: Linked, saved: Collection[Path]) -> Reread:
    """Raises a Fault if only a whole load will do."""
    linker, edited = linked.linker, Entries()
    read = reread(linker.game, saved)
    for one in read.edited:
        if (title := one.record.shape.title) not in linker.shapes:
            raise AlreadyReported
        edited.setdefault(title, {})[one.id] = one
    if linker.translator:
        linker.translator.fields.entries(replace(linker.game, entries=edited))
    for one in read.edited:
        # Effects were compiled from the values that were loaded, and are found by those.
        if was := _was(linker, one):
            same = was.record.values.keys() & one.record.node.keys() - _changed_keys(was, one)
            one.record.values.update({key: was.record.values[key] for key in same})
    return read


def _was(linker: Linker, edited: TypedEntry) -> TypedEntry | None:
    return linker.game.entries.get(edited.record.shape.title, {}).get(edited.id)


def _changed_keys(was: TypedEntry, now: TypedEntry) -> set[str]:
    old, new = was.record.node, now.record.node
    return {key for key in old.keys() | new.keys() if old.get(key) != new.get(key)}


def _is_reworded(linker: Linker, edited: TypedEntry) -> bool:
    """Whether only its text changed. A keyword has a copy of that for each of its values."""
    was = _was(linker, edited)
    is_alone = edited.record.shape.core is not KEYWORD and not edited.must_fail
    return bool(was and is_alone and _changed_keys(was, edited) == {"text"})


def edited_alone(linked: Linked, read: Reread) -> tuple[Game, dict[Entry, Entry]]:
    """Each entry that was edited with its new self, to which nothing refers.

    The game is the old one, but knows where those were typed.
    """
    linker, origins, now = linked.linker, dict(linked.game.origins), {}
    linker.evaluator.renew()
    for one in read.edited:
        if _was(linker, one) and (old := linker.catalogues[one.record.shape.name].get(one.id)):
            now[old] = new = linker.make(one.record, id=one.id)
            linker.typed[new], origins[new] = one, one.origin
    return replace(linked.game, origins=origins), now


@contextmanager
def revised(linked: Linked, read: Reread) -> Iterator[Revision]:
    """The whole game. `linked` must not be used inside the block. Raises a Fault."""
    linker, game = linked.linker, linked.game
    is_listed_as_before = all(
        list(kind) == list(linker.game.entries.get(title, ()))
        for title, kind in read.entries.items()
    )
    if is_listed_as_before and all(_is_reworded(linker, one) for one in read.edited):
        with _reworded(linker, read) as entries:
            yield Revision(replace(game), entries)
        return
    if any(one.record.shape.core in _COMPILED for one in read.edited):
        raise AlreadyReported
    before = linker.typed
    with _remade(linker, read.entries) as made:

        def moved(by_entry: Mapping[Entry, T]) -> dict[Entry, T]:
            kept = (one for one in by_entry if before[one] in made)
            return {**by_entry, **{made[before[one]]: by_entry[one] for one in kept}}

        tables = [(made[one], one) for one in read.edited if one.record.shape.core is TABLE]
        revision = replace(
            game,
            origins={**game.origins, **{live: one.origin for one, live in made.items()}},
            entry_types=moved(game.entry_types),
            row_chances={**moved(game.row_chances), **chances_by_table(tables)},
            grids=moved(game.grids),
        )
        edited = [made[one] for one in read.edited if one in made]
        for entry in edited:
            # A book would leave out an entry that is at fault, and say nothing.
            for field in revision.shape_of(entry).fields:
                getattr(entry, field.attribute, None)
        yield Revision(revision, edited)


@contextmanager
def _reworded(linker: Linker, read: Reread) -> Iterator[list[Entry]]:
    """Only texts are read again, so odds that are printed elsewhere are not worked out again."""
    edited = {linker.catalogues[one.record.shape.name][one.id]: one for one in read.edited}
    names = {path.name for path in read.saved}
    from_files = {
        one: typed
        for one, typed in linker.entries_of(CHAPTER)
        if (file := typed.record.get("file")) and PureWindowsPath(file).name in names
    }
    with _restoring([linker, *from_files, *edited]):
        linker.diagnostics = []
        linker.evaluator.renew()
        for entry, typed in (from_files | edited).items():
            linker.read_text_again(entry, typed.record)
        yield list(edited)


@contextmanager
def _restoring(objects: Iterable[object]) -> Iterator[None]:
    kept = [(one, vars(one).copy()) for one in objects]
    try:
        yield
    finally:
        for one, attributes in kept:
            vars(one).clear()
            vars(one).update(attributes)


@contextmanager
def _remade(linker: Linker, entries: Entries) -> Iterator[dict[TypedEntry, Entry]]:
    """Makes every entry afresh, since any of them may print a part of one that was edited.

    Compiled expressions hold on to the catalogues, so those are refilled and not replaced.
    """
    made: dict[TypedEntry, Entry] = {}
    with _restoring([linker, *linker.catalogues.values()]):
        for title, shape in linker.shapes.items():
            if shape.plural:
                typed = (one for one in entries.get(title, {}).values() if not one.must_fail)
                made |= (kind := {one: linker.make(one.record, id=one.id) for one in typed})
                linker.catalogues[shape.name].__dict__ = vars(
                    linker.catalogue(shape, kind.values())
                )
        linker.typed = linker.typed | dict(zip(made.values(), made, strict=True))
        linker.diagnostics = []
        linker.index = Index(linker.game, linker.catalogues)
        linker.symbols = SymbolReader(linker, linker.diagnostics.append)
        linker.prose = ProseReader(
            linker.game.folder, linker.index.find, linker.symbols, linker.locale
        )
        linker.evaluator.renew()
        yield made
