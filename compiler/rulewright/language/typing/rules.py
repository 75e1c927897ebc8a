"""Checks one rule: its inputs, its steps and its result."""

import ast
import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeVar

from rulewright import limits
from rulewright.diagnostics import Diagnostic, Fault, Snippet, did_you_mean
from rulewright.language.syntax.parser import parse
from rulewright.language.syntax.places import Place
from rulewright.language.typing.checker import Checker, variable_named
from rulewright.language.typing.modifiers import fixed
from rulewright.language.typing.relations import (
    BOOL,
    DICE,
    FRACTION,
    INT,
    NONE,
    STR,
    either,
    is_number,
    tuple_of,
    without_none,
)
from rulewright.language.typing.terms import ABSENT
from rulewright.language.typing.world import World
from rulewright.model.names import class_name, identifier, label, variable_name
from rulewright.model.program import (
    Constant,
    Input,
    Let,
    Node,
    Record,
    Repeat,
    Rule,
    RuleCall,
    Statistic,
    Variable,
)
from rulewright.model.rules import InputSource, RuleSource
from rulewright.model.shapes import Shape
from rulewright.model.types import Field, ListOf, MapOf, Maybe, Named, Type

T = TypeVar("T")

_PRIMITIVES = {str(type_.value): type_ for type_ in (INT, FRACTION, BOOL, STR, DICE, NONE)}
_SCHEMA_WORDS = {
    "integer": "int",
    "number": "fraction",
    "float": "fraction",
    "boolean": "bool",
    "string": "str",
    "text": "str",
    "list": "list[int]",
}


def result_title(id: str, taken: Collection[str]) -> str:
    title = f"{class_name(id)}Result"
    while title in taken:
        title += "_"
    return title


def checked_rule(world: World, source: RuleSource, title: str) -> Rule:
    """Raises one Fault with every independent mistake in the rule."""
    return _RuleChecker(world, source, title).rule()


