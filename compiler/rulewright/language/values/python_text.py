"""Pieces of Python text: expressions that know when they need brackets, literals and arguments."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from rulewright.model.program import Input, Rule


class Binding(IntEnum):
    """Python's precedence, loosest first."""

    CHOICE = 0
    OR = 1
    AND = 2
    NOT = 3
    COMPARISON = 4
    SUM = 5
    PRODUCT = 6
    SIGN = 7
    ATOM = 8


class Code(NamedTuple):
    text: str
    binding: Binding = Binding.ATOM

    def within(self, least: Binding) -> str:
        return self.text if self.binding >= least else f"({self.text})"


def quoted(text: str) -> str:
    """A literal in double quotes, where that needs no more escapes."""
    literal = repr(str(text))
    return f'"{literal[1:-1]}"' if '"' not in text else literal


def in_order(rule: Rule) -> int:
    """How many inputs may be given without a name: Python wants defaults to come last."""
    has_default = False
    for position, input_ in enumerate(rule.inputs):
        if has_default and input_.default is None:
            return position
        has_default = has_default or input_.default is not None
    return len(rule.inputs)


def parameter(rule: Rule, input_: Input) -> str:
    """An input keeps its name, unless that is `rng`."""
    name = input_.variable.name
    while name == "rng" or (name != input_.variable.name and name in _input_names(rule)):
        name += "_"
    return name


def _input_names(rule: Rule) -> list[str]:
    return [input_.variable.name for input_ in rule.inputs]


def call_arguments(rule: Rule, inputs: Sequence[Input], arguments: Iterable[str]) -> Iterator[str]:
    is_in_order = True
    for position, (input_, text) in enumerate(zip(inputs, arguments, strict=True)):
        is_in_order = is_in_order and position < in_order(rule) and rule.inputs[position] is input_
        yield text if is_in_order else f"{parameter(rule, input_)}={text}"
