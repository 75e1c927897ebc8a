"""Dice notation, and dice with faces of their own."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from operator import sub
from random import Random
from typing import Generic, TypeVar

from .entries import Entry

F_co = TypeVar("F_co", covariant=True)

_TERM = r"\s*([+\-−–]?)\s*(?:(\d*)[dD](\d+|%)(?:\s*[*x×]\s*(\d+))?|(\d+))\s*"


class Dice:
    """Notation such as `2d6+1`, `d4*10`, `d66` or `d%`. Raises ValueError on anything else.

    The total is `bonus` plus, for each `(count, sides, factor)` of `terms`, `factor` times the
    sum of `count` dice.
    """

    __slots__ = ("bonus", "notation", "terms")
    notation: str
    terms: tuple[tuple[int, int, int], ...]
    bonus: int

    def __init__(self, notation: str) -> None:
        terms: list[tuple[int, int, int]] = []
        bonus = position = 0
        tidy = ""
        while position < len(notation) or not tidy:
            match = re.compile(_TERM).match(notation, position)
            if not match or (tidy and not match[1]):
                raise ValueError(f"{notation!r} is not dice notation")
            sign, count, sides, times, constant = match.groups("")
            factor = int(times or 1) * (1 if sign in "+" else -1)
            dice = int(count or 1)
            if constant:
                bonus += factor * int(constant)
            elif sides == "66":
                terms += [(dice, 6, 10 * factor), (dice, 6, factor)]
            elif dice and factor and (faces := 100 if sides == "%" else int(sides)):
                terms.append((dice, faces, factor))
            else:
                raise ValueError(f"{notation!r} rolls nothing")
            tidy += "-" if factor < 0 else "+"
            tidy += constant or f"{count}d{sides}" + (f"×{times}" if times else "")
            position = match.end()
        object.__setattr__(self, "notation", tidy.removeprefix("+"))
        object.__setattr__(self, "terms", tuple(terms))
        object.__setattr__(self, "bonus", bonus)

    def roll(self, rng: Random) -> int:
        total = self.bonus
        for count, sides, factor in self.terms:
            for _ in range(count):
                total += factor * rng.randint(1, sides)
        return total

    @property
    def lowest(self) -> int:
        return self.bonus + sum(n * min(f, f * sides) for n, sides, f in self.terms)

    @property
    def highest(self) -> int:
        return self.bonus + sum(n * max(f, f * sides) for n, sides, f in self.terms)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("dice cannot be changed")

    def __reduce__(self) -> tuple[type["Dice"], tuple[str]]:
        return Dice, (self.notation,)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and (self.terms, self.bonus) == (other.terms, other.bonus)

    def __hash__(self) -> int:
        return hash((self.terms, self.bonus))

    def __str__(self) -> str:
        return self.notation

    def __repr__(self) -> str:
        return f"Dice({self.notation!r})"


def count_totals(terms: Iterable[tuple[int, int, int]], lowest: int) -> dict[int, int]:
    """For each total from `lowest` up, how many throws give it. `terms` are as in Dice."""
    ways = [1]
    for count, sides, factor in terms:
        for _ in range(count):
            ways = _with_die(ways, sides, abs(factor))
    return {total: count for total, count in enumerate(ways, lowest) if count}


def _with_die(ways: list[int], sides: int, step: int) -> list[int]:
    """Adds one die by a sliding sum, so that a die costs no more for having more sides."""
    grown = [0] * (len(ways) + (sides - 1) * step)
    for start in range(min(step, len(ways))):
        sums = list(accumulate(ways[start::step] + [0] * (sides - 1)))
        grown[start::step] = map(sub, sums, [0] * sides + sums)
    return grown


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class CustomDie(Entry, Generic[F_co]):
    """A die whose faces are listed."""

    faces: tuple[F_co, ...]

    def roll(self, rng: Random) -> F_co:
        return rng.choice(self.faces)
