"""What a command needs to know of print. It is quick to import."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from rulewright.diagnostics import Diagnostic
from rulewright.diagnostics.render import as_text

MM = 72 / 25.4
INCH = 72.0
PIXEL = INCH / 96
"""Lengths are in points. A pixel is one of CSS's."""

PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (8.5 * INCH, 11 * INCH), "a5": (148 * MM, 210 * MM)}

Layout = Literal["fronts", "duplex-long", "duplex-short", "fold"]
Marks = Literal["crop", "lines", "none"]

Progress = Callable[[int, int], None]
"""Is told the work done, and the work known of. A card is 1."""


class PrintError(Exception):
    """This computer could not do the layout."""


class LayoutStoppedError(PrintError):
    """A fault of the game's that ends all layout, since every other page may have it too."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(as_text(diagnostic))
        self.diagnostic = diagnostic


@dataclass(frozen=True)
class PrintOptions:
    """What the person who prints may choose."""

    paper: Literal["a4", "letter"] | None = None
    """None is the game's own."""
    layout: Layout | None = None
    """None is `duplex-long` for a deck that has backs, and `fronts` for any other."""
    marks: Marks = "crop"
    bleed: bool = False
    low_ink: bool = False
    offset: tuple[float, float] = (0, 0)
    """Moves the backs right and down, in millimetres."""
    calibration: bool = False
    booklet: bool = False
