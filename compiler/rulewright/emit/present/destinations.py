"""The headings and entries that a book's contents, index and links lead to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rulewright.emit.present.alphabets import initial
from rulewright.emit.present.words import Words
from rulewright.model.core_kinds import TERM
from rulewright.model.game import Game
from rulewright.model.locales import language_of
from rulewright.model.markdown.addresses import Target, file_name, heading_key
from rulewright.regex import regex
from rulewright.runtime.entries import Entry

_ARTICLE = regex(r"^(The|An?) (.+)")
_STEP_NUMBER = regex(r"^\d+\. +")
_MOST_CONTENTS_LINES = 90


class IndexTerm(NamedTuple):
    name: str
    homes: Sequence[str]
    """The anchors where it is printed in full."""
    mentions: Sequence[str]
    """The anchors of links to it."""
    initial: str
    """The letter that it is listed under, if it starts with one."""


@dataclass
class Destination:
    """A heading, or one printing of an entry."""

    anchor: str
    title: str
    entry: Entry | None
    level: int | None
    """1 for a chapter, 2 for a section, and None for an entry."""
    is_embedded: bool = False
    digits: float = 0
    """A guess at the digits in its page number. 1.5 means that it may be one or two."""
    chapter: int = 0
    """The number of the chapter that it is in."""


class Destinations:
    """Those of one book, in the order that they are printed."""

    def __init__(self, game: Game, words: Words, printed: Sequence[Destination]) -> None:
        self.game = game
        self.words = words
        self._printed = printed
        self.homes: dict[Entry, Destination] = {}
        """Where links to each entry lead: its first printing, preferring any to an embed."""
        for place in sorted(printed, key=lambda place: place.is_embedded):
            if place.entry:
                self.homes.setdefault(place.entry, place)
        self._mentions: dict[Entry, list[str]] = {}

    def add_mention(self, entry: Entry) -> str:
        """Notes a link for the index, and returns a new anchor for it."""
        mentions = self._mentions.setdefault(entry, [])
        mentions.append(f"{self.homes[entry].anchor}-{len(mentions)}")
        return mentions[-1]

    def contents(self) -> list[Destination]:
        """Chapters and their sections. A chapter with none lists its entries, if all would fit."""
        chapters: list[list[Destination]] = []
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
        is_english = language_of(self.words.language) == "en"
        for name, place in self._indexed():
            key = name = _STEP_NUMBER.sub("", name)
            if is_english and (found := _ARTICLE.match(name)):
                key = found[2][0].upper() + found[2][1:]
                name = f"{key}, {found[1]}"
            _, homes, mentions = terms.setdefault(key.casefold(), (name, [], []))
            homes.append(place.anchor)
            mentions += self._mentions.get(place.entry, ()) if place.entry else ()
        ordered = sorted(terms.values(), key=lambda term: self.words.alphabetical(term[0]))
        return [IndexTerm(*term, initial(term[0], self.words.language)) for term in ordered]

    def _indexed(self) -> Iterator[tuple[str, Destination]]:
        entries = [place for place in self.homes.values() if place.level is None]
        kinds = {(place.title, self._kind(place)) for place in entries}
        namesakes = Counter(title for title, _ in kinds)
        for place in entries:
            kind = f" ({self._kind(place)})" if namesakes[place.title] > 1 else ""
            yield place.title + kind, place
        for place in self._printed:
            if place.title and (place.level == 2 or (place.level == 1 and place.entry)):
                yield place.title, place

    def _kind(self, place: Destination) -> str:
        return self.words.kind(self.game.shape_of(place.entry).name)

    def _is_listed(self, place: Destination) -> bool:
        if place.level or place.is_embedded or not place.entry:
            return False
        is_term = self.game.shape_of(place.entry).core is TERM
        return self.homes[place.entry] is place and not is_term

    def find(self, target: Target, chapter: int) -> Destination | None:
        """Where a Markdown link leads. It prefers the file that it names, or else its chapter."""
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
    def _by_file(self) -> dict[str, Destination]:
        titles = (place for place in self._printed if place.level == 1)
        return {file_name(getattr(place.entry, "file", None)): place for place in titles}

    @cached_property
    def _by_key(self) -> dict[str, list[Destination]]:
        """Sections come before chapters' titles, and those before entries."""
        places: dict[str, list[Destination]] = {}
        for place in sorted(self._printed, key=lambda one: (not one.level, one.level == 1)):
            home = self.homes[place.entry] if place.entry else place
            if home is place and (key := heading_key(place.title)):
                places.setdefault(key, []).append(place)
        return places
