"""Values that no schema types: a chart's labels and cells, and a die's faces."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from math import gcd

from rulewright.diagnostics import Fault, Snippet
from rulewright.kinds import scalars
from rulewright.kinds.typed import TypedRecord
from rulewright.model.types import Primitive
from rulewright.regex import regex
from rulewright.runtime.entries import Number
from rulewright.source.nodes import Scalar

_SLASHED = regex(r"\D?(\d+)/(\d+)")
# 007 and 1e3 are codes. The 00 and 01 of percentile dice are numbers.
_CODE = regex(r"0\d\d+|.*[eE].*")
_EVERYDAY_FRACTIONS = ((2, 3), (3, 4), (3, 2))
CHOOSE_READING = 'give this entry "read_as: numbers" or "read_as: text"'


def read_as(entry: TypedRecord) -> str | None:
    """The author's choice of "numbers" or "text", unless the game has its own field `read_as`."""
    choice: str | None = entry.get("read_as") if "read_as" in entry.form.standard_keys else None
    return choice


def type_of(values: Sequence[object]) -> Primitive:
    if isinstance(values[0], int):
        return Primitive.INT
    return Primitive.FRACTION if isinstance(values[0], Fraction) else Primitive.STR


def read_values(typed: list[Snippet], choice: str | None) -> tuple[object, ...]:
    """Cells or faces. Unlike labels, all must be numbers if the author has chosen numbers."""
    values = alike(typed, choice)
    if choice == "numbers" and isinstance(values[0], str):
        for one in typed:
            scalars.number(Scalar.of(one, one.span), 'with "read_as: numbers", each value')
    return tuple(values)


def alike(typed: list[Snippet], choice: str | None) -> list[int] | list[Number] | list[str]:
    """Numbers if all of them are, and otherwise text. `choice` is from `read_as`."""
    nodes = _nodes(typed)
    numbers = None if choice == "text" else _numbers(nodes)
    if numbers is not None and (choice == "numbers" or _are_meant_as_numbers(nodes)):
        return numbers
    return [str(scalars.text(node, "")) for node in nodes]


def guessed_to_be_text(typed: list[Snippet]) -> Snippet | None:
    """For values that could all be numbers, the first that makes us take them for text."""
    nodes = _nodes(typed)
    if _numbers(nodes) is None or _are_meant_as_numbers(nodes):
        return None
    return next(one for one in nodes if "/" in one or _CODE.fullmatch(one.strip()))


def _nodes(typed: list[Snippet]) -> list[Scalar]:
    return [one if isinstance(one, Scalar) else Scalar.of(one, one.span) for one in typed]


def _numbers(nodes: list[Scalar]) -> list[int] | list[Number] | None:
    with suppress(Fault):
        return [scalars.integer(node, "") for node in nodes]
    with suppress(Fault):
        return [scalars.number(node, "") for node in nodes]
    return None


def _are_meant_as_numbers(nodes: list[Scalar]) -> bool:
    """Raises a Fault where a value such as 3/10 could as well be a pair of stats."""
    if any(_CODE.fullmatch(node.strip()) for node in nodes):
        return False
    slashed = [
        (node, (int(found[1]), int(found[2])))
        for node in nodes
        if (found := _SLASHED.fullmatch(node.strip()))
    ]
    pairs = [pair for _, pair in slashed]
    # Nobody writes a fraction as 6/2 or 3/1, except in a column of chances such as 5/36, 6/36.
    are_chances = len({below for _, below in pairs}) == 1 < len(pairs) and pairs[0][1] >= 6
    if not are_chances and any(below == 1 or gcd(above, below) > 1 for above, below in pairs):
        return False
    has_plain_numbers = len(slashed) < len(nodes)
    for node, pair in slashed:
        if pair[0] != 1 and not (has_plain_numbers and pair in _EVERYDAY_FRACTIONS):
            message = f"{node} could be a fraction, or text such as a pair of stats"
            raise Fault.at(node.span, "ambiguous-value", message, CHOOSE_READING)
    return True
