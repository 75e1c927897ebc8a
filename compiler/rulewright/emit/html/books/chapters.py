"""Chapters and entries as blocks of HTML."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from markupsafe import Markup, escape

from rulewright.diagnostics import Diagnostic, Fault
from rulewright.emit.html import size_estimates
from rulewright.emit.html.books import graphs, prose_blocks, tables
from rulewright.emit.html.books.blocks import SNUG, Block
from rulewright.emit.html.books.callouts import with_callouts
from rulewright.emit.html.books.face_figures import FaceFigures, FaceSource
from rulewright.emit.html.books.face_lists import FaceList
from rulewright.emit.html.books.references import References
from rulewright.emit.html.templating.templates import Templates, kind_names
from rulewright.emit.html.templating.views import as_name
from rulewright.emit.present.book_outline import BookOutline, Section
from rulewright.emit.present.book_styles import book_style
from rulewright.emit.present.parts import Parts
from rulewright.emit.present.sorted_fields import parts_of
from rulewright.emit.present.themes import STANDARD_FAMILIES, Look
from rulewright.frozen import frozen
from rulewright.model.game import Game
from rulewright.model.placement import Placement
from rulewright.model.printing import Chapter, Figure
from rulewright.regex import regex
from rulewright.runtime.entries import Entry
from rulewright.runtime.tables import Table

_EMBED = regex(r'(?:<p>(<b class="label">[^<]*</b>)</p>)?(<!--embed:\d+-->)')
_FIRST_LINE = regex(r"<h3\b[^>]*>|<p>")
_HEADING = regex(r"<h([1-6])>(.*)</h\1>", re.DOTALL)
_PAGE_BREAK = '<hr class="page-break">'
_PARAGRAPH_SHARE = 0.14
_TABLE_SHARE = 0.34
_WORDY_ENTRY_SHARE = 0.45
_STAT_BLOCK_SHARES = {1: 0.5, 2: 0.75, 3: 0.75}
"""How much of a column's height each may take, and still be kept whole."""
_ENTRY_PARTS = {"has-head": 'class="entry-head"', "has-stats": '<table class="stats"'}
"""Classes for an entry that has these parts, which a style may set in a panel."""
_TITLE_LINES = 6
_OPENER_SHARE = 0.3
_SPANS = regex(r'<figure class="\w+ at-(wide|edge|page)"')
_SQUEEZE = 1.3
"""A table up to this many times too wide still fits, by wrapping its cells."""


@frozen
class BlockAbout:
    block: Block
    about: object
    """The entry to blame for a fault in it."""


