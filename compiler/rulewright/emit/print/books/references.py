"""One home for each printed entry, and all that points to it: links, contents and index.

Which entries a book prints is known only when it is all written, so links are left as marks
and resolved at the end. Page numbers are later still: see `folios`.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from markupsafe import Markup

from rulewright.emit.print.books.blocks import Block
from rulewright.emit.print.books.folios import folio
from rulewright.emit.print.books.volumes import alphabetical
from rulewright.emit.print.styles import direction
from rulewright.model.game import Game
from rulewright.output.cache import digest
from rulewright.runtime.entries import Entry

_LINK = re.compile(r'<a data-link="(\d+)">(.*?)</a>', re.DOTALL)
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


class References:
    def __init__(self, game: Game, words: Mapping[str, str]) -> None:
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
        return _LINK.sub(r"\2", html)

    def printing(self, entry: Entry, is_embedded: bool = False) -> str:
        """An attribute for the element that prints an entry."""
        return self._mark(entry.name, entry, None, is_embedded)

    def heading(self, title: str, level: int, chapter: Entry | None = None) -> str:
        """The same for a heading."""
        return self._mark(title, chapter, level, False)

    def resolve(self, blocks: Sequence[Block], lines_a_page: float, before: int) -> list[Block]:
        """`before` is a guess at the pages in front of these blocks."""
        pages = float(before)
        for block in blocks:
            pages += block.lines / lines_a_page + ("new-page" in block.style)
            for anchor in _ANCHOR.findall(block.html):
                if place := self._places.get(anchor):
                    place.digits = fmean(len(str(int(pages * by + 1))) for by in _PAGE_GUESSES)
                    self._printed.append(place)
        for place in sorted(self._printed, key=lambda place: place.is_embedded):
            if place.entry:
                self._homes.setdefault(place.entry, place)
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
        return self.game.shape_of(place.entry).name.replace("_", " ")

    def _is_listed(self, place: Place) -> bool:
        if place.level or place.is_embedded or not place.entry:
            return False
        is_term = self.game.shape_of(place.entry).standard == "term"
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
        return (
            f'<a class="ref" id="{mentions[-1]}" href="#{home.anchor}">'
            f'{link[2]}<span class="page"> {self._page(home)}</span></a>'
        )

    def _page(self, home: Place) -> Markup:
        before = f"({self.words['page']} "
        if direction(self.game.settings.language) == "rtl":
            # A drawing sets its letters one by one, from the left.
            return before + folio(home.anchor, home.digits) + ")"
        return folio(home.anchor, home.digits, before, ")")
