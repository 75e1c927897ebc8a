"""The stylesheets of one sort of page: fonts, standard rules, the theme, the game's own rules."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from rulewright import library
from rulewright.emit.html.assets import BASE_URL, STANDARD, Assets, url_of
from rulewright.emit.html.css.font_names import declared_in
from rulewright.emit.html.css.in_templates import css_files, css_in_templates
from rulewright.emit.html.css.parsing import with_imports
from rulewright.emit.present.book_styles import book_style
from rulewright.emit.present.themes import DISPLAY_FAMILIES, STANDARD_FAMILIES, Look, css_string
from rulewright.frozen import frozen
from rulewright.model.folder import GameFolder, own_templates
from rulewright.output.cache import digest
from rulewright.regex import regex

if TYPE_CHECKING:
    from rulewright.model.game import Game

CUSTOM = "custom.css"
"""In a game's `templates/`: rules added to everything that it prints."""

_PICTURE = regex(r"url\((\w[\w./]*)\)")

FONT_STYLES = {
    "regular": ("Regular", "normal", "normal"),
    "bold": ("Bold", "bold", "normal"),
    "italic": ("It", "normal", "italic"),
    "bold_italic": ("BoldIt", "bold", "italic"),
}
"""For each key of a font: the standard file's ending, the weight and the slant."""


@frozen
class Stylesheet:
    text: str
    url: str = BASE_URL
    file: str = ""
    """From the top of the game, if it is the game's own."""


class FontFile(NamedTuple):
    family: str
    key: str
    """One of `FONT_STYLES`."""
    path: str


@frozen
class Style:
    """All that a worker needs to know of a game."""

    folder: GameFolder
    sheets: tuple[Stylesheet, ...]
    families: frozenset[str]
    """The fonts that CSS may name."""
    font_files: tuple[FontFile, ...]
    own_css: tuple[str, ...]
    """The text of the game's own sheets, and of those that they import."""
    is_customised: bool
    """Whether the game has any CSS or template of its own."""
    digest: str


def style_of(game: Game, *names: str) -> Style:
    """With stylesheets of `templates/`, such as `card/style.css`. Raises a Fault."""
    folder, style = game.folder, book_style(game.settings.theme)
    if any(shape.standard == "unit" for shape in game.shapes.values()):
        names = (*names, "shared/armies.css")
    if "book/style.css" in names and not style.is_plain:
        names = (*names, "book/styles/shared.css", f"book/styles/{style.name}.css")
    sheets = [
        *(_sheet(folder, name) for name in ("shared/style.css", *names)),
        Stylesheet(f":root{{{Look().under(game.settings.theme).css}}}"),
        *_custom_sheets(folder),
    ]
    own_css = with_imports(folder, (sheet.file for sheet in sheets if sheet.file))
    shipped = _shipped_families(game, [*(sheet.text for sheet in sheets), *own_css.values()])
    font_files = tuple(_font_files(game, shipped))
    sheets.insert(0, Stylesheet("".join(_font_rules(game, font_files))))
    assets = Assets(folder)
    parts = (
        part
        for sheet in sheets
        for part in (sheet.text, sheet.url, assets.digest_of_mentions(sheet.text, sheet.url))
    )
    families = families_of(game, shipped)
    return Style(
        folder,
        tuple(sheets),
        families,
        font_files,
        tuple(own_css.values()),
        bool(own_templates(folder, ".html", ".css")),
        digest(*parts, *sorted(families)),
    )


def families_of(game: Game, shipped: Iterable[str] = DISPLAY_FAMILIES) -> frozenset[str]:
    """The standard fonts, those in game.yaml, and those that the game's CSS declares."""
    own = [*css_files(game.folder).values(), *(css for _, css in css_in_templates(game.folder))]
    declared = (name for css in own for name in declared_in(css))
    return frozenset([*(file.family.strip() for file in _font_files(game, shipped)), *declared])


def _shipped_families(game: Game, sheets: list[str]) -> list[str]:
    """The display fonts that something names. Each one that is loaded takes time."""
    themed = (name for name, shape in game.kinds.items() if "theme" in shape.by_key)
    owners = (game.settings, *(entry for name in themed for entry in game.catalogues[name]))
    looks = {Look().under(getattr(owner, "theme", None)).css for owner in owners}
    own = [*css_files(game.folder).values(), *(css for _, css in css_in_templates(game.folder))]
    named = "".join([*sheets, *looks, *own]).casefold()
    # A game's own font wins over ours of the same name.
    taken = {family.casefold() for family in families_of(game, ())}
    return [
        one for one in DISPLAY_FAMILIES if one.casefold() in named and one.casefold() not in taken
    ]


def _sheet(folder: GameFolder, name: str) -> Stylesheet:
    if folder.has(own := f"templates/{name}"):
        return Stylesheet(folder.read(own).text, BASE_URL + url_of(own), own)

    def own_picture(found: re.Match[str]) -> str:
        path = posixpath.normpath(f"templates/{posixpath.dirname(name)}/{found[1]}")
        to_top = "../" * (STANDARD + name).count("/")
        return f"url({to_top}{url_of(path)})" if folder.has(path) else found[0]

    # A game may replace a picture that a standard sheet shows, such as the tome's parchment.
    text = _PICTURE.sub(own_picture, (library.TEMPLATES / name).read_text("utf-8"))
    return Stylesheet(text, BASE_URL + STANDARD + name)


def _custom_sheets(folder: GameFolder) -> Iterator[Stylesheet]:
    """An expansion's custom.css follows its base's, and does not replace it."""
    url = BASE_URL + url_of(own := f"templates/{CUSTOM}")
    if not folder.has(own):
        yield _sheet(folder, CUSTOM)
        return
    yield from (Stylesheet(folder.read(name).text, url, name) for name in folder.of_each_layer(own))


def _font_files(game: Game, shipped: Iterable[str]) -> Iterator[FontFile]:
    for family in (*STANDARD_FAMILIES.values(), *shipped):
        for key, (ending, _, _) in FONT_STYLES.items():
            path = f"fonts/{family.replace(' ', '')}-{ending}.ttf"
            if (library.TEMPLATES / path).is_file():
                yield FontFile(family, key, STANDARD + path)
    for font in game.settings.fonts:
        for key in FONT_STYLES:
            if path := getattr(font, key):
                yield FontFile(str(font.family), key, path.strip().replace("\\", "/"))


def _font_rules(game: Game, files: Iterable[FontFile]) -> Iterator[str]:
    yield from (_font_face(*file) for file in files)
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
