"""The spreadsheets that game.yaml lists under `sheets`, read as any content file is.

Every game comes through here, so the readers are imported only for one that has sheets.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from rulewright.diagnostics import AlreadyReported, Diagnostic, Fault, Span, did_you_mean
from rulewright.diagnostics.span import SheetFile
from rulewright.kinds.content import all_of
from rulewright.kinds.documents import Document, Documents, standard_documents
from rulewright.kinds.entries import EntryReader
from rulewright.kinds.shapes import Shapes
from rulewright.kinds.typed import TypedRecord
from rulewright.kinds.values import ValueReader
from rulewright.model.folder import GameFolder
from rulewright.source.discovery import SETTINGS_FILE
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence, is_blank, is_null

if TYPE_CHECKING:
    from rulewright.source.sheets.options import SheetOptions
    from rulewright.source.sheets.workbooks import Tab


@dataclass
class LinkedSheet:
    options: SheetOptions
    plural: str
    tab: Tab
    span: Span
    """Where game.yaml names its file."""
    header_row: int = 0
    """Known once its rows have been read."""

    def read_again(self) -> LinkedSheet:
        from rulewright.source.sheets.workbooks import read_tab

        return replace(self, tab=read_tab(self.options, self.plural, self.span))

    def only_rows(self, numbers: list[int]) -> LinkedSheet:
        """With those rows and the header alone, which are quick to read."""
        rows = {at: self.tab.rows[at] for at in (self.header_row, *numbers)}
        options = replace(self.options, header_row=self.header_row)
        return replace(self, options=options, tab=self.tab._replace(rows=rows))


class LinkedSheets:
    """Making one opens the files. Their rows can be read once the game's shapes are known."""

    def __init__(
        self, folder: GameFolder, files: list[str], documents: Documents, settings: Mapping | None
    ) -> None:
        """`settings` is None if game.yaml could not be read."""
        self.folder, self.files, self.documents = folder, files, documents
        self.sheets: list[LinkedSheet] = []
        self.diagnostics: list[Diagnostic] = []
        self.lost: list[Span] = []
        """What may hold entries that could not be read. An empty span may hold any."""
        if settings is None:
            with suppress(Fault):
                file = folder.read(SETTINGS_FILE)
                self.lost += [Span(file)] if "sheets" in file.text else []
            return
        if (listed := settings.get("sheets")) is None or is_blank(listed) or is_null(listed):
            return
        if not isinstance(listed, Sequence):
            self.lost.append(Span(listed.span.file))
            return
        shapes = Shapes(documents, set())
        form = shapes.of(standard_documents()["sheet_settings"])
        assert form
        for node in listed:
            try:
                # Faults in its keys are reported with the other settings.
                faults: list[Diagnostic] = []
                if not isinstance(node, Mapping):
                    raise AlreadyReported
                _allow_blank_columns(node)
                record = ValueReader(shapes.forms).record(node, form, faults)
                if faults:
                    raise AlreadyReported
                self.sheets.append(self._open(record))
            except Fault as fault:
                self.diagnostics += fault.diagnostics
                self.lost.append(Span(node.span.file))

    def row_schemas(self) -> Iterator[Document]:
        """The schemas for the rows of the sheets that are tables."""
        for one in self.sheets:
            from rulewright.kinds.sheets import tables

            is_table = self.documents.standard(self.documents.kinds[one.plural]) == "table"
            schema = self.documents.own.get(tables.row_schema(one.tab, one.options))
            yield from [schema] if is_table and schema else []

    def read_into(self, reader: EntryReader) -> None:
        """Comes after all other content, since a cell may name any entry."""
        if not self.sheets:
            return
        from rulewright.kinds.sheets.references import names_to_ids

        before, found = len(reader.diagnostics), self.diagnostics
        for one in self.sheets:
            read_rows(one, self.folder, reader, found)
        # A cell that the sheet has damaged needs no second message.
        told = {one.span for one in found if one.severity == "error"}
        found += (one for one in reader.diagnostics[before:] if one.span not in told)
        del reader.diagnostics[before:]
        found.sort(key=lambda one: (one.span.file.path, one.span.start))
        entries = (entry for kind in reader.entries.values() for entry in kind.values())
        from_sheets = (one for one in entries if isinstance(one.origin.extent.file, SheetFile))
        names_to_ids(from_sheets, reader.entries, reader.shapes.forms)

    def _open(self, record: TypedRecord) -> LinkedSheet:
        from rulewright.source.sheets.options import SheetOptions, is_delimiter, is_encoding
        from rulewright.source.sheets.workbooks import read_tab

        node, values = record.node, record.values
        plural, span = self._plural(node["kind"]), node["file"].span
        for key, is_sound, message in (
            ("delimiter", is_delimiter, "a delimiter is one character, and no quote or space"),
            ("encoding", is_encoding, "this is no encoding; try windows-1252"),
        ):
            if key in values and not is_sound(values[key]):
                raise Fault.at(node[key].span, "bad-sheet", message)
        path = self.folder.locate(values["file"], span)
        if not path.is_relative_to(self.folder.root):
            message = f'"{values["file"]}" is in a base, whose sheets are read already'
            raise Fault.at(span, "outside-game", message, "list only this game's own sheets")
        if path.relative_to(self.folder.root).as_posix() not in self.files:
            message = f'"{values["file"]}" is a temporary file, or among the files of a build'
            raise Fault.at(span, "outside-game", message, "save it beside game.yaml")
        # These keep their places, for a message about a column or a tab that is not there.
        given: dict[str, Any] = values | {key: node[key] for key in ("tab", "key") if key in values}
        given |= {"file": path, "kind": self.documents.kinds[plural].name}
        shown = (self.folder.shown / values["file"].replace("\\", "/")).as_posix()
        options = SheetOptions(**given, shown=shown, is_linked=True)
        return LinkedSheet(options, plural, read_tab(options, plural, span), span)

    def _plural(self, kind: Node) -> str:
        assert isinstance(kind, Scalar)
        kinds = self.documents.kinds
        plurals = {document.name: plural for plural, document in kinds.items()}
        if kind in plurals or kind in kinds:
            return plurals.get(kind, str(kind))
        if self.documents.diagnostics:
            raise AlreadyReported
        advice = f"rulewright import FILE --kind {kind} --link drafts its schema"
        message = f'there is no kind of entry called "{kind}"'
        raise Fault.at(kind.span, "unknown-kind", message, did_you_mean(kind, plurals, advice))


