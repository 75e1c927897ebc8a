"""Finds where dice are kept by rank, as in the best five of ten, whatever each die is."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce

from rulewright.language.odds.nodes import Kept, PoolDice, Unrolled, placed
from rulewright.language.typing.relations import INT
from rulewright.language.typing.rewriting import substituted
from rulewright.model.program import (
    Arithmetic,
    ArithmeticSign,
    Call,
    Constant,
    Items,
    Keep,
    Let,
    Loop,
    Node,
    Read,
    Roll,
    Target,
    Variable,
    Yield,
)
from rulewright.model.types import ListOf

_NUMBERS = ListOf(INT)


def kept(node: Node) -> Node | None:
    """The sum of a slice of sorted dice, or one of them."""
    size = Variable("size", INT)
    match node:
        case Call(type_, "sum", (Loop(_, _, source, body) as loop,)) if not body.rolls:
            found = _ranks(source, size) if _is_sliced(source) else None
            if not found or found[1].rolls or type_ is not INT or source.type != _NUMBERS:
                return None
            face = Variable("face", INT)
            one = replace(loop, source=Items(_NUMBERS, (Read(INT, face),)))
            return _built(Kept(INT, found[0], size, found[1], None, face, Call(INT, "sum", (one,))))
        case Call(_, "sum" | "index", (items, *_)) if _is_sliced(items) or node.function == "index":
            found = _chosen(node, size)
            return found and _built(Kept(INT, found[0], size, found[1], None))
    return None


def kept_in(variable: Variable, items: Node, body: Node) -> Node | None:
    """Where a list of dice is only used in such sums, added to and taken from one another."""
    size = Variable("size", INT)
    positions: dict[ArithmeticSign, Node] = {}
    others = []
    for sign, term in _terms(_with_size(body, variable, size), "+"):
        if {variable, size}.isdisjoint(term.reads):
            others.append((sign, term))
            continue
        found = _chosen(substituted(term, variable, items), size)
        if not found or found[0] is not _unsorted(items):
            return None
        so_far = positions.get(sign)
        positions[sign] = Arithmetic(_NUMBERS, "+", so_far, found[1]) if so_far else found[1]
    if "+" not in positions:
        return None
    total = _built(Kept(INT, _unsorted(items), size, positions["+"], positions.get("-")))
    return total and reduce(
        lambda left, more: Arithmetic(INT, more[0], left, more[1]), others, total
    )


def _terms(node: Node, sign: ArithmeticSign) -> Iterator[tuple[ArithmeticSign, Node]]:
    if isinstance(node, Arithmetic) and node.type is INT and node.symbol in "+-":
        yield from _terms(node.left, sign)
        yield from _terms(node.right, "+" if node.symbol == sign else "-")
    else:
        yield sign, node


def _with_size(node: Node, variable: Variable, size: Variable) -> Node:
    if node == Call(INT, "len", (Read(variable.type, variable),)):
        return Read(INT, size)
    return (
        node.with_parts(lambda p: _with_size(p, variable, size)) if variable in node.reads else node
    )


def _is_sliced(items: Node) -> bool:
    match items:
        case Call(_, "reversed", (inner,)):
            return _is_sliced(inner)
    return isinstance(items, Call) and items.function == "slice"


def _unsorted(items: Node) -> Node:
    match items:
        case Call(_, "sorted" | "reversed", (inner,)):
            return _unsorted(inner)
    return items


def _chosen(node: Node, size: Variable) -> tuple[Node, Node] | None:
    """The dice behind a number, and the positions among them that it adds up."""
    if not isinstance(node, Call) or node.type is not INT or node.arguments[0].type != _NUMBERS:
        return None
    items, *more = node.arguments
    if node.function in ("sum", "min", "max") and not _is_sliced(items):
        items = Call(_NUMBERS, "sorted", (items,))
    if node.function not in ("sum", "min", "max", "index") or not (found := _ranks(items, size)):
        return None
    dice, positions = found
    if node.function != "sum":
        positions = Items(_NUMBERS, (replace(node, arguments=(positions, *more)),))
    return None if positions.rolls else (dice, positions)


def _ranks(items: Node, size: Variable) -> tuple[Node, Node] | None:
    """Slices of sorted dice keep the dice at the same slices of their positions."""
    match items:
        case Roll(_, "pool") | Call(_, "sorted"):
            return _unsorted(items), Call(_NUMBERS, "range", (Read(INT, size),))
        case Call(_, "slice" | "reversed", (inner, *bounds)) if found := _ranks(inner, size):
            return found[0], replace(items, arguments=(found[1], *bounds))
    return None


def _built(wanted: Kept) -> Node | None:
    """`wanted` still holds the list of dice as it was written."""
    lister = _DiceLister()
    dice = lister.dice(wanted.dice, None)
    if dice is None or not any(isinstance(node, Unrolled | PoolDice) for node in dice.walk()):
        return None
    total: Node = replace(wanted, dice=dice)
    for target, value in reversed(lister.first):
        total = Let(INT, target, value, total)
    return total


_Change = Callable[[Node], Node]


class _DiceLister:
    """Makes a list of independent rolls into a list of their odds, which itself rolls nothing."""

    def __init__(self) -> None:
        self.first: list[tuple[Target, Node]] = []
        """What must be rolled before that, such as the number of dice."""

    def dice(self, items: Node, change: _Change | None) -> Node | None:
        """`change` is what is done to each item afterwards."""
        match _unsorted(items):
            case Roll(_, "pool", (count, sides)):
                sides = self._fixed(sides)
                pool = PoolDice(_NUMBERS, self._fixed(count), sides)
                die = Roll(INT, "dice", (Constant(INT, 1), sides))
                each = change and Yield(_NUMBERS, _die(die, change))
                return Loop(_NUMBERS, Variable("die", INT), pool, each) if each else pool
            case Items(_, listed) if items.rolls:
                return Items(_NUMBERS, tuple(_die(item, change) for item in listed))
            case Arithmetic(_, "+", left, right):
                some, more = self.dice(left, change), self.dice(right, change)
                return some and more and Arithmetic(_NUMBERS, "+", some, more)
            case Let(_, target, value, body):
                self.first.append((target, value))
                return self.dice(body, change)
            case Loop(_, target, Call(_, "range", bounds) as source, body):
                fixed = replace(source, arguments=tuple(map(self._fixed, bounds)))
                return _each(Loop(_NUMBERS, target, fixed, body), change)
            case Loop(_, target, source, Yield(_, item)) if source.rolls:
                then = change or (lambda same: same)
                return self.dice(source, lambda one: then(placed(target, one, item)))
            case Loop() as loop if loop.rolls:
                return _each(loop, change)
        if items.rolls or not isinstance(items.type, ListOf):
            return None
        one = Variable("item", items.type.item)
        return Loop(_NUMBERS, one, items, Yield(_NUMBERS, _die(Read(one.type, one), change)))

    def _fixed(self, node: Node) -> Node:
        if not node.rolls:
            return node
        self.first.append((variable := Variable("count", node.type), node))
        return Read(node.type, variable)


def _die(item: Node, change: _Change | None) -> Node:
    return Unrolled(INT, change(item) if change else item)


def _each(clause: Node, change: _Change | None) -> Node | None:
    """None if a roll decides which items a comprehension has."""
    if isinstance(clause, Yield):
        return Yield(_NUMBERS, _die(clause.item, change))
    assert isinstance(clause, Loop | Keep)
    body = None if clause.parts[0].rolls else _each(clause.body, change)
    return body and replace(clause, type=_NUMBERS, body=body)
