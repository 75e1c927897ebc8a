"""A sheet's rows to entries of a kind, as the text of YAML files."""

import re
import unicodedata
from collections.abc import Iterator
from collections.abc import Mapping as AnyMapping
from dataclasses import dataclass, field
from pathlib import Path

from rulewright.authoring.importing import columns, tidy
from rulewright.authoring.importing.sheet import Sheet, damaged_cells, squeezed
from rulewright.authoring.importing.workbooks import choose_sheet, read_sheets
from rulewright.diagnostics import Diagnostic, Fault, Outcome, SourceFile, Span, has_errors
from rulewright.kinds.documents import Documents
from rulewright.kinds.entries import EntryReader
from rulewright.kinds.reading import TypedGame, read_game
from rulewright.kinds.shapes import Form, Shapes
from rulewright.model.folder import GameFolder
from rulewright.model.names import class_name, snake_case
from rulewright.model.types import Field, ListOf, Named, Primitive, Type, present, titles_in
from rulewright.source import discovery
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence


@dataclass(frozen=True)
class Request:
    file: Path
    kind: str
    game: Path
    sheet: str | None = None
    delimiter: str | None = None
    renames: AnyMapping[str, str] = field(default_factory=dict)
    to: str | None = None
    """The file to write, from the top of the game."""


@dataclass(frozen=True)
class Imported:
    files: dict[str, bytes]
    """By path from the top of the game; a drafted schema comes first."""
    entries: int


def import_sheet(request: Request) -> Outcome[Imported]:
    folder = GameFolder.at(request.game)
    read = read_game(folder)
    game = read.value
    assert game
    if not game.schemas_are_sound:
        return Outcome(None, read.diagnostics)
    try:
        return _Import(request, game).run()
    except Fault as fault:
        return Outcome(None, fault.diagnostics)


