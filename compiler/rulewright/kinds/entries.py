"""The lists in content files to typed entries, each with its id."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.diagnostics import AlreadyReported, Diagnostic, Fault, Span
from rulewright.kinds import scalars
from rulewright.kinds.documents import standard_documents
from rulewright.kinds.shapes import Form, Shapes
from rulewright.kinds.typed import TypedRecord
from rulewright.kinds.values import Typist, heading
from rulewright.model.core_kinds import CARD, DECK, ROW, TABLE
from rulewright.model.game import Origin
from rulewright.model.names import label, snake_case
from rulewright.model.types import ListOf, Named, Type
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence, is_blank, is_null

_FILE_NAME = re.compile(r"\w[\w-]{0,99}")


@dataclass(frozen=True, slots=True, eq=False)
class TypedEntry:
    id: str
    record: TypedRecord
    origin: Origin
    row_title: str | None = None
    """For a table, the shape of its rows."""


class EntryReader:
    def __init__(self, shapes: Shapes) -> None:
        self.shapes = shapes
        self.typist = Typist(shapes.forms)
        self.diagnostics: list[Diagnostic] = []
        self.entries: dict[str, dict[str, TypedEntry]] = {}
        """By the kind's title, then by id."""
        self.lost: list[Span] = []
        """What may hold entries that could not be read."""

    def read_list(self, form: Form, node: Node) -> None:
        known = self.entries.setdefault(form.shape.title, {})
        if is_blank(node):
            return
        if not isinstance(node, Sequence):
            hint = 'start each entry with "- ", as in "- name: ..."'
            self._lose(node, scalars.wrong_type(node, f'"{form.shape.plural}"', "a list", hint))
            return
        for item in node:
            try:
                for entry in self._entries(form, item):
                    if first := known.get(entry.id):
                        raise _duplicate(entry, first)
                    known[entry.id] = entry
            except Fault as fault:
                self._lose(item, fault)

    def drop_unsound(self) -> None:
        """Leaves only the entries that no fault in a schema touches, to be checked further."""
        self.shapes.drop_unsound()
        forms = self.shapes.forms
        for title, entries in list(self.entries.items()):
            for entry in list(entries.values()):
                if title not in forms or (entry.row_title or title) not in forms:
                    self.lost.append(entries.pop(entry.id).origin.extent)
            if title not in forms:
                del self.entries[title]

    def _lose(self, node: Node, fault: Fault) -> None:
        self.diagnostics += fault.diagnostics
        self.lost.append(node.span)

    def _entries(self, form: Form, node: Node) -> Iterator[TypedEntry]:
        if is_blank(node):
            return
        if not isinstance(node, Mapping):
            hint = f"write name: {node[:40]}" if isinstance(node, Scalar) else None
            if isinstance(node, Scalar) and re.match(r"\w+:", node):
                hint = "a key needs a plain space after its colon"
            raise scalars.wrong_type(node, f"each {form.shape.name}", "a set of keys", hint)
        ranks = node.get("rank")
        if form.shape.core is CARD and isinstance(ranks, Sequence):
            for rank in ranks:
                one = Mapping.of({**node, node.key("rank"): rank}, node.span)
                yield self._entry(form, one, scalars.scalar(rank, "a rank"))
        else:
            yield self._entry(form, node)

    def _entry(self, form: Form, node: Mapping, rank: Scalar | None = None) -> TypedEntry:
        types: dict[str, Type] = {}
        row_title = None
        if form.shape.core is TABLE:
            row_title = self._row_form(node).shape.title
            node, types = _with_rows_as_keys(node), {"rows": ListOf(Named(row_title))}
        faults: list[Diagnostic] = []
        record = self.typist.record(node, form, faults, types)
        # What has no name is most often the rest of an entry, after a stray "-".
        is_named = not node.keys().isdisjoint(("name", "id", "rank"))
        self.diagnostics += (one for one in faults if is_named or one.code != "missing-key")
        id_ = _identify(record, rank)
        fields = {str(key): value.span for key, value in node.items()}
        return TypedEntry(
            id_, record, Origin(heading(node), node.span, fields, self._allowed(node)), row_title
        )

    def _row_form(self, table: Mapping) -> Form:
        document = standard_documents()["row"]
        if not is_blank(name := table.get("row")) and name is not None:
            document = self.shapes.documents.find(scalars.scalar(name, '"row"', "a schema's name"))
        if (form := self.shapes.of(document)) is None:
            raise AlreadyReported
        if name is not None and form.shape.core is not ROW:
            message = f"{document.name} is a kind, and rows need a schema with no x-plural"
            raise Fault.at(name.span, "bad-schema", message)
        return form

    def _allowed(self, node: Mapping) -> dict[str, Span]:
        allow = node.get("allow")
        if allow is None or is_blank(allow):
            return {}
        if isinstance(allow, Mapping) and all(
            isinstance(why, Scalar) and why for why in allow.values()
        ):
            return {str(code): code.span for code, _ in allow.pairs()}
        hint = "write it as allow: {unreachable-row: why this is meant}"
        fault = scalars.wrong_type(allow, '"allow"', "warning codes, each with a reason", hint)
        self.diagnostics += fault.diagnostics
        return {}


def _with_rows_as_keys(table: Mapping) -> Mapping:
    if not isinstance(rows := table.get("rows"), Sequence):
        return table
    keyed = Sequence(
        Mapping.of({Scalar.of("text", row.span): row}, row.span)
        if isinstance(row, Scalar) and not row.blank and not is_null(row)
        else row
        for row in rows
    )
    keyed.span = rows.span
    return Mapping.of({**table, table.key("rows"): keyed}, table.span)


def _identify(record: TypedRecord, rank: Scalar | None) -> str:
    """Fills in whichever of the id and the name is missing."""
    values, shape, span = record.values, record.shape, heading(record.node)
    name, typed_id = values.get("name", "").strip(), values.get("id", "").strip()
    if "id" in record.broken or (not name and not typed_id and "name" in record.broken):
        raise AlreadyReported
    if not name and not typed_id:
        if shape.core is not CARD or not (values.get("rank") and values.get("suit")):
            hint = 'if these keys belong to the entry above, take the "-" away'
            raise Fault.at(
                span, "missing-key", f'this {shape.name} needs a "name" or an "id"', hint
            )
        name, rank = f"{values['rank']} of {values['suit']}", None
    id_ = unicodedata.normalize("NFC", typed_id) or snake_case(name)
    if not id_:
        raise Fault.at(
            span, "bad-id", f'the name "{name}" has no letters to make an id from', "add an id"
        )
    if rank is not None:
        id_ = f"{id_}_{snake_case(rank) or rank}"
    if (shape.core is DECK or shape.listing) and not _FILE_NAME.fullmatch(id_):
        hint = "use up to 100 letters, digits, _ and -"
        span = record.node["id"].span if typed_id else span
        raise Fault.at(span, "bad-id", f'the id "{id_}" cannot name a file', hint)
    values["id"], values["name"] = id_, name or label(typed_id)
    record.broken.discard("name")
    return id_


def _duplicate(entry: TypedEntry, first: TypedEntry) -> Fault:
    message = f'there is already a {entry.record.shape.name} "{entry.id}", at {first.origin.span}'
    span = entry.origin.of("id")
    if span == first.origin.fields.get("id"):
        span = entry.origin.span  # The id came with a <<.
    return Fault.at(span, "duplicate-id", message, "rename one, or give it an id of its own")
