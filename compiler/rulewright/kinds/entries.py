"""The lists in content files to typed entries, each with its id."""

import re
import unicodedata
from collections.abc import Iterator

from rulewright.diagnostics import AlreadyReported, Diagnostic, Fault, Span
from rulewright.frozen import frozen
from rulewright.kinds import scalars
from rulewright.kinds.core import shorthand_of
from rulewright.kinds.core.base import FullEntry
from rulewright.kinds.forms import Form
from rulewright.kinds.inline import typed_id_of
from rulewright.kinds.layers.changes import Changes
from rulewright.kinds.shapes import Shapes
from rulewright.kinds.typed import TypedRecord
from rulewright.kinds.values import ValueReader, heading
from rulewright.model.core_kinds import DECK
from rulewright.model.game import Origin
from rulewright.model.names import label, snake_case
from rulewright.model.types import ListOf, Named, Type
from rulewright.regex import regex
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence, is_blank

_FILE_NAME = regex(r"\w[\w-]{0,99}")


@frozen(slots=True, eq=False)
class TypedEntry:
    id: str
    record: TypedRecord
    origin: Origin
    row_title: str | None = None
    """For a table, the shape of its rows."""
    must_fail: tuple[Scalar, ...] = ()
    """The ids of checks. An entry that has any only tests them, and is in no catalogue."""
    as_typed: Mapping | None = None
    """Its keys before `changes` were made to them, if any were."""


class EntryReader:
    def __init__(self, shapes: Shapes) -> None:
        self.shapes = shapes
        self.changes: Changes | None = None
        self.value_reader = ValueReader(shapes.forms)
        self.diagnostics: list[Diagnostic] = []
        self.entries: dict[str, dict[str, TypedEntry]] = {}
        """By the kind's title, then by id."""
        self.lost: list[Span] = []
        """What may hold entries that could not be read."""

    def apply(self, changes: Changes) -> None:
        """From now on, each entry is changed or removed before it is read."""
        self.changes = changes
        self.value_reader.inline.is_removed = changes.removes

    def read_list(self, form: Form, node: Node) -> None:
        self.entries.setdefault(form.shape.title, {})
        if is_blank(node):
            return
        if not isinstance(node, Sequence):
            hint = 'start each entry with "- ", as in "- name: ..."'
            self._lose(node, scalars.wrong_type(node, f'"{form.shape.plural}"', "a list", hint))
            return
        for item in node:
            try:
                for entry in self._entries(form, item):
                    known = self.entries.setdefault(entry.record.shape.title, {})
                    if first := known.get(entry.id):
                        raise _duplicate(entry, first, self.changes)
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
        inline = self.value_reader.inline
        for full, as_typed in self._changed(form, node):
            inline.start(form, full.node, full.id_suffix)
            yield self._entry(form, full, as_typed)
            while inline.waiting:
                kind, written = inline.waiting.pop(0)
                try:
                    yield from (self._entry(kind, *one) for one in self._changed(kind, written))
                except Fault as fault:
                    self._lose(written, fault)

    def _changed(self, form: Form, node: Mapping) -> Iterator[tuple[FullEntry, Mapping | None]]:
        """Each entry that a node stands for, and what it was before any change."""
        shorthand, changes = shorthand_of(form.shape), self.changes
        for full in shorthand.expand(node, self.shapes):
            id_ = _id_before_reading(form, full) if changes else None
            changed = changes.applied(form, id_, full.node) if changes and id_ else full.node
            if changed is full.node:
                yield full, None
            elif changed is not None:
                yield from ((one, full.node) for one in shorthand.expand(changed, self.shapes))

    def _entry(self, form: Form, full: FullEntry, as_typed: Mapping | None) -> TypedEntry:
        node, id_suffix, row_title = full
        types: dict[str, Type] = {"rows": ListOf(Named(row_title))} if row_title else {}
        faults: list[Diagnostic] = []
        record = self.value_reader.record(node, form, faults, types)
        # What has no name is most often the rest of an entry, after a stray "-".
        is_named = not node.keys().isdisjoint(("name", "id", "rank"))
        self.diagnostics += (one for one in faults if is_named or one.code != "missing-key")
        id_ = _identify(record, id_suffix)
        fields = {str(key): value.span for key, value in node.items()}
        changed = self.changes.changed_keys.get(node.span, ()) if self.changes else ()
        origin = Origin(heading(node), node.span, fields, self._allowed(node), tuple(changed))
        must_fail = _checks_to_fail(node.get("must_fail")) if form.may_fail else ()
        return TypedEntry(id_, record, origin, row_title, must_fail, as_typed)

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


def _checks_to_fail(node: Node | None) -> tuple[Scalar, ...]:
    if node is None or is_blank(node):
        return ()
    items = node if isinstance(node, Sequence) else [node]
    return tuple(scalars.scalar(one, '"must_fail"', "the id of a check") for one in items)


def _id_before_reading(form: Form, full: FullEntry) -> str | None:
    """The id that `_identify` will give a sound entry."""
    if id_ := typed_id_of(full.node):
        return id_ if full.id_suffix is None else f"{id_}_{full.id_suffix}"
    return snake_case(shorthand_of(form.shape).default_name(full.node) or "") or None


def _identify(record: TypedRecord, id_suffix: str | None) -> str:
    """Fills in whichever of the id and the name is missing."""
    values, shape, span = record.values, record.shape, heading(record.node)
    name, typed_id = values.get("name", "").strip(), values.get("id", "").strip()
    if "id" in record.broken or (not name and not typed_id and "name" in record.broken):
        raise AlreadyReported
    if not name and not typed_id:
        if not (name := shorthand_of(shape).default_name(values)):
            hint = 'if these keys belong to the entry above, take the "-" away'
            raise Fault.at(
                span, "missing-key", f'this {shape.name} needs a "name" or an "id"', hint
            )
        id_suffix = None
    id_ = unicodedata.normalize("NFC", typed_id) or snake_case(name)
    if not id_:
        raise Fault.at(
            span, "bad-id", f'the name "{name}" has no letters to make an id from', "add an id"
        )
    if id_suffix is not None:
        id_ = f"{id_}_{id_suffix}"
    if (shape.core is DECK or shape.listing) and not _FILE_NAME.fullmatch(id_):
        hint = "use up to 100 letters, digits, _ and -"
        span = record.node["id"].span if typed_id else span
        raise Fault.at(span, "bad-id", f'the id "{id_}" cannot name a file', hint)
    values["id"], values["name"] = id_, name or label(typed_id)
    record.broken.discard("name")
    return id_


def _duplicate(entry: TypedEntry, first: TypedEntry, changes: Changes | None) -> Fault:
    message = f'there is already a {entry.record.shape.name} "{entry.id}", at {first.origin.span}'
    span = entry.origin.of("id")
    if span == first.origin.fields.get("id"):
        span = entry.origin.span  # The id came with a <<.
    hint = "rename one, or give it an id of its own"
    if changes and (home := changes.folder.layer_of(first.origin.extent)) not in (
        None,
        changes.layer,
    ):
        plural = entry.record.shape.plural
        hint = f"rename this one, or alter that with changes: {{{plural}: {{{entry.id}: ...}}}}"
        if home and not changes.layer.builds_on(home):
            hint = f"rename one, or drop the first with removes: {{{plural}: [{entry.id}]}}"
    return Fault.at(span, "duplicate-id", message, hint)