def read_rows(
    linked: LinkedSheet, folder: GameFolder, reader: EntryReader, found: list[Diagnostic]
) -> None:
    """Adds a sheet's entries to `reader`, and the faults of its columns and cells to `found`."""
    from rulewright.kinds.sheets.rows import RowReader, form_named

    options, rows = linked.options, None
    try:
        form = form_named(reader.shapes, options.kind)
        reader.entries.setdefault(form.shape.title, {})
        rows = RowReader(options, linked.tab, folder, reader.shapes, form)
        rows.supplied = reader.changes.keys_for(form) if reader.changes else set()
        linked.header_row = rows.sheet.header_row.line
        for header in options.columns:
            rows.column(header, linked.span)
        reader.read_list(form, rows.read().nodes)
        # A row that lacks its key is left out, and may be the entry that any link means.
        reader.lost += (Span(one.span.file) for one in rows.found if one.code == "missing-key")
    except Fault as fault:
        found += fault.diagnostics
        reader.lost.append(all_of(rows.sheet.file) if rows else Span(linked.span.file))
    found += rows.found if rows else ()


def _allow_blank_columns(node: Mapping) -> None:
    """A column that is sent to no field is left out, so here a blank is a value."""
    if isinstance(columns := node.get("columns"), Mapping):
        for header, field in columns.items():
            if is_blank(field) or is_null(field):
                columns[header] = blank = Scalar.of("", field.span)
                blank.quoted = True
