"""All that a game declares in the rule language, once checked: rules, checks and derived fields."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field, replace
from functools import cached_property

from rulewright.diagnostics import Snippet
from rulewright.frozen import frozen
from rulewright.model.program import Node, Rule, RuleIndex, Variable
from rulewright.model.rules import CheckSource, RuleFieldSource
from rulewright.model.shapes import Shape
from rulewright.model.types import Field, Type


@frozen(eq=False)
class Formula:
    """One checked expression, with the variables that it is given."""

    variables: tuple[Variable, ...]
    body: Node
    uses_odds: bool = False

    @cached_property
    def _parts(self) -> dict[int, Formula]:
        return {}

    def part(self, node: Node) -> Formula:
        """Some of the body, as a formula of its own: the same one each time."""
        return self._parts.setdefault(id(node), replace(self, body=node))


@frozen(eq=False)
class CheckStep:
    variable: Variable
    source: Snippet
    formula: Formula
    is_loop: bool
    """The rest of the check runs for each item. Otherwise the variable names the value."""


@frozen(eq=False)
class Check:
    source: CheckSource
    subject: Variable | None
    require: Formula
    message: tuple[str | tuple[Snippet, Formula], ...]
    steps: tuple[CheckStep, ...] = ()
    around: tuple[Variable, ...] = ()
    """The holders of a record that it reads, and `earlier`, which is the only list among them."""

    @property
    def formulas(self) -> list[Formula]:
        slots = (piece[1] for piece in self.message if not isinstance(piece, str))
        return [*(step.formula for step in self.steps), self.require, *slots]


@frozen(eq=False)
class Derived:
    shape: Shape
    field: Field
    formula: Formula
    """It is given the entry or record, and then whatever it reads around that, as a Check is."""


@frozen(eq=False)
class Program:
    rules: tuple[Rule, ...] = ()
    checks: tuple[Check, ...] = ()
    derived: tuple[Derived, ...] = ()
    examples: tuple[tuple[str, Snippet, Formula], ...] = ()
    """Each with the id of its rule."""
    results: Mapping[str, Shape] = field(default_factory=dict)
    """The records that rules give, by title, each after those that it holds."""
    agreed: Mapping[str, tuple[Type, ...]] = field(default_factory=dict)
    """For each kind of table, chart, die or deck, what any one of them may hold."""
    indexes: tuple[RuleIndex, ...] = ()
    rule_fields: Mapping[RuleFieldSource, Rule] = field(default_factory=dict)
    """For each `x-rule` field, a rule that takes the owner first and calls its expression."""

    @cached_property
    def indexed_rules(self) -> tuple[Rule, ...]:
        """Every effect, and every expression of an `x-rule` field."""
        return (*dict.fromkeys(rule for index in self.indexes for rule in index.rules.values()),)

    @cached_property
    def seeing_holders(self) -> dict[str, list[str]]:
        """By title, the derived fields of records that read what is around them."""
        found: dict[str, list[str]] = {}
        for one in self.derived:
            if one.formula.variables[1:]:
                found.setdefault(one.shape.title, []).append(one.field.attribute)
        return found

    @cached_property
    def constant_fields(self) -> frozenset[tuple[str, str]]:
        """The title and attribute of each derived field that uses odds, and so ships as a value."""
        using_odds = (derived for derived in self.derived if derived.formula.uses_odds)
        return frozenset((derived.shape.title, derived.field.attribute) for derived in using_odds)
