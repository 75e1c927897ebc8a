"""Finds the sums, counts and extremes over dice and cards, and makes folds of them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from rulewright.frozen import frozen
from rulewright.language.odds.inlining import bound, opened, with_steps_placed
from rulewright.language.odds.keeping import kept, kept_in
from rulewright.language.odds.nodes import (
    Folded,
    FoldName,
    How,
    bound_within,
    placed,
    strict_parts,
)
from rulewright.language.typing.relations import BOOL, FRACTION, INT, is_ordered, tuple_of
from rulewright.language.typing.terms import item_type, widened
from rulewright.model.program import (
    Affected,
    Arithmetic,
    Call,
    Choice,
    Comparison,
    Constant,
    Dispatch,
    Function,
    Items,
    Keep,
    Let,
    Loop,
    Node,
    Ranked,
    Read,
    Record,
    Repeat,
    Roll,
    Rule,
    RuleCall,
    Variable,
    Yield,
)
from rulewright.model.types import ListOf, Named, Type

Part = Callable[[Node], Node]
"""From one item to what it adds to a fold."""

_NEVER_FAILING: frozenset[Function] = frozenset(
    {"bool", "not", "int", "fraction", "negative", "abs", "len", "sum", "any", "all"}
)


def _same(node: Node) -> Node:
    return node


def _calling(type_: Type, function: Function, *others: Node) -> Part:
    return lambda first: Call(type_, function, (first, *others))


@frozen
class _Reduction:
    """An operation that needs a list only item by item, in any order."""

    how: FoldName
    type: Type
    items: Node
    part: Part
    finish: Part = _same


def _alone(item: Node) -> Node:
    return Items(ListOf(item.type), (item,))


def _truth(item: Node) -> Node:
    return item if item.type is BOOL else Call(BOOL, "bool", (item,))


def _equal_to(value: Node) -> Part:
    return lambda item: Comparison(BOOL, ("==",), (item, value))


def _reduction(node: Node) -> _Reduction | None:
    match node:
        case Call(type_, "sum", (items,)) if type_ is FRACTION:
            return _Reduction("TOTAL", type_, items, _same, _calling(FRACTION, "fraction"))
        case Call(_, "sum", (items,)):
            return _Reduction("TOTAL", INT, items, _same)
        case Call(_, "len", (Node(ListOf()) as items,)):
            return _Reduction("TOTAL", INT, items, lambda _: Constant(INT, 1))
        case Call(_, "count", (items, value)) if not value.rolls:
            return _Reduction("TOTAL", INT, items, _equal_to(value))
        case Call(_, ("any" | "all") as function, (items,)):
            return _Reduction("ANY" if function == "any" else "ALL", BOOL, items, _truth)
        case Call(type_, "sorted", (items,)):
            return _Reduction("SORTED", type_, items, _alone)
        case Call(_, "min" | "max" | "min_or" | "max_or") if _is_of_one_list(node):
            items, *default = node.arguments
            how: FoldName = "LOWEST" if node.function.startswith("min") else "HIGHEST"
            pick = _calling(node.type, node.function, *default)
            return _Reduction(how, items.type, items, _alone, pick)
        case Comparison(_, ("in",), (value, Node(ListOf()) as items)) if not value.rolls:
            return _Reduction("ANY", BOOL, items, _equal_to(value))
        case Comparison(_, ("not in",), (value, Node(ListOf()) as items)) if not value.rolls:
            return _Reduction("ANY", BOOL, items, _equal_to(value), _calling(BOOL, "not"))
    return None


def _is_of_one_list(call: Call) -> bool:
    return call.function.endswith("_or") or len(call.arguments) == 1


def folded(node: Node) -> Node | None:
    """The same node with a fold in it, or None where a fold would save nothing."""
    match node:
        case Call(_, "sum", (Roll(_, "pool", arguments),)):
            return Roll(INT, "dice", arguments)
        case Call(_, "sorted", (Roll(_, "pool") as pool,)):
            return pool
        case Call(_, "sum" | "index") if total := kept(node):
            return total
        case Call(_, "min" | "max" | "sum" | "any" | "all") if paired := _in_pairs(node):
            return paired
        case Loop(_, _, _, body) if body.rolls:
            return _FoldBuilder("IN_ORDER", node.type, in_order=True).over(node, _alone)
        case Let(_, Variable() as variable, Node(ListOf()) as items, body) if items.rolls:
            return _without_listing(variable, items, body) or _unordered(variable, items, body)
        case RuleCall(_, rule, inputs, arguments):
            if inlined := _inlined(node):
                return inlined
            pairs = zip(inputs, arguments, strict=True)
            ordered = [
                a if _rule_needs_order(rule, i.variable) else _in_one_order(a) or a
                for i, a in pairs
            ]
            is_changed = any(fixed is not a for fixed, a in zip(ordered, arguments, strict=True))
            return replace(node, arguments=tuple(ordered)) if is_changed else None
    if (found := _reduction(node)) and _is_foldable(found.items):
        return found.finish(_FoldBuilder(found.how, found.type).over(found.items, found.part))
    return None


def _in_pairs(call: Call) -> Node | None:
    """Many rolls written out, as in `max(d20, d20, d20)`, are joined two at a time."""
    first = call.arguments[0]
    values = first.items if isinstance(first, Items) and _is_of_one_list(call) else call.arguments
    if sum(value.rolls for value in values) < 3:
        return None

    def joined(some: Sequence[Node]) -> Node:
        if len(some) == 1:
            return _truth(some[0]) if call.function in ("any", "all") else some[0]
        left, right = joined(some[: len(some) // 2]), joined(some[len(some) // 2 :])
        if call.function == "sum":
            return Arithmetic(call.type, "+", left, right)
        return Call(call.type, "max" if call.function in ("any", "max") else "min", (left, right))

    return joined(values)


def _without_listing(variable: Variable, items: Node, body: Node) -> Node | None:
    tallied = _tallied(variable, items, body) if _is_foldable(items) else None
    return tallied or kept_in(variable, items, body)


def _inlined(call: RuleCall) -> Node | None:
    """Replaces a call with the rule's body, if that uses a rolled list once, or only in totals."""
    rolled = [given for given in call.arguments if given.rolls]
    if len(rolled) != 1 or not isinstance(rolled[0].type, ListOf) or not (found := opened(call)):
        return None
    given, body = found
    variable = next(name for name, value in given.items() if value.rolls)
    items = given.pop(variable)
    if variable not in body.reads:
        return None
    inlined: Node | None = placed(variable, items, body)
    if inlined and variable in inlined.reads:
        inlined = _without_listing(variable, items, body)
    return bound(given, inlined) if inlined else None


