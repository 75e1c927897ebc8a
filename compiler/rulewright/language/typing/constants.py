"""The `constants` of game.yaml, which stand in an expression as if they were written out."""

from fractions import Fraction

from rulewright.diagnostics import AlreadyReported
from rulewright.language.typing.relations import BOOL, DICE, FRACTION, INT, STR
from rulewright.language.typing.terms import list_of
from rulewright.model.program import Constant, Node
from rulewright.runtime.dice import Dice


def constant_node(value: object) -> Node:
    match value:
        case bool():
            return Constant(BOOL, value)
        case int():
            return Constant(INT, value)
        case Fraction():
            return Constant(FRACTION, value)
        case Dice():
            return Constant(DICE, value.notation)
        case str():
            return Constant(STR, str(value))
        case tuple():
            return list_of([constant_node(item) for item in value])
    raise AlreadyReported
