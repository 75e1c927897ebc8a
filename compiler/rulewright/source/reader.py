"""YAML text to nodes, built from the C parser's events."""

import re
from typing import Any

import yaml

from rulewright import limits
from rulewright.diagnostics import Diagnostic, Fault, Outcome, SourceFile, Span
from rulewright.frozen import frozen
from rulewright.regex import regex
from rulewright.source import anchors, commas, surrogates
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence, is_blank
from rulewright.source.syntax_errors import QUOTE_IT, explain, odd_indent, too_deep

_ITEM_LINE = regex(r"\n +(-) ")
_PROPERTIES = regex(r"(?:[&!]\S*[ \t\n]+)*")


def read_documents(file: SourceFile) -> Outcome[list[Node]]:
    """The documents of a file that are not empty. There is no value if the YAML is broken."""
    reader = _Reader(file)
    try:
        return Outcome(reader.documents(), tuple(reader.recoverable_faults))
    except yaml.YAMLError as error:
        return Outcome(None, (explain(error, file),))
    except Fault as fault:
        return Outcome(None, fault.diagnostics)


def read_mapping(file: SourceFile) -> Mapping:
    """A file that holds one set of keys. Raises a Fault on anything else."""
    outcome = read_documents(file)
    if outcome.value is None or outcome.diagnostics:
        raise Fault.of(outcome.diagnostics)
    first, *others = outcome.value or [Mapping.of({}, Span(file))]
    if not isinstance(first, Mapping):
        raise Fault.at(first.span, "wrong-type", "this file must hold lines such as key: value")
    if others:
        message = "this file holds one thing, so it cannot be split with ---"
        raise Fault.at(others[0].span, "yaml-syntax", message, "take the --- line out")
    return first


@frozen(slots=True)
class _Anchored:
    node: Node
    values: int
    height: int