def _is_foldable(items: Node) -> bool:
    """Whether a list comes one die or card at a time."""
    match items:
        case Loop(_, _, source, body):
            return body.rolls or _is_foldable(source)
        case Call(_, "sorted" | "reversed" | "distinct", (inner,)) | Let(_, _, _, inner):
            return _is_foldable(inner)
    return isinstance(items, Roll) and items.kind in ("pool", "draw")


@frozen
class _FoldBuilder:
    how: How
    type: Type
    in_order: bool = False

    def over(self, items: Node, part: Part, name: str = "") -> Node:
        match items:
            case Yield(_, item):
                return part(item)
            case Keep(_, test, body):
                return Choice(self.type, test, self.over(body, part), _start(self.how, self.type))
            case Loop(_, target, source, body):
                inner = self.over(body, part)
                name = target.name if isinstance(target, Variable) else ""
                return self.over(source, lambda item: placed(target, item, inner), name)
            case Let(_, target, value, body):
                return Let(self.type, target, value, self.over(body, part, name))
            case Call(_, "sorted" | "reversed", (inner,)) if not self.in_order:
                return self.over(inner, part, name)
            case Call(type_, "distinct", (inner,)) if not self.in_order and _is_foldable(inner):
                items = _FoldBuilder("DISTINCT", type_).over(inner, _alone)
            case Roll(_, "pool", arguments) if not self.in_order:
                face = Variable(name or "face", INT)
                return Folded(self.type, self.how, "pool", arguments, face, part(Read(INT, face)))
        each = Variable(name or "item", item_type(items))
        added = part(Read(each.type, each))
        if isinstance(items, Roll) and items.kind == "draw" and not self.in_order:
            if not added.rolls:
                return Folded(self.type, self.how, "draw", items.arguments, each, added)
            items = _FoldBuilder("IN_ORDER", items.type).over(items, _alone)
        return Folded(self.type, self.how, "list", (items,), each, added)


def _start(how: How, type_: Type) -> Node:
    if isinstance(how, tuple):
        assert isinstance(type_, Named)
        return Items(type_, tuple(map(_start, how, type_.arguments)))
    if how in ("ANY", "ALL"):
        return Constant(BOOL, how == "ALL")
    return widened(Constant(INT, 0), type_) if how == "TOTAL" else Items(type_, ())


