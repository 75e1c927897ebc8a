"""The entries of a game after some files were saved, reading as little of them as it can."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

from rulewright.diagnostics import AlreadyReported, Diagnostic, SourceFile, has_errors
from rulewright.frozen import frozen
from rulewright.kinds.content import ContentReader
from rulewright.kinds.entries import EntryReader, TypedEntry
from rulewright.kinds.reading import TypedGame
from rulewright.kinds.sheets.linked import LinkedSheet, read_rows
from rulewright.kinds.sheets.references import names_to_ids
from rulewright.model.folder import GameFolder
from rulewright.regex import regex
from rulewright.source.discovery import SETTINGS_FILE, is_yaml
from rulewright.source.reader import read_documents

Entries = dict[str, dict[str, TypedEntry]]
"""By the kind's title, then by id."""

_Swap = tuple[list[TypedEntry], list[TypedEntry]]
"""Some entries that were next to each other, and those that stand in their place now."""

_DASH = regex(" *- +")


@frozen
class Reread:
    saved: Collection[Path]
    entries: Entries
    """All of the game's."""
    edited: list[TypedEntry]
    """Those that are new, or were typed differently."""


def reread(game: TypedGame, saved: Collection[Path]) -> Reread:
    """`saved` are real paths. Raises a Fault if they have one, or if all must be read again."""
    entries, edited = dict(game.entries), list[TypedEntry]()
    for old, new in (swap for path in saved for swap in _swaps(game, path)):
        was = {(one.record.shape.title, one.id): one for one in old}
        now = []
        for one in new:
            same = was.get((one.record.shape.title, one.id))
            if same and (same.as_typed or same.record.node) == one.record.node:
                now.append(same)
            elif one.id in game.removed or (same and same.as_typed):
                # An expansion's `removes` or `changes` has yet to be applied to it.
                raise AlreadyReported
            else:
                now.append(one)
                edited.append(one)
        for title in {one.record.shape.title for one in (*old, *now)}:
            of_kind = (
                [one for one in each if one.record.shape.title == title] for each in (old, now)
            )
            entries[title] = _swapped(entries.get(title, {}), *of_kind)
    names_to_ids(edited, entries, game.forms)
    return Reread(saved, entries, edited)


def _swapped(
    kind: dict[str, TypedEntry], old: list[TypedEntry], new: list[TypedEntry]
) -> dict[str, TypedEntry]:
    if [one.id for one in old] == [one.id for one in new]:
        return kind | {one.id: one for one in new}
    gone, listed = set(old), list(kind.values())
    place = next((at for at, one in enumerate(listed) if one in gone), len(listed))
    listed[place:] = [*new, *(one for one in listed[place:] if one not in gone)]
    if len(swapped := {one.id: one for one in listed}) < len(listed):
        raise AlreadyReported
    return swapped


def _swaps(game: TypedGame, path: Path) -> Iterator[_Swap]:
    """There are none for a file that holds no entries, such as a picture or a stylesheet."""
    holding = (one for one in game.folder.layers if path.is_relative_to(one.root))
    layer = max(holding, key=lambda one: len(one.root.parts))
    name = path.relative_to(layer.root).as_posix()
    if name == SETTINGS_FILE or name.startswith("schemas/") or name.endswith(".po"):
        raise AlreadyReported
    if is_yaml(name):
        yield _in_yaml(game, layer, name)
    for sheet in game.sheets:
        if sheet.options.file == path:
            yield _in_sheet(game, layer, sheet)


def _in_sheet(game: TypedGame, layer: GameFolder, was: LinkedSheet) -> _Swap:
    now = was.read_again()
    before, after = list(was.tab.rows.values()), list(now.tab.rows.values())
    start, same_end = _same_ends(before, after)
    if start == len(before) == len(after):
        return [], []
    header = list(was.tab.rows).index(was.header_row)
    if start <= header:
        raise AlreadyReported

    def read(sheet: LinkedSheet) -> list[TypedEntry]:
        # With the row on each side, which says where a new row goes.
        numbers = list(sheet.tab.rows)
        wanted = numbers[max(start - 1, header + 1) : len(numbers) - same_end + 1]
        reader, found = EntryReader(game.shapes), list[Diagnostic]()
        read_rows(sheet.only_rows(wanted), layer, reader, found)
        return _sound(reader, found)

    old = [game.entries.get(one.record.shape.title, {}).get(one.id) for one in read(was)]
    # The rows of a table are all one entry.
    if any(one is None or one.row_title or "rows" in one.record.values for one in old):
        raise AlreadyReported
    return list(filter(None, old)), read(now)


def _in_yaml(game: TypedGame, layer: GameFolder, name: str) -> _Swap:
    file = layer.read(name)
    everything = (one for kind in game.entries.values() for one in kind.values())
    old = [one for one in everything if one.origin.extent.file.path == file.path]
    if old and (swap := _in_part_of_list(game, file, old)):
        return swap
    content, reader = ContentReader(game.shapes.documents), EntryReader(game.shapes)
    forms = {form.shape.plural: form for form in game.forms.values()}
    for plural, node in content.game_lists(layer, [name], game.settings.node):
        if plural not in forms:
            raise AlreadyReported
        reader.read_list(forms[plural], node)
    if content.lost:
        raise AlreadyReported
    return old, _sound(reader, [])


def _in_part_of_list(game: TypedGame, file: SourceFile, old: list[TypedEntry]) -> _Swap | None:
    """If all that changed is in one list of items with dashes, only those items are read."""
    old = sorted(old, key=lambda one: one.origin.extent.start)
    extents = [one.origin.extent for one in old]
    before = extents[0].file.text
    same_start, same_end = _same_ends(before, file.text)
    first = bisect_right(extents, same_start, key=lambda one: one.start) - 1
    if first < 0:
        return None
    # An entry may be written inside another.
    first = next((at for at in range(first) if extents[at].end > extents[first].start), first)
    stop = len(before) - same_end
    line_end = f"{before}\n".index("\n", stop)
    last = max(bisect_left(extents, line_end, key=lambda one: one.start), first + 1)
    end = max(stop, *(one.end for one in extents[first:last]))
    last = bisect_left(extents, end, key=lambda one: one.start)
    start = before.rfind("\n", 0, extents[first].start) + 1
    if not _DASH.fullmatch(before, start, extents[first].start):
        return None
    part = file.text[start : end + len(file.text) - len(before)]
    read = read_documents(SourceFile(file.path, part))
    if read.diagnostics or not read.value or len(read.value) > 1:
        return None
    reader = EntryReader(game.shapes)
    reader.read_list(old[first].record.form, read.value[0])
    return old[first:last], _sound(reader, [])


def _sound(reader: EntryReader, found: list[Diagnostic]) -> list[TypedEntry]:
    if reader.lost or has_errors([*found, *reader.diagnostics]):
        raise AlreadyReported
    return [one for kind in reader.entries.values() for one in kind.values()]


def _same_ends(before: Sequence[Any], after: Sequence[Any]) -> tuple[int, int]:
    """How many items are the same at the start, and how many more at the end."""

    def same_start(one: Sequence[Any], other: Sequence[Any]) -> int:
        low, high = 0, min(len(one), len(other))
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (
                (middle, high) if one[low:middle] == other[low:middle] else (low, middle - 1)
            )
        return low

    start = same_start(before, after)
    return start, same_start(before[start:][::-1], after[start:][::-1])
