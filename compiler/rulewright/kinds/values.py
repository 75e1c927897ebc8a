"""Nodes to typed values, by a schema's shape."""

import unicodedata
from collections.abc import Callable, Iterator
from collections.abc import Mapping as AnyMapping

from rulewright.diagnostics import AlreadyReported, Diagnostic, Fault, Snippet, Span
from rulewright.diagnostics.fault import did_you_mean, nearest
from rulewright.kinds import scalars, short_form
from rulewright.kinds.forms import Form
from rulewright.kinds.inline import InlineEntries
from rulewright.kinds.typed import Reference, TypedRecord, Unread
from rulewright.kinds.validation import Validator
from rulewright.model.types import (
    Field,
    ListOf,
    MapOf,
    Maybe,
    Named,
    OneOf,
    Primitive,
    Type,
    present,
)
from rulewright.regex import regex
from rulewright.source.nodes import (
    Mapping,
    Node,
    Scalar,
    Sequence,
    is_blank,
    is_null,
    opens_with_bracket,
)
from rulewright.source.syntax_errors import QUOTE_IT

_TEXTS = (Primitive.STR, Primitive.PROSE)
_KEY_LINE = regex(r"(?m)^ +(?P<dash>- )?(?P<key>[\w-]+):(?= |$)")
_ONLY_KEYS = regex(r"(?m)( +)\S.*(?:\n(?:\1 .*| *(?:- |[\w-]+:).*| *$))*+")
_NO_OVERRIDES: dict[str, Type] = {}
_PRIMITIVES: dict[Primitive, Callable[[Node, str], object]] = {
    Primitive.INT: scalars.integer,
    Primitive.FRACTION: scalars.number,
    Primitive.BOOL: scalars.boolean,
    Primitive.DICE: scalars.dice,
    Primitive.STR: lambda node, subject: str(scalars.text(node, subject)),
    Primitive.PROSE: lambda node, subject: Unread(scalars.prose(node, subject), Primitive.PROSE),
    Primitive.IMAGE: lambda node, subject: Unread(scalars.text(node, subject), Primitive.IMAGE),
    Primitive.SYMBOLS: lambda node, subject: Unread(scalars.text(node, subject), Primitive.SYMBOLS),
    Primitive.EXPRESSION: lambda node, subject: scalars.scalar(node, subject, "an expression"),
    Primitive.FIELD_RULE: lambda node, subject: scalars.scalar(node, subject, "an expression"),
}


class _PartlyRead(Fault):
    """Some items of a list or a map have faults. `values` has the others."""

    def __init__(self, faults: list[Diagnostic], values: list[object]) -> None:
        self.diagnostics = tuple(faults)
        self.values = values