class _Import:
    def __init__(self, request: Request, game: TypedGame) -> None:
        self.request, self.game = request, game
        wanted = squeezed(request.kind)
        kinds = (form for form in game.forms.values() if form.shape.plural)
        self.form = next(
            (
                one
                for one in kinds
                if wanted in map(squeezed, (one.shape.name, one.shape.plural or ""))
            ),
            None,
        )
        self.kind = self.form.shape.name if self.form else snake_case(request.kind)
        self.plural = (self.form and self.form.shape.plural) or _plural(self.kind)
        self.target = request.to or f"{snake_case(self.plural)}.yaml"

    def run(self) -> Outcome[Imported]:
        request, form = self.request, self.form
        rows = choose_sheet(
            read_sheets(request.file, request.delimiter),
            request.sheet,
            (self.plural, self.kind),
            request.file,
        )
        known = columns.known_headers(form, self.game.forms, self.kind)
        sheet = Sheet(str(request.file), rows, known)
        if not sheet.rows:
            raise Fault.at(
                Span(sheet.file),
                "bad-sheet",
                "there are no rows below the header",
                "if the separator is unusual, give --delimiter",
            )
        matched = columns.match_columns(
            sheet.columns, known, request.renames, can_draft=not (form and form.is_own)
        )
        found, imported = matched.diagnostics, None
        if not has_errors(found):
            drafts = self._draft(matched.drafted)
            reader, form = self._reader(drafts)
            found += self._read_rows(sheet, matched, reader, form)
            entries = reader.entries[form.shape.title].values()
            text = tidy.content_file(
                self.plural, [entry.record for entry in entries], self._schema_path()
            )
            imported = Imported(
                {name: text.encode() for name, text in {**drafts, self.target: text}.items()},
                len(entries),
            )
        named = tuple(map(sheet.name_cell, sorted(found, key=lambda one: one.span.start)))
        return Outcome(None if has_errors(found) else imported, named)

    def _draft(self, fields: dict[str, dict[str, str]]) -> dict[str, str]:
        if self.form and not fields:
            return {}
        head = (
            {"x-extends": f"std:{self.kind}"}
            if self.form
            else {"title": class_name(self.kind), "x-plural": self.plural}
        )
        return {f"schemas/{self.kind}.yaml": tidy.schema_file(head, fields)}

    def _reader(self, drafts: dict[str, str]) -> tuple[EntryReader, Form]:
        folder = self.game.folder
        documents = Documents(folder, discovery.schema_files(discovery.all_files(folder)))
        for path, text in drafts.items():
            documents.add(self.kind, SourceFile(path, text))
        shapes = Shapes(documents, set())
        form = shapes.of(documents.visible[self.kind])
        if form is None or documents.diagnostics or shapes.diagnostics:
            raise Fault(*documents.diagnostics, *shapes.diagnostics)
        return EntryReader(shapes), form

    def _read_rows(
        self, sheet: Sheet, matched: columns.Matched, reader: EntryReader, form: Form
    ) -> list[Diagnostic]:
        found = [*columns.unclear_points(list(matched.paths.values())), *sheet.notes]
        nodes = {
            row: Mapping.of(
                {}, next(one.cells[row].span for one in sheet.columns if row in one.cells)
            )
            for row in sheet.rows
        }
        for path, column in matched.paths.items():
            target = _field_at(path, form, reader)
            format_ = form.constraints["properties"][path[0]].get("format", "")
            found += damaged_cells(
                column,
                holds_dates=format_.startswith("date"),
                is_text=present(target.type) in (Primitive.STR, Primitive.PROSE),
            )
            for row, cell in column.cells.items():
                holder = nodes[row]
                for key in path[:-1]:
                    holder = holder.setdefault(Scalar.of(key, cell.span), Mapping.of({}, cell.span))  # type: ignore[assignment]
                if not isinstance(holder, Mapping):
                    found.append(
                        Diagnostic("bad-cell", f'another cell fills all of "{path[0]}"', cell.span)
                    )
                    continue
                holder[Scalar.of(path[-1], cell.span)] = self._node(
                    cell, target, present(target.type), reader
                )
        listed = Sequence(node for node in nodes.values() if node)
        listed.span = Span(sheet.file)
        reader.read_list(form, listed)
        reported = {one.span for one in found}
        found += [one for one in reader.diagnostics if one.span not in reported]
        return [*found, *self._clashes(reader, form), *self._dead_references(reader, form)]

    def _node(self, cell: Scalar, field: Field, type_: Type, reader: EntryReader) -> Node:
        """A cell as an author would have typed it in YAML."""
        if isinstance(type_, ListOf):
            separator = next((one for one in "\n;" if one in cell), ",")
            parts = (_retyped(cell, part.strip()) for part in cell.split(separator) if part.strip())
            items = Sequence(self._node(part, field, type_.item, reader) for part in parts)
            items.span = cell.span
            return items
        if type_ in (Primitive.INT, Primitive.FRACTION):
            return _retyped(cell, columns.with_point(unicodedata.normalize("NFKC", cell)))
        if field.key == "name":
            return _retyped(cell, " ".join(cell.split()))
        if any(reader.shapes.forms[title].shape.plural for title in titles_in(type_)):
            known = any(cell in self.game.entries.get(title, ()) for title in titles_in(type_))
            return cell if known else _retyped(cell, self._id_named(cell, type_))
        return _retyped(
            cell, next((one for one in field.choices if one.casefold() == cell.casefold()), cell)
        )

    def _id_named(self, name: str, type_: Type) -> str:
        id_ = snake_case(name)
        kinds = [self.game.entries.get(title, {}) for title in titles_in(type_)]
        if any(id_ in kind for kind in kinds):
            return id_
        named = (
            one.id
            for kind in kinds
            for one in kind.values()
            if one.record.values["name"].casefold() == name.casefold()
        )
        return next(named, id_)

    def _clashes(self, reader: EntryReader, form: Form) -> Iterator[Diagnostic]:
        replaced = (self.game.folder.shown / self.target).as_posix()
        for id_, entry in reader.entries[form.shape.title].items():
            first = self.game.entries.get(form.shape.title, {}).get(id_)
            if first and first.origin.span.file.path != replaced:
                message = f'the game has a {self.kind} "{id_}" already, at {first.origin.span}'
                yield Diagnostic(
                    "duplicate-id",
                    message,
                    entry.origin.span,
                    "to replace that file, use --to FILE --force",
                )

    def _dead_references(self, reader: EntryReader, form: Form) -> Iterator[Diagnostic]:
        """Only warnings: the sheet that holds those entries may be imported next."""
        for entry in reader.entries[form.shape.title].values():
            for reference in tidy.references(entry.record):
                pools = (
                    entries.get(title, ())
                    for entries in (self.game.entries, reader.entries)
                    for title in reference.titles
                )
                if not any(reference.id in pool for pool in pools):
                    kinds = " or ".join(
                        reader.shapes.forms[title].shape.name for title in reference.titles
                    )
                    yield Diagnostic(
                        "unknown-reference",
                        f'there is no {kinds} "{reference.id}" yet',
                        reference.id.span,
                        None,
                        "warning",
                    )

    def _schema_path(self) -> str:
        return (
            "../" * self.target.count("/")
            + f"build/{self.game.settings.values.get('id')}/schema.json"
        )


def _field_at(path: columns.KeyPath, form: Form, reader: EntryReader) -> Field:
    field = form.shape.by_key[path[0]]
    if len(path) == 1:
        return field
    record = present(field.type)
    assert isinstance(record, Named)
    return reader.shapes.forms[record.title].shape.by_key[path[1]]


def _retyped(cell: Scalar, text: str) -> Scalar:
    scalar = Scalar.of(text, cell.span)
    scalar.quoted = True
    return scalar


def _plural(kind: str) -> str:
    if re.search("[^aeiou]y$", kind):
        return f"{kind[:-1]}ies"
    if re.search("(ss|us|x|ch|sh)$|^hero$", kind):
        return f"{kind}es"
    return kind if kind.endswith("s") else f"{kind}s"
