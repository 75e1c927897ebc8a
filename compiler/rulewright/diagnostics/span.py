"""Places in source files."""

from bisect import bisect_right
from dataclasses import field
from itertools import accumulate
from typing import NamedTuple, Self

from rulewright.frozen import frozen


@frozen(slots=True)
class SourceFile:
    path: str
    text: str = ""

    def __repr__(self) -> str:
        return f"SourceFile({self.path!r})"

    def at(self, line: int = 1) -> "Span":
        """All that is typed on a line, counted from 1."""
        lines = self.text.split("\n")
        line = max(1, min(line, len(lines)))
        start = sum(map(len, lines[: line - 1])) + line - 1
        typed = lines[line - 1]
        return Span(self, start + len(typed) - len(typed.lstrip()), start + len(typed))


@frozen(slots=True)
class SheetFile(SourceFile):
    """One tab of a spreadsheet, as text with a line for each row, so that it can be quoted."""

    tab: str = ""
    """Empty for a CSV file."""
    widths: dict[int, list[int]] = field(default_factory=dict, compare=False)
    """For each row, the characters that each cell takes, with the separator after it."""
    headers: list[str] = field(default_factory=list, compare=False)

    def name_cell(self, span: "Span") -> str:
        """As in `tab "Ships", row 3, column B (Power)`."""
        place = span.column - 1
        header = f" ({self.headers[place]})" if any(self.headers[place : place + 1]) else ""
        tab = f'tab "{self.tab}", ' if self.tab else ""
        return f"{tab}row {span.line}, column {column_letter(place)}{header}"


def line_starts(text: str) -> list[int]:
    return [0, *accumulate(len(line) + 1 for line in text.split("\n"))]


def column_letter(place: int) -> str:
    """A to Z, then AA, counting from 0."""
    return (column_letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


class Span(NamedTuple):
    """A run of characters in a file."""

    file: SourceFile
    start: int = 0
    end: int = 0

    @property
    def line(self) -> int:
        return self.file.text.count("\n", 0, self.start) + 1

    @property
    def indent(self) -> int:
        """How many characters come before it on its line."""
        return self.start - self.file.text.rfind("\n", 0, self.start) - 1

    @property
    def column(self) -> int:
        """In a spreadsheet, the number of the cell's column."""
        if isinstance(self.file, SheetFile):
            return bisect_right([*accumulate(self.file.widths.get(self.line, ()))], self.indent) + 1
        return self.indent + 1

    def __str__(self) -> str:
        tab = f"[{self.file.tab}]" if isinstance(self.file, SheetFile) and self.file.tab else ""
        return f"{self.file.path}{tab}:{self.line}:{self.column}"


class Snippet(str):
    """Text that knows where it was typed, even after YAML has folded or unquoted it."""

    __slots__ = ("span",)  # A game has one of these for each key and value, so a dict is costly.
    span: Span

    @classmethod
    def of(cls, text: str, span: Span) -> Self:
        snippet = cls(text)
        snippet.span = span
        return snippet

    @classmethod
    def whole(cls, path: str, text: str) -> Self:
        """All of a file, or of an argument on the command line."""
        return cls.of(text, Span(SourceFile(path, text), 0, len(text)))

    @property
    def is_file(self) -> bool:
        """Whether it is the whole of its file."""
        return self.span.start == 0 and self == self.span.file.text

    def part(self, start: int, end: int) -> "Snippet":
        return Snippet.of(self[start:end], self.locate(start, end))

    def stripped(self, start: int = 0, end: int | None = None) -> "Snippet":
        """A part without the white space around it."""
        inner = self[start:end]
        start += len(inner) - len(inner.lstrip())
        return self.part(start, start + len(inner.strip()))

    def locate(self, start: int, end: int) -> Span:
        """Where `self[start:end]` stands in the file."""
        file, first, last = self.span
        if last - first == len(self):
            return Span(file, first + start, first + end)
        # Folding and quoting only drop characters or change white space, so every other
        # character is found in the source in order.
        cursor = first
        if file.text.startswith(("|", ">"), first) and (header := file.text.find("\n", first)) > 0:
            cursor = header if header < last else first
        begin = None
        for index, character in enumerate(self[:end]):
            found = -1 if character.isspace() else file.text.find(character, cursor, last)
            if found >= 0:
                cursor = found + 1
                if begin is None and index >= start:
                    begin = found
        return Span(file, cursor if begin is None else begin, cursor)


def find_in(place: Span, clue: str) -> Span | None:
    start = place.file.text.find(clue, place.start, place.end)
    return Span(place.file, start, start + len(clue)) if start >= 0 else None
