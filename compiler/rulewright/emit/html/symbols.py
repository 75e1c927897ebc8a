"""The pictures of symbols and of rarities. Each is an SVG file that is made from its address.

One `<img>` is the cheapest thing to lay out, and a batch reads each distinct picture only once.
"""

from functools import cache
from math import cos, pi, sin
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import escape

from rulewright.emit.present.colours import (
    BLACK,
    READABLE,
    WHITE,
    as_hex,
    contrast,
    mix,
    read_colour,
)
from rulewright.regex import regex

SYMBOLS = ".symbols/"
ON_DISC = "~"
"""Starts the name in an icon's address when all of it must take one colour to show on its disc."""
_DISC = regex(r"(\#?\w+)~(low)?~((?:[0-9a-f]{2})*)~(.*)\.svg")
_GEM = regex(r"rarity-(\d)\.svg")
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0:g} 24" width="{0:g}" height="24">'
_TEXT_SIZE, _LETTER_EMS = 19, {"narrow": 0.33, "digit": 0.53, "usual": 0.62, "wide": 0.8}
_GEMS = (
    # The colour, the number of corners, and how deep the notches between them are.
    ("#2b2b2b", 32, 1.0),
    ("#a9b6c2", 4, 0.74),
    ("#e0ac2b", 5, 0.5),
    ("#e2571e", 8, 0.62),
    ("#8a4fc7", 4, 0.4),
    ("#1f9e8f", 6, 0.58),
    ("#d23c77", 3, 0.5),
    ("#3a78d6", 12, 0.72),
)


class Disc(NamedTuple):
    colour: str
    label: str
    icon: str
    low_ink: bool

    @property
    def address(self) -> str:
        ink = "low" if self.low_ink else ""
        return quote(f"{SYMBOLS}{self.colour}~{ink}~{self.label.encode().hex()}~{self.icon}.svg")


def disc_at(path: str) -> Disc | None:
    found = _DISC.fullmatch(path.removeprefix(SYMBOLS))
    return found and Disc(
        found[1], bytes.fromhex(found[3]).decode(errors="replace"), found[4], bool(found[2])
    )


def gem_html(level: int) -> str:
    """Each level has a shape of its own, so that it can be told in grey."""
    return f'<img class="rarity" src="{SYMBOLS}rarity-{level % len(_GEMS)}.svg">'


@cache
def picture_at(path: str, icons: str) -> bytes | None:
    """`icons` is the folder that icons' addresses are in."""
    if disc := disc_at(path):
        return _disc(disc, icons).encode()
    gem = _GEM.fullmatch(path.removeprefix(SYMBOLS))
    return gem and _gem(*_GEMS[int(gem[1]) % len(_GEMS)]).encode()


def _disc(disc: Disc, icons: str) -> str:
    """A label that is too long for a disc, or stands beside an icon, draws it out to a pill."""
    ground, rim, ink = _colours(disc)
    ems = sum(map(_ems, disc.label))
    size = _TEXT_SIZE if disc.icon or ems <= 0.85 else 16 if ems <= 1.1 else 15
    width = 25 + ems * size if disc.icon and disc.label else max(24, ems * size + 7)
    width = 24 if width < 25 else round(width, 1)
    edge = 1.5 if disc.low_ink else 0.9
    # The white line around it shows on a dark ground, and the rim on a pale one.
    shapes = [_pill(width, 0, "#fff"), _pill(width, 0.6, rim), _pill(width, 0.6 + edge, ground)]
    if disc.label:
        middle = 4.6 + ems * size / 2 if disc.icon else width / 2
        shapes.append(
            f'<text x="{middle:.1f}" y="{12 + size * 0.325:.1f}" font-family="Source Sans 3"'
            f' font-weight="bold" font-size="{size}" text-anchor="middle" fill="{ink}">'
            f"{escape(disc.label)}</text>"
        )
    if disc.icon:
        address = f"../{icons}{ON_DISC}{quote(disc.icon)}.svg?{ink[1:]}"
        shapes.append(f'<image href="{address}" x="{width - 20:g}" y="4" width="16" height="16"/>')
    return f"{_SVG.format(width)}{''.join(shapes)}</svg>"


def _colours(disc: Disc) -> tuple[str, str, str]:
    """Its ground, rim and ink. With low ink it is a ring."""
    colour = dark = read_colour(disc.colour) or WHITE
    while contrast(dark, WHITE) < READABLE:
        dark = mix(dark, BLACK, 0.15)
    if disc.low_ink:
        return as_hex(WHITE), as_hex(dark), as_hex(mix(dark, BLACK, 0.3))
    ink = WHITE if dark is colour else mix(colour, BLACK, 0.9)
    return as_hex(colour), as_hex(mix(colour, BLACK, 0.45)), as_hex(ink)


def _pill(width: float, inset: float, colour: str) -> str:
    radius = 12 - inset
    if width == 24:
        return f'<circle cx="12" cy="12" r="{radius:g}" fill="{colour}"/>'
    return (
        f'<path d="M12 {inset:g}H{width - 12:g}a{radius:g} {radius:g} 0 0 1 0 {2 * radius:g}'
        f'H12a{radius:g} {radius:g} 0 0 1 0 {-2 * radius:g}z" fill="{colour}"/>'
    )


def _ems(letter: str) -> float:
    if letter in "IJijl/.,:!-":
        return _LETTER_EMS["narrow"]
    if letter in "MWmw%" or letter > "\u2e7f":
        return _LETTER_EMS["wide"]
    return _LETTER_EMS["digit" if letter.isdigit() or letter.islower() else "usual"]


def _gem(colour: str, corners: int, notch: float) -> str:
    reach = 7.5 if notch == 1 else 10.3
    points = " ".join(
        f"{12 + radius * sin(angle):.2f},{12.5 - radius * cos(angle):.2f}"
        for step in range(2 * corners)
        for angle, radius in [(pi * step / corners, reach * (notch if step % 2 else 1))]
    )
    shape = f'<polygon points="{points}" stroke-linejoin="round" fill="{colour}"'
    return (
        f'{_SVG.format(24)}{shape} stroke="#fff" stroke-width="3.2"/>'
        f'{shape} stroke="#2b2b2b" stroke-width="1.1"/></svg>'
    )
