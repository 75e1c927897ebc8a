"""Exact odds, and how they combine.

Outcomes may be entries, records or None, which have no order; so they are held here, and
icepool, which needs an order, is given only the numbered dice.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from itertools import product
from math import gcd, lcm, prod
from typing import Any, Generic, TypeVar

from .budget import TooLarge, spend
from .entries import Entry
from .tables import Row

T = TypeVar("T")
U = TypeVar("U")
V = TypeVar("V")
T_co = TypeVar("T_co", covariant=True)

MOST_OUTCOMES = 500_000
MOST_BITS = 13_000
"""Python will not print a number much longer."""
MOST_WEIGHT_BITS = 200_000
"""The chances of a long fight are fractions of many thousands of digits."""
_OVERHEAD = 20


class Odds(Generic[T_co]):
    """Each outcome that can happen, with its weight. `term` names the dice behind it."""

    __slots__ = ("copies", "term", "total", "weights")

    def __init__(self, weights: Mapping[T_co, int], total: int, term: str = "") -> None:
        if total.bit_length() > MOST_WEIGHT_BITS or len(weights) > MOST_OUTCOMES:
            raise TooLarge(term)
        self.weights: Mapping[Any, int] = weights
        self.total = total
        self.term = term
        self.copies: tuple[int, Odds[Any]] | None = None
        """If this is known to be the total of one roll made many times: how many, and the roll."""

    def named(self, term: str) -> Odds[T_co]:
        odds = Odds(self.weights, self.total, term)
        odds.copies = self.copies
        return odds

    def map(self, change: Callable[[T_co], U]) -> Odds[U]:
        spend(_OVERHEAD + 4 * len(self.weights), self.term)
        weights: dict[U, int] = {}
        try:
            for outcome, weight in self.weights.items():
                changed = change(outcome)
                weights[changed] = weights.get(changed, 0) + weight
        except TooLarge as refusal:
            raise TooLarge(refusal.term or self.term) from None
        return Odds(weights, self.total, self.term)

    def then(self, follow: Callable[[T_co], Odds[U]]) -> Odds[U]:
        """Each outcome leads to a roll of its own."""
        branches = self.map(follow).weights
        first: Odds[U] = next(iter(branches))
        if len(branches) == 1 and first.copies:
            return first
        common = lcm(*{branch.total for branch in branches})
        widest = max((self, *branches), key=_breadth)
        pairs = sum(map(_breadth, branches))
        spend(_OVERHEAD * len(branches) + pairs * product_cost(self.total, common), widest.term)
        weights: dict[U, int] = {}
        for branch, weight in branches.items():
            scale = weight * (common // branch.total)
            for outcome, share in branch.weights.items():
                weights[outcome] = weights.get(outcome, 0) + scale * share
        odds = Odds(weights, self.total * common, widest.term)
        return in_lowest_terms(odds) if odds.total.bit_length() > 60 else odds

    def combine(self, other: Odds[U], join: Callable[[T_co, U], V], cost: int = 1) -> Odds[V]:
        """Joins this with an independent roll. `cost` is the steps that one `join` takes."""
        term = max(other, self, key=_breadth).term
        pairs = len(self.weights) * len(other.weights)
        spend(_OVERHEAD + pairs * (cost + product_cost(self.total, other.total)), term)
        weights: dict[V, int] = {}
        for first, weight in self.weights.items():
            for second, share in other.weights.items():
                joined = join(first, second)
                weights[joined] = weights.get(joined, 0) + weight * share
            if len(weights) > MOST_OUTCOMES:
                raise TooLarge(term)
        return Odds(weights, self.total * other.total, term)

    def chances(self) -> dict[T_co, Fraction]:
        """Lowest outcome first, where outcomes have an order."""
        spend(len(self.weights) * (12 + product_cost(self.total, self.total)), self.term)
        try:
            outcomes = sorted(self.weights)
        except TypeError:
            outcomes = sorted(self.weights, key=_rank)
        return {outcome: Fraction(self.weights[outcome], self.total) for outcome in outcomes}

    def chance(self) -> Fraction:
        return Fraction(self.weights.get(True, 0), self.total)

    def mean(self) -> Fraction:
        spend(len(self.weights) * 20, self.term)
        weighted = sum(outcome * weight for outcome, weight in self.weights.items())
        return Fraction(weighted, self.total)


def _breadth(odds: Odds[object]) -> int:
    return len(odds.weights)


def product_cost(first: int, second: int) -> int:
    """The steps to multiply two weights of these sizes and add the result to an outcome."""
    one, other = first.bit_length(), second.bit_length()
    return 2 + (one + other) // 1_000 + one * other // 50_000


def in_lowest_terms(odds: Odds[T]) -> Odds[T]:
    spend(len(odds.weights) + product_cost(odds.total, odds.total), odds.term)
    if (divisor := gcd(*odds.weights.values())) == 1:
        return odds
    spend(len(odds.weights) * product_cost(odds.total, divisor), odds.term)
    weights = {outcome: weight // divisor for outcome, weight in odds.weights.items()}
    return Odds(weights, odds.total // divisor, odds.term)


def _rank(outcome: object) -> tuple[object, ...]:
    if isinstance(outcome, int | Fraction):
        return (1, outcome)
    if isinstance(outcome, str):
        return (2, outcome)
    if isinstance(outcome, tuple):
        return (3, *map(_rank, outcome))
    if isinstance(outcome, Row):
        return (4, _rank(outcome.lowest))
    if is_dataclass(outcome) and not isinstance(outcome, Entry):
        return (5, *(_rank(getattr(outcome, f.name)) for f in fields(outcome) if f.init))
    return (0 if outcome is None else 6,)


def certain(outcome: T) -> Odds[T]:
    return Odds({outcome: 1}, 1)


def as_roll(rule: Callable[[T], U]) -> Callable[[T], Odds[U]]:
    """A rule that rolls nothing, in the form of one that does."""
    return lambda value: certain(rule(value))


def one_of(outcomes: Iterable[T], term: str = "") -> Odds[T]:
    """The odds of picking one of `outcomes`, all equally likely."""
    counts = Counter(outcomes)
    spend(_OVERHEAD + counts.total(), term)
    return Odds(counts, counts.total(), term)


def together(*rolls: Odds[object]) -> Odds[tuple[Any, ...]]:
    """Independent rolls, as one tuple."""
    term = max(rolls, key=_breadth).term
    total = prod(roll.total for roll in rolls)
    outcomes = prod(map(_breadth, rolls))
    spend(outcomes * len(rolls) * product_cost(total, total), term, ahead=outcomes * 20)
    shares = (prod(each) for each in product(*(roll.weights.values() for roll in rolls)))
    weights = zip(product(*(roll.weights for roll in rolls)), shares, strict=True)
    return Odds(dict(weights), total, term)


def after_effects(
    changes: Mapping[str, Callable[..., Odds[Any]]],
    value: T,
    owners: Iterable[Any],
    *arguments: object,
) -> Odds[T]:
    """The odds of a value once each effect of `owners` that is among `changes` has had its turn."""

    def changed(odds: Odds[T], change: Callable[..., Odds[T]], owner: object) -> Odds[T]:
        return odds.then(lambda before: change(before, owner, *arguments))

    odds = certain(value)
    for owner in owners:
        spend(4 + len(owner.effects))
        for effect in owner.effects:
            if change := changes.get(effect.key):
                odds = changed(odds, change, owner)
    return odds
