"""The options of the commands that print. Start-up imports this, so it imports little."""

from collections.abc import Callable
from typing import Literal

from rulewright.frozen import frozen

SheetLayout = Literal["fronts", "duplex-long", "duplex-short", "fold"]
Marks = Literal["crop", "lines", "none"]

Progress = Callable[[int, int], None]
"""Is called with the work done so far and the total known. One card counts as 1."""


@frozen
class PrintOptions:
    """What the person who prints may choose."""

    paper: Literal["a4", "letter"] | None = None
    """None is the game's own."""
    layout: SheetLayout | None = None
    """None is `duplex-long` for a deck that has backs, and `fronts` for any other."""
    marks: Marks = "crop"
    bleed: bool = False
    low_ink: bool = False
    offset: tuple[float, float] = (0, 0)
    """Moves the backs right and down, in millimetres."""
    calibration: bool = False
    booklet: bool = False
    whole: bool = False
    """Whether an expansion prints all of the game, and not only what its base lacks."""
    stamp: str = ""
    """Words for the front of every card, and for every page."""
    decks: tuple[str, ...] = ()
    """The ids of the only decks to make, if not all are wanted."""
