"""Checks the expression that says what is in play at a moment."""

import ast
from dataclasses import replace

from rulewright.language.syntax.parser import parse
from rulewright.language.typing import operators
from rulewright.language.typing.bodies import check_no_odds, if_present
from rulewright.language.typing.checker import Checker
from rulewright.language.typing.relations import NONE, TUPLE, alternatives, describe
from rulewright.language.typing.terms import ABSENT, Term, item_type, list_of
from rulewright.model.core_kinds import DECK
from rulewright.model.program import (
    Arithmetic,
    Call,
    Choice,
    Items,
    Keep,
    Loop,
    Node,
    Read,
    Variable,
    Yield,
)
from rulewright.model.types import ListOf, Named, titles_in


def in_play(checker: Checker) -> Node:
    """One list, from the lists and single things that `+` joins. What is absent is left out."""
    things = _joined(checker, parse(checker.source)).node
    check_no_odds(checker)
    return things


def _joined(checker: Checker, tree: ast.expr) -> Term:
    if isinstance(tree, ast.BinOp) and isinstance(tree.op, ast.Add):
        left, right = _joined(checker, tree.left), _joined(checker, tree.right)
        return replace(left, node=operators.arithmetic("+", left, right), place=checker.place(tree))
    term = checker.term(tree)
    things = _without_absent(list_of([term.node]) if _is_single(term) else term.as_list())
    for type_ in alternatives(item_type(things)):
        if not (isinstance(type_, Named) and type_.title in term.world.vocabulary.effect_owners):
            message = f"a moment lists things that have effects, and {describe(type_)} has none"
            hint = "to give a kind effects, add effects: {$ref: std:effects} to its schema"
            raise term.place.fault("wrong-type", message, hint)
    return term.holding(things)


def _is_single(term: Term) -> bool:
    return all(
        one is NONE
        or (isinstance(one, Named) and one.title != TUPLE and term.world.core(one) is not DECK)
        for one in alternatives(term.type)
    )


def _without_absent(things: Node) -> Node:
    one = Variable("one", item_type(things))
    if NONE not in alternatives(one.type):
        return things
    kept = if_present(Read(one.type, one), ABSENT)
    type_ = ListOf(kept.type)
    return Loop(type_, one, things, Keep(type_, kept.test, Yield(type_, kept.then)))


def holds_only(things: Node, variable: Variable, title: str) -> bool:
    """Whether all that a moment may hold of one kind comes straight from the variable."""
    if title not in titles_in(things.type):
        return True
    if isinstance(things, Read):
        return things.variable is variable
    if isinstance(things, Loop):
        return holds_only(things.source, variable, title)
    is_joined = isinstance(things, Arithmetic | Items | Choice | Call)
    return is_joined and all(holds_only(part, variable, title) for part in things.parts)
