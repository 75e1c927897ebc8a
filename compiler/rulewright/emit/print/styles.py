"""The stylesheets of one sort of page: fonts, standard rules, the theme, the game's own rules."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rulewright import library
from rulewright.emit.print.assets import BASE_URL, STANDARD, Assets, url_of
from rulewright.emit.print.themes import STANDARD_FAMILIES, Look, css_string
from rulewright.model.folder import GameFolder
from rulewright.output.cache import digest

if TYPE_CHECKING:
    from rulewright.model.game import Game

CUSTOM = "custom.css"
"""In a game's `templates/`: rules added to everything that it prints."""

FONT_STYLES = {
    "regular": ("Regular", "normal", "normal"),
    "bold": ("Bold", "bold", "normal"),
    "italic": ("It", "normal", "italic"),
    "bold_italic": ("BoldIt", "bold", "italic"),
}
"""For each key of a font: the standard file's ending, the weight and the slant."""

_RIGHT_TO_LEFT = frozenset({"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"})
_DECLARED_FAMILY = re.compile(r"""@font-face\s*\{[^}]*?font-family\s*:\s*["']?([^"';}]+)""")


@dataclass(frozen=True)
class Sheet:
    text: str
    url: str = BASE_URL
    file: str = ""
    """From the top of the game, if it is the game's own."""


@dataclass(frozen=True)
class Style:
    """All that a worker needs to know of a game."""

    folder: GameFolder
    sheets: tuple[Sheet, ...]
    families: frozenset[str]
    """The fonts that CSS may name, in lower case."""
    digest: str


def style_of(game: Game, *names: str) -> Style:
    """With stylesheets of `templates/`, such as `card/style.css`. Raises a Fault."""
    folder = game.folder
    sheets = [
        Sheet("".join(_font_rules(game))),
        *(_sheet(folder, name) for name in ("shared/style.css", *names)),
        Sheet(f":root{{{Look().under(game.settings.theme).css}}}"),
        _sheet(folder, CUSTOM),
    ]
    families = [*STANDARD_FAMILIES.values(), *(font.family for font in game.settings.fonts)]
    families += [name for sheet in sheets for name in _DECLARED_FAMILY.findall(sheet.text)]
    assets = Assets(folder)
    parts = (
        part
        for sheet in sheets
        for part in (sheet.text, sheet.url, assets.digest_of_mentions(sheet.text, sheet.url))
    )
    known = frozenset(family.strip().casefold() for family in families)
    return Style(folder, tuple(sheets), known, digest(*parts))


def direction(language: str) -> str:
    """For the `dir` attribute of a document."""
    return "rtl" if language.lower().partition("-")[0] in _RIGHT_TO_LEFT else "ltr"


def _sheet(folder: GameFolder, name: str) -> Sheet:
    if folder.has(own := f"templates/{name}"):
        return Sheet(folder.read(own).text, BASE_URL + url_of(own), own)
    return Sheet((library.TEMPLATES / name).read_text("utf-8"), BASE_URL + STANDARD + name)


def _font_rules(game: Game) -> Iterator[str]:
    for family in STANDARD_FAMILIES.values():
        for key, (ending, _, _) in FONT_STYLES.items():
            yield _font_face(family, key, f"{STANDARD}fonts/{family.replace(' ', '')}-{ending}.ttf")
    for font in game.settings.fonts:
        for key in FONT_STYLES:
            if path := getattr(font, key):
                yield _font_face(font.family, key, path.strip().replace("\\", "/"))
    # Every stack ends with the other fonts, which supply the scripts that the first lacks.
    own = [font.family for font in game.settings.fonts]
    for name, family in STANDARD_FAMILIES.items():
        stack = dict.fromkeys([family, *own, *STANDARD_FAMILIES.values()])
        yield f":root{{--{name}:{','.join(map(css_string, stack))}}}\n"


def _font_face(family: str, key: str, path: str) -> str:
    _, weight, slant = FONT_STYLES[key]
    return (
        f"@font-face{{font-family:{css_string(family)};font-weight:{weight};"
        f'font-style:{slant};src:url("{url_of(path)}")}}\n'
    )
