"""A sheet's rows as typed entries, with a draft schema for what the game's kinds lack."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from rulewright.authoring.importing import tidy
from rulewright.diagnostics import Diagnostic, Fault, Outcome, SourceFile, Span, has_errors
from rulewright.frozen import frozen
from rulewright.kinds.documents import Documents
from rulewright.kinds.entries import EntryReader, TypedEntry
from rulewright.kinds.forms import Form
from rulewright.kinds.reading import TypedGame
from rulewright.kinds.shapes import Shapes
from rulewright.kinds.sheets import tables
from rulewright.kinds.sheets.references import names_to_ids
from rulewright.kinds.sheets.rows import RowReader, SheetRows, form_named
from rulewright.model.core_kinds import KEYWORD, TABLE
from rulewright.model.names import class_name, snake_case
from rulewright.runtime.keywords import readings
from rulewright.source import discovery
from rulewright.source.sheets.options import SheetOptions
from rulewright.source.sheets.sheet import Sheet, squeezed
from rulewright.source.sheets.workbooks import read_tab

_COMMON_NAMES = ("keyword", "condition", "unit", "weapon", "option", "army", "symbol")
"""Standard kinds whose names a game may well want for kinds of its own."""


@frozen
class SheetEntries:
    sheet: Sheet
    tab: str
    form: Form
    entries: dict[str, TypedEntry]
    rows: SheetRows
    drafts: dict[str, str]
    """The schemas that the game needs for these entries, by path."""


def read_entries(options: SheetOptions, game: TypedGame) -> Outcome[SheetEntries]:
    """A sheet that does not fit a standard kind of a common name drafts its own."""
    kinds = game.shapes.of_every_kind()
    form = next((one for one in kinds if _is_called(one, options.kind)), None)
    read = _read(options, game, form)
    if read.value or not form or form.is_own or form.shape.title in game.entries:
        return read
    if form.shape.name not in _COMMON_NAMES:
        return read
    as_own = _read(replace(options, kind=form.shape.name), game, None)
    return as_own if as_own.value else read


def schema_faults(shapes: Shapes, kind: str) -> list[Diagnostic]:
    """Other schemas may refer to the `kind` that the import is about to draft."""
    return [
        one
        for one in (*shapes.documents.diagnostics, *shapes.diagnostics)
        if one.code != "unknown-kind"
        or one.span.file.text[one.span.start : one.span.end].strip("'\"") != snake_case(kind)
    ]


def _is_called(form: Form, kind: str) -> bool:
    return squeezed(kind) in (squeezed(form.shape.name), squeezed(form.shape.plural or ""))


def _read(options: SheetOptions, game: TypedGame, form: Form | None) -> Outcome[SheetEntries]:
    reading, read = _Import(options, game, form), None
    try:
        read = reading.entries()
    except Fault as fault:
        reading.found += fault.diagnostics
    found = sorted(reading.found, key=lambda one: one.span.start)
    return Outcome(None if has_errors(found) else read, tuple(found))


class _Import:
    def __init__(self, options: SheetOptions, game: TypedGame, form: Form | None) -> None:
        self.game, self.form = game, form
        self.kind = form.shape.name if form else snake_case(options.kind)
        self.options = replace(options, kind=self.kind)
        self.plural = (form and form.shape.plural) or _plural(self.kind)
        self.found: list[Diagnostic] = []
        self.drafts: dict[str, str] = {}
        self.row_schema = ""

    def entries(self) -> SheetEntries:
        tab = read_tab(self.options, self.plural)
        if self.form and self.form.shape.core is TABLE:
            self.row_schema = tables.row_schema(tab, self.options)
        sheet = RowReader(
            self.options, tab, self.game.folder, self._shapes(), self.form, self._draft
        )
        self.found = sheet.found
        if not sheet.sheet.rows:
            hint = "if the separator is unusual, give --delimiter"
            message = "there are no rows below the header"
            raise Fault.at(Span(SourceFile(self.options.shown)), "bad-sheet", message, hint)
        rows = sheet.read()
        form, reader = form_named(sheet.shapes, self.kind), EntryReader(sheet.shapes)
        reader.read_list(form, rows.nodes)
        reported = {one.span for one in self.found if one.severity == "error"}
        self.found += [one for one in reader.diagnostics if one.span not in reported]
        self.found += self._dead_references(reader, form.shape.title)
        entries = reader.entries[form.shape.title]
        return SheetEntries(sheet.sheet, tab.name, form, entries, rows, self.drafts)

    def _draft(self, name: str, fields: dict[str, dict[str, str]]) -> Shapes:
        if name != self.kind:
            head = {}
        elif self.form:
            head = {"x-extends": f"std:{name}"}
        else:
            head = {"title": class_name(name), "x-plural": self.plural}
        self.drafts[f"schemas/{name}.yaml"] = tidy.schema_file(head, self._suited(fields))
        return self._shapes()

    def _suited(self, fields: dict[str, dict[str, str]]) -> dict[str, object]:
        """Columns hold keywords or symbols only if the game has some."""
        used = {self.game.forms[title].shape.standard for title in self.game.entries}
        for schema in fields.values():
            if schema.get("format") == "symbols" and "symbol" not in used:
                del schema["format"]
        if fields.get("cost", {}).get("format") == "symbols":
            fields["cost"]["x-print"] = "corner"
        if fields.get("type") == {"type": "string"}:
            fields["type"]["x-print"] = "subtitle"
        suited: dict[str, object] = dict(fields)
        if "keywords" in fields and "keyword" in used:
            suited["keywords"] = {"type": "array", "items": {"type": "string", "x-ref": "keyword"}}
        return suited

    def _shapes(self) -> Shapes:
        """The game's shapes, with the drafted ones."""
        layers = self.game.folder.layers
        documents = Documents(
            {one: discovery.schema_files(discovery.all_files(one)) for one in layers}
        )
        for path, text in self.drafts.items():
            documents.add(Path(path).stem, SourceFile(path, text))
        rows = {one for name, one in documents.own.items() if name == self.row_schema}
        shapes = Shapes(documents, rows)
        shapes.of_every_kind()
        if found := schema_faults(shapes, self.kind):
            raise Fault(*found)
        return shapes

    def _dead_references(self, reader: EntryReader, title: str) -> Iterator[Diagnostic]:
        """Only warnings: the sheet that holds those entries may be imported next."""
        forms, read = reader.shapes.forms, reader.entries[title]
        entries = self.game.entries | {title: self.game.entries.get(title, {}) | read}
        for reference in names_to_ids(read.values(), entries, forms):
            ids = [str(reference.id)]
            if any(forms[one].shape.core is KEYWORD for one in reference.titles):
                ids += (snake_case(name) for name, _ in readings(reference.id))
            if not any(id_ in entries.get(one, ()) for one in reference.titles for id_ in ids):
                kinds = " or ".join(forms[one].shape.name for one in reference.titles)
                message = f'there is no {kinds} "{reference.id}" yet'
                yield Diagnostic("unknown-reference", message, reference.id.span, None, "warning")


def _plural(kind: str) -> str:
    if re.search("[^aeiou]y$", kind):
        return f"{kind[:-1]}ies"
    if re.search("(ss|us|x|ch|sh)$|^hero$", kind):
        return f"{kind}es"
    return kind if kind.endswith("s") else f"{kind}s"
