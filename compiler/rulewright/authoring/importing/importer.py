"""A sheet's entries as the files that `import` writes."""

import json
import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from rulewright.authoring.importing import history, merging, tidy
from rulewright.authoring.importing.entries import SheetEntries, read_entries, schema_faults
from rulewright.authoring.importing.sheets_entry import Settings, with_sheet
from rulewright.diagnostics import Diagnostic, Fault, Outcome, SourceFile, Span
from rulewright.frozen import frozen
from rulewright.kinds.reading import TypedGame, read_game
from rulewright.kinds.sheets.linked import LinkedSheet
from rulewright.model.folder import USUAL_LAYERS, GameFolder, LayerOptions, read_source
from rulewright.model.names import file_stem, snake_case
from rulewright.source import discovery
from rulewright.source.bases import with_bases
from rulewright.source.sheets.options import SheetOptions

_MOST_NAMED = 20


@frozen
class Imported:
    drafts: list[str]
    target: str
    files: dict[str, bytes]
    """The drafted schemas, the target and the record of imports, by path in the game."""
    entries: int
    notes: list[str]
    """The rows that were left out, and what became of the entries that were in the file."""


def import_sheet(
    source: SheetOptions,
    path: Path,
    to: str | None,
    *,
    may_update: bool,
    link: bool = False,
    layers: LayerOptions = USUAL_LAYERS,
) -> Outcome[Imported]:
    """`to` is the file to write, from the top of the game at `path`. `link` writes none."""
    try:
        loaded = read_game(with_bases(path, layers))
    except Fault as fault:
        return Outcome(None, fault.diagnostics)
    game = loaded.value
    assert game
    if schema_faults(game.shapes, source.kind):
        return Outcome(None, loaded.diagnostics)
    if link and (listed := _listing(source, game)):
        hint = "change it here, and add any new column to the kind's schema"
        found = Diagnostic("import-refused", "the game lists this sheet already", listed.span, hint)
        return Outcome(None, (found,))
    read = read_entries(source, game)
    if read.value is None:
        return Outcome(None, read.diagnostics)
    try:
        if link:
            # The columns that were guessed are written down, so no guess is left to warn of.
            kept = tuple(one for one in read.diagnostics if one.code != "no-name-column")
            return Outcome(_link(source, read.value, game), kept)
        return Outcome(_files(source, read.value, game, to, may_update), read.diagnostics)
    except Fault as fault:
        return Outcome(None, (*read.diagnostics, *fault.diagnostics))


def _link(source: SheetOptions, read: SheetEntries, game: TypedGame) -> Imported:
    folder, file, target = game.folder, source.file.resolve(), discovery.SETTINGS_FILE
    nowhere = Span(SourceFile(source.shown))
    name = file.relative_to(folder.root).as_posix() if file.is_relative_to(folder.root) else ""
    if name not in discovery.all_files(folder):
        message = "a linked sheet must be among the game's own files"
        raise Fault.at(nowhere, "outside-game", message, f"move it beside {folder.shown / target}")
    files = {path: text.encode() for path, text in read.drafts.items()}
    notes = list(read.sheet.rows_left_out())
    settings_file = folder.read(target)
    if _awaits_its_schema(file, read, game):
        return Imported(list(read.drafts), target, files, len(read.entries), notes)
    hint = "the sheet will hold it from now on, so delete it there first"
    if clashes := list(_clashes(read, game, "", hint)):
        raise Fault(*clashes)
    given: dict[str, str | int | dict[str, str] | None] = {
        "file": name,
        "kind": read.form.shape.name,
        "tab": read.sheet.file.tab,
        "key": source.key,
        "columns": {**read.rows.guessed, **source.columns},
        "header_row": source.header_row,
        "delimiter": source.delimiter,
        "encoding": source.encoding,
    }
    settings: Settings = {key: value for key, value in given.items() if value}
    before = (folder.root / target).read_bytes()
    encoding, text = json.detect_encoding(before), with_sheet(settings_file, settings)
    has_crlf = "\r\n" in before.decode(encoding)
    files[target] = (text.replace("\n", "\r\n") if has_crlf else text).encode(encoding)
    return Imported(list(read.drafts), target, files, len(read.entries), notes)


def _listing(source: SheetOptions, game: TypedGame) -> LinkedSheet | None:
    for one in game.sheets:
        is_same_tab = (
            source.tab.casefold() == one.tab.name.casefold()
            if source.tab
            else source.kind in (one.options.kind, one.plural) or not one.tab.is_named
        )
        if one.options.file == source.file.resolve() and is_same_tab:
            return one
    return None


def _awaits_its_schema(file: Path, read: SheetEntries, game: TypedGame) -> bool:
    """Whether the author has typed its entry in `sheets`, with a kind that the game lacks."""
    return any(
        (game.folder.root / one.values["file"]).resolve() == file
        and one.values["kind"] in (read.form.shape.name, read.form.shape.plural)
        and one.values.get("tab", read.tab).casefold() == read.tab.casefold()
        for one in game.settings.values.get("sheets", ())
    )


def _files(
    source: SheetOptions, read: SheetEntries, game: TypedGame, to: str | None, may_update: bool
) -> Imported:
    folder, plural = game.folder, str(read.form.shape.plural)
    target = _target(folder, to or f"{file_stem(snake_case(plural))}.yaml")
    shown = (folder.shown / target).as_posix()
    hint = "if it came from this sheet, update it with --to FILE --force"
    if clashes := list(_clashes(read, game, shown, hint)):
        raise Fault(*clashes)
    entries = {id_: tidy.keys_of(entry.record) for id_, entry in read.entries.items()}
    this = history.PastImport(
        target,
        plural,
        history.sheet_name(source.file, read.tab, folder),
        sorted(read.rows.keys),
        list(entries),
    )
    past = [one for one in history.read(folder) if folder.has(one.file)]
    here = [one for one in past if (one.file, one.plural) == (target, plural)]
    others = [one for one in here if one.sheet != this.sheet]
    notes = list(read.sheet.rows_left_out())
    if may_update and folder.has(target):
        last = next((one for one in here if one.sheet == this.sheet), None)
        update = merging.Update(plural, entries, read.rows.keys, read.rows.numbered, last, others)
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


def _clashes(read: SheetEntries, game: TypedGame, target: str, hint: str) -> Iterator[Diagnostic]:
    shape = read.form.shape
    for id_, entry in read.entries.items():
        first = game.entries.get(shape.title, {}).get(id_)
        if first and first.origin.span.file.path != target:
            message = f'the game has a {shape.name} "{id_}" already, at {first.origin.span}'
            yield Diagnostic("duplicate-id", message, entry.origin.span, hint)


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
