"""The extra nodes of a planned tree, and moving a step to where it is needed."""

from functools import cached_property
from typing import Literal, TypeAlias

from rulewright.frozen import frozen
from rulewright.language.typing.rewriting import substituted, variables_in
from rulewright.model.program import (
    Choice,
    Comparison,
    Keep,
    Let,
    Logic,
    Loop,
    Node,
    Ranked,
    Read,
    Repeat,
    Statistic,
    Target,
    Variable,
)
from rulewright.model.types import ListOf

FoldName: TypeAlias = Literal[
    "TOTAL", "ANY", "ALL", "IN_ORDER", "SORTED", "DISTINCT", "HIGHEST", "LOWEST"
]
"""The folds of `runtime/folds.py`."""
How: TypeAlias = FoldName | tuple[FoldName, ...]
"""One fold, or several that run side by side over the same items."""


@frozen
class Folded(Node):
    """One result from a part for each item of a list, each die of a pool or each card drawn."""

    how: How
    over: Literal["list", "pool", "draw"]
    arguments: tuple[Node, ...]
    variable: Variable
    part: Node

    @cached_property
    def rolls(self) -> bool:
        return self.over != "list" or any(part.rolls for part in self.parts)


@frozen
class Kept(Node):
    """The sum of the dice at some positions by rank, less those at others.

    `dice` is a list of Unrolled, and `variable` is its length, as the positions read it.
    """

    dice: Node
    variable: Variable
    added: Node
    taken: Node | None
    face: Variable | None = None
    worth: Node | None = None
    """What a kept die counts as, if not as its face."""

    @cached_property
    def rolls(self) -> bool:
        return True


@frozen
class Unrolled(Node):
    """The odds of a roll, as a value."""

    roll: Node

    @cached_property
    def rolls(self) -> bool:
        return False


@frozen
class PoolDice(Node):
    """An Unrolled for each die of a pool."""

    count: Node
    sides: Node


@frozen
class Summed(Node):
    """The total that `part` gives for a count, which is that many times its total for one."""

    count: Node
    variable: Variable
    part: Node

    @cached_property
    def rolls(self) -> bool:
        return True


@frozen
class Unsigned(Node):
    """A number of dice within a Summed, which only adds up if this is never negative for one."""

    value: Node
    count: Node
    """Reads the variable of the Summed."""


@frozen
class WithoutEffects(Node):
    """The things in play within a Summed, which only adds up if they have none of some effects."""

    owners: Node
    keys: tuple[str, ...]
    count: Node


@frozen
class LookAlikes(Node):
    """Cards, with each replaced by the first that is the same in some fields."""

    cards: Node
    attributes: tuple[str, ...]


@frozen
class Together(Node):
    """Independent rolls."""

    rolled: tuple[Node, ...]


@frozen
class Held(Node):
    """A roll whose odds were worked out in an earlier stage. It stands in one place only."""

    stage: Variable

    @cached_property
    def rolls(self) -> bool:
        return True


@frozen
class Staged(Node):
    """The odds of each of `stages` are worked out in turn, and kept under one of `names`."""

    names: tuple[Variable, ...]
    stages: tuple[Node, ...]
    result: Node


def bound_within(node: Node) -> frozenset[Variable]:
    found: set[Variable] = set()
    for inner in node.walk():
        if isinstance(inner, Let | Loop):
            found.update(variables_in(inner.target))
        elif isinstance(inner, Kept):
            found.update(filter(None, [inner.variable, inner.face]))
        elif isinstance(inner, Folded | Summed | Ranked | Repeat) and inner.variable:
            found.add(inner.variable)
    return frozenset(found)


def strict_parts(node: Node) -> tuple[Node, ...]:
    """The leading parts, which are worked out exactly once whenever the node is."""
    match node:
        case Choice() | Logic() | Keep() | Loop() | Summed():
            return node.parts[:1]
        case Ranked():
            return node.parts[:-1]
        case Repeat() if node.until:
            return node.parts[:-1]
        case Comparison():
            return node.parts[:2]
        case Folded():
            return node.arguments
        case Statistic() | Kept() | Unrolled():
            return ()
    return node.parts


def placed(target: Target, value: Node, body: Node) -> Node:
    """Binds a value around the least of `body` that uses it, or in the place of its one use.

    The sooner a roll is forgotten, the fewer outcomes are carried along.
    """
    if body.reads.isdisjoint(variables_in(target)):
        return body
    if isinstance(target, Variable):
        if isinstance(body, Read) or isinstance(value, Read):
            return substituted(body, target, value)
        users = [n for n, part in enumerate(body.parts) if target in part.reads]
        if len(users) == 1 and users[0] < len(strict_parts(body)):
            inner = body.with_parts(lambda part: placed(target, value, part))
            # Around another list, a list's name would hide that only a total of both is wanted.
            if not _wraps_list(inner.parts[users[0]], target):
                return inner
    return Let(body.type, target, value, body)


def _wraps_list(node: Node, variable: Variable) -> bool:
    is_named = isinstance(node, Let) and node.target is variable
    return is_named and isinstance(variable.type, ListOf) and isinstance(node.type, ListOf)
