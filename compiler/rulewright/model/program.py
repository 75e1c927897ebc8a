"""Rules and expressions as typed trees: what every back end translates."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import field
from fractions import Fraction
from functools import cached_property
from operator import attrgetter
from typing import Any, Literal, Self, TypeAlias

from rulewright.frozen import frozen
from rulewright.model.rules import EffectSource, RuleSource
from rulewright.model.shapes import Shape
from rulewright.model.types import Type


@frozen(eq=False)
class Variable:
    """An input, a `let` or a loop variable. Two of one name are still two variables."""

    name: str
    type: Type


Target: TypeAlias = "Variable | tuple[Target, ...]"
# Quicker than generators, and every node of every rule asks for these.
_ROLLS, _READS, _SIZE, _DEPTH = map(attrgetter, ("rolls", "reads", "size", "depth"))


@frozen
class Node:
    type: Type

    @cached_property
    def parts(self) -> tuple[Node, ...]:
        found: list[Node] = []
        for name in self.__match_args__:
            if isinstance(held := getattr(self, name), Node):
                found.append(held)
            elif isinstance(held, tuple):
                found += [part for part in held if isinstance(part, Node)]
        return tuple(found)

    def with_parts(self, change: Callable[[Node], Node]) -> Self:
        """A copy with each of `parts` changed, in order."""
        return type(self)(*[_changed(getattr(self, name), change) for name in self.__match_args__])

    def walk(self) -> Iterator[Node]:
        waiting: list[Node] = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.parts)

    @property
    def called(self) -> Collection[Rule]:
        """The rules that this node itself may call."""
        if isinstance(self, (Affected, Dispatch)):
            return self.index.rules.values()
        return (self.rule,) if isinstance(self, (RuleCall, Repeat)) else ()

    @cached_property
    def rolls(self) -> bool:
        if isinstance(self, (Roll, Statistic)):
            return isinstance(self, Roll)
        return any(map(_ROLLS, self.called)) or any(map(_ROLLS, self.parts))

    @cached_property
    def reads(self) -> frozenset[Variable]:
        """Every variable that is read, wherever it is bound."""
        if isinstance(self, Read):
            return frozenset({self.variable})
        return frozenset().union(*map(_READS, self.parts))

    @cached_property
    def size(self) -> int:
        return 1 + sum(map(_SIZE, self.parts))

    @cached_property
    def depth(self) -> int:
        return 1 + max(map(_DEPTH, self.parts), default=0)


def _changed(held: Any, change: Callable[[Node], Node]) -> Any:
    if isinstance(held, Node):
        return change(held)
    return tuple([_changed(one, change) for one in held]) if isinstance(held, tuple) else held


@frozen
class Constant(Node):
    """Of type `dice`, the value is the notation."""

    value: int | Fraction | str | None


@frozen
class Read(Node):
    variable: Variable


@frozen
class Entries(Node):
    """A whole catalogue."""

    plural: str


@frozen
class Member(Node):
    owner: Node
    attribute: str
    sides: tuple[str, ...] = ()
    """Where only some of the owner's types have the field, their titles. The others give None."""


@frozen
class Items(Node):
    """A list or a tuple, written out."""

    items: tuple[Node, ...]


@frozen
class Record(Node):
    """The first `positional` values are given in the schema's order."""

    title: str
    attributes: tuple[str, ...]
    values: tuple[Node, ...]
    positional: int = 0


@frozen
class Changed(Node):
    """A copy of a record or an entry, with other values in some fields."""

    original: Node
    attributes: tuple[str, ...]
    values: tuple[Node, ...]
    is_entry: bool = False


ArithmeticSign: TypeAlias = Literal["+", "-", "*", "//", "%"]
ComparisonSign: TypeAlias = Literal[
    "==", "!=", "<", "<=", ">", ">=", "in", "not in", "is", "is not"
]


@frozen
class Arithmetic(Node):
    symbol: ArithmeticSign
    left: Node
    right: Node


@frozen
class Comparison(Node):
    symbols: tuple[ComparisonSign, ...]
    operands: tuple[Node, ...]
    texts: tuple[str, ...] = field(default=(), compare=False)
    """Each operand as typed."""


@frozen
class Logic(Node):
    symbol: Literal["and", "or"]
    left: Node
    right: Node


@frozen
class Choice(Node):
    test: Node
    then: Node
    otherwise: Node


