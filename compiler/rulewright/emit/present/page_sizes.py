"""The size, margins and columns of a book's pages."""

from dataclasses import replace
from typing import Literal

from rulewright.diagnostics import Fault, Span, did_you_mean
from rulewright.emit.present.letter_widths import BOOK_TEXT
from rulewright.emit.present.units import MM, PAPERS
from rulewright.frozen import frozen
from rulewright.model.lengths import read_length, read_sides

BookSort = Literal["rulebook", "reference", "roster"]
_GUTTER = 7 * MM
_LINE_HEIGHT = 1.38
"""In ems, on average."""
_SHORTEST, _LONGEST, _MOST_BLEED = 60, 600, 10
_NARROW = 175
"""A page under this width has one column. All four are in millimetres."""
_COVER_SHAPE = 0.78
"""A cover is drawn for a page whose width is at most this share of its height."""


def read_paper(typed: str, span: Span) -> tuple[float, float]:
    """The width and height of "a5", "a5 landscape" or "6x9in". Raises a Fault."""
    words = typed.lower().replace(",", " ").split()
    turn = words.pop() if words[1:] and words[-1] in ("landscape", "portrait") else None
    sides = PAPERS.get(name := " ".join(words)) or read_sides(name)
    if not sides:
        advice = "write a4, letter or a5, or a width and height such as 6x9in or 210x210mm"
        hint = advice if len(name) < len("lettr") else did_you_mean(name, PAPERS, advice)
        raise Fault.at(span, "bad-size", f'"{typed}" is not a size of page', hint)
    if not all(_SHORTEST <= round(side / MM) <= _LONGEST for side in sides):
        hint = f"each side can be from {_SHORTEST}mm to {_LONGEST}mm"
        raise Fault.at(span, "bad-size", f"a page of {typed} cannot be printed", hint)
    width, height = sorted(sides, reverse=turn == "landscape") if turn else sides
    return width, height


def read_bleed(typed: str, span: Span) -> float:
    """Raises a Fault."""
    length = 0.0 if typed.strip().lower() in ("0", "false", "no") else read_length(typed)
    if length is None or length > _MOST_BLEED * MM:
        hint = f"give a length of up to {_MOST_BLEED}mm; most print shops ask for 3mm or 0.125in"
        raise Fault.at(span, "bad-size", f'"{typed}" is not a bleed', hint)
    return length


@frozen
class BookPage:
    """Lengths are in points. Room is counted roughly, in letters and lines."""

    width: float
    height: float
    side: float
    top: float
    foot: float
    type_size: float
    columns: int
    bleed: float = 0

    @classmethod
    def of(cls, paper: str, columns: int | None, sort: BookSort) -> "BookPage":
        """`paper` is one of `PAPERS`."""
        return cls.sized(*PAPERS[paper], columns, sort)

    @classmethod
    def sized(cls, width: float, height: float, columns: int | None, sort: BookSort) -> "BookPage":
        is_small = width < _NARROW * MM
        columns = columns or (1 if is_small else 2)
        if sort == "roster":
            side, top, foot, size = 13, 12, 15, 8.8
        elif sort == "reference":
            side, top, foot, size = 11, 11, 16, 8.6
        elif is_small:
            side, top, foot, size = 14, 19, 18, 9.4 if columns == 1 else 8.4
        else:
            side, top, foot, size = (17, 22, 21, 9.6) if columns == 2 else (30, 24, 24, 11)
        # A page that is smaller than A5 has smaller margins, and slightly smaller type.
        scale = min(min(width, height) / PAPERS["a5"][0], 1)
        side_margin, top_margin, foot_margin = (one * MM * scale for one in (side, top, foot))
        size = max(round(size * scale**0.25, 1), 7.5)
        return cls(width, height, side_margin, top_margin, max(foot_margin, 13 * MM), size, columns)

    @property
    def in_booklet(self) -> "BookPage":
        """Itself with no bleed, if two fit on a sheet, or else A5."""
        fits = self.width <= PAPERS["a5"][0] and self.height <= PAPERS["letter"][0]
        return replace(self, bleed=0) if fits else BookPage.of("a5", None, "rulebook")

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
            f"@page{{size:{self.width:.3f}pt {self.height:.3f}pt;bleed:{self.bleed:.3f}pt;"
            f"margin:{self.top:.1f}pt {self.side:.1f}pt {self.foot:.1f}pt}}"
            f"@page cover{{margin:0}}:root{{--type-size:{self.type_size}pt;"
            f"--page-width:{self.width:.2f}pt;--page-height:{self.height - 0.01:.2f}pt;"
            f"--page-side:{self.side:.1f}pt;--page-top:{self.top:.1f}pt;--page-foot:{self.foot:.1f}pt;"
            f"--bleed:{self.bleed:.3f}pt;"
            f"--cover-size:{min(self.width, self.height * _COVER_SHAPE):.2f}pt;"
            f"--text-height:{self.text_height:.1f}pt;--gutter:{_GUTTER:.1f}pt}}"
        )
