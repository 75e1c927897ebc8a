"""The odds of a total over a rolled number of dice, from its odds for one die."""

from collections.abc import Callable
from typing import Any, TypeVar

from .folds import TOTAL
from .odds import Odds
from .powers import mixed_powers

T = TypeVar("T")


class _One(int):
    """The count with which `summed` tries its part."""


class _DoesNotAddUp(Exception):
    """The try showed that each count must be worked out by itself."""


def unsigned(dice: int, count: int) -> int:
    """A negative number of dice is no dice, so it would not cancel the dice of another try."""
    if dice < 0 and isinstance(count, _One):
        raise _DoesNotAddUp
    return dice


def without_effects(owners: tuple[T, ...], count: int, *keys: str) -> tuple[T, ...]:
    if isinstance(count, _One):
        in_play: tuple[Any, ...] = owners
        if {effect.key for owner in in_play for effect in owner.effects}.intersection(keys):
            raise _DoesNotAddUp
    return owners


def summed(count: Odds[int], part: Callable[[int], Odds[int]]) -> Odds[int]:
    """The odds of `part` for a rolled count, where it is the total of that many `part(1)`."""
    if max(count.weights) < 1:
        return count.then(part)
    try:
        one = part(_One(1))
    except _DoesNotAddUp:
        return count.then(part)
    one = one.named(count.term or one.term)
    if count.copies and min(count.copies[1].weights) >= 0:
        # The hits of twenty guns are twenty times the hits of one gun.
        times, each = count.copies
        return TOTAL.copies(_copied(one, each, part), times)
    return _copied(one, count, part)


def _copied(one: Odds[int], count: Odds[int], part: Callable[[int], Odds[int]]) -> Odds[int]:
    if min(count.weights) < 0 or max(count.weights) > 8 * len(count.weights):
        return count.then(lambda times: part(times) if times < 0 else TOTAL.copies(one, times))
    return mixed_powers(one, count)
