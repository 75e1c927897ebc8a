"""Which line is out of place. The parser stops only at the first one that cannot follow it."""

import re
from typing import Any

import yaml

from rulewright.diagnostics import SourceFile, Span

_LINE_UP = 'the keys of one entry start in the same column, and so does each "-" of a list'
_SHIFTS = (-4, -3, -2, -1, 1, 2, 3, 4)
_LOOK_AHEAD = 8


def misplaced_line(file: SourceFile, stopped: int) -> tuple[Span, str, str]:
    """The place, message and hint for a file that does not line up at a line."""
    lines = file.text.split("\n")
    here = stopped - 1
    typed = [at for at in range(here) if lines[at].strip()[:1] not in ("", "#")]
    if typed and re.match(r" *-[^\s-]", lines[typed[-1]]):
        return file.at(typed[-1] + 1), 'this "-" has no space after it', 'start each item with "- "'
    if (first := _first_without_dash(lines, typed, here)) is not None:
        message = 'this line has no "- " before it, as the next item of its list has'
        return file.at(first + 1), message, 'start each item with "- "'
    for above in [*typed[-1:], *(at for at in typed[:1] if _indent(lines[at]))]:
        if _is_likelier(lines, above, here):
            return file.at(above + 1), "this line does not line up with those below it", _LINE_UP
    return file.at(stopped), "this line does not line up with those above it", _LINE_UP


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _first_without_dash(lines: list[str], typed: list[int], here: int) -> int | None:
    column, first = _indent(lines[here]), None
    for at in reversed(typed):
        if _indent(lines[at]) <= column:
            opens_list = lines[at].rstrip().endswith(":") and lines[here].startswith("- ", column)
            is_bare = first is not None and re.match(rf" {{{column + 2}}}[^ -]", lines[first])
            return first if opens_list and is_bare else None
        first = at
    return None


def _is_likelier(lines: list[str], above: int, here: int) -> bool:
    """Whether moving the line above mends the file, and more plausibly than moving this one."""

    def plausibility(at: int) -> int:
        moved = (
            " " * (_indent(lines[at]) + shift) + lines[at].lstrip(" ")
            for shift in _SHIFTS
            if _indent(lines[at]) + shift >= 0
        )
        mended = ([*lines[:at], one, *lines[at + 1 : here + _LOOK_AHEAD]] for one in moved)
        return max((_regularity(text) for text in mended if _parses(text)), default=-3 * len(lines))

    return plausibility(above) > plausibility(here)


def _regularity(lines: list[str]) -> int:
    """Ranks a way of indenting: people use few different indents, and even ones."""
    starts = {(_indent(line), line.lstrip().startswith("- ")) for line in lines if line.strip()}
    return -sum(1 + column % 2 for column, _ in starts)


def _parses(lines: list[str]) -> bool:
    parser: Any = yaml.CSafeLoader("\n".join(lines))
    try:
        parser.raw_parse()
    except yaml.YAMLError as error:
        # The lines may stop inside a bracket or a quote.
        mark = getattr(error, "problem_mark", None)
        return mark is not None and mark.line >= len(lines) - 1 and "block" not in str(error)
    return True
