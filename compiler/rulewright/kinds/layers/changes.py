"""`changes` and `removes`, which are applied to each entry before it is typed."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rulewright.diagnostics import Diagnostic, Fault, Span, did_you_mean
from rulewright.diagnostics.span import SheetFile
from rulewright.kinds import scalars, short_form
from rulewright.kinds.forms import Form
from rulewright.kinds.layers.merging import Merger, items_of, without_value
from rulewright.model.core_kinds import RULE
from rulewright.model.folder import GameFolder
from rulewright.model.names import snake_case
from rulewright.model.types import ListOf, Named, present
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence, is_blank

CHANGES, REMOVES = "changes", "removes"
_EXAMPLES = {CHANGES: "units: {guard: {cost: 11}}", REMOVES: "units: [guard]"}


@dataclass(eq=False)
class _Request:
    layer: GameFolder
    form: Form
    name: Scalar
    fields: Mapping | None
    """None asks for the entry to be removed."""
    is_done: bool = False
    is_met: bool = False
    """A removal that an earlier one has forestalled. It still takes a later entry of that id."""


class Changes:
    def __init__(self, folder: GameFolder, forms: dict[str, Form]) -> None:
        """`forms` is by title."""
        self.folder, self.forms = folder, forms
        self.layer = folder
        """The one whose entries are being read."""
        self.diagnostics: list[Diagnostic] = []
        self.removed: dict[str, Span] = {}
        """Where each removal was typed, by the entry's id and by its name in snake case."""
        self.left_out: set[Span] = set()
        """The entries of a base that are not to be read."""
        self.changed_keys: dict[Span, list[Scalar]] = {}
        """By the extent of the entry that they were applied to."""
        self._requests: dict[tuple[str, str], list[_Request]] = {}
        self._seen: dict[str, dict[str, Span]] = {}

    @property
    def has_work(self) -> bool:
        return bool(self._requests or self.folder.bases)

    def kinds_in(self, key: Scalar, node: Node) -> list[tuple[Scalar, Node]]:
        """The plurals under `changes` or `removes`, each with what is asked for that kind."""
        if isinstance(node, Mapping):
            return [pair for pair in node.pairs() if not is_blank(pair[1])]
        if not is_blank(node):
            self._refuse(node, f'"{key}"', "a set of kinds", f"as in {_EXAMPLES[key]}")
        return []

    def add(self, layer: GameFolder, key: str, form: Form, node: Node) -> None:
        hint, subject = f"as in {_EXAMPLES[key]}", f'"{form.shape.plural}" under "{key}"'
        if key == REMOVES:
            for item in items_of(node):
                if isinstance(item, Scalar):
                    self._note(_Request(layer, form, item, None))
                else:
                    self._refuse(item, subject, "a list of ids", hint)
        elif isinstance(node, Mapping):
            for name, fields in node.pairs():
                if isinstance(fields, Mapping):
                    self._note(_Request(layer, form, name, fields))
                else:
                    self._refuse(fields, f'the change to "{name}"', "a set of keys", hint)
        else:
            self._refuse(node, subject, "a set of ids, each with its change", hint)

    def keys_for(self, form: Form) -> set[str]:
        """The fields that some change sets in an entry of this kind."""
        requests = (one for listed in self._requests.values() for one in listed)
        return {key for one in requests if one.form is form for key in one.fields or ()}

    def removes(self, form: Form, id_: str, node: Mapping) -> bool:
        """A removal takes one entry, so a layer may remove an entry and then give its own."""
        requests = self._for(form, id_, node)
        removals = [one for one in requests if one.fields is None and not one.is_done]
        if not removals:
            return False
        for name in _names(id_, node):
            self.removed[name] = removals[0].name.span
        for one in requests:
            if one.fields is None and any(one.layer.builds_on(other.layer) for other in removals):
                one.is_met = True
            elif one.fields is None or any(last.layer.builds_on(one.layer) for last in removals):
                one.is_done = True
        return True

    def applied(self, form: Form, id_: str, node: Mapping) -> Mapping | None:
        """An entry as the whole game has it: the same node if nothing changes it, None if gone."""
        self._seen.setdefault(form.shape.title, {}).setdefault(id_, node.span)
        if self.removes(form, id_, node) or node.span in self.left_out:
            return None
        requests = [one for one in self._for(form, id_, node) if not one.is_done]
        merger = Merger(f'the {form.shape.name} "{id_}"', self.diagnostics)
        changed = self._without_tests(form, node)
        for one in requests:
            one.is_done = True
            fields = one.fields or Mapping()
            if (typed := fields.get("id")) is not None and typed != id_:
                hint = "change its name, or remove it and add another"
                raise Fault.at(typed.span, "bad-id", "a change cannot give an entry a new id", hint)
            if changed is not None:
                self.changed_keys.setdefault(node.span, []).extend(key for key, _ in fields.pairs())
                changed = merger.changed(self._ready(form, changed, fields), fields, one.layer)
        merger.report_conflicts()
        if changed is not None and changed is not node:
            at = node.get("id", node.get("name", node)).span
            changed[Scalar.of("id", at)] = kept = Scalar.of(id_, at)
            kept.quoted = True
        return changed

    def report_unmet(self, lost: Iterable[Span]) -> None:
        """Reports each change or removal that found no entry, unless `lost` may have held it."""
        texts = [span.file.text[span.start : span.end] for span in lost]
        lost_words = snake_case(" ".join(texts))
        for (title, name), requests in self._requests.items():
            for one in requests:
                if not (one.is_done or one.is_met) and all(texts) and name not in lost_words:
                    self.diagnostics.append(self._unmet(one, self._seen.get(title, {})))

    def _unmet(self, request: _Request, seen: dict[str, Span]) -> Diagnostic:
        name, kind = request.name, request.form.shape.name
        verb = "remove" if request.fields is None else "change"
        games = ", ".join(str(one.shown) for one in request.layer.layers)
        message = f'there is no {kind} "{name}" to {verb}'
        hint = did_you_mean(snake_case(name), seen) if seen else None
        if removal := self.removed.get(_key(name)):
            message, hint = f"{message}, since it is removed at {removal}", None
        elif name in seen:
            message, hint = f"{message}: the one at {seen[name]} is in no base of this game", None
        elif request.layer.bases:
            message += f" in {games}"
        return Diagnostic("unknown-reference", message, name.span, hint)

    def _for(self, form: Form, id_: str, node: Mapping) -> list[_Request]:
        """A name stands for the id that it would give."""
        # An expansion that removes an id and types it again means to replace the base's.
        may_remove_own = not self.layer.bases or isinstance(node.span.file, SheetFile)
        return [
            one
            for one in self._requests.get((form.shape.title, _key(id_)), ())
            if one.name in (id_, node.get("name")) or _key(one.name) == id_
            if one.layer.builds_on(self.layer)
            or (one.layer == self.layer and (may_remove_own or one.fields is not None))
        ]

    def _without_tests(self, form: Form, node: Mapping) -> Mapping | None:
        """A base's examples and failing samples test the base alone, so they are dropped."""
        if self.layer == self.folder:
            return node
        if form.may_fail and "must_fail" in node:
            return None
        if form.shape.core is RULE and "examples" in node:
            return Mapping.of({key: node[key] for key in node if key != "examples"}, node.span)
        return node

    def _ready(self, form: Form, entry: Mapping, change: Mapping) -> Mapping:
        """Writes out each default, list or short form that a change reaches into."""
        ready = Mapping.of(entry, entry.span)
        for key, new in change.pairs():
            if not isinstance(new, Mapping) or not (field := form.shape.by_key.get(key)):
                continue
            old, type_ = entry.get(key, form.defaults.get(key)), present(field.type)
            if isinstance(type_, ListOf):
                old = Sequence.of(items_of(old), new.span)
            record = self.forms.get(type_.title) if isinstance(type_, Named) else None
            if record and record.shape.short and isinstance(old, Scalar) and items_of(old):
                old = short_form.expand(old, record.shape, f'"{key}"')
            if old is not None:
                ready[key] = old
        return ready

    def _note(self, request: _Request) -> None:
        self._requests.setdefault((request.form.shape.title, _key(request.name)), []).append(
            request
        )

    def _refuse(self, node: Node, subject: str, wanted: str, hint: str) -> None:
        self.diagnostics += scalars.wrong_type(node, subject, wanted, hint).diagnostics


def with_removals(found: Iterable[Diagnostic], removed: dict[str, Span]) -> Iterator[Diagnostic]:
    """Adds the place of the removal to each fault that misses a removed entry."""
    for one in found:
        quoted = re.findall(r'"([^"]+)"', one.message) if removed else ()
        names = (name for text in quoted for name in (text, without_value(text)))
        place = next(filter(None, (removed.get(_key(name)) for name in names)), None)
        if place and one.code.startswith("unknown-") and str(place) not in one.message:
            hint = 'keep it, or use "changes" to take it out of here too'
            yield replace(one, message=f"{one.message}: it is removed at {place}", hint=hint)
        else:
            yield one


def _key(name: str) -> str:
    """The dot stays in the id of an entry that is written inside another."""
    return ".".join(map(snake_case, unicodedata.normalize("NFC", name).split(".")))


def _names(id_: str, node: Mapping) -> list[str]:
    name = node.get("name")
    return [_key(id_), *([_key(name)] if isinstance(name, Scalar) else [])]
