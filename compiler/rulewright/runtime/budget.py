"""A bound on work, so that odds are exact or refused, and never left running.

A step is about a tenth of a microsecond. Steps are counted, not timed, so that what is refused
does not depend on the machine.
"""

from contextvars import ContextVar
from typing import Self


class TooLarge(ValueError):
    """`term` names the dice or the draw that gave the most work, if one did."""

    def __init__(self, term: str = "") -> None:
        super().__init__(f"{term or 'this'} has too many outcomes to work out exactly")
        self.term = term


class Budget:
    """The steps that the work inside a `with` block may take."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def __enter__(self) -> Self:
        self._outer = _current.set(self)
        return self

    def __exit__(self, *error: object) -> None:
        _current.reset(self._outer)


_current: ContextVar[Budget] = ContextVar("budget")


def spend(steps: int, term: str = "", ahead: int = 0) -> None:
    """Refuses before the work is begun if it, with what is known to lie `ahead`, is too much."""
    budget = _current.get()
    if steps + ahead > budget.left:
        raise TooLarge(term)
    budget.left -= steps
