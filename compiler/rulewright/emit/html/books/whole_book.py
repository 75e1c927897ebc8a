"""The HTML of a whole book: its cover, contents and chapters."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from math import ceil
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from rulewright.diagnostics import Fault
from rulewright.emit.html.books.blocks import Block
from rulewright.emit.html.books.chapters import BlockAbout, BookWriter, sans_fonts
from rulewright.emit.html.books.face_figures import FaceSource
from rulewright.emit.html.books.index import INDEX_ANCHOR
from rulewright.emit.html.books.page_numbers import page_number
from rulewright.emit.present.book_outline import BookOutline
from rulewright.emit.present.destinations import Destination, IndexTerm
from rulewright.emit.present.words import direction
from rulewright.frozen import frozen
from rulewright.model.game import Game
from rulewright.regex import regex

_ORNAMENT = regex(r'<svg id="([\w-]+)".*?</svg>', re.DOTALL)


class BookHtml(NamedTuple):
    """All that a worker needs to lay out a book."""

    head: str
    """The HTML up to and including the tag that opens the body."""
    blocks: Sequence[Block]
    index_title: str
    terms: Sequence[IndexTerm]
    number_fonts: str
    first_after_index: int
    """The number of the first block that comes after the index."""


@frozen
class WrittenBook:
    html: BookHtml
    block_entries: list[object]
    """The entry to blame for each block."""
    pages: int
    """A guess, made before layout."""


def write_book(game: Game, outline: BookOutline, low_ink: bool, faces: FaceSource) -> WrittenBook:
    """Raises a Fault."""
    writer, front = BookWriter(game, outline, faces), []
    with writer.collecting():
        front.append(_opening(writer, low_ink))
    numbered = sum(section.is_numbered for section in outline.sections)
    for number, section in enumerate(outline.sections, 1):
        writer.add_section(section, number if section.is_numbered and numbered > 1 else None)
    return finish(writer, f"{game.settings.name}{_suffix(outline)}", front, low_ink)


def finish(writer: BookWriter, title: str, front: list[BlockAbout], low_ink: bool) -> WrittenBook:
    """Resolves links, and adds any contents and index. Raises a Fault."""
    if writer.faults:
        raise Fault(*writer.faults)
    outline, references, written = writer.outline, writer.references, [*front, *writer.blocks]
    lines_a_page = outline.page.lines * outline.page.columns
    pages = sum(one.block.lines for one in written) / lines_a_page
    has_contents = outline.has_contents(pages)
    before = (outline.sort == "rulebook") + has_contents
    blocks = references.resolve([one.block for one in written], lines_a_page, before)
    block_entries = [one.about for one in written]
    terms = references.destinations.index() if outline.has_index(pages) else []
    index_title = _title(writer, "index") if terms else ""
    after_index = (
        0 if writer.blocks_before_index is None else len(writer.blocks) - writer.blocks_before_index
    )
    if has_contents:
        places = references.destinations.contents()
        if terms:
            chapters = [number for number, place in enumerate(places) if place.level == 1]
            index = Destination(INDEX_ANCHOR, outline.words["index"], None, 1)
            places.insert(chapters[-1] if after_index else len(places), index)
        lines = list(_contents(writer, places, digits=len(str(int(pages * 2 + 9)))))
        blocks[len(front) : len(front)] = lines
        block_entries[len(front) : len(front)] = [None] * len(lines)
    typesetter = writer.templates.typesetter
    blocks = [one._replace(html=typesetter.html(one.html, low_ink)) for one in blocks]
    printed = [*(one.html for one in blocks), *sorted(writer.faces.htmls if writer.faces else ())]
    if due := writer.templates.icon_credits(printed):
        blocks.append(Block(str(Markup('<p class="icon-credit">{}</p>').format(" ".join(due))), 2))
        block_entries.append(None)
        after_index += bool(after_index)
    terms = [term._replace(name=typesetter.text(term.name)) for term in terms]
    index_title = typesetter.html(index_title)
    head = typesetter.html(_head(writer, title, low_ink))
    html = BookHtml(
        head, blocks, index_title, terms, sans_fonts(writer.game), len(blocks) - after_index
    )
    return WrittenBook(html, block_entries, ceil(pages))


def _suffix(outline: BookOutline) -> str:
    return f": {outline.words['reference']}" if outline.sort == "reference" else ""


def _opening(writer: BookWriter, low_ink: bool) -> BlockAbout:
    templates = writer.templates
    if writer.outline.sort == "rulebook":
        html = templates.render("book/cover.html", **for_drawing(writer, low_ink))
        return BlockAbout(Block(str(html), is_wide=True, style="cover"), None)
    return BlockAbout(Block(str(templates.render("book/masthead.html")), is_wide=True), None)


def for_drawing(writer: BookWriter, low_ink: bool) -> dict[str, object]:
    """What the templates of covers and ornaments are given."""
    look, page = writer.templates.looks.of_game, asdict(writer.outline.page)
    return {"colours": look.colours | look.shades, "low_ink": low_ink, "page": page}


def ornaments(writer: BookWriter, low_ink: bool) -> str:
    """A style's drawings in the theme's colours, as CSS variables that its stylesheet uses."""
    if writer.style.is_plain:
        return ""
    name = f"book/styles/{writer.style.name}_ornaments.html"
    drawn = writer.templates.render(name, **for_drawing(writer, low_ink))
    addresses = (
        f'--{found[1]}:url("data:image/svg+xml,{quote(found[0], safe=" =/:,.")}");'
        for found in _ORNAMENT.finditer(drawn)
    )
    shades = (f"--{key}:{one};" for key, one in writer.templates.looks.of_game.shades.items())
    # A page has no class by which a stylesheet could tell that it is low in ink.
    bare = "@page{background:none}" if low_ink else ""
    on_page = f"--on-board:var({'--heading' if low_ink else '--on-primary'})"
    return f":root{{{''.join([*addresses, *shades])}{on_page}}}{bare}"


def _title(writer: BookWriter, word: str) -> str:
    title = writer.outline.words[word]
    html = writer.templates.render(
        "book/heading.html", title=title, number=None, image=None, is_opener=False
    )
    return str(Markup('<div data-chapter="{}">{}</div>').format(title, html))


def _contents(writer: BookWriter, places: list[Destination], digits: int) -> Iterator[Block]:
    yield Block(_title(writer, "contents"), is_wide=True, style="title")
    line = Markup('<p class="contents-{}"><a href="#{}">{}<span class="leader"></span>{}</a></p>')
    for place, following in zip(places, [*places[1:], None], strict=True):
        level = 1 if place.level == 1 else 2
        html = line.format(level, place.anchor, place.title, page_number(place.anchor, digits))
        opens_group = level == 1 and following is not None and following.level != 1
        style = "contents headed" if level == 1 else "contents"
        style += " opens-group" if opens_group else ""
        yield Block(str(html), 1, writer.outline.page.columns == 1, style=style)


def _head(writer: BookWriter, title: str, low_ink: bool) -> str:
    outline, language = writer.outline, writer.game.settings.language
    classes = f"{outline.sort} columns-{outline.page.columns} style-{writer.style.name}"
    themes = (look.rule for look in writer.looks)
    return str(
        Markup(
            '<!DOCTYPE html><html lang="{language}" dir="{direction}"><title>{title}</title>'
            '<style>{css}</style><body class="{classes}" data-title="{title}">'
        ).format(
            language=language,
            direction=direction(language),
            title=title,
            css=Markup("".join([outline.page.css, ornaments(writer, low_ink), *themes])),
            classes=f"{classes} low-ink" if low_ink else classes,
        )
    )
