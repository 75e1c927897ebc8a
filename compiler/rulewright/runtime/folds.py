"""The odds of a sum, a count or a highest value, worked out item by item.

No sequence of dice or cards is listed: only the running result is kept.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Sized
from fractions import Fraction
from math import comb, perm
from operator import add, and_, call, or_
from typing import Any, NamedTuple, TypeVar, cast

from .budget import TooLarge, spend
from .dice import CustomDie, Dice, count_totals
from .odds import MOST_BITS, MOST_OUTCOMES, Odds, certain, one_of, product_cost
from .powers import is_dense, power
from .rolling import check_dice, check_draw, check_times
from .tables import Row, Table

T = TypeVar("T")
U = TypeVar("U")
R = TypeVar("R", bound=Row)


class Fold(NamedTuple):
    """A way to make one result of many parts."""

    start: Any
    join: Callable[[Any, Any], Any]
    cost: int = 1
    """The steps that one `join` takes."""
    grows: bool = False
    """Each part makes the result longer."""
    settled: bool | None = None
    """A result that no further part can change."""

    def over(self, items: Iterable[T], part: Callable[[T], U]) -> U:
        """The result for parts that roll nothing."""
        result: U = self.start
        for item in items:
            spend(self.cost + (len(cast(Sized, result)) if self.grows else 0))
            result = self.join(result, part(item))
            if result is self.settled:
                break
        return result

    def each(self, items: Iterable[T], part: Callable[[T], Odds[Any]]) -> Odds[Any]:
        """The odds when there is one independent roll for each item."""
        results = certain(self.start)
        for item in items:
            results = self._joined(results, part(item))
            if results.weights.keys() == {self.settled}:
                break
        return results

    def alike(self, times: int, part: Callable[[], Odds[Any]]) -> Odds[Any]:
        """The odds when the same roll is made afresh each time."""
        if times < 1:
            return certain(self.start)
        one = part()
        term = one.term if "times" in one.term else f"{one.term}, {times:,} times over,"
        return self.copies(one.named(one.term and term), times)

    def copies(self, one: Odds[Any], times: int) -> Odds[Any]:
        if self is TOTAL and is_dense(one):
            return power(one, times)
        results = certain(self.start)
        for left in reversed(range(times)):
            spend(0, one.term, ahead=left * len(results.weights) * len(one.weights) * self.cost)
            results = self._joined(results, one)
        return results

    def pool(self, count: int, sides: int, part: Callable[[int], Odds[Any]]) -> Odds[Any]:
        """The odds when each die of a pool gives one part."""
        check_dice(count, sides)
        if count == 0:
            return certain(self.start)
        term = f"pool({count}, {sides})"
        one = _die(sides, term).then(part)
        return self.copies(one.named(term), count)

    def hand(self, items: Sequence[T], count: int, part: Callable[[T], Any]) -> Odds[Any]:
        """The odds when each card drawn gives one part. Cards with equal parts form one group."""
        check_draw(count, len(items))
        term = _draw_term(count, len(items))
        if count == 0:
            return certain(self.start)
        if min(count, len(items) - count) * len(items).bit_length() > MOST_BITS:
            raise TooLarge(term)
        total = comb(len(items), count)
        cost = self.cost + product_cost(total, total) + (count // 4 if self.grows else 0)
        by_size: list[dict[Any, int]] = [{self.start: 1}, *({} for _ in range(count))]
        for value, copies in Counter(map(part, items)).items():
            joins = sum(len(held) * min(copies, count - n) + 1 for n, held in enumerate(by_size))
            spend(joins * cost, term)
            self._deal(by_size, value, copies)
            if sum(map(len, by_size)) > MOST_OUTCOMES:
                raise TooLarge(term)
        return Odds(by_size[count], total, term)

    def _deal(self, by_size: list[dict[Any, int]], value: object, copies: int) -> None:
        count = len(by_size) - 1
        ways = [comb(copies, taken) for taken in range(1, min(copies, count) + 1)]
        for size in reversed(range(count)):
            for result, weight in by_size[size].items():
                for larger, choices in zip(by_size[size + 1 :], ways, strict=False):
                    result = self.join(result, value)
                    larger[result] = larger.get(result, 0) + weight * choices

    def _joined(self, results: Odds[Any], part: Odds[Any]) -> Odds[Any]:
        length = max(map(len, results.weights)) + max(map(len, part.weights)) if self.grows else 0
        fractions = 40 if isinstance(next(iter(part.weights)), Fraction) else 0
        return results.combine(part, self.join, self.cost + length // 2 + fractions)


TOTAL = Fold(0, add)
ANY = Fold(False, or_, settled=True)
ALL = Fold(True, and_, settled=False)
IN_ORDER = Fold((), add, 2, grows=True)
SORTED = Fold((), lambda some, more: tuple(sorted(some + more)), 5, grows=True)
DISTINCT = Fold(frozenset(), frozenset.union, 4, grows=True)
# These hold their result in a tuple of one item, so that an empty tuple can mean no items.
HIGHEST = Fold((), max, 3)
LOWEST = Fold((), lambda some, more: min(some, more) if some and more else some or more, 4)


def jointly(*folds: Fold) -> Fold:
    """Several results of the same dice or cards, as a tuple."""
    joins = [fold.join for fold in folds]

    def join(some: tuple[Any, ...], more: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(map(call, joins, some, more))

    return Fold(tuple(fold.start for fold in folds), join, 3 + sum(fold.cost for fold in folds))


def pool_dice(count: int, sides: int) -> tuple[Odds[int], ...]:
    check_dice(count, sides)
    spend(count, f"pool({count}, {sides})")
    return (dice_total(1, sides),) * count


def _die(sides: int, term: str) -> Odds[int]:
    spend(sides, term, ahead=10 * sides)
    return Odds(dict.fromkeys(range(1, sides + 1), 1), sides, term)


def dice_total(count: int, sides: int) -> Odds[int]:
    check_dice(count, sides)
    if count < 2:
        return _die(sides, f"d{sides}") if count else certain(0)
    term, totals = f"{count}d{sides}", count * (sides - 1) + 1
    bits = count * (sides.bit_length() - 1)
    if bits > MOST_BITS or totals > MOST_OUTCOMES:
        raise TooLarge(term)
    # Each die is one pass over the totals so far, which is slower as their weights grow long.
    spend(20 + totals + count * totals * (1_000 + bits) // 3_000, term)
    odds = Odds(count_totals([(count, sides, 1)], count), sides**count, term)
    odds.copies = count, _die(sides, term)
    return odds


def notation_total(dice: Dice) -> Odds[int]:
    def scaled(term: tuple[int, int, int]) -> Odds[int]:
        count, sides, factor = term
        return dice_total(count, sides).map(lambda total: total * factor)

    return TOTAL.each(dice.terms, scaled).map(lambda total: total + dice.bonus)


def exploding_total(sides: int, depth: int) -> Odds[int]:
    check_dice(1, sides)
    check_times(depth)
    term = f"explode({sides}, {depth})"
    spend(4 * sides * (depth + 1), term)
    if depth * (sides.bit_length() - 1) > MOST_BITS or sides * depth > MOST_OUTCOMES:
        raise TooLarge(term)
    weights = {sides * (depth + 1): 1}
    for again in range(depth + 1):
        totals = range(sides * again + 1, sides * (again + 1))
        weights.update(dict.fromkeys(totals, sides ** (depth - again)))
    return Odds(weights, sides ** (depth + 1), term)


def custom_face(die: CustomDie[T]) -> Odds[T]:
    return one_of(die.faces, f'the die "{die.name}"')


def table_row(table: Table[R], modifier: int | None = None) -> Odds[R]:
    if table.dice is None:
        raise ValueError(f'the table "{table.name}" has no dice: look a number up instead')
    added = table.checked_modifier(modifier)
    return notation_total(table.dice).map(lambda total: table.lookup(total + added))


def _draw_term(count: int, size: int) -> str:
    return f"a draw of {count} from {size}"


def look_alikes(cards: Sequence[T], *attributes: str) -> tuple[T, ...]:
    """Each card is replaced by the first that is the same in these fields."""
    spend(len(cards) * (5 + 3 * len(attributes)))
    first: dict[tuple[object, ...], T] = {}
    return tuple(
        first.setdefault(tuple(getattr(card, name) for name in attributes), card) for card in cards
    )


def ordered_hand(items: Sequence[T], count: int) -> Odds[tuple[T, ...]]:
    """Every hand, in every order that it can be drawn."""
    check_draw(count, len(items))
    term = _draw_term(count, len(items))
    spend(len(items), term)
    copies = Counter(items)
    hands: dict[tuple[T, ...], int] = {(): 1}
    for _ in range(count):
        if len(hands) * len(copies) > MOST_OUTCOMES:
            raise TooLarge(term)
        spend(len(hands) * len(copies) * (5 + count), term)
        hands = {
            (*hand, item): weight * left
            for hand, weight in hands.items()
            for item, held in copies.items()
            if (left := held - hand.count(item))
        }
    return Odds(hands, perm(len(items), count), term)
