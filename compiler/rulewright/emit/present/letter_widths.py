"""Estimates of how wide text is, for choices that are made before anything is laid out."""

from collections.abc import Iterable
from typing import NamedTuple


class LetterWidth(NamedTuple):
    """The average for one sort of text."""

    ems: float

    def points(self, letters: float, type_size: float) -> float:
        """The width of so many letters."""
        return self.ems * letters * type_size

    def letters_in(self, points: float, type_size: float) -> int:
        """How many letters fit a width."""
        return max(int(points / type_size / self.ems), 1)


BOOK_TEXT = LetterWidth(0.44)
CARD_TEXT = LetterWidth(0.48)
GRAPH_LABEL = LetterWidth(0.52)
GRAPH_VALUE = LetterWidth(0.57)
CARD_STAT = LetterWidth(0.66)
DIGIT = LetterWidth(0.5)

_LETTER, _NARROW_LETTER = 0.56, 0.27
_NARROW = "(). ,:'fijlt"
_EXTRA_FOR_A_CAPITAL = 0.4
_CELL_PADDING = 2
"""The last two are in letters."""


def widest_likely(text: str) -> LetterWidth:
    """For text that must surely fit. A letter of another script may be a whole em wide."""
    return LetterWidth(0.7 if text.isascii() else 1)


def width_in_ems(text: str) -> float:
    """Letter by letter, for text that is too short for an average, such as "(p. 12)"."""
    return sum(
        DIGIT.ems if one.isdigit() else _NARROW_LETTER if one in _NARROW else _LETTER
        for one in text
    )


def label_letters(label: str) -> float:
    """Its length in letters. Capitals after the first, as in WOUNDS, count for more."""
    return len(label) + _EXTRA_FOR_A_CAPITAL * sum(map(str.isupper, label[1:]))


def stat_letters(label: str, value: str) -> float:
    """The width in letters of a stat in a book, with its padding. Its label is small, and wraps."""
    return max(0.85 * max(map(len, label.split()), default=0), len(value)) + 1.5


def column_letters(heading: str, cells: Iterable[str], most: int) -> int:
    """The width of a table's column in letters, if cells of more than `most` letters wrap."""
    texts = list(cells)
    words = (len(word) for text in (heading, *texts) for word in text.split())
    return max(min(max(map(len, texts), default=0), most), *words, 1) + _CELL_PADDING
