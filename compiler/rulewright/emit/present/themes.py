"""Colours and fonts, by game and by faction, as CSS variables."""

from collections.abc import Iterator
from dataclasses import fields, replace
from functools import cached_property
from typing import Self

from rulewright.emit.present.book_styles import book_style
from rulewright.emit.present.colours import (
    BLACK,
    READABLE,
    WHITE,
    Colour,
    as_hex,
    contrast,
    mix,
    read_colour,
)
from rulewright.frozen import frozen
from rulewright.model.game import Game
from rulewright.model.printing import Theme
from rulewright.output.cache import digest
from rulewright.runtime.entries import Entry

STANDARD_FAMILIES = {"sans": "Source Sans 3", "serif": "Source Serif 4"}
DISPLAY_FAMILIES = {
    "Alegreya": "serif",
    "Fira Sans Condensed": "sans",
    "Paytone One": "sans",
}
"""The other fonts that we ship, each with the standard font that supplies the letters it lacks."""

_DARK = 12
"""The contrast with white of a ground on which pale colours read."""


@frozen
class Look:
    """A theme with its gaps filled from the one around it."""

    primary: str = "#27415a"
    accent: str | None = None
    ink: str = "#1c1b1a"
    tint: str | None = None
    heading_font: str | None = None
    body_font: str | None = None

    def under(self, theme: Theme | None) -> Self:
        """This look, with whatever a theme chooses in place of its own."""
        chosen = {field.name: getattr(theme, field.name, None) for field in fields(self)}
        typed = {name: str(value) for name, value in chosen.items() if value}
        return replace(self, **book_style(theme).colours | typed)

    @cached_property
    def colours(self) -> dict[str, str]:
        """By the name of the CSS variable."""
        primary, ink = read_colour(self.primary) or BLACK, read_colour(self.ink) or BLACK
        heading = _readable_on_white(primary)
        on_primary = WHITE if contrast(primary, WHITE) >= READABLE else BLACK
        colours = {
            "primary": primary,
            "on-primary": on_primary,
            "heading": heading,
            "accent": read_colour(self.accent or "#c39a3f") or BLACK,
            "ink": ink,
            "muted": mix(ink, WHITE, 0.25),
            "tint": read_colour(self.tint or "") or mix(heading, WHITE, 0.9),
            "line": mix(heading, WHITE, 0.6),
        }
        return {name: as_hex(colour) for name, colour in colours.items()}

    @cached_property
    def shades(self) -> dict[str, str]:
        """More colours, for the covers and ornaments of a book's style."""
        primary, accent = (read_colour(self.colours[one]) or BLACK for one in ("primary", "accent"))
        dark = primary
        while contrast(dark, WHITE) < _DARK:
            dark = mix(dark, BLACK, 0.08)
        bright = accent
        while contrast(bright, dark) < _DARK / 2:
            # Mixing in white would turn gold to beige.
            bright = tuple(min(channel * 1.04 + 0.01, 1) for channel in bright)
        shades = {
            "dark": dark,
            "bright": bright,
            "light": mix(primary, WHITE, 0.14),
            "cream": mix(bright, WHITE, 0.93),
            "pale": mix(bright, WHITE, 0.74),
        }
        return {name: as_hex(colour) for name, colour in shades.items()}

    @cached_property
    def css(self) -> str:
        """Declarations for a `style` attribute or a rule."""
        values = dict(self.colours)
        for name, family in (("heading-font", self.heading_font), ("body-font", self.body_font)):
            if family in STANDARD_FAMILIES:
                values[name] = f"var(--{family})"
            elif family:
                behind = DISPLAY_FAMILIES.get(family, "sans")
                values[name] = f"{css_string(family)}, var(--{behind})"
        return "".join(f"--{name}:{value};" for name, value in values.items())

    @cached_property
    def css_class(self) -> str:
        """A class is quicker than a `style` attribute, which WeasyPrint parses each time."""
        return f"look-{digest(self.css)[:12]}"

    @property
    def rule(self) -> str:
        return f".{self.css_class}{{{self.css}}}"


class Looks:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.of_game = Look().under(game.settings.theme)
        self._by_theme: dict[tuple[Theme, Look], Look] = {}

    def of(self, value: object, around: Look | None = None) -> Look:
        """An entry's or record's own theme, or that of the nearest entry that it refers to."""
        around = around or self.of_game
        if (theme := self._nearest(value)) is None:
            return around
        if (theme, around) not in self._by_theme:
            self._by_theme[theme, around] = around.under(theme)
        return self._by_theme[theme, around]

    def _nearest(self, value: object) -> Theme | None:
        nearest = [value]
        # A unit of a list refers to its profile, which refers to its faction.
        for _ in range(3):
            for one in nearest:
                if isinstance(theme := getattr(one, "theme", None), Theme):
                    return theme
            nearest = [entry for one in nearest for entry in self._referred(one)]
        return None

    def _referred(self, value: object) -> Iterator[Entry]:
        shape = self.game.shapes.get(type(value).__name__)
        for field in shape.fields if shape else ():
            if isinstance(entry := getattr(value, field.attribute), Entry):
                yield entry


def css_string(text: str) -> str:
    """Any text as a CSS string that is also safe inside HTML."""
    safe = (one if one.isalnum() or one in " -_./" else f"\\{ord(one):06x} " for one in text)
    return f'"{"".join(safe)}"'


def _readable_on_white(colour: Colour) -> Colour:
    while contrast(colour, WHITE) < READABLE + 1:
        colour = mix(colour, BLACK, 0.08)
    return colour
