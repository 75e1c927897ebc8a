"""Which line ends in a paragraph were meant, and which only wrap a long sentence.

A Markdown file is wrapped at will, so its lines are joined. In a YAML block or a sheet's cell a
new line is meant, unless the sentence plainly goes on.
"""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from rulewright.model.markdown.source import SLOT

_BREAK = re.compile(r"(?:(?i:</?br\s*/?>)|\\n(?![a-z]))\s*")
_LAST_BACKSLASH = re.compile(r"(?<=[^\\/])\\[ \t]*$")
_EMPHASIS = re.compile(r"(?!^\* )[*_~`]")
_FINISHED = re.compile(r"[.!?:…。！？：][\"'”’»)\]」』]*$")
_UNFINISHED = re.compile(
    r"(?:[,、，]|\s(?:a|an|the|of|to|and|or|for|with|from|by|at|than|your|its|their|each|per))$"
)
_FIRST_WORD = re.compile(r"[(\"“]?([^\W\d_]+)(?![\d_]|\w|\) )")
_LABEL = re.compile(r"[•●▪◦]|\w\) |[-+−*>] ?\d|(?:[^\s.,;:]+,? ){0,3}[^\s.,;:]+(?::| [—–-])\s")
_SIGNED = re.compile(r"[-+] |[•●▪◦]")
_SHORTEST_WRAP = 40
"""Nobody wraps prose at fewer characters than this."""
_FULL = 0.85
"""A line is full if its next word would take it past this share of the longest line."""
_SLOT_WORD = "X" * 10
"""Stands in for a link, a value or an icon when lines are measured."""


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
    for opening, token in pairwise(state.tokens):
        if opening.type != "paragraph_open" or not token.map:
            continue
        typed = token.content.split("\n")
        lines = [_LAST_BACKSLASH.sub("", line) for line in typed]
        is_signed = sum(bool(_SIGNED.match(line.lstrip())) for line in lines) > 1
        for number, is_meant in enumerate(_meant_breaks(lines) if len(lines) > 1 else ()):
            line = token.map[0] + number
            if (
                lines[number] != typed[number]
                or (is_meant and line not in state.env["file_lines"])
                or (is_signed and _SIGNED.match(lines[number + 1].lstrip()))
            ):
                lines[number] += "  "
            else:
                state.env.setdefault("joined_lines", []).append(line)
        token.content = "\n".join(lines)


def _meant_breaks(typed: list[str]) -> list[bool]:
    """For each line but the last, whether the next one starts something new."""
    lines = [_EMPHASIS.sub("", SLOT.sub(_SLOT_WORD, line)).strip() for line in typed]
    width = max(_SHORTEST_WRAP, _FULL * max(map(len, lines)))
    pairs = list(pairwise(lines))
    full = [
        len(line) + len(following.partition(" ")[0]) >= width and not _LABEL.match(following)
        for line, following in pairs
    ]
    has_stops = bool(_FINISHED.search(lines[-1]))
    # Lines such as "flying" and "haste" are no sentence, so a small letter says nothing there.
    has_sentences = has_stops or any(full) or not _starts_small(lines[0])
    goes_on = [
        not _FINISHED.search(line)
        and bool(
            _UNFINISHED.search(line)
            or (has_sentences and _starts_small(following))
            or (has_stops and is_full)
        )
        for (line, following), is_full in zip(pairs, full, strict=True)
    ]
    # In a wrapped paragraph, a sentence may end with a full line by chance.
    is_wrapped = any(map(all, zip(goes_on, full, strict=True)))
    return [not (on or (is_wrapped and is_full)) for on, is_full in zip(goes_on, full, strict=True)]


def _starts_small(line: str) -> bool:
    """With a word in small letters; not with "d6" or "a)"."""
    word = _FIRST_WORD.match(line)
    return bool(word and word[1][0].islower())