class _Reader:
    def __init__(self, file: SourceFile) -> None:
        self.file = file
        text = surrogates.joined(anchors.with_plain_names(file.text))
        self.next_event: Any = yaml.CSafeLoader(text).get_event
        self.anchors: dict[str, _Anchored] = {}
        self.recoverable_faults: list[Diagnostic] = []
        self.comma_faults: list[Diagnostic] = []
        self.values = self.aliased = self.deepest = 0

    def documents(self) -> list[Node]:
        documents = []
        while type(event := self.next_event()) is not yaml.StreamEndEvent:
            if type(event) is yaml.DocumentStartEvent:
                documents.append(self.node(self.next_event(), 0))
        if self.comma_faults:
            # The pieces would only cause more faults, such as a row too many.
            raise Fault(*self.recoverable_faults, *self.comma_faults)
        return [document for document in documents if not is_blank(document)]

    def node(self, event: Any, depth: int) -> Node:
        # This runs for every key and value, and Span's own constructor takes twice as long.
        span = tuple.__new__(Span, (self.file, event.start_mark.index, event.end_mark.index))
        if type(event) is yaml.AliasEvent:
            return self.alias(self.file.text[span.start + 1 : span.end], span, depth)
        if event.anchor is None and event.tag is None:
            return self.content(event, span, depth)
        return self.with_properties(event, span, depth)

    def content(self, event: Any, span: Span, depth: int) -> Node:
        self.values += 1
        if type(event) is yaml.ScalarEvent:
            scalar = Scalar(event.value)
            scalar.span = span
            if event.style:
                scalar.quoted = True
                self.check_block(scalar)
            return scalar
        self.descend(depth + 1, span)
        if type(event) is yaml.SequenceStartEvent:
            return self.sequence(span, depth + 1)
        return self.mapping(span, depth + 1)

    def with_properties(self, event: Any, span: Span, depth: int) -> Node:
        """A node that starts with an anchor or a tag."""
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            message = "YAML drops a first word that starts with !"
            self.recoverable_faults.append(Diagnostic("lost-text", message, span, QUOTE_IT))
        properties = _PROPERTIES.match(self.file.text, span.start, span.end)
        start = properties.end() if properties else span.start
        values, deepest, self.deepest = self.values, self.deepest, depth
        name = ""
        if event.anchor:
            sign = self.file.text.index("&", span.start)
            name = self.file.text[sign + 1 : sign + 1 + len(event.anchor)]
            self.anchors.pop(name, None)
        node = self.content(event, Span(self.file, start, span.end), depth)
        if name:
            weight = self.values - values + (node.span.end - start) // 100
            self.anchors[name] = _Anchored(node, weight, self.deepest - depth)
            if isinstance(node, Scalar) and not node.quoted:
                node.unused_anchor = Span(self.file, span.start, span.start + len(name) + 1)
        self.deepest = max(deepest, self.deepest)
        return node

    def alias(self, name: str, span: Span, depth: int) -> Node:
        if (anchored := self.anchors.get(name)) is None:
            message = f"*{name} repeats a value marked &{name}, and none is complete above it"
            raise Fault.at(span, "yaml-syntax", message, f"if it is text, {QUOTE_IT}")
        self.descend(depth + anchored.height, span)
        self.values += anchored.values
        self.aliased += anchored.values
        if self.aliased > limits.ALIAS_VALUES:
            message = f"aliases repeat more than the limit of {limits.ALIAS_VALUES:,} values"
            raise Fault.at(span, "limit", message)
        if isinstance(anchored.node, Scalar):
            anchored.node.unused_anchor = None
        return anchored.node

    def descend(self, depth: int, span: Span) -> None:
        if depth > self.deepest:
            self.deepest = depth
            if depth > limits.NESTING:
                raise Fault(too_deep(span))

    def sequence(self, span: Span, depth: int) -> Sequence:
        sequence = Sequence()
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            sequence.append(item := self.node(event, depth))
            if (
                type(item) is Scalar
                and " - " in item
                and not item.quoted
                and self.file.text[span.start] != "["
            ):
                self.check_item(item)
        sequence.span = self.closed(span, event)
        if len(sequence) > 1 and self.file.text[span.start] == "[":
            self.comma_faults += commas.split_items(sequence)
        return sequence

    def mapping(self, span: Span, depth: int) -> Mapping:
        mapping = Mapping()
        merged: list[Node] = []
        has_blank = False
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key = self.node(event, depth)
            if not isinstance(key, Scalar):
                message = "text cannot start with a bracket unless it is in quotes"
                raise Fault.at(
                    Span(self.file, span.start, key.span.end), "yaml-syntax", message, QUOTE_IT
                )
            if key[:1].isspace() and not key.quoted:
                raise Fault(odd_indent(Span(self.file, key.span.start, key.span.start + 1)))
            value = self.node(self.next_event(), depth)
            if key == "<<" and not key.quoted:
                merged += value if isinstance(value, Sequence) else [value]
            elif key in mapping:
                self.repeated(key, mapping.key(key))
            else:
                mapping[key] = value
                has_blank = has_blank or not value
        mapping.span = self.closed(span, event)
        if has_blank and self.file.text.startswith("{", span.start):
            self.comma_faults += commas.split_values(mapping)
        for source in merged:
            if not isinstance(source, Mapping):
                raise Fault.at(source.span, "yaml-syntax", "<< can only copy a set of keys")
            mapping.update({key: value for key, value in source.items() if key not in mapping})
        return mapping

    def closed(self, opening: Span, event: Any) -> Span:
        return Span(self.file, opening.start, event.end_mark.index)

    def repeated(self, key: Scalar, first: Scalar) -> None:
        message = f'"{key}" is given twice; the first is on line {first.span.line}'
        hint = 'keep one, or start a new entry with "- "'
        raise Fault.at(key.span, "duplicate-key", message, hint)

    def check_item(self, item: Scalar) -> None:
        if dash := _ITEM_LINE.search(self.file.text, item.span.start, item.span.end):
            message = "this item is indented so far that it is part of the one above"
            hint = f'line its "-" up with the others; if it is one text, {QUOTE_IT}'
            raise Fault.at(Span(self.file, *dash.span(1)), "yaml-syntax", message, hint)

    def check_block(self, scalar: Scalar) -> None:
        start = scalar.span.start
        if not scalar and (header := re.match(r"[>|][-+]?\d", self.file.text[start : start + 3])):
            message = f"YAML reads {header[0]} as the start of an empty block of text"
            self.recoverable_faults.append(Diagnostic("lost-text", message, scalar.span, QUOTE_IT))
