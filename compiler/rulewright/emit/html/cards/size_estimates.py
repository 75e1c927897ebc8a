"""Rough measures that let a template choose a design. Whether a card fits is found by layout."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from textwrap import wrap
from typing import Self

from rulewright.emit.html.size_estimates import lines_of
from rulewright.emit.html.templating.views import Text
from rulewright.emit.present.card_sizes import SMALLEST_TEXT
from rulewright.emit.present.deck_design import Design
from rulewright.emit.present.letter_widths import CARD_STAT, CARD_TEXT, label_letters, widest_likely
from rulewright.emit.present.sorted_fields import Shown
from rulewright.emit.present.units import MM
from rulewright.emit.present.value_text import with_minus

_POKER_AREA, _POKER_TEXT = 180 * 252, 9.0
_MOST_ACROSS = 8
_SIDE_MARGINS, _BARS = 22, 60
_LINE_HEIGHT = 1.22
"""In ems."""
_TIGHTER = 0.88
"""A card's lines against a book's, which have more room between paragraphs."""
_TINY = 30
"""In millimetres. A back with a shorter side has no room for a frame or a footer."""
_BACK_MARGINS, _TINY_BACK_MARGINS = (40, 60), (20, 20)
"""Across and down, in points, to match `.back` in the stylesheet."""
_PLAIN = re.compile("[ -\u052f\u2010-\u2026\u2032\u2033\u2212]*")


@dataclass(frozen=True)
class Measures:
    """What a template knows as `size`."""

    width: float
    height: float
    """In millimetres."""
    text: float
    """In points."""
    direction: str

    @classmethod
    def of(cls, design: Design, direction: str) -> Self:
        width, height = design.size
        # Text grows with the card, but slowly: a larger card is wanted for more words.
        text = _POKER_TEXT * float(width * height / _POKER_AREA) ** 0.28
        text *= 0.9 if design.overflow == "continue" else 1
        return cls(width / MM, height / MM, round(max(text, 7), 1), direction)

    @property
    def small(self) -> float:
        return round(max(self.text * 0.7, SMALLEST_TEXT), 1)

    @property
    def inner(self) -> float:
        """The width of a standard card's text, in points."""
        return max(self.width * MM - _SIDE_MARGINS, self.text)

    @property
    def beside_art(self) -> Self:
        """A landscape card has its art at the side."""
        return replace(self, width=self.width - 0.45 * self.inner / MM)

    @property
    def is_tiny(self) -> bool:
        return min(self.width, self.height) < _TINY

    def back_holds(self, text: str, most_lines: int | None = None) -> bool:
        """Whether some words surely fit a standard back: in all, or in so many small lines."""
        across, down = _TINY_BACK_MARGINS if self.is_tiny else _BACK_MARGINS
        size = self.small if most_lines else SMALLEST_TEXT
        letters = widest_likely(text).letters_in(self.width * MM - across, size)
        lines = wrap(text, letters, break_long_words=False)
        room = most_lines or (self.height * MM - down) / (size * _LINE_HEIGHT)
        return len(lines) <= room and all(len(line) <= letters for line in lines)

    def suits_tabs(self, stats: Sequence[Shown]) -> bool:
        """Whether each label and value is plain text, left to right, that ends before its stop."""
        step = self.inner / len(stats)
        return (
            self.direction == "ltr"
            and 2 <= len(stats) <= _MOST_ACROSS
            and all(
                not isinstance(one.value, Text | bool | tuple | dict)
                and with_minus(one.value) == str(one.value)
                and _PLAIN.fullmatch(f"{one.label}{one.value}")
                and self._stat_width(label_letters(one.label), len(str(one.value))) <= step
                for one in stats
            )
        )

    def _stat_width(self, label: float, value: int) -> float:
        return max(CARD_TEXT.points(label, self.small), CARD_STAT.points(value, self.text), 14) + 5

    def in_rows(self, stats: Sequence[Shown]) -> list[Sequence[Shown]]:
        """As many to a row as their labels and values leave room for, in rows of even length."""
        label = max((label_letters(word) for one in stats for word in one.label.split()), default=0)
        value = max((len(word) for one in stats for word in str(one.value).split()), default=0)
        most = min(max(int(self.inner / self._stat_width(label, min(value, 8))), 1), _MOST_ACROSS)
        across = ceil(len(stats) / ceil(len(stats) / most)) if stats else 1
        return [stats[start : start + across] for start in range(0, len(stats), across)]

    def fullness(self, html: str) -> float:
        """About how much of a standard card some HTML takes, from 0."""
        html = str(html)
        lines = _TIGHTER * lines_of(html, CARD_TEXT.letters_in(self.inner, self.text))
        lines += html.count('class="stats') + html.count('class="box') / 8
        return lines * self.text * _LINE_HEIGHT / max(self.height * MM - _BARS, 1)
