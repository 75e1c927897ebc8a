"""Breaks a long statement into lines, at the places where a person would."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rulewright.emit.outputs.python.layout import WIDTH

_TOKEN = re.compile(r""" *(?:f?"(?:[^"\\]|\\.)*"|f?'(?:[^'\\]|\\.)*'|\w+|[=!<>]=|->|//|.)""")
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
_STATEMENT = re.compile(r"(return |if |[\w, ()]+(?::[^=]+)? = )(.*?)(:?)")


@dataclass(frozen=True)
class _Brackets:
    opening: str
    inside: "list[str | _Brackets]"
    closing: str

    def __str__(self) -> str:
        return f"{self.opening}{_text(self.inside)}{self.closing}"


_Pieces = Sequence[str | _Brackets]


def wrapped(line: str) -> list[str]:
    if len(line) <= WIDTH:
        return [line]
    statement = line.lstrip()
    margin = line[: -len(statement)]
    pieces = _pieces(statement)
    if statement.startswith("def "):
        return _opened(pieces, 2, margin, "")
    if parts := _STATEMENT.fullmatch(statement):
        lead, value, colon = parts.groups()
        if len(_split(_pieces(value))) > 1 or not isinstance(_pieces(value)[-1], _Brackets):
            return [
                f"{margin}{lead}(",
                *_lines(_pieces(value), f"{margin}    "),
                f"{margin}){colon}",
            ]
    return _opened_last(pieces, margin, "")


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


def _lines(pieces: _Pieces, margin: str, end: str = "") -> list[str]:
    line = f"{margin}{_text(pieces).strip()}{end}"
    if len(line) <= WIDTH:
        return [line]
    *parts, last = _split(pieces)
    if not parts:
        return _opened_last(pieces, margin, end)
    return [line for part in parts for line in _lines(part, margin)] + _lines(last, margin, end)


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


def _opened_last(pieces: _Pieces, margin: str, end: str) -> list[str]:
    """Opens the last brackets that start on the line."""
    filled = [
        at for at, piece in enumerate(pieces) if isinstance(piece, _Brackets) and piece.inside
    ]
    if not filled:
        return [f"{margin}{_text(pieces).strip()}{end}"]
    reached = [at for at in filled if len(margin + _text(pieces[:at]).strip()) < WIDTH]
    roomy = [at for at in reached if len(str(pieces[at])) > 20]
    return _opened(pieces, (roomy or reached or filled[:1])[-1], margin, end)


def _opened(pieces: _Pieces, at: int, margin: str, end: str) -> list[str]:
    brackets, inner = pieces[at], f"{margin}    "
    assert isinstance(brackets, _Brackets)
    items = _items(brackets.inside)
    if len(items) == 1 or len(inner + _text(brackets.inside)) <= WIDTH:
        body = _lines(brackets.inside, inner)
    else:
        body = [line for item in items if item for line in _lines(item, inner, ",")]
    rest = [brackets.closing, *pieces[at + 1 :]]
    is_long = len(margin + _text(rest) + end) > WIDTH
    tail = _opened_last(rest, margin, end) if is_long else [f"{margin}{_text(rest)}{end}"]
    return [f"{margin}{(_text(pieces[:at]) + brackets.opening).strip()}", *body, *tail]


def _items(pieces: _Pieces) -> list[_Pieces]:
    """Split at commas, other than those between the names of a lambda or a loop."""
    items: list[list[str | _Brackets]] = [[]]
    in_names = False
    for piece in pieces:
        word = piece.strip() if isinstance(piece, str) else ""
        in_names = word in ("lambda", "for") or (in_names and word not in (":", "in"))
        if word == "," and not in_names:
            items.append([])
        else:
            items[-1].append(piece)
    return list(items)
