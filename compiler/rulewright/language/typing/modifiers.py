"""Refuses a modifier that is fixed in the expression and that its table does not allow."""

from collections.abc import Iterator, Mapping
from operator import add, mul, sub

from rulewright import limits
from rulewright.language.syntax.places import Place
from rulewright.language.typing.access import named_entry
from rulewright.language.typing.world import World
from rulewright.model.program import (
    Arithmetic,
    Call,
    Choice,
    Constant,
    Node,
    Read,
    Roll,
    RuleCall,
    Variable,
)
from rulewright.runtime.tables import Table

Fixed = Mapping[Variable, Node]
"""Each step of a rule so far, as `fixed` gives it."""

_OPERATIONS = {"+": add, "-": sub, "*": mul}


def fixed(node: Node, steps: Fixed) -> Node:
    """A step's name replaced by its value, and arithmetic on whole numbers worked out."""
    match node:
        case Read(_, variable):
            return steps.get(variable, node)
        case RuleCall(_, rule) if isinstance(rule.body, Constant):
            return rule.body
        case Call(type_, "negative", (inner,)):
            return fixed(Arithmetic(type_, "-", Constant(type_, 0), inner), steps)
        case Arithmetic(type_, symbol, left, right) if symbol in _OPERATIONS:
            match fixed(left, steps), fixed(right, steps):
                case Constant(_, int(first)), Constant(_, int(second)):
                    value = _OPERATIONS[symbol](first, second)
                    if abs(value) < 10**limits.NUMBER_DIGITS:
                        return Constant(type_, value)
    return node


def check_modifier(world: World, roll: Roll, steps: Fixed, place: Place) -> None:
    """Any other modifier is checked by the table, as it is rolled."""
    named, modifier = roll.arguments
    table = named_entry(world, fixed(named, steps))
    if not isinstance(table, Table) or table.dice is None:
        return
    for value in _values(fixed(modifier, steps), steps):
        try:
            table.checked_modifier(value)
        except ValueError as error:
            ends = (("min", min, table.lowest_modifier), ("max", max, table.highest_modifier))
            wider = (f"{key}: {pick(value, end)}" for key, pick, end in ends if end is not None)
            hint = f"to allow it, give the table modifier: {{{', '.join(wider)}}}"
            raise place.fault("out-of-range", str(error), hint) from None


def _values(modifier: Node, steps: Fixed) -> Iterator[int]:
    match modifier:
        case Constant(_, int(value)):
            yield value
        case Choice(_, _, then, otherwise):
            for branch in (then, otherwise):
                if not isinstance(branch, Read) or isinstance(fixed(branch, steps), Constant):
                    yield from _values(fixed(branch, steps), steps)
