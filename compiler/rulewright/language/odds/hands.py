"""Finds the draws whose cards are only known by some of their fields.

Cards that are alike in those fields can stand for one another, so that seven cards of four suits
make 120 hands, however many different cards there are.
"""

from dataclasses import replace

from rulewright.language.odds.nodes import LookAlikes
from rulewright.language.typing.relations import TUPLE, alternatives
from rulewright.language.typing.rewriting import variables_in
from rulewright.language.typing.terms import item_type
from rulewright.model.program import (
    Arithmetic,
    Call,
    Choice,
    Items,
    Keep,
    Let,
    Loop,
    Member,
    Node,
    Ranked,
    Read,
    Roll,
    Rule,
    RuleCall,
    Variable,
    Yield,
)
from rulewright.model.types import ListOf, Named


def with_alike_cards(body: Node) -> Node:
    def changed(node: Node) -> Node:
        if not node.rolls:
            return node
        inner = node.with_parts(changed)
        match node, inner:
            case Roll(ListOf(Named(title)), "draw"), Roll(_, _, (cards, count)) if title != TUPLE:
                if (fields := _Reader(node).fields_read(body)) is not None:
                    return replace(inner, arguments=(LookAlikes(cards.type, cards, fields), count))
        return inner

    return changed(body)


class _Reader:
    """Follows the cards of one draw through an expression and the rules that it calls."""

    def __init__(self, draw: Node) -> None:
        self._draw = draw
        self._holders: set[Variable] = set()
        self._fields: set[str] = set()
        self._calls: dict[tuple[Rule, frozenset[Variable]], bool] = {}
        self._is_seen_whole = False

    def fields_read(self, body: Node) -> tuple[str, ...] | None:
        """None if a card is ever used for more than its fields, as in `==` or in the result."""
        if self._holds(body) or self._is_seen_whole:
            return None
        return tuple(sorted(self._fields))

    def _holds(self, node: Node) -> bool:
        """Whether the node's value is such a card, or has some in it."""
        match node:
            case Read(_, variable):
                return variable in self._holders
            case Let(_, target, value, body) | Loop(_, target, value, body):
                if self._holds(value):
                    self._holders.update(variables_in(target))
                return self._holds(body)
            case Ranked(_, _, items, default, variable, key):
                if is_held := self._holds(items):
                    self._holders.add(variable)
                self._is_seen_whole |= self._holds(key)
                return (default is not None and self._holds(default)) or is_held
        held = list(map(self._holds, node.parts))
        if node is self._draw or not any(held):
            return node is self._draw
        match node:
            case Member(_, owner, attribute, ()) if item_type(self._draw) in alternatives(
                owner.type
            ):
                self._fields.add(attribute)
                return False
            case Call(_, "len" | "bool", (Node(ListOf()),)):
                return False
            case Call(_, "slice" | "reversed" | "index" | "present") | Roll(_, "draw"):
                self._is_seen_whole |= any(held[1:])
            case Keep() | Choice():
                self._is_seen_whole |= held[0]
            case RuleCall(_, rule, inputs):
                given = (i.variable for i, is_held in zip(inputs, held, strict=True) if is_held)
                return self._gives(rule, frozenset(given))
            case Yield() | Items() | Arithmetic(ListOf(), "+"):
                pass
            case _:
                self._is_seen_whole = True
        return True

    def _gives(self, rule: Rule, given: frozenset[Variable]) -> bool:
        if (rule, given) not in self._calls:
            self._holders |= given
            self._calls[rule, given] = self._holds(rule.body)
        return self._calls[rule, given]
