"""The dice and draws of a rule."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")

MOST_ROUNDS = 100_000
"""For a repeat that has no number of times, so that an app is never left running."""


def check_dice(count: int, sides: int) -> None:
    if count < 0:
        raise ValueError(f"cannot roll {count} dice")
    if sides < 1:
        raise ValueError(f"cannot roll a die with {sides} sides")


def check_draw(count: int, size: int) -> None:
    if not 0 <= count <= size:
        raise ValueError(f"cannot draw {count} from a list of {size}")


def check_times(times: int) -> None:
    if times < 0:
        raise ValueError(f"cannot repeat {times} times")


def roll_dice(count: int, sides: int, rng: Random) -> int:
    if count < 0 or sides < 1:
        check_dice(count, sides)
    total = 0
    for _ in range(count):
        total += rng.randint(1, sides)
    return total


def roll_pool(count: int, sides: int, rng: Random) -> tuple[int, ...]:
    """The faces, lowest first."""
    check_dice(count, sides)
    return tuple(sorted([rng.randint(1, sides) for _ in range(count)]))


def roll_exploding(sides: int, depth: int, rng: Random) -> int:
    """The highest face adds another roll, at most `depth` times."""
    check_dice(1, sides)
    check_times(depth)
    total = face = rng.randint(1, sides)
    while face == sides and depth:
        face = rng.randint(1, sides)
        total += face
        depth -= 1
    return total


def draw_hand(items: Sequence[T], count: int, rng: Random) -> tuple[T, ...]:
    """In the order drawn, without replacement."""
    check_draw(count, len(items))
    return tuple(rng.sample(items, count))


def repeat(
    step: Callable[[T], T],
    state: T,
    times: int | None = None,
    until: Callable[[T], bool] | None = None,
) -> T:
    """Stops after `times` rounds, or as soon as `until` holds, which may be before the first."""
    check_times(times or 0)
    for _ in range(MOST_ROUNDS if times is None else times):
        if until and until(state):
            return state
        state = step(state)
    if times is None and not (until and until(state)):
        raise ValueError(f"the repeat has not met its until after {MOST_ROUNDS:,} rounds")
    return state
