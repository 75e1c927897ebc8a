"""The odds of a pool of dice that is needed whole. This is the only module that needs icepool."""

from functools import lru_cache
from math import comb
from typing import Any

from .budget import TooLarge, spend
from .odds import MOST_OUTCOMES, Odds, certain
from .rolling import check_dice

_DEEPEST = 300
"""icepool goes one call deeper for each face, and for each die."""


def pool_faces(count: int, sides: int) -> Odds[tuple[int, ...]]:
    """Every set of faces, lowest first."""
    check_dice(count, sides)
    term = _term(count, sides)
    if max(count, sides) > _DEEPEST or comb(count + sides - 1, count) > MOST_OUTCOMES:
        raise TooLarge(term)
    spend(comb(count + sides, count) * (25 + count // 4 + sides), term)
    return _listed(count, sides) if count else certain(())


@lru_cache(maxsize=32)
def _listed(count: int, sides: int) -> Odds[tuple[int, ...]]:
    return _odds(_die(sides).pool(count).expand(), _term(count, sides))


def _die(sides: int) -> Any:
    # Imported late, so that a package needs it only once it is asked for the odds of a pool.
    import icepool  # type: ignore[import-untyped, import-not-found, unused-ignore]

    return icepool.d(sides)


def _term(count: int, sides: int) -> str:
    return f"pool({count}, {sides})"


def _odds(die: Any, term: str) -> Odds[Any]:
    return Odds(dict(die.items()), die.denominator(), term)
