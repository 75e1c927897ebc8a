"""A sheet's entries as the files that `import` writes."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from rulewright.authoring.importing import history, merging, tidy
from rulewright.authoring.importing.entries import SheetEntries, SheetSource, read_entries
from rulewright.diagnostics import Diagnostic, Fault, Outcome, SourceFile, Span
from rulewright.kinds.reading import TypedGame, read_game
from rulewright.model.folder import GameFolder, read_source
from rulewright.model.names import file_stem, snake_case
from rulewright.source import discovery

_MOST_NAMED = 20


@dataclass(frozen=True)
class Imported:
    drafts: list[str]
    target: str
    files: dict[str, bytes]
    """The drafted schemas, the target and the record of imports, by path in the game."""
    entries: int
    notes: list[str]
    """The rows that were left out, and what became of the entries that were in the file."""


def import_sheet(
    source: SheetSource, path: Path, to: str | None, *, may_update: bool
) -> Outcome[Imported]:
    """`to` is the file to write, from the top of the game at `path`."""
    loaded = read_game(GameFolder.at(path))
    game = loaded.value
    assert game
    if not game.schemas_are_sound:
        return Outcome(None, loaded.diagnostics)
    read = read_entries(source, game)
    if read.value is None:
        return Outcome(None, read.diagnostics)
    try:
        return Outcome(_files(source, read.value, game, to, may_update), read.diagnostics)
    except Fault as fault:
        return Outcome(None, (*read.diagnostics, *fault.diagnostics))


def _files(
    source: SheetSource, read: SheetEntries, game: TypedGame, to: str | None, may_update: bool
) -> Imported:
    folder, plural = game.folder, str(read.form.shape.plural)
    target = _target(folder, to or f"{file_stem(snake_case(plural))}.yaml")
    shown = (folder.shown / target).as_posix()
    if clashes := list(_clashes(read, game, shown)):
        raise Fault(*clashes)
    entries = {id_: tidy.keys_of(entry.record) for id_, entry in read.entries.items()}
    this = history.PastImport(
        target,
        plural,
        history.sheet_name(source.file, read.tab, folder),
        sorted(read.keys),
        list(entries),
    )
    past = [one for one in history.read(folder) if folder.has(one.file)]
    here = [one for one in past if (one.file, one.plural) == (target, plural)]
    others = [one for one in here if one.sheet != this.sheet]
    notes = list(read.sheet.rows_left_out())
    if may_update and folder.has(target):
        last = next((one for one in here if one.sheet == this.sheet), None)
        update = merging.Update(plural, entries, read.keys, read.numbered, last, others)
        merged = merging.merge(read_source(folder.root / target, shown), update)
        notes += _changes(merged, this, others)
        has_crlf = b"\r\n" in (folder.root / target).read_bytes()
        text = merged.text.replace("\n", "\r\n") if has_crlf else merged.text
    else:
        schema = "../" * target.count("/") + f"build/{game.settings.values.get('id')}/schema.json"
        text = tidy.content_file(plural, entries.values(), schema)
    remembered = [
        *(one for one in past if one not in here),
        *(replace(one, ids=[id_ for id_ in one.ids if id_ not in entries]) for one in others),
        this,
    ]
    files = {name: one.encode() for name, one in {**read.drafts, target: text}.items()}
    files[history.FILE] = history.as_bytes([one for one in remembered if one.ids])
    return Imported(list(read.drafts), target, files, len(entries), notes)


def _target(folder: GameFolder, typed: str) -> str:
    """The file's path from the top of the game, the same however it was typed."""
    real = Path(os.path.realpath(folder.root / typed))
    is_inside = real.is_relative_to(folder.root)
    name = real.relative_to(folder.root).as_posix() if is_inside else typed
    if not is_inside:
        problem = "this file is outside the game"
    elif name.casefold() == discovery.SETTINGS_FILE:
        problem = "this file holds the game's settings, and cannot hold entries"
    elif name.casefold().startswith("schemas/"):
        problem = "the files in schemas/ declare kinds, and cannot hold entries"
    else:
        return name
    span = Span(SourceFile((folder.shown / typed).as_posix()))
    raise Fault.at(span, "import-refused", problem, "choose another file with --to NAME")


def _clashes(read: SheetEntries, game: TypedGame, target: str) -> Iterator[Diagnostic]:
    shape = read.form.shape
    for id_, entry in read.entries.items():
        first = game.entries.get(shape.title, {}).get(id_)
        if first and first.origin.span.file.path != target:
            message = f'the game has a {shape.name} "{id_}" already, at {first.origin.span}'
            hint = "if it came from this sheet, update it with --to FILE --force"
            yield read.sheet.name_cell(Diagnostic("duplicate-id", message, entry.origin.span, hint))


def _changes(
    merged: merging.MergeResult, this: history.PastImport, others: list[history.PastImport]
) -> Iterator[str]:
    if merged.removed:
        yield f"Removed what the sheet no longer has: {_listed(merged.removed)}"
    if merged.kept:
        yield f"Kept what is in the file but not in the sheet: {_listed(merged.kept)}"
    for other in others:
        if taken := sorted(set(other.ids).intersection(this.ids)):
            yield f'Replaced what came from the sheet "{other.sheet}": {_listed(taken)}'


def _listed(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")
