"""The faults of print that need no layout, so that `check` reports them too."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from urllib.parse import urljoin

import tinycss2

from rulewright.diagnostics import Diagnostic, Fault, Span, did_you_mean
from rulewright.emit.print.assets import BASE_URL, Assets, own_templates, url_of
from rulewright.emit.print.books.fields import check_fields
from rulewright.emit.print.cards.design import Design, own_back
from rulewright.emit.print.styles import FONT_STYLES
from rulewright.emit.print.themes import STANDARD_FAMILIES, read_colour
from rulewright.model.game import Game
from rulewright.model.printing import Font, Theme

_FONT_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf", b"wOFF", b"wOF2")
_CSS_FILE = re.compile(r"""/\*.*?\*/|(?:url\(\s*["']?|@import\s+["'])([^"')]+)""", re.DOTALL)


def preflight(game: Game) -> list[Diagnostic]:
    found: list[Diagnostic] = []
    try:
        for check in _checks(game):
            try:
                check()
            except Fault as fault:
                found += fault.diagnostics
    except Fault as fault:
        found += fault.diagnostics
    return found


def _checks(game: Game) -> Iterator[Callable[[], object]]:
    for deck in game.entries_of("deck"):
        yield partial(Design.of, game, deck)
    for chapter in game.entries_of("chapter"):
        yield partial(check_fields, game, chapter)
    for name in own_templates(game.folder, ".html"):
        yield partial(_check_template, game, name)
    for name in own_templates(game.folder, ".css"):
        yield partial(_check_stylesheet, game, name)
    yield partial(_check_theme, game, game.settings)
    for name, shape in game.kinds.items():
        if "theme" in shape.by_key:
            yield from (partial(_check_theme, game, entry) for entry in game.catalogues[name])
        if "back" in shape.by_key and shape.standard != "deck":
            yield from (partial(_check_back, game, entry) for entry in game.catalogues[name])
    for font in game.settings.fonts:
        yield from (partial(_check_font, game, font, style) for style in FONT_STYLES)


def _place(typed: str, game: Game, owner: object, key: str) -> Span:
    """Where a value inside one of an entry's fields was typed."""
    span = getattr(typed, "span", None)
    return span if isinstance(span, Span) else game.origins[owner].of(key)


def _check_back(game: Game, card: object) -> None:
    own_back(game, card, card)


def _check_font(game: Game, font: Font, style: str) -> None:
    if path := getattr(font, style):
        span = _place(path, game, game.settings, "fonts")
        with game.folder.locate(path.strip(), span).open("rb") as file:
            if file.read(4) not in _FONT_SIGNATURES:
                raise Fault.at(span, "bad-font", f'"{path}" is not a TTF, OTF, WOFF or WOFF2 font')


def _check_theme(game: Game, owner: object) -> None:
    if not isinstance(theme := getattr(owner, "theme", None), Theme):
        return
    fonts = {font.family: font for font in game.settings.fonts}
    found = []
    for typed in filter(None, (theme.primary, theme.accent, theme.ink, theme.tint)):
        if read_colour(typed) is None:
            from PIL.ImageColor import colormap

            hint = did_you_mean(typed, colormap) or 'write a code such as "#1f4e5f"'
            span = _place(typed, game, owner, "theme")
            found.append(Diagnostic("bad-colour", f'there is no colour "{typed}"', span, hint))
    for typed in filter(None, (theme.heading_font, theme.body_font)):
        if typed not in (known := [*STANDARD_FAMILIES, *STANDARD_FAMILIES.values(), *fonts]):
            hint = f'{did_you_mean(typed, known)} Other fonts go under "fonts" in game.yaml'
            span = _place(typed, game, owner, "theme")
            found.append(Diagnostic("unknown-font", f'the game has no font "{typed}"', span, hint))
    if font := fonts.get(theme.body_font or ""):
        found += _missing_styles(game, font)
    raise Fault(*found)


def _missing_styles(game: Game, font: Font) -> Iterator[Diagnostic]:
    if missing := [style for style in ("bold", "italic") if not getattr(font, style)]:
        styles = " or ".join(missing)
        message = f'"{font.family}" has no {styles} file, so {styles} text would look plain'
        hint = "add the files, or name the regular file again if that is what you want"
        span = _place(font.family, game, game.settings, "fonts")
        yield Diagnostic("missing-font-style", message, span, hint, "warning")


def _check_template(game: Game, name: str) -> None:
    from rulewright.emit.print.templates import check_syntax

    check_syntax(game, name)


def _check_stylesheet(game: Game, name: str) -> None:
    file, assets = game.folder.read(name), Assets(game.folder)
    found = []
    waiting = tinycss2.parse_stylesheet(file.text)
    while waiting:
        node = waiting.pop(0)
        if node.type == "error":
            span = file.at(node.source_line)
            hint = "look for a missing colon, semicolon, quote or brace"
            found.append(Diagnostic("bad-css", "this CSS cannot be read", span, hint))
        elif node.type in ("qualified-rule", "at-rule") and node.content:
            waiting += tinycss2.parse_blocks_contents(node.content)
    for match in _CSS_FILE.finditer(file.text):
        if match[1] and not match[1].startswith(("data:", "#")):
            try:
                url = urljoin(BASE_URL + url_of(name), match[1].strip())
                assets.locate(url, Span(file, *match.span(1)))
            except Fault as fault:
                found += fault.diagnostics
            except ValueError:
                span = Span(file, *match.span(1))
                found.append(Diagnostic("bad-css", "this is not the name of a file", span))
    raise Fault(*found)
