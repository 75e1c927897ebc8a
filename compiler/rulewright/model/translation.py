"""What the PO files of one language say, and which texts a game has asked them for."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias

from rulewright.diagnostics import Diagnostic, Snippet, Span
from rulewright.regex import regex
from rulewright.runtime.translated import Original, Translation, TwoSided

Key: TypeAlias = tuple[str, str]
"""A context, and a text of the game with its white space evened out."""

LITERAL = "word in a rule"
NOUNS = "counted noun"
LABEL = "label"
KIND = "kind of entry"
DESCRIPTION = "description"
ICON = "icon"
"""Contexts that are not a kind's field."""

_LETTER = regex(r"[^\W\d_]")
_SLOT = regex(r"\{(\w+)(?:\|[^{}]*)?\}")
_SPACE = regex(r"[ \t\n]+")
_LINE_ENDS = regex("[\r\v\f\x1c-\x1e\x85\u2028\u2029]")


def on_plain_lines(text: str) -> str:
    """With a space for each rare mark that some programs take for the end of a line."""
    return _LINE_ENDS.sub(" ", text)


def key_of(context: str, text: str) -> Key:
    """Wrapping a paragraph anew does not change it."""
    return context, _SPACE.sub(" ", on_plain_lines(text)).strip(" ")


def same_language(tag: str, other: str) -> bool:
    """Poedit and Weblate write pt-BR as pt_BR."""
    return tag.lower().replace("_", "-") == other.lower().replace("_", "-")


def has_words(text: str) -> bool:
    return bool(_LETTER.search(text))


def icon_words(name: str) -> str:
    """Its name with spaces, and without that of its set."""
    return " ".join(re.split("[-_]+", name.rpartition("--")[2]))


class Mark(NamedTuple):
    """Something in a text that must be in its translation too, such as a link."""

    name: str
    start: int
    end: int
    is_counted: bool = False
    """Whether it matters how often it is there, as it does for a symbol."""


FindMarks: TypeAlias = Callable[[str], list[Mark]]


def slots_in(text: str) -> list[Mark]:
    """Each `{name}` that a value fills."""
    return [Mark(f"{{{slot[1]}}}", *slot.span()) for slot in _SLOT.finditer(text)]


@dataclass
class Wanted:
    """A text that the game prints."""

    text: str
    places: list[Span] = field(default_factory=list)
    notes: dict[str, None] = field(default_factory=dict)
    """For the translator: the entries that it is in, or what it means."""


@dataclass(eq=False)
class Translations:
    """With no `language`, every text comes back as it is."""

    language: str | None = None
    finished: Mapping[Key, Snippet] = field(default_factory=dict)
    """Nothing that is fuzzy or empty is here."""
    place: Span | None = None
    """The top of the game's own PO file."""
    listed: Mapping[Key, Span] = field(default_factory=dict)
    """Where each text has its translation, finished or not. That may be in a base's file."""
    wanted: dict[Key, Wanted] = field(default_factory=dict)
    terms: dict[str, dict[str, str]] = field(default_factory=dict)
    """By context, how each term that has been asked for prints."""
    faults: list[Diagnostic] = field(default_factory=list)
    _faulty: dict[Key, bool] = field(default_factory=dict)

    def unasked(self) -> "Translations":
        """The same translations, for another game to ask."""
        return Translations(self.language, self.finished, self.place, self.listed)

    def find(
        self,
        context: str,
        text: str,
        span: Span | None = None,
        note: str = "",
        marks: FindMarks | None = None,
    ) -> Snippet | None:
        """Asks for a translation. One that loses or alters the `marks` is an error."""
        if not self.language or not has_words(text):
            return None
        key = key_of(context, text)
        wanted = self.wanted.setdefault(key, Wanted(on_plain_lines(text).strip(" \t\n")))
        wanted.places += [span] if span else []
        wanted.notes |= {note: None} if note else {}
        if (found := self.finished.get(key)) is None:
            return None
        if marks and key not in self._faulty:
            faults = _changed_marks(marks(text), marks(found), found)
            self._faulty[key] = bool(faults)
            self.faults += faults
        return None if self._faulty.get(key) else found

    def text(
        self,
        context: str,
        text: str,
        span: Span | None = None,
        note: str = "",
        marks: FindMarks | None = None,
    ) -> str:
        """As it prints."""
        found = self.find(context, text, span, note, marks)
        return _two_sided(Translation, text, found)

    def term(
        self,
        context: str,
        text: str,
        span: Span | None = None,
        note: str = "",
        marks: FindMarks | None = None,
    ) -> str:
        """For text that stands for something, as a tag does. It stays as it is until it prints."""
        new = _two_sided(Original, text, self.find(context, text, span, note, marks))
        if isinstance(new, Original):
            self.terms.setdefault(context, {})[new.original] = new.translation
        return new

    def label(self, text: str, span: Span | None = None, note: str = "") -> str:
        """The heading of a field, a total or a column."""
        return self.text(LABEL, text, span, note)

    def icon(self, name: str) -> str:
        """What a screen reader calls an icon. Nothing, for an ornament that no text names."""
        words = icon_words(name)
        if found := self.finished.get((ICON, words)):
            return str(found)
        is_ornament = self.language and (ICON, words) not in self.wanted
        return self._by_own_word.get(words.lower(), "") if is_ornament else words

    @cached_property
    def _by_own_word(self) -> dict[str, str]:
        """A template may choose an icon by a tag or a suit, which has a translation."""
        return {own.lower(): str(new) for (_, own), new in self.finished.items()}

    def source_of(self, translation: str) -> str:
        """The game's own word for a translated one, in small letters. Any other comes back."""
        return self._sources.get(translation.lower(), translation)

    @cached_property
    def _sources(self) -> dict[str, str]:
        return {new.lower(): own.lower() for (_, own), new in self.finished.items()}

    def known(self, context: str, text: str) -> str:
        """Like `term`, for a text that has been asked for already if it ever prints."""
        key = key_of(context, text)
        return _two_sided(Original, text, None if self._faulty.get(key) else self.finished.get(key))


def _two_sided(sort: type[TwoSided], text: str, found: str | None) -> str:
    """The white space at either end stays the game's, since translators cannot see it."""
    if found is None:
        return text
    inner = text.strip(" \t\n")
    before, _, after = text.partition(inner)
    if found[0] in ",.;:)" and inner[0] not in ",.;:)":
        before = ""
    return sort(str(text), f"{before}{found}{after}")


def _changed_marks(own: list[Mark], theirs: list[Mark], translation: Snippet) -> list[Diagnostic]:
    lost, extra = _left_over(own, theirs), _left_over(theirs, own)
    hint = "values, links, icons and symbols stay as they are in the msgid; only words change"
    if extra:
        name, span = extra[0].name, translation.locate(extra[0].start, extra[0].end)
        message = f"this translation has {name} where the game has {lost[0].name}" if lost else ""
        is_repeat = any(one.name == name for one in own)
        more = "more often than the game does" if is_repeat else "and the game's text has not"
        message = message or f"this translation has {name}, {more}"
        return [Diagnostic("bad-translation", message, span, hint)]
    if lost:
        message = f"this translation lacks {' and '.join(dict.fromkeys(one.name for one in lost))}"
        return [Diagnostic("bad-translation", message, translation.span, hint)]
    return []


def _left_over(marks: list[Mark], others: list[Mark]) -> list[Mark]:
    names, left = [one.name for one in others], []
    for mark in marks:
        if mark.name not in names:
            left.append(mark)
        elif mark.is_counted:
            names.remove(mark.name)
    return left


NO_TRANSLATIONS = Translations()
