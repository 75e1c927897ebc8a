"""One edited entry, read again by itself, so that a preview need not wait for the whole game."""

from bisect import bisect_left
from dataclasses import dataclass, replace

from rulewright.diagnostics import Fault, SourceFile
from rulewright.kinds.entries import EntryReader
from rulewright.linking.game import Linked
from rulewright.model.game import Game
from rulewright.runtime.entries import Entry
from rulewright.source.nodes import Sequence
from rulewright.source.reader import read_mapping


@dataclass(frozen=True)
class Revision:
    old: Entry
    new: Entry
    game: Game
    """As it was, but knowing of the new entry. Nothing refers to that yet, and no check has run."""


def revise(linked: Linked, file: SourceFile) -> Revision | None:
    """None unless the file differs from what was loaded only inside one entry, which is sound."""
    linker = linked.linker
    in_file = [
        pair for pair in linker.typed.items() if pair[1].origin.extent.file.path == file.path
    ]
    if not in_file:
        return None
    before = in_file[0][1].origin.extent.file.text
    changed = bisect_left(
        range(len(before)), True, key=lambda end: not file.text.startswith(before[: end + 1])
    )
    touched = [
        pair
        for pair in in_file
        if pair[1].origin.extent.start <= changed < pair[1].origin.extent.end
    ]
    if len(touched) != 1:
        return None
    ((old, typed),) = touched
    extent = typed.origin.extent
    end = extent.end + len(file.text) - len(before)
    if file.text[end:] != before[extent.end :]:
        return None
    # The blank lines keep every position true.
    alone = "\n" * (extent.line - 1) + " " * (extent.column - 1) + file.text[extent.start : end]
    try:
        listed = Sequence([read_mapping(SourceFile(file.path, alone))])
    except Fault:
        return None
    listed.span = listed[0].span
    reader = EntryReader(linker.game.shapes)
    reader.read_list(typed.record.form, listed)
    if reader.diagnostics or len(reader.entries[typed.record.shape.title]) != 1:
        return None
    (new,) = linker.add(replace(linker.game, entries=reader.entries))
    revised = linker.typed.pop(new)
    if linker.diagnostics:
        return None
    origins = {**linked.game.origins, new: revised.origin}
    return Revision(old, new, replace(linked.game, origins=origins))
