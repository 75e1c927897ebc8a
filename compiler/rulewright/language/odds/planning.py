"""Rewrites a typed tree so that its odds can be worked out without listing every roll.

In a planned tree, a part that rolls is the value of a Let, a branch of a Choice, the part of a
fold or of a Summed, the state or rounds of a repeat, or the whole result. So every other operation
is given plain values.
"""

from dataclasses import replace
from itertools import count
from weakref import WeakKeyDictionary

from rulewright import limits
from rulewright.language.odds import folding
from rulewright.language.odds.hands import with_alike_cards
from rulewright.language.odds.inlining import with_calls_opened
from rulewright.language.odds.nodes import Staged, Summed, Together, strict_parts
from rulewright.language.odds.staging import arranged
from rulewright.language.odds.summing import summed
from rulewright.language.typing.relations import (
    BOOL,
    tuple_of,
    without_none,
)
from rulewright.language.typing.rewriting import substituted, variables_in
from rulewright.model.program import (
    Applied,
    Call,
    Choice,
    Comparison,
    Constant,
    Let,
    Logic,
    Loop,
    Node,
    Read,
    Repeat,
    Roll,
    Rule,
    Target,
    Variable,
)

_NAMES = {"pool": "faces", "draw": "hand", "table": "row", "custom_die": "face"}


def plan(body: Node) -> Node:
    """Steps that no roll affects come first; each other step moves down to where it is used."""
    first: list[Let] = []
    later: list[Let] = []
    body = with_alike_cards(with_calls_opened(body))
    while isinstance(body, Let):
        is_affected = body.value.rolls or any(step.target in body.value.reads for step in later)
        (later if is_affected else first).append(body)
        body = body.body
    body = arranged(later, body)
    body = body.with_parts(_planned) if isinstance(body, Staged) else _planned(body)
    for step in reversed(first):
        body = replace(step, body=body)
    return body


_plans: WeakKeyDictionary[Rule, Node] = WeakKeyDictionary()


def plan_of(rule: Rule) -> Node:
    if rule not in _plans:
        _plans[rule] = plan(rule.body)
    return _plans[rule]


def _planned(node: Node) -> Node:
    if not node.rolls:
        return node
    if isinstance(node, Applied):
        return _planned(node.value)
    if isinstance(node, Let) and node.body.reads.isdisjoint(variables_in(node.target)):
        return _planned(node.body)
    if isinstance(node, Summed):
        return node.with_parts(_planned)
    if (simpler := _with_branches(node) or summed(node) or folding.folded(node)) is not None:
        return _planned(simpler)
    if isinstance(node, Let):
        return _let(node.with_parts(_planned))
    return _lifted(node)


def _with_branches(node: Node) -> Node | None:
    """A roll that is only made if an earlier test allows becomes a branch."""
    match node:
        case Logic(type_, symbol, left, right) if right.rolls:
            if type_ is BOOL and symbol == "and":
                return Choice(BOOL, left, right, Constant(BOOL, False))
            if type_ is BOOL and left.type is BOOL:
                return Choice(BOOL, left, Constant(BOOL, True), right)
            first = _variable_for(left)
            held: Node = Read(left.type, first)
            test = Call(BOOL, "bool", (held,))
            if symbol == "and":
                return Let(type_, first, left, Choice(type_, test, right, held))
            if without_none(left.type) != left.type:
                held = Call(without_none(left.type), "present", (held,))
            return Let(type_, first, left, Choice(type_, test, held, right))
        case Comparison(_, (symbol, *symbols), (left, middle, *rest)) if any(r.rolls for r in rest):
            shared = Read(middle.type, _variable_for(middle))
            head = Comparison(BOOL, (symbol,), (left, shared))
            tail = Comparison(BOOL, tuple(symbols), (shared, *rest))
            return Let(BOOL, shared.variable, middle, Logic(BOOL, "and", head, tail))
    return None


def _variable_for(node: Node) -> Variable:
    if isinstance(node, Roll):
        return Variable(_NAMES.get(node.kind, "total"), node.type)
    return Variable("passed" if node.type is BOOL else "outcome", node.type)


def _lifted(node: Node) -> Node:
    """Gives each operand that rolls a name of its own."""
    strict, position = len(strict_parts(node)), count()
    rolled: list[tuple[Variable, Node]] = []
    # A repeat takes the odds of its state and of its number of rounds, to go through them at once.
    as_odds = range(2 if node.times else 1) if isinstance(node, Repeat) else ()

    def named(part: Node) -> Node:
        if (at := next(position)) >= strict or at in as_odds or not part.rolls:
            return _planned(part)
        rolled.append((_variable_for(part), _planned(part)))
        return Read(part.type, rolled[-1][0])

    body = node.with_parts(named)
    for variable, value in reversed(rolled):
        body = _let(Let(node.type, variable, value, body))
    return _fused(body) if len(rolled) == 1 and isinstance(body, Let) else body


def _fused(step: Let) -> Node:
    """`2d6 + 1 >= 7` is one pass over the totals, not two."""
    inner, body = step.value, step.body
    is_cheap = not any(node.called or isinstance(node, Loop) for node in body.walk())
    if body.rolls or not is_cheap or not isinstance(inner, Let) or inner.body.rolls:
        return step
    assert isinstance(step.target, Variable)
    return Let(body.type, inner.target, inner.value, substituted(body, step.target, inner.body))


def _let(step: Let) -> Node:
    """Two rolls in a row, the second unaffected by the first, are each worked out once."""
    inner = step.body
    if not (isinstance(inner, Let) and step.value.rolls and inner.value.rolls):
        return step
    if not isinstance(step.target, Variable) or step.target in inner.value.reads:
        return step
    targets: tuple[Target, ...] = (step.target, inner.target)
    rolls: tuple[Node, ...] = (step.value, inner.value)
    if isinstance(inner.value, Together) and isinstance(inner.target, tuple):
        targets, rolls = (step.target, *inner.target), (step.value, *inner.value.rolled)
    both = Together(tuple_of(roll.type for roll in rolls), rolls)
    return Let(step.type, targets, both, inner.body)


_DEEPEST_PLAN = 4 * limits.EXPRESSION_DEPTH
"""Writing the code for anything deeper could use up Python's stack."""


def is_too_deep(rule: Rule) -> bool:
    """Whether the code for a rule's odds would nest more deeply than Python allows."""
    planned, deepest = plan_of(rule), 0
    while isinstance(planned, Let) and not planned.value.rolls:
        deepest = max(deepest, planned.value.depth)
        planned = planned.body
    return max(deepest, planned.depth) > _DEEPEST_PLAN
