"""Puts a rule's body in the place of its call, where the caller needs less than all it gives."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from rulewright.language.odds.nodes import bound_within, placed
from rulewright.language.typing.relations import BOOL, INT, STR
from rulewright.language.values.python_text import parameter
from rulewright.model.program import (
    Affected,
    Arithmetic,
    Call,
    Choice,
    Comparison,
    ComparisonSign,
    Constant,
    Input,
    Let,
    Loop,
    Member,
    Node,
    Read,
    Record,
    Roll,
    Rule,
    RuleCall,
    Variable,
)
from rulewright.model.types import ListOf

_DEEPEST = 40
_LARGEST = 600
"""A body that is deeper or larger than these stays a call."""


def with_calls_opened(node: Node, depth: int = 0, is_read: bool = False) -> Node:
    """Opens each call that makes a list of dice or cards, or of which one field is read.

    `is_read` says that the node's value is used for something, and not just passed on.
    """
    if not node.rolls:
        return node
    reads_parts = isinstance(node, Call | Loop | RuleCall | Arithmetic | Comparison | Affected)
    named = node.value if isinstance(node, Let) else None
    node = node.with_parts(
        lambda part: with_calls_opened(part, depth + 1, reads_parts or part is named)
    )
    match node:
        case RuleCall(ListOf(), rule) if is_read and rule.rolls:
            found = opened(node)
        case Member(_, RuleCall(_, rule) as call, attribute) if _has_many_dice(rule):
            found = None if _may_refuse(rule) else opened(call, attribute)
        case _:
            return node
    whole = found and bound(*found)
    if isinstance(whole, RuleCall):
        return with_calls_opened(whole, depth, is_read)
    return whole if whole and depth + whole.depth <= 2 * _DEEPEST else node


def _has_many_dice(rule: Rule) -> bool:
    return any(
        (isinstance(node, Loop) and node.rolls)
        or (isinstance(node, Roll) and node.kind in ("pool", "draw"))
        for node in rule.body.walk()
    )


@lru_cache(maxsize=256)
def _may_refuse(rule: Rule) -> bool:
    return any(
        (isinstance(node, Call) and node.function == "refuse") or any(map(_may_refuse, node.called))
        for node in rule.body.walk()
    )


def with_steps_placed(body: Node, field: str | None = None) -> Node | None:
    """A rule as one expression, or just one field of its result. None if that is too large."""
    steps = []
    while isinstance(body, Let):
        steps.append(body)
        body = body.body
    if field is not None:
        if not isinstance(body, Record) or field not in body.attributes:
            return None
        body = body.values[body.attributes.index(field)]
    for step in reversed(steps):
        body = placed(step.target, step.value, body)
        if body.depth > _DEEPEST:
            return None
    return body if body.size <= _LARGEST else None


def opened(call: RuleCall, field: str | None = None) -> tuple[dict[Variable, Node], Node] | None:
    """The value of each input, and the body. A rule may be opened twice, so its names are new."""
    rule = call.rule
    if not (body := with_steps_placed(rule.body, field)):
        return None
    names = {old: replace(old) for old in (*bound_within(body), *(i.variable for i in rule.inputs))}
    arguments = dict(zip(call.inputs, call.arguments, strict=True))
    given = {}
    for input_ in rule.inputs:
        value = arguments.get(input_, input_.default)
        assert value is not None
        if input_.minimum is not None or input_.maximum is not None:
            if input_.variable.type is not INT or input_.variable not in body.reads:
                return None
            value = _in_range(value, input_, rule)
        given[names[input_.variable]] = value
    return given, _renamed(body, names)


def bound(given: dict[Variable, Node], body: Node) -> Node:
    for variable, value in reversed(given.items()):
        body = placed(variable, value, body)
    return body


def _renamed(held: Any, names: dict[Variable, Variable]) -> Any:
    if isinstance(held, tuple):
        return tuple(_renamed(part, names) for part in held)
    if isinstance(held, Node):
        fields = {name: _renamed(getattr(held, name), names) for name in held.__match_args__}
        return replace(held, **fields)
    return names.get(held, held) if isinstance(held, Variable) else held


def _in_range(value: Node, input_: Input, rule: Rule) -> Node:
    """The value, after the check that the call would have made of it."""
    own = replace(input_.variable)
    read = Read(INT, own)
    lowest, highest = (
        () if end is None else (Constant(INT, end),) for end in (input_.minimum, input_.maximum)
    )
    operands = (*lowest, read, *highest)
    signs: tuple[ComparisonSign, ...] = ("<=", "<=") if lowest and highest else ("<=",)
    start = Constant(STR, out_of_range(rule, input_))
    refusal = Call(INT, "refuse", (Arithmetic(STR, "+", start, Call(STR, "show", (read,))),))
    return placed(own, value, Choice(INT, Comparison(BOOL, signs, operands), read, refusal))


def out_of_range(rule: Rule, input_: Input) -> str:
    """The start of the message for a value that an input does not allow."""
    lowest, highest = input_.minimum, input_.maximum
    if lowest is not None and highest is not None:
        allowed = f"from {lowest} to {highest}"
    else:
        allowed = f"at most {highest}" if lowest is None else f"at least {lowest}"
    return f"{rule.name}: {parameter(rule, input_)} must be {allowed}, not "
