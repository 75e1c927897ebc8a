"""What each destination wants of a picture. It is quick to import."""

from math import dist, log, sqrt
from typing import NamedTuple

from rulewright.frozen import frozen

Inches = tuple[float, float]

PRINT_DPI = 300
_SAME_SIZE = 0.045
"""In inches: what rounding to millimetres can change."""


class Product(NamedTuple):
    """Something that a shop sells, which a piece can be."""

    shape: str
    inches: Inches
    pixels: tuple[int, int]
    """With bleed."""

    def is_turned(self, size: Inches) -> bool:
        """Whether a piece lies the other way from the shop's picture."""
        is_crosswise = (size[0] - size[1]) * (self.inches[0] - self.inches[1]) < 0
        return self.shape == "rectangle" and is_crosswise

    def sides_for(self, size: Inches) -> Inches:
        return self.inches[::-1] if self.is_turned(size) else self.inches


@frozen
class Shop:
    name: str
    bleed: float
    """In pixels at 300 dpi. Text must keep as far inside the cut."""

    sold: tuple[Inches, ...]
    """Its cards: the shorter side, and then the longer."""
    not_sold: tuple[Inches, ...] = ()
    """A size in neither list is one that we know nothing about."""
    pieces: tuple[Product, ...] = ()

    def in_place_of(self, size: Inches) -> Inches | None:
        """The nearest size that it sells, for one that it is known not to."""
        if any(dist(size, other) < _SAME_SIZE for other in self.not_sold):
            return min(self.sold, key=lambda sold: dist(sold, size))
        return None

    def nearest(self, shape: str, size: Inches) -> Product | None:
        """A rectangle can also be ordered as a card."""
        cards = (_bled("rectangle", *one, bleed=self.bleed) for one in self.sold)
        return min(
            (one for one in (*self.pieces, *cards) if one.shape == shape),
            key=lambda one: dist([*map(log, one.sides_for(size))], [*map(log, size)]),
            default=None,
        )

    def product_for(self, shape: str, size: Inches) -> Product | None:
        nearest = self.nearest(shape, size)
        return nearest if nearest and dist(nearest.sides_for(size), size) < _SAME_SIZE else None


def _bled(shape: str, width: float, height: float, bleed: float = 37.5) -> Product:
    pixels = round(width * PRINT_DPI + 2 * bleed), round(height * PRINT_DPI + 2 * bleed)
    return Product(shape, (width, height), pixels)


_HEXES = {1.25: (450, 450), 2: (675, 600), 2.5: (825, 750), 3.75: (1200, 1050)}
_STANDEES = {(0.5, 1.125): (225, 525), (0.75, 1.675): (300, 750), (1, 2.25): (375, 975)}
_SQUARES = (0.5, 0.75, 1, 1.25, 2, 2.5, 3.5, 8, 10, 18, 20)
_GAME_CRAFTER = (
    *(_bled("round", side, side) for side in (0.5, 0.75, 1)),
    *(_bled("rectangle", side, side) for side in _SQUARES),
    *(_bled("rectangle", *sides) for sides in ((6, 4), (5, 10), (10, 16), (9, 18))),
    *(Product("hex", (side, side * sqrt(3) / 2), pixels) for side, pixels in _HEXES.items()),
    *(Product("standee", sides, pixels) for sides, pixels in _STANDEES.items()),
)
_USUAL = ((2.5, 3.5), (2.25, 3.5), (2.75, 4.75), (1.75, 2.5))
SHOPS = {
    "gamecrafter": Shop("The Game Crafter", 37.5, (*_USUAL, (3.5, 5.5)), pieces=_GAME_CRAFTER),
    "mpc": Shop("MakePlayingCards", 36, (*_USUAL, (3.5, 5)), not_sold=((3.5, 5.5),)),
}
PRINT_AND_PLAY = "print-and-play"
TARGETS = ("png", *SHOPS, "tts", PRINT_AND_PLAY)


@frozen
class Export:
    target: str
    dpi: int = PRINT_DPI
    """For `png`."""
    url: str = ""
    """For `tts`: where its pictures will be, without a closing slash."""

    @property
    def folder(self) -> str:
        return f"export/{self.target}"