class ValueReader:
    def __init__(self, forms: AnyMapping[str, Form]) -> None:
        self.forms = forms
        self.validator = Validator()
        self.inline = InlineEntries(forms)
        self._defaulting: set[tuple[Form, str]] = set()
        self._plain_defaults: dict[tuple[Form, str], object] = {}
        """Numbers and text, which are read once for all the entries that leave them out."""

    def record(
        self,
        node: Mapping,
        form: Form,
        faults: list[Diagnostic],
        types: dict[str, Type] = _NO_OVERRIDES,
    ) -> TypedRecord:
        """Reads every field that it can. `types` replaces the types of some."""
        record = TypedRecord(form, node)
        for key, value in node.pairs():
            if (key == "allow" and form.shape.plural) or (key == "must_fail" and form.may_fail):
                continue
            try:
                field = form.shape.by_key.get(key) or form.field_by_pattern(key)
            except Fault as fault:
                faults += fault.diagnostics
                continue
            if field is None:
                faults.append(_unknown_key(key, record))
                continue
            self._fill(record, field, value, types.get(key, field.type), faults)
            if isinstance(value, Scalar) and value.quoted:
                faults += _swallowed_key(value, record)
        for field in form.shape.fields:
            if (
                field.key in record.values
                or field.key in record.broken
                or field.key in record.nulls
            ):
                continue
            if field.key in form.defaults:
                self._fill_default(record, field, faults)
            elif _is_needed(field, node):
                faults.append(_missing_key(field, record))
                record.broken.add(field.key)
        faults += self.validator.faults(record)
        return record

    def default_faults(self, form: Form) -> list[Diagnostic]:
        """Checks every default, since an app may use one that no entry of the game does."""
        faults: list[Diagnostic] = []
        record = TypedRecord(form, Mapping.of({}, form.shape.span))
        for field in form.shape.fields:
            if field.key in form.defaults:
                self._fill_default(record, field, faults)
        return faults

    def _fill_default(self, record: TypedRecord, field: Field, faults: list[Diagnostic]) -> None:
        if (underway := (record.form, field.key)) in self._plain_defaults:
            record.values[field.key] = self._plain_defaults[underway]
            return
        default = record.form.defaults[field.key]
        if underway in self._defaulting:
            message = "this default holds itself without end"
            raise Fault.at(default.span, "bad-schema", message, "take the default away")
        self._defaulting.add(underway)
        self._fill(record, field, default, field.type, faults)
        self._defaulting.remove(underway)
        if type(value := record.values.get(field.key)) in (int, bool, str):
            self._plain_defaults[underway] = value

    def _fill(
        self, record: TypedRecord, field: Field, node: Node, type_: Type, faults: list[Diagnostic]
    ) -> None:
        try:
            # A required field cannot be absent, so there an empty value is null, as in YAML.
            if field.key in record.form.nullable and (
                is_null(node) or (field.required and _is_absent(node, present(type_)))
            ):
                _fill_null(record, field.key, type_)
                return
            type_ = present(type_)
            if "null" in field.choices or "~" in field.choices:
                node = _with_choices_quoted(node, field.choices)
            if _is_absent(node, type_):
                return
            if field.short:
                node = short_form.without_marks(node, field.short)
            if field.is_single and isinstance(node, Scalar):
                node = short_form.as_list(node)
            if field.is_inline:
                node = self.inline.as_ids(node, type_)
            if field.inferred:
                record.values[field.key] = node
            else:
                record.values[field.key] = self.value(node, type_, f'"{field.key}"')
        except Fault as fault:
            faults += fault.diagnostics
            record.broken.add(field.key)
            if isinstance(fault, _PartlyRead) and isinstance(type_, ListOf):
                record.remains[field.key] = [x for x in fault.values if isinstance(x, TypedRecord)]

    def value(self, node: Node, type_: Type, subject: str) -> object:
        if isinstance(type_, Primitive):  # Most are, and a class pattern is slower.
            return _PRIMITIVES[type_](node, subject)
        match type_:
            case Named(title):
                return self._named(node, title, subject)
            case ListOf(item):
                if not isinstance(node, Sequence):
                    hint = (
                        f"write it in square brackets: [{node[:40]}]"
                        if isinstance(node, Scalar)
                        else 'start each item with "- "'
                    )
                    raise scalars.wrong_type(node, subject, "a list", hint)
                return self._all([(one, f"each item of {subject}") for one in node], item)
            case MapOf(inner):
                if not isinstance(node, Mapping):
                    raise scalars.wrong_type(node, subject, "a set of keys")
                values = self._all([(one, f'"{key}"') for key, one in node.items()], inner)
                return dict(zip(node, values, strict=True))
            case OneOf(members):
                return self._one_of(node, members, subject)
        raise AssertionError(f"no schema gives the type {type_}")

    def _all(self, nodes: list[tuple[Node, str]], type_: Type) -> list[object]:
        values, faults, failed = [], list[Diagnostic](), False
        for node, subject in nodes:
            try:
                # A chart's cell or a die's face is an expression here, and `~` may be meant.
                if _is_absent(node, type_) and (
                    is_blank(node) or type_ is not Primitive.EXPRESSION
                ):
                    message = f"{subject} needs a value"
                    raise Fault.at(node.span, "missing-value", message, _null_hint(node))
                values.append(self.value(node, type_, subject))
            except Fault as fault:
                faults += fault.diagnostics
                failed = True
        if failed:
            raise _PartlyRead(faults, values)
        return values

    def _named(self, node: Node, title: str, subject: str) -> object:
        if (form := self.forms.get(title)) is None:
            raise AlreadyReported
        if form.shape.plural:
            wanted = f"the id of {_an(form.shape.name)}"
            return _reference(node, (title,), subject, wanted, self.inline.owner)
        if isinstance(node, Scalar) and form.shape.short:
            node = short_form.expand(node, form.shape, subject)
        if not isinstance(node, Mapping):
            keys = ", ".join(field.key for field in form.shape.fields[:6])
            raise scalars.wrong_type(node, subject, "a set of keys", f"its keys include {keys}")
        faults: list[Diagnostic] = []
        record = self.record(node, form, faults)
        if faults or record.broken:
            raise Fault.of(faults)
        return record

    def _one_of(self, node: Node, members: tuple[Type, ...], subject: str) -> object:
        kinds = tuple(one.title for one in members if isinstance(one, Named) and self._is_kind(one))
        if len(kinds) == len(members):
            return _reference(node, kinds, subject, "an id")
        failures = []
        for member in sorted(members, key=lambda member: self._misfit(node, member)):
            try:
                if isinstance(member, Named) and member.title in kinds:
                    return _reference(node, kinds, subject, "an id")
                return self.value(node, member, subject)
            except Fault as fault:
                failures.append((self._misfit(node, member), len(fault.diagnostics), fault))
                if self._misfit(node, member)[0] or not isinstance(node, Scalar | Mapping):
                    break
        raise min(failures, key=lambda failure: failure[:2])[2]

    def _is_kind(self, type_: Named) -> bool:
        return type_.title in self.forms and self.forms[type_.title].shape.plural is not None

    def _misfit(self, node: Node, member: Type) -> tuple[bool, int]:
        """Sorts the likeliest reading first; text, which takes any scalar, is the last resort."""
        if isinstance(member, Named) and (form := self.forms.get(member.title)):
            if form.shape.plural:
                return not isinstance(node, Scalar), 1
            if isinstance(node, Mapping):
                return False, len(node.keys() - form.shape.by_key.keys())
            if not form.shape.short or not isinstance(node, Scalar):
                return True, 0
            # Where 5 may be a number, it is not 5/2 with its second part left out.
            return False, 3 if short_form.leaves_out_a_part(node, form.shape) else 0
        wanted = (
            Sequence
            if isinstance(member, ListOf)
            else Mapping
            if isinstance(member, MapOf)
            else Scalar
        )
        if member in _TEXTS:
            return not isinstance(node, wanted), -1 if getattr(node, "quoted", False) else 2
        return not isinstance(node, wanted), 0


