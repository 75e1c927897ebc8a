"""Finds where a line of Python may be broken. `layout` decides which places to use."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Self

from rulewright.frozen import frozen
from rulewright.regex import regex

_TOKEN = regex(r""" *(?:f?"(?:[^"\\]|\\.)*"|f?'(?:[^'\\]|\\.)*'|\w+|[=!<>]=|->|//|.)""")
# A line breaks at the loosest of these that it has.
_BREAKS = (
    {"for"},
    {"if", "else"},
    {"or"},
    {"and"},
    {"==", "!=", "<", "<=", ">", ">="},
    {"+", "-"},
    {"*", "//", "%"},
)


@frozen
class _Brackets:
    opening: str
    inside: "list[str | _Brackets]"
    closing: str

    def __str__(self) -> str:
        return f"{self.opening}{_text(self.inside)}{self.closing}"


_Pieces = Sequence[str | _Brackets]


@frozen
class Tokens:
    """A stretch of Python, with what is inside each pair of brackets kept together."""

    pieces: _Pieces

    @classmethod
    def of(cls, text: str) -> Self:
        return cls(_pieces(text))

    def __str__(self) -> str:
        return _text(self.pieces).strip()

    @property
    def ends_in_brackets(self) -> bool:
        return isinstance(self.pieces[-1], _Brackets)

    def operands(self) -> "list[Tokens]":
        """Split before each of its loosest operators. With none, it stays whole."""
        return [Tokens(part) for part in _split(self.pieces)]

    def items(self) -> "list[Tokens]":
        """Split at commas, other than those between the names of a lambda or a loop."""
        items: list[list[str | _Brackets]] = [[]]
        in_names = False
        for piece in self.pieces:
            word = piece.strip() if isinstance(piece, str) else ""
            in_names = word in ("lambda", "for") or (in_names and word not in (":", "in"))
            if word == "," and not in_names:
                items.append([])
            else:
                items[-1].append(piece)
        return [Tokens(item) for item in items]

    def around_brackets(self, room: int) -> "tuple[str, Tokens, Tokens] | None":
        """What is before, inside and after the brackets that are best opened, if it has any."""
        pieces = self.pieces
        filled = {
            at: piece
            for at, piece in enumerate(pieces)
            if isinstance(piece, _Brackets) and piece.inside
        }
        if not filled:
            return None
        reached = [at for at in filled if len(_text(pieces[:at]).strip()) < room]
        roomy = [at for at in reached if len(str(pieces[at])) > 20]
        # A definition opens its parameters. Anything else opens the last that start on the line.
        at = min(filled) if pieces[0] == "def" else max(roomy or reached or [min(filled)])
        before = (_text(pieces[:at]) + filled[at].opening).strip()
        return before, Tokens(filled[at].inside), Tokens([filled[at].closing, *pieces[at + 1 :]])


def _pieces(text: str) -> _Pieces:
    levels: list[tuple[str, list[str | _Brackets]]] = [("", [])]
    for token in _TOKEN.findall(text):
        if token.strip() in ("(", "["):
            levels.append((token, []))
        elif token in (")", "]"):
            opening, inside = levels.pop()
            levels[-1][1].append(_Brackets(opening, inside, token))
        else:
            levels[-1][1].append(token)
    return levels[0][1]


def _text(pieces: _Pieces) -> str:
    return "".join(map(str, pieces))


def _split(pieces: _Pieces) -> list[_Pieces]:
    for signs in _BREAKS:
        # A sign that joins two parts has a space on either side.
        starts = [
            at
            for at, piece in enumerate(pieces[:-1])
            if at and isinstance(piece, str) and piece[1:] in signs and piece[0] == " "
            if str(pieces[at + 1]).startswith(" ")
        ]
        if starts and signs == {"for"}:
            starts += [at for at, piece in enumerate(pieces) if piece == " if" and at > starts[0]]
        if starts:
            return _cut(pieces, sorted(starts))
    if all(isinstance(piece, str) and piece.endswith(("'", '"')) for piece in pieces):
        return _cut(pieces, range(1, len(pieces)))
    pairs = enumerate(pairwise(pieces), 1)
    links = [at for at, (before, piece) in pairs if piece == "." and isinstance(before, _Brackets)]
    return _cut(pieces, links if len(links) > 1 else [])


def _cut(pieces: _Pieces, starts: Sequence[int]) -> list[_Pieces]:
    return [pieces[start:stop] for start, stop in pairwise([0, *starts, len(pieces)])]
