"""What each destination wants of a card's picture. It is quick to import."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shop:
    name: str
    bleed: float
    """In pixels at 300 dpi. Text must keep as far inside the cut."""


SHOPS = {"gamecrafter": Shop("The Game Crafter", 37.5), "mpc": Shop("MakePlayingCards", 36)}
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
