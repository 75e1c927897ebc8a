"""The anchors of a book's headings and entries, and the links to them.

Which entries a book prints is known only when it is all written, so links start as placeholders
and are resolved at the end. Their page numbers come later still: see `page_numbers`.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from html import unescape
from statistics import fmean

from markupsafe import Markup

from rulewright.emit.html.books.blocks import Block
from rulewright.emit.html.books.page_numbers import page_number
from rulewright.emit.html.size_estimates import plain
from rulewright.emit.present.destinations import Destination, Destinations
from rulewright.emit.present.words import Words, direction
from rulewright.model.game import Game
from rulewright.model.markdown.addresses import target_of
from rulewright.output.cache import digest
from rulewright.regex import regex
from rulewright.runtime.entries import Entry

_LINK = regex(r'<a data-link="(\d+)">(.*?)</a>', re.DOTALL)
_TARGET_LINK = regex(r'<a data-target="([^"]*)">((?:<a .*?</a>|.)*?)</a>', re.DOTALL)
_INNER_HEADING = regex(r"<(h[1-6])>(.*?)</\1>", re.DOTALL)
_ANCHOR = regex(r' id="(at-\d+)"')
_PAGE_GUESSES = (0.85, 1.25)


class References:
    def __init__(self, game: Game, words: Words) -> None:
        self.game = game
        self.words = words
        self._places: dict[str, Destination] = {}
        self._namesakes: Counter[str] = Counter()
        self._linked: list[Entry] = []
        self.destinations = Destinations(game, words, ())
        """Empty until `resolve` is called."""

    def link(self, entry: Entry, label: str) -> str:
        self._linked.append(entry)
        return Markup('<a data-link="{}">{}</a>').format(len(self._linked) - 1, label)

    def unlinked(self, html: str) -> str:
        return _TARGET_LINK.sub(r"\2", _LINK.sub(r"\2", html))

    def entry_id(self, entry: Entry, is_embedded: bool = False) -> str:
        """An `id` attribute for the element that prints an entry."""
        return self._new_id(entry.name, entry, None, is_embedded)

    def heading_id(self, title: str, level: int, chapter: Entry | None = None) -> str:
        """An `id` attribute for a heading."""
        return self._new_id(title, chapter, level, False)

    def resolve(self, blocks: Sequence[Block], lines_a_page: float, before: int) -> list[Block]:
        """The blocks with real links. `before` is a guess at how many pages precede them."""
        has_targets = any("<a data-target=" in block.html for block in blocks)
        if has_targets:
            blocks = [self._with_inner_headings(block) for block in blocks]
        pages, chapter, chapters, printed = float(before), 0, [], []
        for block in blocks:
            pages += block.lines / lines_a_page + ("new-page" in block.style)
            for anchor in _ANCHOR.findall(block.html):
                if place := self._places.get(anchor):
                    place.digits = fmean(len(str(int(pages * by + 1))) for by in _PAGE_GUESSES)
                    place.chapter = chapter = chapter + (place.level == 1)
                    printed.append(place)
            chapters.append(chapter)
        self.destinations = Destinations(self.game, self.words, printed)
        if has_targets:
            blocks = list(map(self._with_targets, blocks, chapters))
        return list(self._with_links(blocks))

    def _with_links(self, blocks: Sequence[Block]) -> Iterator[Block]:
        """A page number is given once under each heading, and once in each entry."""
        in_section: set[tuple[Entry, str]] = set()
        for block in blocks:
            if "headed" in block.style or block.style.startswith("title"):
                in_section = set()
            cited = set() if '<div class="entry ' in block.html else in_section
            yield block._replace(html=_LINK.sub(partial(self._resolved, cited), block.html))

    def _new_id(self, title: str, entry: Entry | None, level: int | None, is_embedded: bool) -> str:
        # Made from the title, so that a new heading leaves later chapters and their cache alone.
        self._namesakes[title] += 1
        anchor = f"at-{int(digest(title, str(self._namesakes[title]))[:12], 16)}"
        self._places[anchor] = Destination(anchor, title, entry, level, is_embedded)
        return f' id="{anchor}"'

    def _resolved(self, cited: set[tuple[Entry, str]], link: re.Match[str]) -> str:
        entry = self._linked[int(link[1])] if int(link[1]) < len(self._linked) else None
        if entry is None or (home := self.destinations.homes.get(entry)) is None:
            return link[2]
        id_attribute = f' id="{self.destinations.add_mention(entry)}"'
        # Under other words than its name, a reader would not know it for the same term.
        words, name = plain(link[2]).casefold(), entry.name.casefold()
        term = entry, name if name in words else words
        if term in cited:
            return f'<a class="ref"{id_attribute} href="#{home.anchor}">{link[2]}</a>'
        cited.add(term)
        return self._reference(home, link[2], id_attribute)

    def _with_inner_headings(self, block: Block) -> Block:
        """Gives anchors to the headings inside entries and boxes, since links may name them."""

        def marked(heading: re.Match[str]) -> str:
            id_attribute = self._new_id(plain(heading[2]), None, None, True)
            return f"<{heading[1]}{id_attribute}>{heading[2]}</{heading[1]}>"

        return block._replace(html=_INNER_HEADING.sub(marked, block.html))

    def _with_targets(self, block: Block, chapter: int) -> Block:
        def resolved(link: re.Match[str]) -> str:
            target = target_of(unescape(link[1]))
            place, words = (
                target and self.destinations.find(target, chapter),
                self.unlinked(link[2]),
            )
            return self._reference(place, words) if place else link[2]

        return block._replace(html=_TARGET_LINK.sub(resolved, block.html))

    def _reference(self, place: Destination, words: str, id_attribute: str = "") -> str:
        return (
            f'<a class="ref"{id_attribute} href="#{place.anchor}">'
            f'{words}<span class="page"> {self._page(place)}</span></a>'
        )

    def _page(self, home: Destination) -> Markup:
        before = f"({self.words['page']} "
        if direction(self.game.settings.language) == "rtl":
            # SVG text always runs from left to right, so the words stay outside it.
            return before + page_number(home.anchor, home.digits) + ")"
        return page_number(home.anchor, home.digits, before, ")")