@dataclass
class _RuleChecker:
    world: World
    source: RuleSource
    title: str
    variables: dict[str, Variable | None] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    steps: dict[Variable, Node] = field(default_factory=dict)

    def rule(self) -> Rule:
        source = self.source
        if max(len(source.lets), len(source.inputs)) > limits.RULE_STEPS:
            message = f"a rule may have {limits.RULE_STEPS} inputs and as many steps at most"
            raise Fault.at(source.span, "limit", message, "split it into several rules")
        _check_distinct(input_.name for input_ in source.inputs)
        inputs = [self._declare(each.name, self._input, each) for each in source.inputs]
        steps = [self._declare(name, self._step, name, value) for name, value in source.lets]
        body, record = self._result()
        if self.faults or body is None:
            diagnostics: list[Diagnostic] = [d for fault in self.faults for d in fault.diagnostics]
            raise Fault.of(diagnostics)
        for step in reversed([step for step in steps if step]):
            if step.variable in body.reads:
                body = Let(body.type, step.variable, step.value, body)
        declared = tuple(input_ for input_ in inputs if input_)
        return Rule(identifier(source.id), source, declared, body, record, self._depth(body))

    def _depth(self, body: Node) -> int:
        called = (node.rule for node in body.walk() if isinstance(node, RuleCall | Repeat))
        depth = 1 + max((rule.depth for rule in called), default=0)
        if depth > limits.RULE_DEPTH:
            message = f"rules may call one another {limits.RULE_DEPTH} deep at most"
            raise Fault.at(self.source.span, "limit", message)
        return depth

    def _attempt(self, work: Callable[..., T], *arguments: object) -> T | None:
        try:
            return work(*arguments)
        except Fault as fault:
            self.faults.append(fault)
            return None

    def _declare(
        self, name: Snippet, work: "Callable[..., Declared]", *arguments: object
    ) -> "Declared | None":
        declared = self._attempt(work, *arguments)
        self.variables[identifier(name)] = declared.variable if declared else None
        return declared

    def _expression(self, source: Snippet) -> Node:
        name = identifier(self.source.id)
        checker = Checker(self.world, source, dict(self.variables), name, steps=self.steps)
        node = checker.whole().node
        for place in checker.findings.odds:
            message = f"{place.brief} needs odds, which cannot be worked out inside a rule"
            hint = "use it in an example, a check, {{ }} or a derived field of a kind"
            raise place.fault("odds-in-rule", message, hint)
        return node

    def _step(self, name: Snippet, source: Snippet) -> "_Step":
        value = self._expression(source)
        variable = variable_named(Place.whole(name), value.type)
        self.steps[variable] = fixed(value, self.steps)
        return _Step(variable, value)

    def _result(self) -> tuple[Node | None, Shape | None]:
        result = self.source.result
        if isinstance(result, Snippet):
            return self._attempt(self._expression, result), None
        _check_distinct(name for name, _ in result)
        attempts = [(name, self._attempt(self._expression, source)) for name, source in result]
        if self.faults:
            return None, None
        values = {str(name): value for name, value in attempts if value}
        fields = tuple(
            Field(key, identifier(key), value.type, label(key), required=True)
            for key, value in values.items()
        )
        shape = Shape(self.title, variable_name(self.title), fields, self.source.span)
        self.world.results[self.title] = shape
        attributes = tuple(shape.by_attribute)
        return Record(Named(self.title), self.title, attributes, tuple(values.values())), shape

    def _input(self, source: InputSource) -> Input:
        type_ = self._type(source.type, parse(source.type))
        variable = variable_named(Place.whole(source.name), type_)
        default: Node | None = ABSENT if isinstance(type_, Maybe) else None
        if source.default is not None:
            default = self._default(source.default, type_)
        input_ = Input(variable, default, source.minimum, source.maximum, source.description)
        _check_range(input_, source)
        return input_

    def _type(self, source: Snippet, tree: ast.expr) -> Type:
        place = Place.of(source, tree)
        match tree:
            case ast.Name():
                return _PRIMITIVES.get(place.text) or self._titled(place)
            case ast.BinOp(left, ast.BitOr(), right):
                return either(self._type(source, left), self._type(source, right))
            case ast.Subscript(holder, ast.Tuple(members)) if (
                Place.of(source, holder).text == "tuple"
            ):
                return tuple_of(self._type(source, member) for member in members)
            case ast.Subscript(holder, item) if Place.of(source, holder).text in ("list", "map"):
                is_list = Place.of(source, holder).text == "list"
                return (ListOf if is_list else MapOf)(self._type(source, item))
        hint = "types look like int, str, list[int] and int | None"
        raise place.fault("unknown-type", f"{place.brief} is not a type", hint)

    def _titled(self, place: Place) -> Type:
        if place.text == self.title:
            message = f"{self.title} is made by this rule, so it cannot also be an input"
            advice = "describe the state in a schema, or let another rule make the first state"
            raise place.fault("recursion", message, advice)
        if shape := self.world.titled(place.text, place):
            return Named(shape.title)
        typed = _SCHEMA_WORDS.get(place.text)
        known = [*_PRIMITIVES, *self.world.vocabulary.shapes]
        hint = f'did you mean "{typed}"?' if typed else did_you_mean(place.text, known)
        raise self.world.unknown(place, "unknown-type", f'there is no type "{place.brief}"', hint)

    def _default(self, source: Snippet, type_: Type) -> Node:
        source = self._spelt_out(source, without_none(type_))
        if without_none(type_) is STR and not re.match(r"""\s*(["'“„‘]|(None|null)\s*$)""", source):
            return Constant(STR, str(source))
        term = Checker(self.world, source, {}).whole(type_)
        if any(isinstance(node, RuleCall | Repeat) for node in term.node.walk()):
            raise term.place.fault("needs-fixed-value", "a default cannot call a rule")
        if term.node.rolls or any(isinstance(node, Statistic) for node in term.node.walk()):
            raise term.place.fault("needs-fixed-value", "a default cannot roll dice")
        return term.to(type_)

    def _spelt_out(self, source: Snippet, type_: Type) -> Snippet:
        """A default may be typed as in a content file: an entry's id, or yes and no."""
        word = source.strip()
        if type_ is BOOL and word.lower() in ("yes", "no"):
            return Snippet.of(str(word.lower() == "yes"), source.span)
        kind = self.world.shape(type_)
        if kind and kind.plural and re.fullmatch(r"[\w-]+", word) and word not in ("None", "null"):
            self.world.entry(kind, word, Place.whole(source))
            return Snippet.of(f'{identifier(kind.plural)}["{word}"]', source.span)
        return source


@dataclass(frozen=True)
class _Step:
    variable: Variable
    value: Node


Declared = TypeVar("Declared", Input, _Step)


def _check_distinct(names: Iterable[Snippet]) -> None:
    seen: dict[str, str] = {}
    for name in names:
        if (earlier := seen.setdefault(identifier(name), name)) is not name:
            message = f'"{earlier}" and "{name}" are the same name in an expression'
            raise Place.whole(name).fault("duplicate-id", message, "rename one of them")


def _check_range(input_: Input, source: InputSource) -> None:
    lowest, highest = input_.minimum, input_.maximum
    if lowest is None and highest is None:
        return
    type_ = without_none(input_.variable.type)
    if not is_number(type_.item if isinstance(type_, ListOf) else type_):
        message = "only a number, or a list of numbers, can have a minimum or a maximum"
        raise Place.whole(source.type).fault("wrong-type", message)
    if lowest is not None and highest is not None and lowest > highest:
        message = f"the minimum of {source.name} is above its maximum"
        raise Place.whole(source.name).fault("out-of-range", message)
    match input_.default:
        case Constant(_, int() | Fraction() as value) if source.default:
            if (lowest is not None and value < lowest) or (highest is not None and value > highest):
                message = f"the default of {source.name} is outside its own range"
                raise Place.whole(source.default).fault("out-of-range", message)
