"""The book's own HTML, with links to the site's pages where the book has page numbers."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from html import unescape

from markupsafe import Markup, escape

from rulewright.diagnostics import Diagnostic, Fault
from rulewright.emit.html.books.blocks import Block
from rulewright.emit.html.books.callouts import with_callouts
from rulewright.emit.html.books.chapters import BlockAbout, BookWriter
from rulewright.emit.html.books.face_figures import FaceSource
from rulewright.emit.html.books.face_lists import FaceList
from rulewright.emit.html.books.references import References
from rulewright.emit.outputs.site.addresses import Addresses, slug
from rulewright.emit.present.book_outline import BookOutline, Section
from rulewright.emit.present.destinations import Destination
from rulewright.emit.present.page_sizes import BookPage
from rulewright.emit.present.parts import Parts
from rulewright.emit.present.sorted_fields import parts_of
from rulewright.emit.present.value_text import with_minus
from rulewright.model.core_kinds import DECK, KEYWORD, TERM
from rulewright.model.game import Game
from rulewright.model.printing import Chapter
from rulewright.regex import regex
from rulewright.runtime.entries import Entry
from rulewright.runtime.tables import Table

PAGE = BookPage.sized(420, 595, 1, "rulebook")
"""Tables and graphs are made for a page of about a phone's width."""
_NO_ROOM_TO_FOLD = replace(PAGE, width=2 * PAGE.side + 40)
_PHONE_WIDTH = 226
"""In points."""
_MOST_PICTURED = 60
_OUR_LINK = regex(r'<a class="ref"[^>]*>(.*?)</a>', re.DOTALL)
_TITLE = regex(r"<h3\b[^>]*>((?:(?!<a\b).)*?)</h3>", re.DOTALL)
_NAMES = regex(r'(<i class="keywords">|<td class="(?:words|number)">)([^<\d–][^<]*)(?=</)')
_CHOICE = regex(r'(<div class="choice">.*?</b>)([^<]*)')
_EXPLAINED = ("ability", "condition")


class SiteReferences(References):
    """Anchors that are made of names, and are unique on their own page."""

    def __init__(self, writer: "SiteWriter") -> None:
        super().__init__(writer.game, writer.outline.words)
        self.headings: list[Destination] = []
        self.on_page: Counter[str] = Counter()

    def unlinked(self, html: str) -> str:
        return _OUR_LINK.sub(r"\1", super().unlinked(html))

    def entry_id(self, entry: Entry, is_embedded: bool = False) -> str:
        return f' id="{anchor_of(self.game, entry)}"'

    def heading_id(self, title: str, level: int, chapter: Entry | None = None) -> str:
        name = slug(title) or "part"
        self.on_page[name] += 1
        anchor = name if self.on_page[name] == 1 else f"{name}--{self.on_page[name]}"
        self.headings.append(Destination(anchor, title, chapter, level))
        return f' id="{anchor}"'


