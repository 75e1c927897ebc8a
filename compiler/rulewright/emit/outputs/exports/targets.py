"""What each destination wants of a card's picture. It is quick to import."""

from dataclasses import dataclass
from math import dist

Inches = tuple[float, float]
"""A card's shorter side, then its longer one."""

_SAME_SIZE = 0.045
"""In inches: what rounding to millimetres can change."""


@dataclass(frozen=True)
class Shop:
    name: str
    bleed: float
    """In pixels at 300 dpi. Text must keep as far inside the cut."""

    sold: tuple[Inches, ...]
    not_sold: tuple[Inches, ...] = ()
    """A size in neither list is one that we know nothing about."""

    def in_place_of(self, size: Inches) -> Inches | None:
        """The nearest size that it sells, for one that it is known not to."""
        if any(dist(size, other) < _SAME_SIZE for other in self.not_sold):
            return min(self.sold, key=lambda sold: dist(sold, size))
        return None


_USUAL = ((2.5, 3.5), (2.25, 3.5), (2.75, 4.75), (1.75, 2.5))
SHOPS = {
    "gamecrafter": Shop("The Game Crafter", 37.5, (*_USUAL, (3.5, 5.5))),
    "mpc": Shop("MakePlayingCards", 36, (*_USUAL, (3.5, 5)), not_sold=((3.5, 5.5),)),
}
TARGETS = ("png", *SHOPS, "tts")
PRINT_DPI = 300


@dataclass(frozen=True)
class Export:
    target: str
    dpi: int = PRINT_DPI
    """For `png`."""
    url: str = ""
    """For `tts`: where its pictures will be, without a closing slash."""

    @property
    def folder(self) -> str:
        return f"export/{self.target}"