def _is_needed(field: Field, entry: Mapping) -> bool:
    """An id and a name are made from each other, so only `name: null` on its own lacks one."""
    if field.inherited and field.key in ("id", "name"):
        return is_null(entry.get(field.key)) and len(entry.keys() & {"id", "name", "rank"}) == 1
    return field.required


def _is_absent(node: Node, type_: Type) -> bool:
    """An empty value, `null` or `~`."""
    if not isinstance(node, Scalar) or node.quoted or len(node) > 4:
        return False
    if type_ in _TEXTS:
        node = scalars.text(node, "")
    return not node or is_null(node)


def _fill_null(record: TypedRecord, key: str, type_: Type) -> None:
    record.nulls.add(key)
    if isinstance(type_, Maybe | ListOf | MapOf):
        record.values[key] = (
            None if isinstance(type_, Maybe) else [] if isinstance(type_, ListOf) else {}
        )


def _with_choices_quoted(node: Node, choices: tuple[str, ...]) -> Node:
    """Where an `enum` has the word null, it needs no quotes."""
    if isinstance(node, Sequence):
        return Sequence.of((_with_choices_quoted(one, choices) for one in node), node.span)
    if isinstance(node, Scalar) and node in choices:
        node = Scalar.of(node, node.span)
        node.quoted = True
    return node


