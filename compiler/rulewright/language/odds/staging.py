"""Arranges the steps of a rule that depend on dice.

In most rules each step moves to where it is used, which makes one expression. A long rule is cut
into stages instead, so that it is never nested deeply and forgets each roll as soon as it can.
"""

from collections.abc import Sequence
from dataclasses import replace

from rulewright.language.odds.nodes import Held, Staged, placed
from rulewright.language.typing.relations import tuple_of
from rulewright.model.program import Items, Let, Node, Read, Target, Variable
from rulewright.model.types import ListOf

_DEEPEST = 60
"""The depth of one expression that is made of several steps."""
_DEEPEST_MOVED = 15
"""In a long rule, a step that is deeper than this gets a stage of its own."""
_MOST_REMEMBERED = 6
"""Rolls that one expression may remember at once, if stages would remember fewer."""


def arranged(steps: Sequence[Let], result: Node) -> Node:
    """Only the target and the value of each step are used."""
    if whole := _as_one(steps, result):
        return whole
    stages = _Stages()
    steps, result = stages.move_independent(steps, result)
    result = _as_one(steps, result) or stages.in_turn(steps, result)
    return Staged(result.type, tuple(stages.values), tuple(stages.values.values()), result)


def _as_one(steps: Sequence[Let], result: Node) -> Node | None:
    if not steps:
        return result
    whole = result
    for step in reversed(steps):
        whole = placed(step.target, step.value, whole)
        if whole.depth > _DEEPEST:
            return None
    remembered = _remembered(whole)
    # A stage would list a pool or a hand whole, where one expression may only count in it.
    if remembered <= _MOST_REMEMBERED or any(isinstance(s.value.type, ListOf) for s in steps):
        return whole
    return whole if remembered <= 1 + max(map(len, _still_needed(steps, result))) else None


def _remembered(node: Node) -> int:
    """The most rolls that have names at the same time."""
    if isinstance(node, Let):
        return max(_remembered(node.value), node.value.rolls + _remembered(node.body))
    return max(map(_remembered, node.parts), default=0)


def _variable(step: Let) -> Variable:
    assert isinstance(step.target, Variable)
    return step.target


def _still_needed(steps: Sequence[Let], result: Node) -> list[list[Variable]]:
    """After each step, the steps so far that a later one or the result reads."""
    needed, reads = [], result.reads
    for at in reversed(range(len(steps))):
        needed.append([one for one in map(_variable, steps[: at + 1]) if one in reads])
        reads |= steps[at].value.reads
    return needed[::-1]


class _Stages:
    def __init__(self) -> None:
        self.values: dict[Variable, Node] = {}

    def _held(self, step: Let, value: Node) -> Held:
        name = Variable(f"after_{_variable(step).name}", value.type)
        self.values[name] = value
        return Held(value.type, name)

    def move_independent(self, steps: Sequence[Let], result: Node) -> tuple[list[Let], Node]:
        """A step that shares no roll, and is read in one other, moves into it. Gives the rest."""
        values = [*(step.value for step in steps), result]
        rest: list[Let] = []
        for at, step in enumerate(steps):
            value = values[at]
            users = [n for n in range(at + 1, len(values)) if step.target in values[n].reads]
            if len(users) != 1 or any(one.target in value.reads for one in rest):
                rest.append(replace(step, value=value))
                continue
            if value.depth > _DEEPEST_MOVED:
                value = self._held(step, value)
            values[users[0]] = placed(step.target, value, values[users[0]])
        return rest, values[-1]

    def in_turn(self, steps: Sequence[Let], result: Node) -> Node:
        """Each stage works out one step, and passes on only the steps that are still needed."""
        before: tuple[Target, Node] | None = None
        for step, needed in zip(steps, _still_needed(steps, result), strict=True):
            reads = tuple(Read(one.type, one) for one in needed)
            kept = Items(tuple_of(one.type for one in needed), reads) if reads[1:] else reads[0]
            value = placed(step.target, step.value, kept)
            if before:
                value = Let(value.type, *before, value)
            before = tuple(needed) if needed[1:] else needed[0], self._held(step, value)
        assert before
        return Let(result.type, *before, result)
