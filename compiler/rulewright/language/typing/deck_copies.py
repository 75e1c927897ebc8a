"""Follows the cards in a list back to where they came from.

A deck's `cards` hold each entry `count` times already, so a deck that is made of them must not
copy them again.
"""

from collections.abc import Hashable, Iterator, Mapping
from enum import Flag, auto
from functools import reduce
from operator import or_

from rulewright.language.syntax.places import Place
from rulewright.language.typing.relations import alternatives
from rulewright.language.typing.rewriting import variables_in
from rulewright.language.typing.world import World
from rulewright.model.core_kinds import DECK
from rulewright.model.program import (
    Affected,
    Arithmetic,
    Call,
    Choice,
    Dispatch,
    Entries,
    Function,
    Keep,
    Let,
    Loop,
    Member,
    Node,
    Ranked,
    Read,
    Repeat,
    RuleCall,
    Variable,
)
from rulewright.model.types import Primitive, Type


class Holds(Flag):
    NOTHING = 0
    ENTRIES = auto()
    """Each item is an entry, to be printed `count` times."""
    COPIES = auto()
    """Each item is a single card from a deck."""
    EITHER = ENTRIES | COPIES


_Scope = Mapping[Variable, Holds]
_PICKS_ONE: tuple[Function, ...] = ("index", "min", "max")


def joined_lists(node: Node) -> Iterator[Node]:
    """The lists that `+` joins, in order."""
    if isinstance(node, Arithmetic):
        yield from joined_lists(node.left)
        yield from joined_lists(node.right)
    else:
        yield node


class Tracer:
    def __init__(self, world: World, place: Place) -> None:
        self._world = world
        self._place = place
        self._known: dict[Hashable, Holds] = {}

    def holds(self, node: Node, scope: _Scope) -> Holds:
        if isinstance(node.type, Primitive):
            return Holds.NOTHING
        match node:
            case Entries():
                return Holds.ENTRIES
            case Read(_, variable):
                return scope[variable]
            case Member(_, owner, attribute):
                held = self.holds(owner, scope)
                owners = alternatives(owner.type)
                return reduce(or_, (self._field(one, attribute, held) for one in owners))
            case Let(_, target, value, body) | Loop(_, target, value, body):
                held = self.holds(value, scope)
                made = self.holds(body, {**scope, **dict.fromkeys(variables_in(target), held)})
                # A loop over a deck gives one item for each card, so it repeats items already.
                is_per_copy = isinstance(node, Loop) and Holds.COPIES in held
                return Holds.EITHER if is_per_copy and made != Holds.COPIES else made
            case Keep(_, _, body):
                return self.holds(body, scope)
            case Choice(_, _, then, otherwise):
                return self.holds(then, scope) | self.holds(otherwise, scope)
            case Call(_, "distinct"):
                return Holds.ENTRIES
            case RuleCall() | Repeat():
                return self._rule(node, scope)
            case Affected() | Dispatch():
                return self._indexed(node, scope)
        parts = node.parts[:-1] if isinstance(node, Ranked) else node.parts
        held = reduce(or_, (self.holds(part, scope) for part in parts), Holds.NOTHING)
        # One card picked from a deck could be meant as that copy, or as the entry.
        is_picked = isinstance(node, Call | Ranked) and node.function in _PICKS_ONE
        return Holds.EITHER if is_picked and Holds.COPIES in held else held

    def _field(self, owner: Type, attribute: str, held: Holds) -> Holds:
        shape = self._world.shape(owner)
        if shape is None or attribute not in shape.by_attribute:
            return held
        if shape.core is DECK and attribute == "cards":
            return Holds.COPIES
        field = shape.by_attribute[attribute]
        if field.derive:
            formula = self._world.derived(shape, field, self._place)
            return self._body(formula.body, dict.fromkeys(formula.variables, held))
        return Holds.ENTRIES if shape.plural else held

    def _rule(self, call: RuleCall | Repeat, scope: _Scope) -> Holds:
        given = {one: one.default for one in call.rule.inputs}
        given |= zip(call.inputs, call.arguments, strict=True)
        inputs = {one.variable: self.holds(node, scope) for one, node in given.items() if node}
        if isinstance(call, RuleCall):
            return self._body(call.rule.body, inputs)
        state, held = call.rule.inputs[0].variable, self.holds(call.state, scope)
        # Each round can only add one of the two flags, so two rounds are enough.
        for _ in range(2):
            held |= self._body(call.rule.body, {**inputs, state: held})
        return held

    def _indexed(self, node: Affected | Dispatch, scope: _Scope) -> Holds:
        given = node.arguments if isinstance(node, Dispatch) else node.parts
        each = [self.holds(part, scope) for part in given]
        held = each[0] if isinstance(node, Affected) else Holds.NOTHING
        for rule in node.called:
            variables = (input_.variable for input_ in rule.inputs)
            held |= self._body(rule.body, dict(zip(variables, each, strict=True)))
        return held

    def _body(self, body: Node, scope: _Scope) -> Holds:
        """Traced once for the same inputs, since rules may call one another many times over."""
        key = (id(body), *scope.items())
        if key not in self._known:
            self._known[key] = self.holds(body, scope)
        return self._known[key]
