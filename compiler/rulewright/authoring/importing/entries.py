"""A sheet's rows as typed entries of a kind. Nothing here knows how they are stored."""

import re
from collections.abc import Iterator
from collections.abc import Mapping as AnyMapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from rulewright.authoring.importing import columns, naming, tables, tidy
from rulewright.authoring.importing.sheet import KeyPath, Sheet, damaged_cells, squeezed
from rulewright.authoring.importing.values import CellReader, find_picture
from rulewright.authoring.importing.workbooks import choose_sheet, read_sheets
from rulewright.diagnostics import (
    AlreadyReported,
    Diagnostic,
    Fault,
    Outcome,
    SourceFile,
    Span,
    has_errors,
)
from rulewright.kinds.documents import Documents
from rulewright.kinds.entries import EntryReader, TypedEntry
from rulewright.kinds.forms import Form
from rulewright.kinds.reading import TypedGame
from rulewright.kinds.shapes import Shapes
from rulewright.kinds.typed import Reference, TypedRecord
from rulewright.model.core_kinds import KEYWORD, TABLE
from rulewright.model.names import class_name, snake_case
from rulewright.model.types import Field, Named, Primitive, present
from rulewright.runtime.keywords import readings
from rulewright.source import discovery
from rulewright.source.nodes import Mapping, Scalar, Sequence


@dataclass(frozen=True)
class SheetSource:
    """A spreadsheet, and how to read it."""

    file: Path
    kind: str
    sheet: str | None = None
    delimiter: str | None = None
    encoding: str | None = None
    header_row: int | None = None
    renames: AnyMapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class SheetEntries:
    sheet: Sheet
    tab: str
    form: Form
    entries: dict[str, TypedEntry]
    keys: set[str]
    """The keys that the sheet has a column for, filled in or not."""
    numbered: set[str]
    """The ids that depend on the order of the rows."""
    drafts: dict[str, str]
    """The schemas that the game needs for these entries, by path."""


def read_entries(source: SheetSource, game: TypedGame) -> Outcome[SheetEntries]:
    """A sheet of keywords or conditions that does not fit the standard kind drafts its own."""
    kinds = (form for form in game.forms.values() if form.shape.plural)
    form = next((one for one in kinds if _is_called(one, source.kind)), None)
    read = _read(source, game, form)
    if read.value or not form or form.is_own or form.shape.title in game.entries:
        return read
    if form.shape.name not in ("keyword", "condition"):
        return read
    as_own = _read(replace(source, kind=form.shape.name), game, None)
    return as_own if as_own.value else read


def _is_called(form: Form, kind: str) -> bool:
    return squeezed(kind) in (squeezed(form.shape.name), squeezed(form.shape.plural or ""))


def _read(source: SheetSource, game: TypedGame, form: Form | None) -> Outcome[SheetEntries]:
    try:
        reading = _SheetReader(source, game, form)
    except Fault as fault:
        return Outcome(None, fault.diagnostics)
    read = None
    try:
        read = reading.entries()
    except Fault as fault:
        reading.found += fault.diagnostics
    found = sorted(reading.found, key=lambda one: one.span.start)
    return Outcome(None if has_errors(found) else read, tuple(map(reading.sheet.name_cell, found)))