def _null_hint(node: Node) -> str | None:
    return (
        f'{node} means "nothing"; if it is text, write "{node}" in quotes'
        if is_null(node)
        else None
    )


def _reference(
    node: Node, titles: tuple[str, ...], subject: str, wanted: str, within: str | None = None
) -> Reference:
    typed = scalars.scalar(node, subject, wanted)
    id_ = Snippet.of(unicodedata.normalize("NFC", typed.strip()), typed.span)
    return Reference(id_, titles, within)


def _unknown_key(key: Scalar, record: TypedRecord) -> Diagnostic:
    node, shape = record.node, record.shape
    meant = nearest(key, shape.by_key)
    hint = did_you_mean(key, shape.by_key)
    if opens_with_bracket(node) and is_blank(node[key]):
        hint = "a comma ends a value inside { }: put the text before it in quotes"
    elif len(node) == 1 and (not meant or " " in key):
        hint = f"if this is text with a colon in it, {QUOTE_IT}"
        record.broken.update(shape.by_key)
    elif key == "framing" and shape.plural:
        hint = 'to pan and zoom its art, add "framing: {$ref: std:framing}" to its schema'
    elif shape.name == "game" and not meant and isinstance(node[key], Sequence):
        hint = f"game.yaml holds only settings: move entries to another file, such as {key}.yaml"
    elif record.form.model_for(key):
        hint = "a player's file can use only the keys that the game's own entries use"
    elif not meant and (patterns := [one.key for one in record.form.patterned]):
        hint = f"besides its fields it takes keys that match {' or '.join(patterns)}"
    if meant and meant not in node:
        record.broken.add(meant)
    return Diagnostic("unknown-key", f'{_an(shape.name)} has no key "{key}"', key.span, hint)


def _swallowed_key(text: Scalar, record: TypedRecord) -> Iterator[Diagnostic]:
    """A key, or the next entry, that is indented so far that it ends the block of text above."""
    file, start, end = text.span
    if ":" not in text or not file.text.startswith((">", "|"), start):
        return
    while line := _KEY_LINE.search(file.text, start, end):
        key, start = line["key"], line.end()
        is_wanted = key in ("name", "id") if line["dash"] else key not in record.node
        if is_wanted and key in record.shape.by_key:
            keys = _ONLY_KEYS.match(file.text, line.start(), end)
            if keys and (start := keys.end()) == end:
                if key not in record.node:
                    record.broken.add(key)
                message = f'"{key}" is indented so far that it is part of the text above'
                hint = "line it up with the other keys; if it is text, put a word before it"
                yield Diagnostic("lost-key", message, Span(file, *line.span("key")), hint)


def _missing_key(field: Field, record: TypedRecord) -> Diagnostic:
    node = record.node
    if field.key in node:
        message, hint = f'"{field.key}" needs a value', _null_hint(node[field.key])
        return Diagnostic("missing-key", message, node.key(field.key).span, hint)
    message = f'this {record.shape.name.replace("_", " ")} needs "{field.key}"'
    return Diagnostic("missing-key", message, heading(node), field.description or None)


def heading(node: Mapping) -> Span:
    """Where to point at an entry as a whole."""
    named = node.get("name", node.get("id"))
    is_own = named is not None and node.span.start <= named.span.start <= node.span.end
    return named.span if named is not None and is_own else node.span


def _an(name: str) -> str:
    if name == "game":
        return "game.yaml"
    return f"{'an' if name[0] in 'aeio' else 'a'} {name.replace('_', ' ')}"
