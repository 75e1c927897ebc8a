"""Prose as the parser gets it: Markdown, with a numbered slot for each of our own parts."""

from collections.abc import Sequence
from itertools import starmap
from typing import NamedTuple

from rulewright.model.prose import Computed, FileText, Link, Part
from rulewright.regex import regex

# Unicode keeps these characters for a program's own use, so no game needs them.
SLOT_START, SLOT_END = "\ufdd0", "\ufdd1"
SLOT = regex(f"{SLOT_START}(\\d+){SLOT_END}")
_RESERVED = regex(f"[{SLOT_START}{SLOT_END}]")
_WIDEST_SLOT = 200

SPACED_LETTER = r"[^\W_\u0e00-\u0eff\u2e80-\U0010ffff]"
"""A letter or digit of a script that has spaces between its words."""

CODE = (
    rf"(?<!`)(?<!{SPACED_LETTER})(?P<ticks>`{{1,9}})(?!`)"
    # Only a single word may run on into a letter, as in `card`s.
    r"(?:[^`\s]{1,300}(?P=ticks)(?!`)"
    rf"|(?:(?!(?P=ticks)(?!`)|\n\s*\n).){{1,1000}}+(?P=ticks)(?!`|{SPACED_LETTER}))"
)
"""A span of code. A backtick after a letter is an apostrophe, and opens none."""


class Source(NamedTuple):
    text: str
    file_lines: frozenset[int] = frozenset()
    """The lines, counted from 0, that come from a Markdown file."""


def source_of(parts: Sequence[Part]) -> Source:
    file_lines: set[int] = set()
    line = 0
    for part in parts:
        first, line = line, line + (part.count("\n") if isinstance(part, str) else 0)
        if isinstance(part, FileText):
            file_lines.update(range(first, line))
    return Source("".join(starmap(source_piece, enumerate(parts))), frozenset(file_lines))


def source_piece(number: int, part: Part) -> str:
    if isinstance(part, str):
        return _RESERVED.sub("\ufffd", part)
    return slot(number, part.typed_width if isinstance(part, Computed | Link) else 0)


def slot(number: int, width: int) -> str:
    """Zeros make it as wide as what was typed, so that lines keep their lengths."""
    return f"{SLOT_START}{str(number).zfill(min(width, _WIDEST_SLOT) - 2)}{SLOT_END}"
