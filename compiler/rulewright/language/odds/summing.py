"""Finds totals that can be worked out for one die and then added up.

A total "adds up" over a count if the total for a + b is the total for a plus an independent total
for b. The wounds that come of a number of hits are such a total, however they are written.
"""

from collections.abc import Callable
from dataclasses import field
from functools import lru_cache

from rulewright.frozen import frozen
from rulewright.language.odds.inlining import with_steps_placed
from rulewright.language.odds.nodes import Folded, Summed, Unsigned, WithoutEffects
from rulewright.language.typing.relations import BOOL, INT
from rulewright.language.typing.rewriting import variables_in
from rulewright.model.program import (
    Affected,
    Applied,
    Arithmetic,
    Call,
    Choice,
    Constant,
    Keep,
    Let,
    Loop,
    Node,
    Read,
    Roll,
    Rule,
    RuleCall,
    Variable,
    Yield,
)
from rulewright.model.types import ListOf

_Watches = dict[int, Callable[[Node, Read], Node]]
"""By the id of a node that may or may not add up, what tests that when the odds are worked out."""


class _Count(Variable):
    """The variable of a Summed, whose part must not be summed over it again."""


def summed(node: Node) -> Node | None:
    if node.type is not INT or not (found := _count_in(node, _Count("count", INT))):
        return None
    count, variable, part = found
    # With a fixed count, folds do as well, unless they would carry several tallies of one list.
    shares_list = isinstance(node, Let | RuleCall) and part.rolls
    if isinstance(count, Read) and isinstance(count.variable, _Count):
        return None
    if not (count.rolls or shares_list) or not part.rolls:
        return None
    unsure: _Watches = {}
    if not _Held(frozenset({variable}), frozenset({variable}), unsure).adds_up(part):
        return None
    return Summed(INT, count, variable, _watched(part, unsure, Read(INT, variable)))


def _watched(node: Node, watches: _Watches, whole: Read) -> Node:
    inner = node.with_parts(lambda part: _watched(part, watches, whole)) if watches else node
    return watches[id(node)](inner, whole) if id(node) in watches else inner


def _count_in(node: Node, variable: Variable) -> tuple[Node, Variable, Node] | None:
    """The nearest number of dice that a node starts from, and the node with a name in its place."""
    match node:
        case Roll(_, "dice" | "pool") | Call(_, "range", (_,)) | Folded(_, "TOTAL", "pool"):
            at, is_count = 0, True
        case (
            Call(_, "sum" | "len" | "count" | "sorted" | "reversed")
            | Loop()
            | Folded(_, "TOTAL", "list")
        ):
            at, is_count = 0, False
        case Affected(ListOf()):
            at, is_count = 0, False
        case Let(_, Variable(), value) if value.rolls:
            at, is_count = 0, value.type is INT
        case RuleCall(_, _, _, arguments) if any(given.rolls for given in arguments):
            at = [given.rolls for given in arguments].index(True)
            is_count = arguments[at].type is INT
        case _:
            return None
    count = node.parts[at]
    inner: Node = Read(INT, variable)
    if not is_count:
        if not isinstance(count.type, ListOf) or not (found := _count_in(count, variable)):
            return None
        count, _, inner = found
    parts = iter([*node.parts[:at], inner, *node.parts[at + 1 :]])
    return count, variable, node.with_parts(lambda _: next(parts))


