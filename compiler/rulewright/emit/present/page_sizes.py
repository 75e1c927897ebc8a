"""The size, margins and columns of a book's pages."""

from dataclasses import dataclass
from typing import Literal

from rulewright.emit.present.letter_widths import BOOK_TEXT
from rulewright.emit.present.units import MM, PAPERS

BookSort = Literal["rulebook", "reference", "roster"]
_GUTTER = 7 * MM
_LINE_HEIGHT = 1.38
"""In ems, on average."""


@dataclass(frozen=True)
class BookPage:
    """Lengths are in points. Room is counted roughly, in letters and lines."""

    width: float
    height: float
    side: float
    top: float
    foot: float
    type_size: float
    columns: int

    @classmethod
    def of(cls, paper: str, columns: int | None, sort: BookSort) -> "BookPage":
        is_small = paper == "a5"
        columns = columns or (1 if is_small else 2)
        if sort == "roster":
            side, top, foot, size = 13, 12, 15, 8.8
        elif sort == "reference":
            side, top, foot, size = 11, 11, 16, 8.6
        elif is_small:
            side, top, foot, size = 14, 19, 18, 9.4 if columns == 1 else 8.4
        else:
            side, top, foot, size = (17, 22, 21, 9.6) if columns == 2 else (30, 24, 24, 11)
        return cls(*PAPERS[paper], side * MM, top * MM, foot * MM, size, columns)

    @property
    def text_width(self) -> float:
        return self.width - 2 * self.side

    @property
    def column_width(self) -> float:
        return (self.text_width - _GUTTER * (self.columns - 1)) / self.columns

    @property
    def text_height(self) -> float:
        return self.height - self.top - self.foot

    @property
    def letters(self) -> int:
        """How many fit across a column."""
        return BOOK_TEXT.letters_in(self.column_width, self.type_size)

    @property
    def wide_letters(self) -> int:
        """How many fit across the page."""
        return BOOK_TEXT.letters_in(self.text_width, self.type_size)

    @property
    def lines(self) -> int:
        return int(self.text_height / self.type_size / _LINE_HEIGHT)

    @property
    def css(self) -> str:
        return (
            f"@page{{size:{self.width:.3f}pt {self.height:.3f}pt;"
            f"margin:{self.top:.1f}pt {self.side:.1f}pt {self.foot:.1f}pt}}"
            f"@page cover{{margin:0}}:root{{--type-size:{self.type_size}pt;"
            f"--page-width:{self.width:.2f}pt;--page-height:{self.height - 0.01:.2f}pt;"
            f"--text-height:{self.text_height:.1f}pt;--gutter:{_GUTTER:.1f}pt}}"
        )
