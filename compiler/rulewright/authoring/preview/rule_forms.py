"""The form for a rule: what each input offers, what it starts as, and what typed text means."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property
from itertools import islice
from random import Random
from typing import Any

from rulewright.authoring.preview.example_calls import example_calls
from rulewright.authoring.preview.rule_results import Call
from rulewright.diagnostics import Fault, Snippet
from rulewright.language.running.questions import InputPrompt, prompts, question
from rulewright.language.typing.relations import is_number, without_none
from rulewright.language.values.python_text import quoted
from rulewright.linking.game import Linked
from rulewright.model.names import identifier, label
from rulewright.model.program import Rule
from rulewright.model.shapes import Shape
from rulewright.model.types import ListOf, Maybe, OneOf, Primitive, Type
from rulewright.regex import regex
from rulewright.runtime.entries import Entry
from rulewright.runtime.short_forms import short_parts

_MOST_OFFERED = 1_000
_MOST_TRIED = 4
_FROM_EXAMPLE = "(from an example)"
"""Stands for a value that is too large to type, such as a whole battle."""
_SLOT_TYPES: dict[Type, str] = {
    Primitive.INT: "integer",
    Primitive.FRACTION: "number",
    Primitive.DICE: "dice",
}
_EXPRESSION = regex(r"""\s*(?:["'\[]|\w+[(\[]|None\s*$)""")
"""How an expression starts, and no name or short form does."""


class RuleForms:
    """An input takes what YAML would, such as `11/6` or a name, or else any expression."""

    def __init__(self, linked: Linked) -> None:
        self._linked, self._game, self._evaluator = linked, linked.game, linked.evaluator
        self._rules = {rule.name: rule for rule in linked.game.program.rules}
        self._offers = cache(self._offers_for)

    def call(self, name: str, texts: Mapping[str, str]) -> Call:
        """An empty text stands for the input's default. Raises Fault."""
        given, scope, bindings = [], {}, {}
        for one in self._rules[name].inputs:
            key, type_ = one.variable.name, one.variable.type
            if (text := str(dict(texts).get(key, "")).strip()) == _FROM_EXAMPLE:
                variable = f"example_{key}"
                given.append(f"{key}={variable}")
                scope[variable], bindings[variable] = type_, self._from_examples(name)[key]
            elif text:
                given.append(f"{key}={self._expression(type_, text)}")
            elif one.default is None and isinstance(type_, Maybe | ListOf):
                given.append(f"{key}={'None' if isinstance(type_, Maybe) else '[]'}")
            elif one.default is None:
                raise _refusal(f"Fill in {label(key)}.")
        return Call.of(self._evaluator, f"{name}({', '.join(given)})", scope, bindings)

    def form(self, rule: Rule) -> dict[str, Any]:
        asked = prompts(self._evaluator, rule)
        start, works = self._start(rule, asked)
        inputs = [
            self._input(rule, prompt, one.variable.type, start.get(prompt.name, ""))
            for prompt, one in zip(asked, rule.inputs, strict=True)
        ]
        return {"inputs": inputs, "isFilled": works}

    def _input(self, rule: Rule, prompt: InputPrompt, type_: Type, value: str) -> dict[str, Any]:
        inner, default = without_none(type_), prompt.default
        offers = self._offers(inner)
        hint = self._as_typed(default) if default else "none" if inner != type_ else ""
        if inner is Primitive.STR:
            used = (one[prompt.name] for one in self._calls[rule.name] if prompt.name in one)
            offers = [(one, one) for one in dict.fromkeys(map(self._as_typed, used))]
        is_closed = inner is Primitive.BOOL or bool(self._kinds(inner))
        if is_closed and len(offers) < _MOST_OFFERED:
            control, names = "choice", dict(offers)
            offers = [("", f"({names.get(hint, hint)})")] * bool(hint) + offers
            if value and value not in names:
                offers = [*offers, (value, value)]
        else:
            is_whole = inner is Primitive.INT and re.fullmatch(r"(-?\d+)?", value)
            control = "number" if is_whole else "text"
        return {
            "name": prompt.name,
            "label": label(prompt.name),
            "about": prompt.description,
            "control": control,
            "minimum": prompt.minimum,
            "maximum": prompt.maximum,
            "hint": hint or prompt.type,
            "value": value,
            "offers": offers,
            "isList": isinstance(inner, ListOf) and bool(self._kinds(inner.item)),
        }

    def _shape(self, type_: Type) -> Shape | None:
        return self._evaluator.declarations.shape(type_)

    def _kinds(self, type_: Type) -> list[Shape]:
        """Those whose entries it may be. There are none if it may be anything else."""
        shapes = list(map(self._shape, type_.members if isinstance(type_, OneOf) else [type_]))
        kinds = [one for one in shapes if one and one.plural]
        return kinds if len(kinds) == len(shapes) else []

    def _offers_for(self, type_: Type) -> list[tuple[str, str]]:
        """Texts with their labels: the entries of a kind, or the values that entries have."""
        if type_ is Primitive.BOOL:
            return [("yes", "yes"), ("no", "no")]
        item = type_.item if isinstance(type_, ListOf) else type_
        if kinds := self._kinds(item):
            entries = (one for kind in kinds for one in self._evaluator.declarations.entries(kind))
            return [(entry.id, entry.name) for entry in islice(entries, _MOST_OFFERED)]
        shape = self._shape(item)
        if not shape and type_ is not Primitive.DICE:
            return []
        return list(islice(self._values_of_entries(type_, item), _MOST_OFFERED))

    def _values_of_entries(self, type_: Type, item: Type) -> Iterator[tuple[str, str]]:
        for kind in self._game.kinds.values():
            fields = [one for one in kind.fields if without_none(one.type) in (type_, item)]
            for field in fields:
                for entry in self._game.catalogues[kind.name]:
                    if value := getattr(entry, field.attribute):
                        owner = f"{identifier(kind.plural or '')}[{quoted(entry.id)}]"
                        name = f"{entry.name}, {field.key}" if len(fields) > 1 else entry.name
                        # A value that has no short form is read from its entry.
                        if short := self._text(value):
                            yield short, name
                        elif field.type == type_:
                            yield f"{owner}.{field.attribute}", name

    def _expression(self, type_: Type, text: str) -> str:
        """Raises Fault."""
        type_ = without_none(type_)
        shape = self._shape(type_)
        if _EXPRESSION.match(text):
            return text
        if isinstance(type_, ListOf):
            items = filter(None, map(str.strip, text.split(",")))
            return f"[{', '.join(self._expression(type_.item, item) for item in items)}]"
        if kinds := self._kinds(type_):
            return self._entry(kinds, text)
        if shape and shape.short:
            return self._record(shape, shape.short, text)
        if type_ is Primitive.BOOL:
            return {"yes": "True", "no": "False"}.get(text.casefold(), text)
        return quoted(text) if type_ is Primitive.STR else text.replace("−", "-").lstrip("+")

    def _entry(self, kinds: list[Shape], text: str) -> str:
        """By its id, or else by its name."""
        entries = self._evaluator.declarations.entries
        found = [(kind, text) for kind in kinds if text in entries(kind)] or [
            (kind, one.id)
            for kind in kinds
            for one in entries(kind)
            if one.name.casefold() == text.casefold()
        ]
        kind, id_ = found[0] if found else (kinds[0], text)
        return f"{identifier(kind.plural or '')}[{quoted(id_)}]"

    def _record(self, shape: Shape, form: str, text: str) -> str:
        types = {one.key: _SLOT_TYPES.get(without_none(one.type), "") for one in shape.fields}
        optional = [one.key for one in shape.fields if not one.required]
        if (parts := short_parts(form, types, text, optional)) is None:
            wanted = form.replace("{", "").replace("}", "")
            raise _refusal(f'"{text}" is not in the form {wanted}')
        given = (
            f"{field.attribute}={self._expression(field.type, text[slice(*place)])}"
            for key, place in parts.items()
            for field in [shape.by_key[key]]
        )
        return f"{shape.title}({', '.join(given)})"

    def _text(self, value: object) -> str | None:
        """As it would be typed in YAML, if it can be on one line."""
        match value:
            case bool():
                return "yes" if value else "no"
            case int():
                return str(value)
            case str():
                return value if value.strip() == value and not _EXPRESSION.match(value) else None
            case Entry():
                kind = self._game.catalogues[self._game.shape_of(value).name]
                return value.id if value.id in kind.ids and kind[value.id] is value else None
            case tuple():
                items = [None if isinstance(one, tuple) else self._text(one) for one in value]
                is_plain = all(one and "," not in one for one in items)
                return ", ".join(map(str, items)) if is_plain else None
        shape = self._game.shapes.get(type(value).__name__)
        is_whole = shape and all(f"{{{one.key}}}" in (shape.short or "") for one in shape.fields)
        return str(value) if is_whole else None

    def _as_typed(self, source: str) -> str:
        """The plainest text for what an expression gives."""
        if source == "None":
            return ""
        with suppress(Fault):
            expression = question(self._evaluator, source)
            if not expression.rolls and (text := self._text(expression.value())):
                return text
        return source

    def _start(self, rule: Rule, asked: list[InputPrompt]) -> tuple[dict[str, str], bool]:
        """The first values that work, or else some that do not, and which of these it is."""
        first = None
        for texts in self._starts(rule, asked):
            first = texts if first is None else first
            with suppress(Fault):
                call = self.call(rule.name, texts)
                call.expression.roll(Random(0), call.bindings)
                return texts, True
        return first or {}, False

    def _starts(self, rule: Rule, asked: list[InputPrompt]) -> Iterator[dict[str, str]]:
        """Those of the game's own calls, filled out with any others, and then those of examples."""
        types = {one.variable.name: one.variable.type for one in rule.inputs}
        needed = [one for one in asked if one.default is None]
        offered = [
            {
                one.name: offers[min(place + step, len(offers) - 1)][0] if offers else one.example
                for step, one in enumerate(needed)
                for offers in [self._offers(without_none(types[one.name]))]
            }
            for place in range(_MOST_TRIED)
        ]
        numbers = [one.name for one in needed if is_number(types[one.name])]
        small = [offered[0] | dict.fromkeys(numbers, number) for number in "10"]
        called = [offered[0] | one for one in self._calls[rule.name][:_MOST_TRIED]]
        for sources in (*called, *offered, *small):
            yield {name: self._as_typed(one) for name, one in sources.items() if one != '""'}
        seen = {
            name: "" if value is None else self._text(value) or _FROM_EXAMPLE
            for name, value in self._from_examples(rule.name).items()
        }
        for sources in (offered[0], *small):
            yield {name: self._as_typed(one) for name, one in sources.items()} | seen

    def _from_examples(self, name: str) -> dict[str, object]:
        """What a rule was given in an example, or else what others were for inputs of that type."""
        if name in self._example_calls:
            return self._example_calls[name]
        return {
            one.variable.name: self._examples_by_type[one.variable.type]
            for one in self._rules[name].inputs
            if one.default is None and one.variable.type in self._examples_by_type
        }

    @cached_property
    def _example_calls(self) -> dict[str, dict[str, object]]:
        return example_calls(self._linked)

    @cached_property
    def _examples_by_type(self) -> dict[Type, object]:
        return {
            one.variable.type: given[one.variable.name]
            for name, given in reversed(self._example_calls.items())
            for one in self._rules[name].inputs
            if not isinstance(one.variable.type, Primitive)
        }

    @cached_property
    def _calls(self) -> dict[str, list[dict[str, str]]]:
        """By rule, the fixed arguments of each call of it. Those in examples come first."""
        sources = [rule.source for rule in self._rules.values()]
        texts = [text for one in sources for text in one.examples]
        for one in sources:
            texts += [one.result] if isinstance(one.result, str) else dict(one.result).values()
            texts += dict(one.lets).values()
        found = defaultdict(list)
        for node in (node for text in texts for node in _nodes(text)):
            if isinstance(node, ast.Call) and (name := ast.unparse(node.func)) in self._rules:
                names = [one.variable.name for one in self._rules[name].inputs]
                given = dict(zip(names, node.args, strict=False))
                given |= {one.arg: one.value for one in node.keywords if one.arg in names}
                if fixed := {key: ast.unparse(one) for key, one in given.items() if _is_fixed(one)}:
                    found[name].append(fixed)
        return found


def _nodes(expression: str) -> Iterator[ast.AST]:
    """There are none if it has dice that Python cannot read, such as `2d6`."""
    with suppress(SyntaxError, ValueError):
        yield from ast.walk(ast.parse(f"({expression}\n)"))


def _is_fixed(argument: ast.expr) -> bool:
    """Whether its only names are of what it calls, or looks an id up in."""
    nodes = list(ast.walk(argument))
    heads = [one.func for one in nodes if isinstance(one, ast.Call)]
    lookups = (one for one in nodes if isinstance(one, ast.Subscript))
    heads += [one.value for one in lookups if isinstance(getattr(one.slice, "value", 0), str)]
    return all(one in heads for one in nodes if isinstance(one, ast.Name))


def _refusal(message: str) -> Fault:
    return Fault.at(Snippet.whole("form", "").span, "bad-input", message)