# These are closed sets. Each back end matches on them and ends with `assert_never`, so mypy
# reports every back end that lacks a new name.
# fmt: off
Operator: TypeAlias = Literal["not", "negative", "copies", "slice", "typed_row"]
"""Operations that are written as a sign, or with a type, and not as a plain call."""
ListFunction: TypeAlias = Literal[
    "enumerate", "items", "keys", "letters", "range", "reversed", "sorted", "split", "values", "zip"
]
"""Functions whose result can be read item by item, without being stored."""
ValueFunction: TypeAlias = Literal[
    # Numbers
    "abs", "ceil", "decimal", "divide", "floor", "round", "sqrt",
    # Conversions
    "bool", "fraction", "fraction_or_none", "int", "int_or_none", "present", "refuse",
    # Lists
    "all", "any", "count", "distinct", "index", "len", "max", "max_or", "min", "min_or",
    "matches", "position", "sum",
    # Text
    "capitalize", "endswith", "join", "lower", "percent", "show", "startswith", "upper",
    "isdigit", "read_number", "read_whole", "replace", "strip", "plural",
    # Entries and records
    "changed",
    # Maps, catalogues, charts and tables
    "cell", "entry", "get", "ids", "lookup",
]
# fmt: on
Function: TypeAlias = Operator | ListFunction | ValueFunction


@frozen
class Call(Node):
    """An operation that rolls nothing and needs all its arguments, such as `len` or an index."""

    function: Function
    arguments: tuple[Node, ...]


@frozen
class Ranked(Node):
    """`min`, `max` or `sorted` with a key."""

    function: Literal["min", "max", "sorted", "sorted_down"]
    items: Node
    default: Node | None
    variable: Variable
    key: Node


RollKind: TypeAlias = Literal["dice", "pool", "explode", "notation", "custom_die", "table", "draw"]


@frozen
class Roll(Node):
    kind: RollKind
    arguments: tuple[Node, ...]
    text: str = field(default="", compare=False)


@frozen
class Statistic(Node):
    function: Literal["chance", "mean"]
    of: Node


@frozen
class RuleCall(Node):
    rule: Rule
    inputs: tuple[Input, ...]
    arguments: tuple[Node, ...]


@frozen
class Repeat(Node):
    """`arguments` are for the rule's other `inputs`, and are the same in every round."""

    rule: Rule
    state: Node
    times: Node | None
    inputs: tuple[Input, ...]
    arguments: tuple[Node, ...]
    variable: Variable | None = None
    """The state, as `until` reads it."""
    until: Node | None = None
    """Tested before each round. It rolls nothing. A repeat has this, `times` or both."""


@frozen
class Dispatch(Node):
    """Calls the rule that has a key in `index`. All of them take the same `arguments`."""

    index: RuleIndex
    key: Node
    arguments: tuple[Node, ...]


@frozen
class Affected(Node):
    """Passes a value through the effects of the things in play, in order.

    Each effect whose key is in `index` is called with the value so far, its owner and `arguments`,
    and gives the next value. For a reroll, the value is whether to roll again.
    """

    index: RuleIndex
    value: Node
    owners: Node
    arguments: tuple[Node, ...]
    name: str
    """For the value, in the code."""


@frozen
class Applied(Node):
    """Is just its `value`. It is only reached where the `if` of the effect holds."""

    value: Node
    effect: EffectSource
    step: str
    owner: Node
    before: Node
    """The step's value until now. It and `owner` only read variables, and are there for a log."""


@frozen
class Loop(Node):
    """A comprehension. Its body is another Loop, a Keep or a Yield."""

    target: Target
    source: Node
    body: Node


@frozen
class Keep(Node):
    """The `if` of a comprehension."""

    test: Node
    body: Node


@frozen
class Yield(Node):
    item: Node


@frozen
class Let(Node):
    target: Target
    value: Node
    body: Node


@frozen(eq=False)
class Input:
    variable: Variable
    default: Node | None = None
    minimum: int | None = None
    maximum: int | None = None
    description: str = ""

    @property
    def allowed(self) -> str:
        """Its range in words, if it has one."""
        if self.minimum is None or self.maximum is None:
            return f"at least {self.minimum}" if self.maximum is None else f"at most {self.maximum}"
        return f"from {self.minimum} to {self.maximum}"


@frozen(eq=False)
class Rule:
    name: str
    """In expressions and in Python."""
    source: RuleSource
    inputs: tuple[Input, ...]
    body: Node
    """A Let for each step that is used, around the result."""
    record: Shape | None = None
    """The `<Rule>Result` that a mapping of results makes."""
    depth: int = 1
    """The longest chain of rules that call each other, from this one down."""
    is_indexed: bool = False
    """It is an effect, or one expression of an `x-rule` field, and so is in a RuleIndex."""
    accepts_rng: bool = False
    """It is called like others that roll, so it takes `rng` even if it does not need it."""
    description: str = ""
    """For a rule that has no entry of its own."""

    @property
    def rolls(self) -> bool:
        return self.body.rolls


@frozen(eq=False)
class RuleIndex:
    """Rules with the same inputs, by key, so that a call costs the same however many there are."""

    name: str
    """Of the dict, in Python."""
    type: Type
    """What each of them gives."""
    rules: Mapping[str, Rule]
    holds_effects: bool = False
    """If not, it holds the expressions of an `x-rule` field."""

    @cached_property
    def rolls(self) -> bool:
        return any(rule.rolls for rule in self.rules.values())
