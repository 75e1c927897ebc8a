"""One home for each printed entry, and all that points to it: links, contents and index.

Which entries a book prints is known only when it is all written, so links are left as marks
and resolved at the end. Page numbers are later still: see `page_numbers`.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import unescape
from statistics import fmean
from typing import NamedTuple

from markupsafe import Markup

from rulewright.emit.html.books.blocks import Block
from rulewright.emit.html.books.page_numbers import page_number
from rulewright.emit.html.size_estimates import plain
from rulewright.emit.present.book_outline import alphabetical
from rulewright.emit.present.words import Words, direction
from rulewright.model.core_kinds import TERM
from rulewright.model.game import Game
from rulewright.model.markdown.addresses import Target, file_name, heading_key, target_of
from rulewright.output.cache import digest
from rulewright.runtime.entries import Entry

_LINK = re.compile(r'<a data-link="(\d+)">(.*?)</a>', re.DOTALL)
_TARGET_LINK = re.compile(r'<a data-target="([^"]*)">((?:<a .*?</a>|.)*?)</a>', re.DOTALL)
_INNER_HEADING = re.compile(r"<(h[1-6])>(.*?)</\1>", re.DOTALL)
_ANCHOR = re.compile(r' id="(at-\d+)"')
_ARTICLE = re.compile(r"^(The|An?) (.+)")
_STEP_NUMBER = re.compile(r"^\d+\. +")
_MOST_CONTENTS_LINES = 90
_PAGE_GUESSES = (0.85, 1.25)


class IndexTerm(NamedTuple):
    name: str
    homes: Sequence[str]
    mentions: Sequence[str]
    """Both are anchors."""


@dataclass
class Place:
    """A heading, or one printing of an entry."""

    anchor: str
    title: str
    entry: Entry | None
    level: int | None
    """1 for a chapter, 2 for a section, and None for an entry."""
    is_embedded: bool = False
    digits: float = 0
    """In its page number, at a guess that may hedge with a half; 0 until it is in the book."""
    chapter: int = 0
    """How many chapters have begun by here."""


class References:
    def __init__(self, game: Game, words: Words) -> None:
        self.game = game
        self.words = words
        self._places: dict[str, Place] = {}
        self._namesakes: Counter[str] = Counter()
        self._printed: list[Place] = []
        self._linked: list[Entry] = []
        self._homes: dict[Entry, Place] = {}
        self._mentions: dict[Entry, list[str]] = {}

    def link(self, entry: Entry, label: str) -> str:
        self._linked.append(entry)
        return Markup('<a data-link="{}">{}</a>').format(len(self._linked) - 1, label)

    def unlinked(self, html: str) -> str:
        return _TARGET_LINK.sub(r"\2", _LINK.sub(r"\2", html))

    def printing(self, entry: Entry, is_embedded: bool = False) -> str:
        """An attribute for the element that prints an entry."""
        return self._mark(entry.name, entry, None, is_embedded)

    def heading(self, title: str, level: int, chapter: Entry | None = None) -> str:
        """The same for a heading."""
        return self._mark(title, chapter, level, False)

    def resolve(self, blocks: Sequence[Block], lines_a_page: float, before: int) -> list[Block]:
        """`before` is a guess at the pages in front of these blocks."""
        has_targets = any("<a data-target=" in block.html for block in blocks)
        if has_targets:
            blocks = [self._with_inner_headings(block) for block in blocks]
        pages, chapter, chapters = float(before), 0, []
        for block in blocks:
            pages += block.lines / lines_a_page + ("new-page" in block.style)
            for anchor in _ANCHOR.findall(block.html):
                if place := self._places.get(anchor):
                    place.digits = fmean(len(str(int(pages * by + 1))) for by in _PAGE_GUESSES)
                    place.chapter = chapter = chapter + (place.level == 1)
                    self._printed.append(place)
            chapters.append(chapter)
        for place in sorted(self._printed, key=lambda place: place.is_embedded):
            if place.entry:
                self._homes.setdefault(place.entry, place)
        if has_targets:
            blocks = list(map(self._with_targets, blocks, chapters))
        return [block._replace(html=_LINK.sub(self._resolved, block.html)) for block in blocks]

    def contents(self) -> list[Place]:
        """Chapters and their sections. If all fit, entries stand in for missing sections."""
        chapters: list[list[Place]] = []
        for place in self._printed:
            if place.level == 1:
                chapters.append([])
            if chapters and (place.level in (1, 2) or self._is_listed(place)):
                chapters[-1].append(place)
        brief = [[place for place in chapter if place.level] for chapter in chapters]
        full = [few if len(few) > 1 else many for few, many in zip(brief, chapters, strict=True)]
        chosen = full if sum(map(len, full)) <= _MOST_CONTENTS_LINES else brief
        return [place for chapter in chosen for place in chapter]

    def index(self) -> list[IndexTerm]:
        terms: dict[str, tuple[str, list[str], list[str]]] = {}
        is_english = self.game.settings.language.lower().partition("-")[0] == "en"
        for name, place in self._indexed():
            key = name = _STEP_NUMBER.sub("", name)
            if is_english and (found := _ARTICLE.match(name)):
                key = found[2][0].upper() + found[2][1:]
                name = f"{key}, {found[1]}"
            _, homes, mentions = terms.setdefault(key.casefold(), (name, [], []))
            homes.append(place.anchor)
            mentions += self._mentions.get(place.entry, ()) if place.entry else ()
        return sorted(
            (IndexTerm(*term) for term in terms.values()), key=lambda term: alphabetical(term.name)
        )

    def _indexed(self) -> Iterator[tuple[str, Place]]:
        entries = [place for place in self._homes.values() if place.level is None]
        kinds = {(place.title, self._kind(place)) for place in entries}
        namesakes = Counter(title for title, _ in kinds)
        for place in entries:
            kind = f" ({self._kind(place)})" if namesakes[place.title] > 1 else ""
            yield place.title + kind, place
        for place in self._printed:
            if place.title and (place.level == 2 or (place.level == 1 and place.entry)):
                yield place.title, place

    def _kind(self, place: Place) -> str:
        return self.words.kind(self.game.shape_of(place.entry).name)

    def _is_listed(self, place: Place) -> bool:
        if place.level or place.is_embedded or not place.entry:
            return False
        is_term = self.game.shape_of(place.entry).core is TERM
        return self._homes[place.entry] is place and not is_term

    def _mark(self, title: str, entry: Entry | None, level: int | None, is_embedded: bool) -> str:
        # Not a count of all before it, which one new heading would change in every later chapter.
        self._namesakes[title] += 1
        anchor = f"at-{int(digest(title, str(self._namesakes[title]))[:12], 16)}"
        self._places[anchor] = Place(anchor, title, entry, level, is_embedded)
        return f' id="{anchor}"'

    def _resolved(self, link: re.Match[str]) -> str:
        entry = self._linked[int(link[1])] if int(link[1]) < len(self._linked) else None
        if entry is None or (home := self._homes.get(entry)) is None:
            return link[2]
        mentions = self._mentions.setdefault(entry, [])
        mentions.append(f"{home.anchor}-{len(mentions)}")
        return self._reference(home, link[2], f' id="{mentions[-1]}"')

    def _with_inner_headings(self, block: Block) -> Block:
        """Headings inside entries and boxes are in no list, but a link may point to them."""

        def marked(heading: re.Match[str]) -> str:
            mark = self._mark(plain(heading[2]), None, None, True)
            return f"<{heading[1]}{mark}>{heading[2]}</{heading[1]}>"

        return block._replace(html=_INNER_HEADING.sub(marked, block.html))

    def _with_targets(self, block: Block, chapter: int) -> Block:
        def resolved(link: re.Match[str]) -> str:
            target = target_of(unescape(link[1]))
            place, words = target and self._place_of(target, chapter), self.unlinked(link[2])
            return self._reference(place, words) if place else link[2]

        return block._replace(html=_TARGET_LINK.sub(resolved, block.html))

    def _place_of(self, target: Target, chapter: int) -> Place | None:
        """Of several with one name, that in the link's own chapter, or in the file it names."""
        if target.file:
            title = self._by_file.get(target.file)
            if not title or not target.heading:
                return title
            chapter = title.chapter
        for key, before in target.readings():
            namesakes = self._by_key.get(key, [])
            near = [place for place in namesakes if place.chapter == chapter]
            if found := near[before:] or namesakes[before:]:
                return found[0]
        return None

    @cached_property
    def _by_file(self) -> dict[str, Place]:
        titles = (place for place in self._printed if place.level == 1)
        return {file_name(getattr(place.entry, "file", None)): place for place in titles}

    @cached_property
    def _by_key(self) -> dict[str, list[Place]]:
        """Sections come before chapters' titles, and those before entries."""
        places: dict[str, list[Place]] = {}
        for place in sorted(self._printed, key=lambda one: (not one.level, one.level == 1)):
            home = self._homes[place.entry] if place.entry else place
            if home is place and (key := heading_key(place.title)):
                places.setdefault(key, []).append(place)
        return places

    def _reference(self, place: Place, words: str, mark: str = "") -> str:
        return (
            f'<a class="ref"{mark} href="#{place.anchor}">'
            f'{words}<span class="page"> {self._page(place)}</span></a>'
        )

    def _page(self, home: Place) -> Markup:
        before = f"({self.words['page']} "
        if direction(self.game.settings.language) == "rtl":
            # A drawing sets its letters one by one, from the left.
            return before + page_number(home.anchor, home.digits) + ")"
        return page_number(home.anchor, home.digits, before, ")")
