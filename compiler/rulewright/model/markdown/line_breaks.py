"""Which line ends in a paragraph were meant, and which only wrap a long sentence.

A Markdown file is wrapped at will, so its lines are joined. In a YAML block or a sheet's cell a
new line is meant, unless the sentence plainly goes on.
"""

from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from rulewright.regex import regex

_BREAK = regex(r"(?:(?i:</?br\s*/?>)|\\n(?![a-z]))\s*")
_LAST_BACKSLASH = regex(r"(?<=[^\\/])\\[ \t]*$")
_EMPHASIS = regex(r"(?!^\* )[*_~`]")
_FINISHED = regex(r"[.!?:…。！？：][\"'”’»)\]」』]*$")
_INNER_STOP = regex(r"\D[.!?] \S+ ")
_UNFINISHED = regex(
    r"(?:[,、，]|\s(?:a|an|the|of|to|and|or|for|with|from|by|at|than|your|its|their|each|per))$"
)
_FIRST_WORD = regex(r"[(\"“]?([^\W\d_]+)(?![\d_]|\w|\) )")
_LABEL = regex(r"[•●▪◦]|\w\) |[-+−*>] ?\d|(?:[^\s.,;:]+,? ){0,3}[^\s.,;:]+(?::| [—–-])\s")
_ITEM = regex(r"[-+] |[•●▪◦]|\d{1,3}[.)] ")
"""Several lines that start so are a list even in a file, though Markdown may see none."""
_SHORTEST_WRAP = 40
"""Nobody wraps prose at fewer characters than this."""
_FULL = 0.85
"""A line is full if its next word would take it past this share of the longest line."""
_NEARLY_FULL = 0.7
"""The same share for a text that is known to be wrapped, since people wrap unevenly."""


def add_rules(parser: MarkdownIt) -> None:
    parser.core.ruler.after("block", "meant_breaks", _mark_breaks)
    parser.inline.ruler.before("escape", "typed_break", _typed_break)


def _typed_break(state: StateInline, silent: bool) -> bool:
    if not (typed := _BREAK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("hardbreak", "br", 0)
    state.pos = typed.end()
    return True


def _mark_breaks(state: StateCore) -> None:
    """Ends each line that should break with two spaces, as Markdown would have it.

    The others are noted as `joined_lines`.
    """
    paragraphs = [
        (token, token.map[0], [_LAST_BACKSLASH.sub("", line) for line in token.content.split("\n")])
        for opening, token in pairwise(state.tokens)
        if opening.type == "paragraph_open" and token.map
    ]
    wrapped_at = max(
        (
            _wrap_width(_line_ends(lines))
            for _, first, lines in paragraphs
            if len(lines) > 1 and len(paragraphs) > 1 and first not in state.env["file_lines"]
        ),
        default=0,
    )
    for token, first, lines in paragraphs:
        typed = token.content.split("\n")
        is_list = sum(bool(_ITEM.match(line.lstrip())) for line in lines) > 1
        for number, is_meant in enumerate(
            meant_breaks(lines, wrapped_at) if len(lines) > 1 else ()
        ):
            line = first + number
            if (
                lines[number] != typed[number]
                or (is_meant and line not in state.env["file_lines"])
                or (is_list and _ITEM.match(lines[number + 1].lstrip()))
            ):
                lines[number] += "  "
            else:
                state.env.setdefault("joined_lines", []).append(line)
        token.content = "\n".join(lines)


class _LineEnd(NamedTuple):
    line: str
    following: str
    longest: int
    """The length of the paragraph's longest line."""

    def reaches(self, width: float) -> bool:
        """Whether the next word would take the line to this width."""
        return len(self.line) + len(self.following.partition(" ")[0]) >= max(width, _SHORTEST_WRAP)

    @property
    def is_full(self) -> bool:
        return self.reaches(_FULL * self.longest)

    def is_wrapped_at(self, width: int) -> bool:
        """Whether the line is about as long as wrapping at this width would leave it."""
        return self.reaches(_NEARLY_FULL * width) and _FULL * len(self.line) <= width

    @property
    def is_finished(self) -> bool:
        return bool(_FINISHED.search(self.line))

    @property
    def precedes_label(self) -> bool:
        """Such as "2 or more:" or "b)"."""
        return bool(_LABEL.match(self.following))

    def goes_on(self, has_sentences: bool, has_stops: bool) -> bool:
        if self.is_finished:
            return False
        if _UNFINISHED.search(self.line) or (has_sentences and _starts_small(self.following)):
            return True
        # Where sentences end with stops, a line without one may be cut short by its length.
        may_be_cut = self.is_full or bool(_INNER_STOP.search(self.line))
        return has_stops and may_be_cut and not self.precedes_label


def meant_breaks(typed: list[str], wrapped_at: int = 0) -> list[bool]:
    """For each line of a paragraph but the last, whether the next one starts something new.

    `wrapped_at` is the width at which other paragraphs of the same text are wrapped, if any are.
    """
    ends = _line_ends(typed)
    own_width = _wrap_width(ends)

    def only_wraps(end: _LineEnd) -> bool:
        if own_width and end.is_full and not end.is_finished:
            return True
        return end.is_wrapped_at(own_width or wrapped_at) and not end.precedes_label

    return [not goes_on and not only_wraps(end) for end, goes_on in ends]


def _wrap_width(ends: list[tuple[_LineEnd, bool]]) -> int:
    """The longest line but the last if a sentence goes on past a full line, and otherwise 0."""
    if not any(goes_on and end.is_full for end, goes_on in ends):
        return 0
    return max(len(end.line) for end, _ in ends)


def _line_ends(typed: list[str]) -> list[tuple[_LineEnd, bool]]:
    """Each line's end, and whether the sentence plainly goes on past it."""
    lines = [_EMPHASIS.sub("", line).strip() for line in typed]
    longest = max(map(len, lines))
    ends = [_LineEnd(line, following, longest) for line, following in pairwise(lines)]
    has_stops = bool(_FINISHED.search(lines[-1]))
    # Lines such as "flying" and "haste" are no sentence, so a small letter says nothing there.
    has_sentences = has_stops or any(end.is_full for end in ends) or not _starts_small(lines[0])
    return [(end, end.goes_on(has_sentences, has_stops)) for end in ends]


def _starts_small(line: str) -> bool:
    """With a word in small letters; not with "d6" or "a)"."""
    word = _FIRST_WORD.match(line)
    return bool(word and word[1][0].islower())