def _root(items: Node) -> Node:
    match items:
        case Loop(_, _, inner, _) | Call(_, "sorted" | "reversed", (inner,)):
            return _root(inner)
    return items


def _tallied(variable: Variable, items: Node, body: Node) -> Node | None:
    """Where a list is only summed and counted, only those sums and counts are kept."""
    inside = bound_within(body) | {variable}
    each = Read(item_type(items), Variable("item", item_type(items)))
    tallies: list[tuple[Variable, FoldName, Node]] = []

    def replaced(node: Node, is_certain: bool, name: str) -> Node:
        if variable not in node.reads:
            return node
        found = _reduction(node)
        if found and found.how != "SORTED" and _root(found.items) == Read(items.type, variable):
            one = _rooted_at(found.items, Yield(items.type, each))
            part = _FoldBuilder(found.how, found.type).over(one, found.part)
            is_apart = not part.rolls and inside.isdisjoint(part.reads - bound_within(part))
            if is_apart and (is_certain or _cannot_fail(part, each.variable)):
                tallies.append((Variable(name, found.type), found.how, part))
                return found.finish(Read(found.type, tallies[-1][0]))
        strict = iter(strict_parts(node))
        names = iter(node.attributes if isinstance(node, Record) else ())
        return node.with_parts(
            lambda part: replaced(
                part, next(strict, None) is part and is_certain, next(names, name)
            )
        )

    rest = replaced(body, True, "tally")
    if variable in rest.reads:
        return None
    names, hows, parts = zip(*tallies, strict=True)
    if len(tallies) == 1:
        target, how, whole = names[0], hows[0], parts[0]
    else:
        target, how, whole = names, hows, Items(tuple_of(name.type for name in names), parts)
    builder = _FoldBuilder(how, tuple_of(n.type for n in names) if tallies[1:] else names[0].type)
    value = builder.over(items, lambda item: placed(each.variable, item, whole))
    return Let(body.type, target, value, rest)


def _rooted_at(items: Node, root: Node) -> Node:
    match items:
        case Loop():
            return replace(items, source=_rooted_at(items.source, root))
        case Call(_, _, (inner,)):
            return _rooted_at(inner, root)
    return root


def _cannot_fail(part: Node, each: Variable) -> bool:
    """A tally is made whether or not its branch is taken, so it must not depend on the test."""
    own = bound_within(part) | {each}
    for node in part.walk():
        match node:
            case Call(_, "present", (tested,)) if not own.isdisjoint(tested.reads):
                continue
            case Call(_, "entry", (_, Constant())):
                continue
            case Call(_, function) if function not in _NEVER_FAILING:
                return False
            case Arithmetic(_, "//" | "%", _, by) if not (isinstance(by, Constant) and by.value):
                return False
            case RuleCall() | Repeat() | Dispatch() | Affected() | Ranked():
                return False
    return True


def _unordered(variable: Variable, items: Node, body: Node) -> Node | None:
    fixed = None if _needs_order(body, variable, False) else _in_one_order(items)
    return fixed and Let(body.type, variable, fixed, body)


def _in_one_order(items: Node) -> Node | None:
    """The list in one fixed order, for a user that cannot tell one order from another."""
    is_sorted_already = isinstance(items, Roll) and items.kind == "pool"
    if is_sorted_already or not _is_foldable(items):
        return None
    how: FoldName = "SORTED" if is_ordered(items.type) else "IN_ORDER"
    return _FoldBuilder(how, items.type).over(items, _alone)


@lru_cache(maxsize=256)
def _rule_needs_order(rule: Rule, variable: Variable) -> bool:
    return _needs_order(with_steps_placed(rule.body) or rule.body, variable, False)


def _needs_order(node: Node, variable: Variable, is_unordered: bool) -> bool:
    if variable not in node.reads:
        return False
    if isinstance(node, Read):
        return not is_unordered
    match node:
        case Let(_, Variable(type=ListOf()) as inner, value, body) if variable not in body.reads:
            return _needs_order(value, variable, not _needs_order(body, inner, False))
    if isinstance(node, RuleCall):
        return any(
            _needs_order(given, variable, not _rule_needs_order(node.rule, input_.variable))
            for input_, given in zip(node.inputs, node.arguments, strict=True)
        )
    passes_on = is_unordered and (
        isinstance(node, Loop | Keep)
        or (isinstance(node, Call) and node.function in ("distinct", "reversed"))
    )
    found = _reduction(node)
    return any(
        _needs_order(part, variable, passes_on or (found is not None and part is found.items))
        for part in node.parts
    )
