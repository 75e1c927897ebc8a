"""The terms on which a batch of faces is laid out. Workers import this, so it imports little."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    from rulewright.emit.print.press import Press

Overflow = Literal["shrink", "continue", "error"]

SMALLEST_TEXT = 6.0
"""In points."""


class Setting(NamedTuple):
    """All that a face's layout depends on, but for its own HTML and the style."""

    opening: str
    """The start of a document."""
    width: float
    height: float
    overflow: Overflow
    of: str = "of"
    """The word in "2 of 3"."""


def lay_out_faces(press: Press, setting: list[Any], htmls: list[str]) -> tuple[bytes, Any]:
    """The job, which can be named without importing WeasyPrint."""
    from rulewright.emit.print.cards.fitting import fit

    return fit(press, Setting(*setting), htmls)
