"""A whole book, written and ready to be set."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from markupsafe import Markup

from rulewright.diagnostics import Fault
from rulewright.emit.print.books.blocks import Block
from rulewright.emit.print.books.folios import folio
from rulewright.emit.print.books.indexes import INDEX_ANCHOR
from rulewright.emit.print.books.references import Place
from rulewright.emit.print.books.typesetting import Copy
from rulewright.emit.print.books.volumes import Volume
from rulewright.emit.print.books.writing import Piece, Writer, sans_fonts
from rulewright.emit.print.styles import direction
from rulewright.model.game import Game

_PAGES_FOR_CONTENTS = 3
_PAGES_FOR_INDEX = 6


@dataclass(frozen=True)
class Manuscript:
    copy: Copy
    abouts: list[object]
    """The entry to blame for each block."""
    pages: int
    """A guess."""


def write_book(game: Game, volume: Volume, low_ink: bool) -> Manuscript:
    """Raises a Fault."""
    writer, front = Writer(game, volume), []
    with writer.collecting():
        front.append(_opening(writer, low_ink))
    numbered = sum(section.is_numbered for section in volume.sections)
    for number, section in enumerate(volume.sections, 1):
        writer.add_section(section, number if section.is_numbered and numbered > 1 else None)
    return finish(writer, f"{game.settings.name}{_suffix(volume)}", front, low_ink)


def finish(writer: Writer, title: str, front: list[Piece], low_ink: bool) -> Manuscript:
    """With links resolved, and any contents and index. Raises a Fault."""
    if writer.faults:
        raise Fault(*writer.faults)
    volume, references, pieces = writer.volume, writer.references, [*front, *writer.pieces]
    lines_a_page = volume.page.lines * volume.page.columns
    pages = sum(piece.block.lines for piece in pieces) / lines_a_page
    has_contents = pages >= _PAGES_FOR_CONTENTS if volume.contents is None else volume.contents
    has_index = pages >= _PAGES_FOR_INDEX if volume.index is None else volume.index
    before = (volume.sort == "rulebook") + has_contents
    blocks = references.resolve([piece.block for piece in pieces], lines_a_page, before)
    abouts = [piece.about for piece in pieces]
    terms = references.index() if has_index else []
    index_title = _title(writer, "index") if terms else ""
    after_index = 0 if writer.closing is None else len(writer.pieces) - writer.closing
    if has_contents:
        places = references.contents()
        if terms:
            chapters = [number for number, place in enumerate(places) if place.level == 1]
            index = Place(INDEX_ANCHOR, volume.words["index"], None, 1)
            places.insert(chapters[-1] if after_index else len(places), index)
        lines = list(_contents(writer, places, digits=len(str(int(pages * 2 + 9)))))
        blocks[len(front) : len(front)] = lines
        abouts[len(front) : len(front)] = [None] * len(lines)
    head = _head(writer, title, low_ink)
    copy = Copy(
        head, blocks, index_title, terms, sans_fonts(writer.game), len(blocks) - after_index
    )
    return Manuscript(copy, abouts, ceil(pages))


def _suffix(volume: Volume) -> str:
    return f": {volume.words['reference']}" if volume.sort == "reference" else ""


def _opening(writer: Writer, low_ink: bool) -> Piece:
    templates = writer.templates
    if writer.volume.sort == "rulebook":
        colours = templates.looks.of_game.colours
        html = templates.render("book/cover.html", colours=colours, low_ink=low_ink)
        return Piece(Block(str(html), is_wide=True, style="cover"), None)
    return Piece(Block(str(templates.render("book/masthead.html")), is_wide=True), None)


def _title(writer: Writer, word: str) -> str:
    title = writer.volume.words[word]
    html = writer.templates.render("book/heading.html", title=title, number=None, image=None)
    return str(Markup('<div data-chapter="{}">{}</div>').format(title, html))


def _contents(writer: Writer, places: list[Place], digits: int) -> Iterator[Block]:
    yield Block(_title(writer, "contents"), is_wide=True, style="title")
    line = Markup('<p class="contents-{}"><a href="#{}">{}<span class="leader"></span>{}</a></p>')
    for place, following in zip(places, [*places[1:], None], strict=True):
        level = 1 if place.level == 1 else 2
        html = line.format(level, place.anchor, place.title, folio(place.anchor, digits))
        opens_group = level == 1 and following is not None and following.level != 1
        style = "contents" + " headed" * (level == 1) + " opens-group" * opens_group
        yield Block(str(html), 1, writer.volume.page.columns == 1, style=style)


def _head(writer: Writer, title: str, low_ink: bool) -> str:
    volume, language = writer.volume, writer.game.settings.language
    return str(
        Markup(
            '<!DOCTYPE html><html lang="{language}" dir="{direction}"><title>{title}</title>'
            '<style>{css}</style><body class="{classes}" data-title="{title}">'
        ).format(
            language=language,
            direction=direction(language),
            title=title,
            css=Markup(volume.page.css + "".join(look.rule for look in writer.looks)),
            classes=f"{volume.sort} columns-{volume.page.columns}{' low-ink' * low_ink}",
        )
    )
