"""The faults of print that need no layout, so that `check` reports them too.

Each check imports its own tools, so that a game pays only for what it uses.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from rulewright.diagnostics import AlreadyReported, Diagnostic, Fault, Span, did_you_mean
from rulewright.emit.present.chapter_fields import check_fields
from rulewright.emit.present.deck_design import Design, own_back
from rulewright.model.core_kinds import BLANK_SHEET, CHAPTER, DECK, PIECE
from rulewright.model.folder import own_templates
from rulewright.model.game import Game
from rulewright.model.names import label
from rulewright.model.printing import BlankSheet, Font, PrintedDeck, Theme

if TYPE_CHECKING:
    from rulewright.emit.present.page_sizes import BookSort


_BOOKS: tuple[BookSort, ...] = ("rulebook", "reference")
_FONT_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf", b"wOFF", b"wOF2")


def print_faults(game: Game) -> list[Diagnostic]:
    found: list[Diagnostic] = []
    with suppress(AlreadyReported):
        for check in _checks(game):
            try:
                found += check() or ()
            except Fault as fault:
                found += fault.diagnostics
    return found


def _checks(game: Game) -> Iterator[Callable[[], Iterable[Diagnostic] | None]]:
    """Each gives what it finds, or raises a Fault where it cannot go on."""
    for deck in game.entries_of(DECK):
        yield partial(_check_deck, game, deck)
    for sheet in game.entries_of(BLANK_SHEET):
        yield partial(_check_blank_sheet, game, sheet)
    for chapter in game.entries_of(CHAPTER):
        yield partial(check_fields, game, chapter)
    for name in own_templates(game.folder, ".html"):
        yield partial(_check_template, game, name)
    for name in own_templates(game.folder, ".css"):
        yield partial(_check_readable, game, name)
    if game.entries_of(PIECE):
        yield partial(_check_pieces, game)
    if game.entries_of(CHAPTER):
        from rulewright.emit.present.components import Components

        yield Components(game).faults
    if game.translations.language:
        from rulewright.emit.html.templating.marked_words import ask_for_marked_words

        yield partial(ask_for_marked_words, game.folder, game.translations)
    if books := [book for book in _BOOKS if getattr(game.settings, book)]:
        from rulewright.emit.present.words import check_words

        yield partial(check_words, game)
        yield from (partial(_check_page, game, book) for book in books)
    if own_templates(game.folder, ".css", ".html"):
        yield partial(_check_css, game)
    yield partial(_check_theme, game, game.settings)
    for name, shape in game.kinds.items():
        if "theme" in shape.by_key:
            yield from (partial(_check_theme, game, entry) for entry in game.catalogues[name])
        if "back" in shape.by_key and shape.core not in (DECK, PIECE):
            yield from (partial(_check_back, game, entry) for entry in game.catalogues[name])
    for font in game.settings.fonts:
        from rulewright.emit.html.css.stylesheets import FONT_STYLES

        yield from (partial(_check_font, game, font, style) for style in FONT_STYLES)


def _place(typed: str, game: Game, owner: object, key: str) -> Span:
    """Where a value inside one of an entry's fields was typed."""
    span = getattr(typed, "span", None)
    return span if isinstance(span, Span) else game.origins[owner].of(key)


def ask_for_list_of_changes(game: Game, base: Game) -> None:
    """An expansion's list prints the names of constants, and words that only its base has."""
    wanted = game.translations.wanted
    kept = {note for one in wanted.values() for note in one.notes}
    for key, old in base.translations.wanted.items():
        kind, _, field = key[0].partition(".")
        is_quoted = kind == "tag" or (field and kind not in ("game", "chapter"))
        if field == "name" or (is_quoted and not kept.isdisjoint(old.notes)):
            wanted.setdefault(key, old)
    for name, value in game.constants.items():
        if base.constants.get(name) != value:
            span = game.origins[game.settings].of("constants")
            game.translations.label(label(name).lower(), span, "the name of a constant")


def _check_deck(game: Game, deck: PrintedDeck) -> None:
    design = Design.of(game, deck)
    if not getattr(deck, "box", None):
        return
    from rulewright.emit.present.box_design import BoxDesign

    box = BoxDesign.of(game, design)
    # An expansion's box holds only the cards that it prints.
    if box and deck.cards and not game.folder.bases:
        box.nets(len(deck.cards), game.settings.paper)