@frozen
class _Held:
    """The variables that add up, and the variables that are known never to be negative."""

    adding: frozenset[Variable]
    positive: frozenset[Variable]
    unsure: _Watches | None = field(default=None, compare=False)
    """None inside a rule that is called, where nothing can be watched."""

    def adds_up(self, node: Node) -> bool:
        """A list adds up if it does when its order is ignored."""
        if self.adding.isdisjoint(node.reads):
            return node == Constant(INT, 0)
        match node:
            case Read():
                return True
            case Arithmetic(_, "+" | "-", left, right):
                return self.adds_up(left) and self.adds_up(right)
            case Arithmetic(type_, "*", left, right) if type_ is INT:
                fixed, other = (left, right) if self._is_fixed(left) else (right, left)
                return self._is_fixed(fixed) and self.adds_up(other)
            case Choice(_, test, then, otherwise):
                return self._is_fixed(test) and self.adds_up(then) and self.adds_up(otherwise)
            case Call(_, "sum" | "len" | "count" | "sorted" | "reversed", (items, *others)):
                return self.adds_up(items) and all(map(self._is_fixed, others))
            case Roll(_, "dice" | "pool", (count, sides)):
                return self._is_count(count) and self._is_fixed(sides)
            case Folded(_, "TOTAL", "pool", (count, sides), _, part):
                return (
                    self._is_count(count)
                    and self.adding.isdisjoint(sides.reads | part.reads)
                    and not sides.rolls
                )
            case Folded(type_, "TOTAL", "list", (items,), variable, part):
                return self.adds_up(Loop(type_, variable, items, part))
            case Loop(_, target, Call(_, "range", (count,)), body):
                unread = self.adding | set(variables_in(target))
                return self._is_count(count) and unread.isdisjoint(body.reads)
            case Loop(_, _, source, body):
                return self.adds_up(source) and self.adding.isdisjoint(body.reads)
            case Let(_, Variable() as variable, value, body):
                is_sound = self._is_fixed(value) or self.adds_up(value)
                return is_sound and self._with({variable: value}).adds_up(body)
            case RuleCall():
                return self._call_adds_up(node)
            case Applied(_, value):
                return self.adds_up(value)
            case Affected():
                return self._effects_add_up(node)
        return False

    def _effects_add_up(self, node: Affected) -> bool:
        """An effect that does not, such as one more hit, only matters where it is in play."""
        are_sound = all(self._is_fixed(given) or self.adds_up(given) for given in node.arguments)
        if not (are_sound and self._is_fixed(node.owners) and self.adds_up(node.value)):
            return False
        others = []
        for key, rule in node.index.rules.items():
            so_far, _, *shared = (input_.variable for input_ in rule.inputs)
            held = self._with(dict(zip(shared, node.arguments, strict=True)))
            adding = held.adding.intersection(shared) | {so_far}
            if not _rule_adds_up(rule, _Held(adding, held.positive.intersection(shared))):
                others.append(key)
        if others and self.unsure is not None:
            self.unsure[id(node.owners)] = lambda owners, whole: WithoutEffects(
                owners.type, owners, tuple(others), whole
            )
        return not others or self.unsure is not None

    def _call_adds_up(self, call: RuleCall) -> bool:
        for input_, given in zip(call.inputs, call.arguments, strict=True):
            # One die and the whole count must both be within the input's range.
            is_open = input_.minimum is None or (input_.minimum <= 0 and self.is_positive(given))
            if not self._is_fixed(given) and not (
                is_open and input_.maximum is None and self.adds_up(given)
            ):
                return False
        return _rule_adds_up(call.rule, self._inside(call))

    def _is_fixed(self, node: Node) -> bool:
        return not node.rolls and self.adding.isdisjoint(node.reads)

    def _is_count(self, node: Node) -> bool:
        if not self.is_positive(node):
            if self.unsure is None:
                return False
            self.unsure[id(node)] = lambda dice, whole: Unsigned(INT, dice, whole)
        return self.adds_up(node)

    def _with(self, values: dict[Variable, Node]) -> "_Held":
        adding = {name for name, value in values.items() if not self.adding.isdisjoint(value.reads)}
        positive = {name for name, value in values.items() if self.is_positive(value)}
        return _Held(self.adding | adding, self.positive | positive, self.unsure)

    def _inside(self, call: RuleCall) -> "_Held":
        given = dict(zip((i.variable for i in call.inputs), call.arguments, strict=True))
        held = self._with(given)
        return _Held(held.adding.intersection(given), held.positive.intersection(given))

    def is_positive(self, node: Node) -> bool:
        """Whether a number, or each number in a list, is sure to be 0 or more."""
        match node:
            case Constant(_, int(number)):
                return number >= 0
            case Read(_, variable) if variable in self.positive:
                return True
            case Roll(_, "dice" | "pool" | "explode") | Call(_, "len" | "count" | "abs"):
                return True
            case Call(_, "max", (_, _, *_)):
                return any(map(self.is_positive, node.parts))
            case Call(_, "sum" | "int" | "min" | "sorted") | Arithmetic(_, "+" | "*" | "//"):
                return all(map(self.is_positive, node.parts))
            case Arithmetic(_, "-", Read() as whole, Call(_, "sum", (some,))):
                return self.is_positive(whole) and _is_some_of(some, whole)
            case Choice(_, _, then, otherwise):
                return self.is_positive(then) and self.is_positive(otherwise)
            case Loop(_, Variable() as variable, value, body) | Let(
                _, Variable() as variable, value, body
            ):
                return self._with({variable: value}).is_positive(body)
            case Keep(_, _, inner) | Yield(_, inner):
                return self.is_positive(inner)
            case RuleCall(_, rule):
                return _rule_is_positive(rule, self._inside(node))
        return node.type is BOOL


def _is_some_of(items: Node, count: Node) -> bool:
    """Whether a list has a yes or no for each of `count` dice, as the saves of some wounds do."""
    match items:
        case Loop(_, _, Call(_, "range", (size,)) | Roll(_, "pool", (size, _)), body):
            while isinstance(body, Keep):
                body = body.body
            is_one = isinstance(body, Yield) and (
                body.item.type is BOOL or body.item == Constant(INT, 1)
            )
            return is_one and size == count
    return False


# Rules that each call the next several times would otherwise be read without end.
@lru_cache(maxsize=256)
def _rule_adds_up(rule: Rule, held: _Held) -> bool:
    body = with_steps_placed(rule.body)
    return body is not None and held.adds_up(body)


@lru_cache(maxsize=256)
def _rule_is_positive(rule: Rule, held: _Held) -> bool:
    body = with_steps_placed(rule.body)
    return rule.body.type is BOOL or (body is not None and held.is_positive(body))