class _SheetReader:
    def __init__(self, source: SheetSource, game: TypedGame, form: Form | None) -> None:
        self.source, self.game, self.form = source, game, form
        self.kind = self.form.shape.name if self.form else snake_case(source.kind)
        self.plural = (self.form and self.form.shape.plural) or _plural(self.kind)
        tabs = read_sheets(source.file, source.delimiter, source.encoding)
        self.tab = choose_sheet(tabs, source.sheet, (self.plural, self.kind), source.file)
        self.known = columns.known_headers(self.form, game.forms, self.kind)
        is_table = self.form is not None and self.form.shape.core is TABLE
        renamed = {squeezed(header): (key,) for header, key in source.renames.items()}
        words = {**(tables.HEADERS if is_table else {}), **self.known, **renamed}
        self.sheet = Sheet(str(source.file), self.tab.rows, words, source.header_row)
        if not self.sheet.rows:
            hint = "if the separator is unusual, give --delimiter"
            message = "there are no rows below the header"
            raise Fault.at(Span(self.sheet.file), "bad-sheet", message, hint)
        headers = map(squeezed, (*self.sheet.headers, *source.renames.values()))
        self.is_one_table = is_table and "rows" not in headers
        self.found = list(self.sheet.notes)
        self.drafts: dict[str, str] = {}

    def entries(self) -> SheetEntries:
        numbered: set[str] = set()
        if self.is_one_table:
            shapes, nodes, keys = self._tables()
        else:
            shapes, nodes, keys = self._one_entry_a_row()
            has_names = not keys.isdisjoint(("name", "id"))
            numbered, notes = naming.number_rows(nodes, self.kind, has_names=has_names)
            self.found += notes
            keys |= {"name"} if any("name" in node for node in nodes) else set()
        form, reader, listed = _form(shapes, self.kind), EntryReader(shapes), Sequence(nodes)
        listed.span = Span(self.sheet.file)
        reader.read_list(form, listed)
        reported = {one.span for one in self.found if one.severity == "error"}
        self.found += [one for one in reader.diagnostics if one.span not in reported]
        self.found += self._dead_references(reader, form)
        entries = reader.entries[form.shape.title]
        return SheetEntries(self.sheet, self.tab.name, form, entries, keys, numbered, self.drafts)

    def _one_entry_a_row(self) -> tuple[Shapes, list[Mapping], set[str]]:
        form = self.form
        matched = columns.match_columns(
            self.sheet.columns,
            self.known,
            self.source.renames,
            lambda cell: find_picture(cell, self.game.folder, self.source.file) is not None,
            can_draft=not (form and form.is_own),
        )
        self._note(matched)
        if form is None or matched.drafted:
            head = (
                {"x-extends": f"std:{self.kind}"}
                if form
                else {"title": class_name(self.kind), "x-plural": self.plural}
            )
            self.drafts[f"schemas/{self.kind}.yaml"] = tidy.schema_file(head, matched.drafted)
        shapes = self._shapes()
        rows = self._rows(matched, _form(shapes, self.kind), shapes)
        return shapes, list(rows.values()), {path[0] for path in matched.paths}

    def _tables(self) -> tuple[Shapes, list[Mapping], set[str]]:
        name = tables.name_of(self.tab.name, self.source.file.stem)
        schema = f"{snake_case(name)}_row"
        shapes = self._shapes(schema)
        has_schema = schema in shapes.documents.own
        row_form = _form(shapes, schema if has_schema else "row")
        known = columns.known_headers(row_form, shapes.forms, "row")
        parts = tables.TableColumns(self.sheet, known, self.source.renames)
        matched = columns.match_columns(
            self.sheet.columns, known, parts.renames, lambda _: False, can_draft=not has_schema
        )
        self._note(matched)
        if matched.drafted:
            self.drafts[f"schemas/{schema}.yaml"] = tidy.schema_file({}, matched.drafted)
            shapes = self._shapes(schema)
            row_form, has_schema = _form(shapes, schema), True
        rows = self._rows(matched, row_form, shapes)
        nodes = parts.tables(rows, name, schema if has_schema else None)
        self.found += parts.notes
        # Where the sheet gives no dice, an author may add them.
        has_dice = all("roll" in node for node in nodes)
        return shapes, nodes, {"name", "row", "rows", *(["roll"] if has_dice else [])}

    def _note(self, matched: columns.Matched) -> None:
        self.found += matched.diagnostics
        if has_errors(matched.diagnostics):
            raise AlreadyReported

    def _shapes(self, row_schema: str = "") -> Shapes:
        """The game's shapes, with the drafted ones."""
        folder = self.game.folder
        documents = Documents(folder, discovery.schema_files(discovery.all_files(folder)))
        for path, text in self.drafts.items():
            documents.add(Path(path).stem, SourceFile(path, text))
        return Shapes(documents, {one for name, one in documents.own.items() if name == row_schema})

    def _rows(self, matched: columns.Matched, form: Form, shapes: Shapes) -> dict[int, Mapping]:
        """The keys and values of each row, by its number."""
        sheet = self.sheet
        cells = CellReader(
            self.game,
            self.source.file,
            list(matched.paths.values()),
            may_group_with_points=self.tab.may_group_with_points,
        )
        rows = {
            row: Mapping.of(
                {}, next(one.cells[row] for one in sheet.columns if row in one.cells).span
            )
            for row in sheet.rows
        }
        for path, column in matched.paths.items():
            target = _field_at(path, form, shapes)
            format_ = form.constraints["properties"][path[0]].get("format", "")
            self.found += damaged_cells(
                column,
                holds_dates=format_.startswith("date"),
                is_text=present(target.type) in (Primitive.STR, Primitive.PROSE),
            )
            for row, node in cells.read(column, target):
                holder = rows[row]
                for key in path[:-1]:
                    holder = holder.setdefault(Scalar.of(key, node.span), Mapping.of({}, node.span))  # type: ignore[assignment]
                if isinstance(holder, Mapping) and path[-1] not in holder:
                    holder[Scalar.of(path[-1], node.span)] = node
                else:
                    message = f'another cell fills "{path[0]}" too'
                    self.found.append(Diagnostic("bad-cell", message, node.span))
        self.found += cells.diagnostics
        sheet.left_out |= {row: "it fills no field" for row, node in rows.items() if not node}
        return {row: node for row, node in rows.items() if node}

    def _dead_references(self, reader: EntryReader, form: Form) -> Iterator[Diagnostic]:
        """Only warnings: the sheet that holds those entries may be imported next."""
        for entry in reader.entries[form.shape.title].values():
            for reference in _references(entry.record):
                pools = (
                    entries.get(title, ())
                    for entries in (self.game.entries, reader.entries)
                    for title in reference.titles
                )
                forms = reader.shapes.forms
                ids = [str(reference.id)]
                if any(forms[title].shape.core is KEYWORD for title in reference.titles):
                    ids += (snake_case(name) for name, _ in readings(reference.id))
                if not any(id_ in pool for pool in pools for id_ in ids):
                    kinds = " or ".join(forms[title].shape.name for title in reference.titles)
                    message = f'there is no {kinds} "{reference.id}" yet'
                    span = reference.id.span
                    yield Diagnostic("unknown-reference", message, span, None, "warning")


def _form(shapes: Shapes, name: str) -> Form:
    form = shapes.of(shapes.documents.visible[name])
    if form is None or shapes.documents.diagnostics or shapes.diagnostics:
        raise Fault.of([*shapes.documents.diagnostics, *shapes.diagnostics])
    return form


def _field_at(path: KeyPath, form: Form, shapes: Shapes) -> Field:
    field = form.shape.by_key[path[0]]
    if len(path) == 1:
        return field
    record = present(field.type)
    assert isinstance(record, Named)
    return shapes.forms[record.title].shape.by_key[path[1]]


def _references(value: object) -> Iterator[Reference]:
    if isinstance(value, Reference):
        yield value
    elif isinstance(value, TypedRecord | list):
        for inner in value if isinstance(value, list) else value.values.values():
            yield from _references(inner)


def _plural(kind: str) -> str:
    if re.search("[^aeiou]y$", kind):
        return f"{kind[:-1]}ies"
    if re.search("(ss|us|x|ch|sh)$|^hero$", kind):
        return f"{kind}es"
    return kind if kind.endswith("s") else f"{kind}s"