def _check_blank_sheet(game: Game, sheet: BlankSheet) -> None:
    from rulewright.emit.present.blank_layout import blank_pages

    blank_pages(game, sheet, game.settings.paper)


def _check_pieces(game: Game) -> None:
    from rulewright.emit.present.piece_design import piece_designs

    piece_designs(game)


def _check_page(game: Game, book: BookSort) -> None:
    from rulewright.emit.present.book_outline import page_of

    page_of(game, book, game.settings.paper)


def _check_readable(game: Game, name: str) -> None:
    game.folder.read(name)


def _check_back(game: Game, card: object) -> None:
    own_back(game, card, card)


def _check_font(game: Game, font: Font, style: str) -> None:
    if path := getattr(font, style):
        span = _place(path, game, game.settings, "fonts")
        with game.folder.locate(path.strip(), span).open("rb") as file:
            if file.read(4) not in _FONT_SIGNATURES:
                raise Fault.at(span, "bad-font", f'"{path}" is not a TTF, OTF, WOFF or WOFF2 font')


def _check_theme(game: Game, owner: object) -> list[Diagnostic]:
    if not isinstance(theme := getattr(owner, "theme", None), Theme):
        return []
    from rulewright.emit.present.colours import read_colour, unknown_colour
    from rulewright.emit.present.themes import DISPLAY_FAMILIES, STANDARD_FAMILIES

    fonts = {font.family: font for font in game.settings.fonts}
    found = []
    if theme.style and owner is not game.settings:
        message, hint = "a book has one style", "move it to the theme in game.yaml"
        found.append(Diagnostic("bad-theme", message, game.origins[owner].of("theme"), hint))
    for typed in filter(None, (theme.primary, theme.accent, theme.ink, theme.tint)):
        if read_colour(typed) is None:
            found.append(unknown_colour(typed, _place(typed, game, owner, "theme")))
    known = [*STANDARD_FAMILIES, *STANDARD_FAMILIES.values(), *DISPLAY_FAMILIES, *fonts]
    for typed in filter(None, (theme.heading_font, theme.body_font)):
        if typed not in known:
            hint = f'{did_you_mean(typed, known)} Other fonts go under "fonts" in game.yaml'
            span = _place(typed, game, owner, "theme")
            found.append(Diagnostic("unknown-font", f'the game has no font "{typed}"', span, hint))
    if font := fonts.get(theme.body_font or ""):
        found += _missing_styles(game, font)
    return found


def _missing_styles(game: Game, font: Font) -> Iterator[Diagnostic]:
    if missing := [style for style in ("bold", "italic") if not getattr(font, style)]:
        styles = " or ".join(missing)
        message = f'"{font.family}" has no {styles} file, so {styles} text would look plain'
        hint = "add the files, or name the regular file again if that is what you want"
        span = _place(font.family, game, game.settings, "fonts")
        yield Diagnostic("missing-font-style", message, span, hint, "warning")


def _check_template(game: Game, name: str) -> None:
    from rulewright.emit.html.templating.templates import check_syntax

    check_syntax(game, name)


def _check_css(game: Game) -> list[Diagnostic]:
    from rulewright.emit.html.assets import Assets
    from rulewright.emit.html.css.faults import (
        css_faults,
        misspelt_variables,
        stylesheet_faults,
        variables_in,
    )
    from rulewright.emit.html.css.in_templates import css_files, css_in_templates
    from rulewright.emit.html.css.stylesheets import families_of

    folder, families = game.folder, families_of(game)
    sheets = [*css_files(folder).items(), *css_in_templates(folder)]
    variables = variables_in(css for _, css in sheets)
    found: list[Diagnostic] = []
    for name, css in sheets:
        file, is_template = folder.read(name), name.endswith(".html")
        if not is_template:
            found += stylesheet_faults(name, file, Assets(folder))
        # In a book, a template's `<style>` comes after the measures of the page.
        is_outranked = not (is_template and name.startswith("templates/book/"))
        found += css_faults(css, file, families, is_outranked)
        found += misspelt_variables(css, file, variables)
    found.sort(key=lambda one: (one.span.file.path, one.span.start))
    return found
