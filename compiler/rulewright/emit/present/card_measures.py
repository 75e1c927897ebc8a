"""A card's type sizes, and estimates of what fits it. Layout has the last word on that."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from textwrap import wrap
from typing import Self

from rulewright.emit.present.card_sizes import SMALLEST_TEXT
from rulewright.emit.present.deck_design import TINY, Design
from rulewright.emit.present.letter_widths import CARD_STAT, CARD_TEXT, label_letters, widest_likely
from rulewright.emit.present.parts import Shown, in_even_rows
from rulewright.emit.present.units import MM
from rulewright.frozen import frozen

_POKER_AREA, _POKER_TEXT = 180 * 252, 9.0
MOST_STATS_ACROSS = 8
_BARS = 60
_SIDE_MARGINS = {"plain": 22, "framed": 34, "full_art": 30, "datasheet": 22, "playing_card": 26}
_INDICES = 4.6
"""In ems: the width of a playing card's two corners. The rest are in points."""
_LINE_HEIGHT = 1.22
"""In ems."""
_BACK_MARGINS, _TINY_BACK_MARGINS = (40, 60), (20, 20)
"""Across and down, in points, to match `.back` in the stylesheet."""


@frozen
class CardMeasures:
    width: float
    height: float
    """In millimetres."""
    text: float
    """The size of its text, in points."""
    direction: str
    design: str = "plain"

    @classmethod
    def of(cls, design: Design, direction: str) -> Self:
        width, height = design.size
        # Text grows with the card, but slowly: a larger card is wanted for more words.
        text = _POKER_TEXT * float(width * height / _POKER_AREA) ** 0.28
        text *= 0.9 if design.overflow == "continue" else 1 if design.name == "plain" else 0.94
        return cls(width / MM, height / MM, round(max(text, 7), 1), direction, design.name)

    @property
    def across(self) -> float:
        """The width in points."""
        return round(self.width * MM, 2)

    @property
    def down(self) -> float:
        """The height in points."""
        return round(self.height * MM, 2)

    @property
    def is_wide(self) -> bool:
        return self.width > self.height

    @property
    def small(self) -> float:
        return round(max(self.text * 0.7, SMALLEST_TEXT), 1)

    @property
    def inner(self) -> float:
        """The width of a standard card's text, in points."""
        indices = _INDICES * self.text if self.design == "playing_card" else 0
        return max(self.width * MM - _SIDE_MARGINS[self.design] - indices, self.text)

    @property
    def beside_art(self) -> Self:
        """The room that is left beside a landscape card's art."""
        return replace(self, width=self.width - 0.45 * self.inner / MM)

    @property
    def is_tiny(self) -> bool:
        return min(self.width, self.height) < TINY

    def back_holds(self, text: str, most_lines: int | None = None) -> bool:
        """Whether text surely fits a standard back, or else `most_lines` of its small type."""
        across, down = _TINY_BACK_MARGINS if self.is_tiny else _BACK_MARGINS
        size = self.small if most_lines else SMALLEST_TEXT
        letters = widest_likely(text).letters_in(self.width * MM - across, size)
        lines = wrap(text, letters, break_long_words=False)
        room = most_lines or (self.height * MM - down) / (size * _LINE_HEIGHT)
        return len(lines) <= room and all(len(line) <= letters for line in lines)

    def back_words(self, text: str | None) -> str:
        """Whether a back's words are "short" enough to stand below a design's mark, or "long"."""
        if not text:
            return ""
        return "short" if len(text) < 50 and self.back_holds(str(text), 1) else "long"

    def _stat_width(self, label: float, value: int) -> float:
        return max(CARD_TEXT.points(label, self.small), CARD_STAT.points(value, self.text), 14) + 5

    def in_rows(self, stats: Sequence[Shown]) -> list[Sequence[Shown]]:
        """As many to a row as their labels and values leave room for, in rows of even length."""
        label = max((label_letters(word) for one in stats for word in one.label.split()), default=0)
        value = max((len(word) for one in stats for word in str(one.value).split()), default=0)
        fitting = int(self.inner / self._stat_width(label, min(value, 8)))
        most = min(max(fitting, 1), MOST_STATS_ACROSS)
        return in_even_rows(stats, ceil(len(stats) / most))

    def share_taken(self, lines: float) -> float:
        """How much of a standard card's body so many lines of text take."""
        return lines * self.text * _LINE_HEIGHT / max(self.height * MM - _BARS, 1)
