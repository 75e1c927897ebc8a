"""Rules for within a line: asterisks, underscores, backticks and brackets."""

import re
import unicodedata

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline

from rulewright.model.markdown.addresses import is_address
from rulewright.model.markdown.source import CODE, SLOT_END, SLOT_START, SPACED_LETTER
from rulewright.regex import regex

_CODE = regex(CODE, re.DOTALL)
_BACKTICKS = regex("`+")
_EMPTY_ADDRESS = regex(r"\[[^\[\]]{0,300}\]\(\s*\)")
_BETWEEN_TERMS = rf"(?<={SPACED_LETTER}|[)%{SLOT_END}])\*(?={SPACED_LETTER}|[({SLOT_START}])"
_TIMES = regex(_BETWEEN_TERMS)
_TIMES_NUMBER = regex(rf"{_BETWEEN_TERMS}(?=[dD]?\d)")
_POWER = regex(r"(?<=\d)\*\*\d")
_NEXT_ASTERISK = regex(rf"(?<![*\\])(?!{_BETWEEN_TERMS})\*(?!\*)")
_ASIDE = regex(r"\([^\W\d]{3}[\w ,]*\)")
_NEVER_FIRST = regex(r"[/,;)\]、。，]|[.:!?](?:\s|$)")
_SPACED_LETTER = regex(SPACED_LETTER)
_LONGEST_EMPHASIS = 1_000
_BLANK = 3
"""So many underscores are a line to write on."""


def add_rules(parser: MarkdownIt) -> None:
    parser.inline.ruler.at("emphasis", _emphasis)
    parser.inline.ruler.at("backticks", _backticks)
    parser.inline.ruler.at("link", _link)
    # So "[Ice](3)" and "<Action:draw>" are text.
    parser.validateLink = is_address  # type: ignore[method-assign, assignment]


def _link(state: StateInline, silent: bool) -> bool:
    return not _EMPTY_ADDRESS.match(state.src, state.pos) and rules_inline.link(state, silent)


def _backticks(state: StateInline, silent: bool) -> bool:
    if not (ticks := _BACKTICKS.match(state.src, state.pos, state.posMax)):
        return False
    if _CODE.match(state.src, state.pos, state.posMax):
        return rules_inline.backtick(state, silent)
    if not silent:
        state.pending += ticks[0]
    state.pos = ticks.end()
    return True


def _emphasis(state: StateInline, silent: bool) -> bool:
    start = state.pos
    if not rules_inline.emphasis.tokenize(state, silent):
        return False
    run = state.delimiters[start - state.pos :]
    opens, closes = _sides(state.src, start, state.pos, run[0].open, run[0].close)
    for delimiter in run:
        delimiter.open, delimiter.close = opens, closes
    return True


def _sides(text: str, start: int, end: int, opens: bool, closes: bool) -> tuple[bool, bool]:
    """Whether some asterisks or underscores may open emphasis, and close it.

    `opens` and `closes` are what CommonMark says.
    """
    marks, before, after = text[start:end], text[start - 1 : start] or " ", text[end : end + 1]
    if _TIMES_NUMBER.match(text, start) or marks.startswith("_" * _BLANK):
        return False, False
    if _POWER.match(text, start):
        return False, closes
    if _TIMES.match(text, start):
        # It multiplies in "*deal 2*(x+1) damage*", and closes in "*Fireball*(ranged)".
        return False, bool(_ASIDE.match(text, end)) or not _closes_later(text, end)
    if marks[0] == "*":
        # CommonMark refuses "**Attack:**Draw", and "「" or "。" beside any word of Japanese.
        closes = closes or (after.isalnum() and not before.isspace())
        is_clear = len(marks) > 1 or not _SPACED_LETTER.match(before)
        opens = opens or (before.isalnum() and is_clear and _is_opening(after))
    # The signs in "*/*", "(*) or (*)" and "__/__" emphasise nothing.
    return (
        opens and not _NEVER_FIRST.match(text, end),
        closes and before != "/" and not _is_opening(before, quotes=False),
    )


def _closes_later(text: str, start: int) -> bool:
    found = _NEXT_ASTERISK.search(text, start, start + _LONGEST_EMPHASIS)
    if not found:
        return False
    before = text[found.start() - 1]
    return not before.isspace() and not _is_opening(before, quotes=False)


def _is_opening(character: str, quotes: bool = True) -> bool:
    """Whether it is an opening bracket or, with `quotes`, anything that may start a phrase."""
    category = unicodedata.category(character or " ")
    return category == "Ps" or (quotes and (category[0] == "S" or category in ("Pi", "Pd", "Po")))