class BookWriter:
    """Collects `blocks`, and the `faults` of those that could not be written."""

    def __init__(self, game: Game, outline: BookOutline, faces: FaceSource | None = None) -> None:
        self.game = game
        self.outline = outline
        self.page = outline.page
        self.references = References(game, outline.words)
        link = as_name if outline.sort == "roster" else self.references.link
        self.templates = Templates(game, "book", link, outline.words)
        self.templates.environment.filters["unlinked"] = tables.unlinked
        self.templates.environment.filters["in_rows"] = lambda stats: tables.in_rows(
            stats, self.page
        )
        self.templates.environment.tests["brief"] = lambda html: tables.is_brief(html, self.page)
        self.style = book_style(game.settings.theme)
        self.templates.environment.globals["style"] = self.style.name
        self.templates.views.embed = self._embed
        self.faces = faces and FaceFigures(faces, self.templates)
        self.templates.views.face = self._face if faces else None
        self.tables = tables.Tables(self.templates)
        self.blocks: list[BlockAbout] = []
        self.faults: list[Diagnostic] = []
        self.looks: dict[Look, None] = {}
        """The themes that its blocks use, in order."""
        self.blocks_before_index: int | None = None
        """None if the index comes last."""
        self._embedded: dict[str, tuple[str, Entry]] = {}
        self._headings = ""
        """Held back to be joined to the next block, so that none ends a column."""
        self._breaks_page = False
        """Whether a page break waits for the next block. One that ends the book does nothing."""

    def add_section(self, section: Section, number: int | None) -> None:
        if section.follows_index:
            self.blocks_before_index = len(self.blocks)
        chapter = section.chapter
        columns = (chapter and chapter.columns) or self.outline.page.columns
        self.page = replace(self.outline.page, columns=columns)
        if section.title:
            with self.collecting():
                self._add_title(section, number)
        with self.collecting():
            self._add_text(section)
        if section.is_table and section.entries:
            with self.collecting():
                self._add_listing(chapter, section.entries)
        elif chapter and chapter.show == "faces":
            with self.collecting():
                self._add_faces(chapter, section.entries)
        else:
            for entry in section.entries:
                with self.collecting():
                    self._add_entry(self._entry(entry, is_embedded=False), entry)
        if self._headings:
            self.add("", chapter)

    def _add_title(self, section: Section, number: int | None) -> None:
        chapter = section.chapter
        image = chapter.image if chapter else None
        is_opener = bool(image) and self.outline.sort == "rulebook" and not self.style.is_plain
        given = {"title": section.title, "number": number, "image": image, "is_opener": is_opener}
        html = self.templates.render("book/heading.html", chapter, **given)
        anchor = self.references.heading_id(section.title, 1, chapter)
        looks = {self.templates.looks.of(entry) for entry in section.entries}
        theme = self._theme_class(looks.pop()) if len(looks) == 1 else ""
        title = escape(section.title)
        html = Markup(f'<div class="{theme}"{anchor} data-chapter="{title}">{html}</div>')
        starts_page = bool(chapter and chapter.new_page) or self._breaks_page or is_opener
        self._breaks_page = False
        if self.outline.sort != "rulebook" and not starts_page and not image:
            # A title across the page would leave two ragged column ends above it.
            self._headings += str(html)
        else:
            style = "title new-page" if starts_page else "title"
            lines = _TITLE_LINES + (self.page.lines * _OPENER_SHARE if is_opener else 0)
            block = Block(str(html), lines * self.page.columns, True, style=style)
            self.blocks.append(BlockAbout(block, chapter))

    def add(self, html: str, about: object, whole_share: float = 0, is_wide: bool = False) -> None:
        """Adds a block. It is never split if it is at most `whole_share` of a column's height."""
        page, style = self.page, "headed" if self._headings else ""
        style += " is-entry" if html.startswith('<div class="entry') else ""
        if self._headings:
            whole_share = max(whole_share, _PARAGRAPH_SHARE)
        html, self._headings = self._with_embeds(self._headings + str(html)), ""
        html = with_callouts(html, self.outline.words)
        style += " has-float" if prose_blocks.FLOATED.search(html) else ""
        width = size_estimates.width_of(html)
        is_wide = is_wide or bool(_SPANS.search(html))
        is_wide = is_wide or page.columns == 1 or width > page.letters
        lines = size_estimates.lines_of(html, page.wide_letters if is_wide else page.letters)
        if is_wide:
            whole_share = min(whole_share, _STAT_BLOCK_SHARES[1])
        is_whole = lines <= whole_share * page.lines
        lines *= self.outline.page.columns if is_wide else 1
        squeeze = SNUG if width > page.wide_letters * _SQUEEZE else 0
        if self._breaks_page and "to-edge" in html:
            style, self._breaks_page = f"new-page {style}", False
        if self._breaks_page:
            # It is a wide block of its own, so that the columns above it end there.
            self.blocks.append(BlockAbout(Block("", is_wide=True, style="new-page"), about))
            self._breaks_page = False
        block = Block(html, lines, is_wide, is_whole, squeeze, style)
        self.blocks.append(BlockAbout(block, about))

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Notes a fault and carries on, so that one build reports them all."""
        try:
            yield
        except Fault as fault:
            self.faults += fault.diagnostics
            # Every other entry would spend as long to reach the same limit.
            if any(found.code == "limit" for found in fault.diagnostics):
                raise Fault(*self.faults) from None

    def _add_text(self, section: Section) -> None:
        blocks = list(size_estimates.top_level(str(self.templates.views.prose(section.text))))
        opening = _HEADING.fullmatch(blocks[0]) if blocks else None
        if opening and size_estimates.plain(opening[2]).casefold() == section.title.casefold():
            del blocks[0]
        blocks = prose_blocks.with_notes_at_marks(blocks)
        if self.outline.has_drop_capitals and section.is_numbered:
            blocks = prose_blocks.with_drop_capital(blocks, self.page)
        levels = [int(found[1]) for found in map(_HEADING.fullmatch, blocks) if found]
        top = min(levels, default=1)
        # Under a file's one "#" title, the headings of the next rank are its sections.
        has_title = levels[:1] == [1] and levels.count(1) == 1
        listed = min(levels[1:], default=top) if has_title else top
        for html in prose_blocks.with_text_beside_floats(blocks, self.page):
            if heading := _HEADING.fullmatch(html):
                level = int(heading[1])
                self._add_heading(heading[2], level - top + 2, is_listed=level <= listed)
            elif html == _PAGE_BREAK:
                self._breaks_page = True
            elif html in self._embedded:
                self._add_entry(*self._embedded[html])
            elif html.startswith("<figure"):
                self._add_figure(html, section.chapter)
            else:
                is_box = html.startswith(("<table", "<blockquote"))
                self.add(html, section.chapter, _TABLE_SHARE if is_box else 0)

    def _add_figure(self, html: str, chapter: Chapter | None) -> None:
        place = spans[1] if (spans := _SPANS.match(html)) else None
        if place in ("edge", "page"):
            # A decoration is allowed to leave the text's area.
            html = f'<div class="decoration to-{place}">{html}</div>'
        if place != "page":
            self.add(html, chapter, 1, prose_blocks.is_wider_than_column(html, self.page))
            return
        lines = self.page.lines * self.outline.page.columns
        self.blocks.append(BlockAbout(Block(html, lines, True, style="plate"), chapter))
        self._breaks_page = True

    def _add_listing(self, chapter: Chapter | None, entries: Sequence[Entry]) -> None:
        fields = chapter.fields if chapter else ()

        def left_out(entry: Entry) -> set[str]:
            keys = set(self.game.shape_of(entry).by_key)
            return keys - {"name", *fields} if fields else set()

        items = [parts_of(self.templates.views, entry, left_out(entry)) for entry in entries]
        anchors = [self.references.entry_id(entry) for entry in entries]
        html = self.tables.of_entries(items, self.page, fields, anchors)
        self.add(html, chapter or entries[0], _TABLE_SHARE)

    def _add_faces(self, chapter: Chapter, entries: Sequence[Entry]) -> None:
        assert self.faces
        anchor = partial(self.references.entry_id, is_embedded=True)
        for row in FaceList(self.faces, self.page.text_width, anchor).rows(entries):
            self.add(row, chapter, 1, is_wide=True)

    def _face(self, entry: Entry, placement: Placement) -> str:
        assert self.faces
        return self.faces.embed(entry, placement, self.page, self.references.entry_id(entry, True))

    def _add_heading(self, html: str, level: int, is_listed: bool) -> None:
        words, notes = prose_blocks.apart_from_notes(html)
        tag, title = f"h{min(level, 6)}", size_estimates.plain(words)
        anchor = self.references.heading_id(title, 2 if is_listed else level)
        anchor += f' data-title="{escape(title)}"' if notes else ""
        html = self.references.unlinked(words) + notes
        self._headings += f'<{tag} class="section"{anchor}>{html}</{tag}>'

    def _add_entry(self, html: str, entry: Entry) -> None:
        form = self.game.shape_of(entry).core.prints_as
        if isinstance(entry, Figure) and entry.show != "table":
            self.add(html, entry, 1, self._graph_width(entry) > self.page.column_width)
        elif form == "prose":
            self.add(html, entry, _PARAGRAPH_SHARE)
        elif form == "table":
            self.add(html, entry, _TABLE_SHARE)
        elif "<table" in html or "<img" in html:
            self.add(html, entry, _STAT_BLOCK_SHARES[self.page.columns])
        else:
            self.add(html, entry, _WORDY_ENTRY_SHARE)

    def _embed(self, entry: Entry) -> str:
        """A placeholder, so that a chapter's text can be split into blocks around the entry."""
        html = self._entry(entry, is_embedded=True)
        placeholder = f"<!--embed:{len(self._embedded)}-->"
        self._embedded[placeholder] = html, entry
        return placeholder

    def _with_embeds(self, html: str) -> str:
        return _EMBED.sub(
            lambda embed: _labelled(self._embedded.get(embed[2], ("",))[0], embed[1]), html
        )

    def parts(self, entry: Entry) -> Parts:
        return parts_of(self.templates.views, entry)

    def _entry(self, entry: Entry, is_embedded: bool) -> str:
        templates = self.templates
        html = templates.render(
            templates.for_kind(entry),
            entry,
            entry=templates.views.of(entry),
            p=self.parts(entry),
            contents=self._contents(entry),
        )
        shape, theme = self.game.shape_of(entry), self._theme_class(templates.looks.of(entry))
        kinds = " ".join(f"kind-{name}" for name in kind_names(shape))
        anchor = self.references.entry_id(entry, is_embedded)
        inner = self._with_embeds(str(html))
        kinds += "".join(f" {name}" for name, mark in _ENTRY_PARTS.items() if mark in html)
        return f'<div class="entry {escape(kinds)} {theme}"{anchor}>{inner}</div>'

    def _theme_class(self, look: Look) -> str:
        """The CSS class for a theme, or none for the game's own."""
        if look == self.templates.looks.of_game:
            return ""
        self.looks[look] = None
        return look.css_class

    def _contents(self, entry: Entry) -> Markup:
        if isinstance(entry, Table):
            return self.tables.of_rolls(entry, self.page)
        if (grid := self.templates.views.grid(entry)) is None:
            return Markup()
        grids = (grid, *grid.following)
        if not isinstance(entry, Figure) or entry.show == "table":
            return Markup().join(tables.of_grid(one, self.page) for one in grids)
        colours, words = self.templates.looks.of(entry).colours, self.outline.words
        width, fonts = self._graph_width(entry), sans_fonts(self.game)
        drawn = (graphs.graph(one, entry.show, width, colours, fonts, words) for one in grids)
        return Markup("".join(drawn))

    def _graph_width(self, figure: Figure) -> float:
        grid = self.game.grids[figure]
        needed = max(graphs.width_needed(one, figure.show) for one in (grid, *grid.following))
        return self.page.text_width if needed > self.page.column_width else self.page.column_width


def _labelled(html: str, label: str | None) -> str:
    """The label of a field that opens with an embed goes in the embed's own heading."""
    if not label:
        return html
    if line := _FIRST_LINE.search(html):
        return f"{html[: line.end()]}{label} {html[line.end() :]}"
    return f"<p>{label}</p>{html}"


def sans_fonts(game: Game) -> str:
    """For text in SVG, which inherits no font."""
    families: Sequence[str] = [font.family for font in game.settings.fonts]
    return ",".join([STANDARD_FAMILIES["sans"], *families, STANDARD_FAMILIES["serif"]])
