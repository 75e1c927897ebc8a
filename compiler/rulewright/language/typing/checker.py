"""From a syntax tree to a typed tree."""

import ast
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import field, replace
from typing import Literal

from rulewright import limits
from rulewright.diagnostics import AlreadyReported, Fault, Snippet, did_you_mean
from rulewright.diagnostics.fault import nearest
from rulewright.frozen import frozen
from rulewright.language.syntax.parser import parse, too_deep
from rulewright.language.syntax.places import Place
from rulewright.language.typing import access, calls, field_calls, operators
from rulewright.language.typing.constants import constant_node
from rulewright.language.typing.context import Findings
from rulewright.language.typing.dice_notation import dice_term, unrolled
from rulewright.language.typing.literals import atom
from rulewright.language.typing.modifiers import Fixed
from rulewright.language.typing.relations import (
    BOOL,
    DICE,
    alternatives,
    describe,
    join,
    tuple_of,
    widest_number,
)
from rulewright.language.typing.terms import Term, item_type, list_of, widened
from rulewright.language.typing.world import World
from rulewright.model.names import identifier
from rulewright.model.program import (
    ArithmeticSign,
    Call,
    Choice,
    ComparisonSign,
    Entries,
    Items,
    Keep,
    Logic,
    Loop,
    Node,
    Read,
    Target,
    Variable,
    Yield,
)
from rulewright.model.shapes import is_standard
from rulewright.model.types import ListOf, Named, Type, inner_types

_ARITHMETIC: dict[type[ast.AST], ArithmeticSign | Literal["/"]] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
}
_COMPARISONS: dict[type[ast.AST], ComparisonSign] = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.Is: "is",
    ast.IsNot: "is not",
}