class SiteWriter(BookWriter):
    """Writes each entry once, however many pages show it."""

    def __init__(
        self, game: Game, outline: BookOutline, faces: FaceSource, addresses: Addresses
    ) -> None:
        super().__init__(game, replace(outline, page=PAGE), faces)
        self.references: SiteReferences = SiteReferences(self)
        self.templates.views.link = self.link
        self.templates.environment.filters["unlinked"] = lambda value: value
        self.addresses = addresses
        self.explained: dict[str, Entry] = {}
        """What a tap explains, by the `data-tip` of its links."""
        self.warnings: dict[Diagnostic, None] = {}
        self._parts: dict[Entry, Parts] = {}
        self._entries: dict[Entry, str] = {}

    def link(self, entry: Entry, label: str) -> str:
        if (path := self.addresses.of(entry)) is None:
            return escape(label)
        shape, tip = self.game.shape_of(entry), ""
        if entry.text and (shape.core in (KEYWORD, TERM) or shape.standard in _EXPLAINED):
            # Its text has the value that the label gives, as in "Tough (3)".
            if shape.core is KEYWORD and str(entry) != label:
                valued = self.game.catalogues[shape.name].get(label.replace("−", "-"))
                entry = valued if valued and valued.id == entry.id else entry
            key = f"{anchor_of(self.game, entry)}-{str(getattr(entry, 'x', '')).encode().hex()}"
            self.explained[key] = entry
            tip = f' data-tip="{key}"'
        return Markup(f'<a class="ref" href="{path}"{tip}>{escape(label)}</a>')

    def page_of(self, sections: list[tuple[Section, int | None]]) -> list[Block]:
        """The blocks of some sections, each with its number. Raises a Fault."""
        self.blocks, self.faults = [], []
        self.references.headings, self.references.on_page = [], Counter()
        for section, number in sections:
            self.add_section(section, number)
        if self.faults:
            raise Fault(*self.faults)
        return [one.block for one in self.blocks]

    def entry(self, entry: Entry) -> str:
        """An entry that no book prints may have faults that no build has met. None is an error."""
        try:
            html = self._entry(entry, is_embedded=False)
        except Fault as fault:
            if self.templates.loader.own and any(one.code == "limit" for one in fault.diagnostics):
                raise
            html = self._entries[entry] = self.plainly(entry)
        return with_callouts(html, self.outline.words)

    def prose(self, text: str) -> str:
        return self.with_embeds(self.templates.views.prose(text, heading_shift=3))

    def with_embeds(self, html: str) -> str:
        return with_callouts(self._with_embeds(str(html)), self.outline.words)

    def plainly(self, value: object) -> str:
        """Any entry or record by the standard template, or failing that its name and a warning."""
        views = self.templates.views
        try:
            contents = self._contents(value) if isinstance(value, Entry) else ""
            given = {"entry": views.of(value), "p": parts_of(views, value), "contents": contents}
            html = self._with_embeds(self.templates.render("std:book/default.html", value, **given))
        except Fault as fault:
            for one in fault.diagnostics:
                message = f"{one.message}, so the site shows only a name"
                self.warnings[replace(one, message=message, severity="warning")] = None
            html = f"<h3>{escape(str(value))}</h3>"
        return f'<div class="entry has-head">{html}</div>'

    def add(self, html: str, about: object, whole_share: float = 0, is_wide: bool = False) -> None:
        """A web page has no columns to fill, so nothing is measured."""
        if self._headings:
            self.blocks.append(BlockAbout(Block(self._headings, style="headed"), about))
        if html := self.with_embeds(html):
            self.blocks.append(BlockAbout(Block(html), about))
        self._headings = ""

    def with_keywords_linked(self, html: str) -> str:
        """Books leave the keywords of tables and options bare, to keep page numbers out of them."""

        def linked(found: re.Match[str]) -> str:
            names = unescape(found[2]).split(", ")
            keywords = [self._keyword(name) for name in names]
            if not any(keywords) or (found[1].startswith("<td") and not all(keywords)):
                return found[0]
            pairs = zip(keywords, names, strict=True)
            return found[1] + ", ".join(
                self.link(k, name) if k else escape(name) for k, name in pairs
            )

        def in_sentence(choice: re.Match[str]) -> str:
            return choice[1] + self._keyword_names.sub(named, choice[2])

        def named(found: re.Match[str]) -> str:
            return self.link(self._keywords[unescape(found[1])], unescape(found[0]))

        return _CHOICE.sub(in_sentence, _NAMES.sub(linked, html)) if self._keywords else html

    @cached_property
    def _keyword_names(self) -> re.Pattern[str]:
        names = (re.escape(escape(one)) for one in sorted(self._keywords, key=len, reverse=True))
        return re.compile(rf"(?<!\S)({'|'.join(names)})(?: \([^()]*\))?(?=[,.]|$)")

    @cached_property
    def _keywords(self) -> dict[str, Entry]:
        return {one.name: one for one in self.game.entries_of(KEYWORD)}

    def _keyword(self, printed: str) -> Entry | None:
        return self._keywords.get(printed) or self._keywords.get(printed.rpartition(" (")[0])

    def parts(self, entry: Entry) -> Parts:
        if entry not in self._parts:
            self._parts[entry] = super().parts(entry)
        return self._parts[entry]

    def _entry(self, entry: Entry, is_embedded: bool) -> str:
        if entry not in self._entries:
            html = super()._entry(entry, is_embedded)
            title, path = _TITLE.search(html), self.addresses.of(entry)
            if path and title and unescape(title[1]) in (entry.name, with_minus(entry)):
                start, end = title.span(1)
                html = f'{html[:start]}<a class="own" href="{path}">{title[1]}</a>{html[end:]}'
            self._entries[entry] = html
        return self._entries[entry]

    def pictured(self, entries: Sequence[Entry], anchor: Callable[[Entry], str]) -> str:
        """Their real faces. Empty if there are so many that they would slow the build."""
        assert self.faces
        components = self.faces.source.finder.components
        singly = (one for one in entries if self.game.shape_of(one).core is not DECK)
        if sum(len(components.of(one)) for one in singly) > _MOST_PICTURED:
            return ""
        rows = "".join(FaceList(self.faces, _PHONE_WIDTH, anchor).rows(entries))
        return f'<div class="site-faces">{rows}</div>'

    def _add_faces(self, chapter: Chapter, entries: Sequence[Entry]) -> None:
        if html := self.pictured(entries, self.references.entry_id):
            self.add(html, chapter)
            return
        assert self.faces
        components = self.faces.source.finder.components
        cards = (
            f'<div class="site-card">{self._entry(entry, is_embedded=False)}'
            f'<p class="site-copies">×{sum(one.copies for one in components.of(entry))}</p></div>'
            for entry in entries
            if components.of(entry)
        )
        self.add(f'<div class="site-cards">{"".join(cards)}</div>', chapter)

    def _contents(self, entry: Entry) -> Markup:
        """A table has one line for each row, so that a script can mark the row that is rolled."""
        if isinstance(entry, Table):
            html = str(self.tables.of_rolls(entry, _NO_ROOM_TO_FOLD))
            return Markup(html.replace(">", f' data-table="{anchor_of(self.game, entry)}">', 1))
        return super()._contents(entry)


def anchor_of(game: Game, entry: Entry) -> str:
    return f"{game.shape_of(entry).name}.{entry.id}"
