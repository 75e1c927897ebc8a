"""A place in an expression, to report a fault at."""

import ast

from rulewright.diagnostics import Fault, Snippet, shortened
from rulewright.frozen import frozen


@frozen(slots=True)
class Place:
    """A run of characters in an expression."""

    source: Snippet
    start: int
    end: int

    @classmethod
    def whole(cls, source: Snippet) -> "Place":
        return cls(source, len(source) - len(source.lstrip()), len(source.rstrip()))

    @classmethod
    def of(cls, source: Snippet, node: ast.expr | ast.keyword | ast.arg) -> "Place":
        # The text was parsed inside one more pair of brackets.
        end = (node.end_col_offset or 0) - 1
        return cls(source, max(node.col_offset - 1, 0), min(end, len(source)))

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    @property
    def brief(self) -> str:
        """The text on one line, and short enough for a message."""
        return shortened(" ".join(self.text.split()), 60)

    def first(self, length: int) -> "Place":
        return Place(self.source, self.start, self.start + length)

    def last(self, length: int) -> "Place":
        return Place(self.source, self.end - length, self.end)

    def fault(self, code: str, message: str, hint: str | None = None) -> Fault:
        span = self.source.locate(self.start, self.end) if self.text else self.source.span
        return Fault.at(span, code, message, hint)