@frozen
class Checker:
    world: World
    source: Snippet
    variables: Mapping[str, Variable | None]
    """A step is None here if its fault has already been reported."""
    own_rule: str = ""
    present: frozenset[Node] = frozenset()
    findings: Findings = field(default_factory=Findings)
    steps: Fixed = field(default_factory=dict)

    def whole(self, wanted: Type | None = None) -> Term:
        tree = parse(self.source)
        if self.own_rule:
            self._check_rules_called(tree)
        return self.condition(tree) if wanted is BOOL else self.term(tree, wanted)

    def _check_rules_called(self, tree: ast.expr) -> None:
        """Checks the called rules first. Doing so from deep in each rule would use up the stack."""
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                place = self.place(node.func)
                if (name := identifier(place.text)) in self.world.rule_names:
                    # Whatever is wrong is raised again when the call itself is checked.
                    with suppress(Fault):
                        self.world.rule(name, place)

    def place(self, tree: ast.expr | ast.keyword | ast.arg) -> Place:
        return Place.of(self.source, tree)

    def term(self, tree: ast.expr, wanted: Type | None = None) -> Term:
        """`wanted` only decides whether `2d6` is a roll or dice to roll later."""
        place = self.place(tree)
        dice = unrolled(place) if wanted and DICE in alternatives(wanted) else None
        node = operators.narrowed(dice or self._node(tree, place, wanted), self.present)
        if node.rolls and (isinstance(tree, ast.Name) or not any(p.rolls for p in node.parts)):
            self.findings.rolls.append(place)
        for count, _ in enumerate(inner_types(node.type)):
            if count > limits.EXPRESSION_WORDS // 10:
                raise too_deep(place)
        return Term(node, place, self.world)

    def condition(self, tree: ast.expr) -> Term:
        if isinstance(tree, ast.BoolOp):
            return Term(self._logic(tree, as_condition=True), self.place(tree), self.world)
        return self.term(tree)

    def knowing(self, test: Node, outcome: bool) -> "Checker":
        return replace(self, present=self.present | operators.present_when(test, outcome))

    def binding(self, *variables: Variable) -> "Checker":
        return replace(self, variables={**self.variables, **{v.name: v for v in variables}})

    def reading(self, source: Snippet) -> "Checker":
        return replace(self, source=source)

    def _node(self, tree: ast.expr, place: Place, wanted: Type | None) -> Node:
        match tree:
            case ast.Name():
                return atom(place) or self._name(place)
            case ast.Attribute(owner, attribute):
                return self._member(self.term(owner), place.last(len(attribute)))
            case ast.Subscript(owner, key):
                return self._subscript(self.term(owner), key)
            case ast.Call():
                return calls.call(self, tree)
            case ast.BinOp(left, operator, right) if type(operator) in _ARITHMETIC:
                symbol = _ARITHMETIC[type(operator)]
                each = wanted if isinstance(wanted, ListOf) else None
                return operators.arithmetic(symbol, self.term(left, each), self.term(right, each))
            case ast.UnaryOp(operator, operand):
                return self._unary(operator, operand)
            case ast.Compare(first, signs, others):
                operands = [self.term(operand) for operand in (first, *others)]
                return operators.comparison([_COMPARISONS[type(sign)] for sign in signs], operands)
            case ast.BoolOp():
                return self._logic(tree, as_condition=False)
            case ast.IfExp():
                return self._choice(tree, wanted)
            case ast.List(items):
                return self._list(items, wanted)
            case ast.Tuple(items):
                nodes = tuple(self.term(item).node for item in items)
                return Items(tuple_of(node.type for node in nodes), nodes)
            case ast.ListComp(item, clauses) | ast.GeneratorExp(item, clauses):
                return self._loop(clauses, item)
        hint = 'write "or" in place of |' if isinstance(tree, ast.BinOp) else None
        raise place.fault("syntax", f"{place.brief} is not something that a rule can say", hint)

    def _name(self, place: Place) -> Node:
        name = identifier(place.text)
        if name in self.variables:
            variable = self.variables[name]
            if variable is None:
                raise AlreadyReported
            return Read(variable.type, variable)
        kind = self.world.kinds.get(name)
        if is_standard(place.source.span):
            # The game may list the standard kind, or its own that extends it, under another name.
            same = (one for one in self.world.kinds.values() if f"{one.standard}s" == name)
            kind = kind if kind and kind.standard else next(same, kind)
        if kind and kind.plural:
            return Entries(ListOf(Named(kind.title)), kind.plural)
        if name in self.world.vocabulary.constants:
            return constant_node(self.world.vocabulary.constants[name])
        if dice := dice_term(place, is_unknown=True):
            return dice
        message = f'nothing here is called "{place.brief}"'
        raise self.world.unknown(place, "unknown-name", message, self._meant(name))

    def _meant(self, name: str) -> str | None:
        if name in self.world.rule_names:
            call = f"it is a rule: call it, as in {name}(...)"
            local = nearest(name, self.variables)
            return f'did you mean "{local}"? If not, {call}' if local else call
        for variable in filter(None, self.variables.values()):
            if (shape := self.world.shape(variable.type)) and name in shape.by_attribute:
                return f'did you mean "{variable.name}.{name}"?'
        for plural, kind in self.world.kinds.items():
            if name in self.world.entries(kind) and not nearest(name, self.variables):
                return f'for the {kind.name}, write {plural}["{name}"]; text goes in quotes'
        for known in (self.variables, self.world.vocabulary.constants, self.world.kinds):
            if nearest(name, known):
                return did_you_mean(name, known)
        return "if it is text, put it in quotes, in a >- block where it starts the expression"

    def _member(self, owner: Term, name: Place) -> Node:
        if fields := field_calls.fields_called(owner, name):
            return field_calls.held(owner, fields)
        node, uses_odds = access.member(owner, name)
        if uses_odds:
            self.findings.odds.append(name)
        return node

    def _subscript(self, owner: Term, key: ast.expr) -> Node:
        match key:
            case ast.Slice(start, stop, step):
                bounds = [self.term(bound) if bound else None for bound in (start, stop, step)]
                return access.sliced(owner, bounds)
            case ast.Tuple(labels):
                return access.cell(owner, [self.term(label) for label in labels], self.place(key))
        return access.index(owner, self.term(key))

    def _unary(self, operator: ast.unaryop, operand: ast.expr) -> Node:
        if isinstance(operator, ast.Not):
            return Call(BOOL, "not", (self.condition(operand).as_truth(),))
        term = self.term(operand)
        if isinstance(operator, ast.USub):
            return operators.negative(term)
        return widened(term.as_number(), widest_number(term.type))

    def _logic(self, tree: ast.BoolOp, as_condition: bool) -> Node:
        symbol: Literal["and", "or"] = "and" if isinstance(tree.op, ast.And) else "or"
        check = Checker.condition if as_condition else Checker.term
        left = check(self, tree.values[0])
        for value in tree.values[1:]:
            right = check(self.knowing(left.node, symbol == "and"), value)
            if as_condition:
                node: Node = Logic(BOOL, symbol, left.as_truth(), right.as_truth())
            else:
                node = operators.logic(symbol, left, right)
            left = Term(node, replace(left.place, end=right.place.end), self.world)
        return left.node

    def _choice(self, tree: ast.IfExp, wanted: Type | None) -> Node:
        test = self.condition(tree.test).as_truth()
        then = self.knowing(test, True).term(tree.body, wanted).node
        otherwise = self.knowing(test, False).term(tree.orelse, wanted).node
        type_ = join(then.type, otherwise.type)
        return Choice(type_, test, widened(then, type_), widened(otherwise, type_))

    def _list(self, items: Sequence[ast.expr], wanted: Type | None) -> Node:
        each = wanted.item if isinstance(wanted, ListOf) else None
        return list_of([self.term(item, each).node for item in items])

    def _loop(self, clauses: Sequence[ast.comprehension], item: ast.expr) -> Node:
        if not clauses:
            node = self.term(item).node
            return Yield(ListOf(node.type), node)
        source = self.term(clauses[0].iter).as_items()
        variables: list[Variable] = []
        target = self._target(clauses[0].target, item_type(source), variables)
        inner = self.binding(*variables)
        tests = []
        for tree in clauses[0].ifs:
            tests.append(inner.condition(tree).as_truth())
            inner = inner.knowing(tests[-1], True)
        body = inner._loop(clauses[1:], item)
        for test in reversed(tests):
            body = Keep(body.type, test, body)
        return Loop(body.type, target, source, body)

    def _target(self, tree: ast.expr, type_: Type, variables: list[Variable]) -> Target:
        place = self.place(tree)
        match tree, type_:
            case ast.Name(), _:
                variables.append(variable_named(place, type_))
                return variables[-1]
            case ast.Tuple(names), Named("tuple", members) if 0 < len(names) == len(members):
                pairs = zip(names, members, strict=True)
                return tuple(self._target(name, member, variables) for name, member in pairs)
        message = f"each item is {describe(type_)}, which does not split into {place.brief}"
        raise place.fault("wrong-type", message)


def variable_named(place: Place, type_: Type) -> Variable:
    if not place.text or atom(place):
        raise place.fault("syntax", f"{place.brief} is a value, so it cannot be used as a name")
    return Variable(identifier(place.text), type_)
