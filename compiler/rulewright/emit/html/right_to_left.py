"""Keeps `5+`, `2–4` and `2d6+1` in their order in text that runs from right to left.

By Unicode's rules a sign beside a number follows the text around it, so `5+` would print as `+5`.
WeasyPrint has no `unicode-bidi`, so the text is given Unicode's own invisible marks.
It also orders each element's text on its own, so notation that markup splits, as in `**2**-**4**`,
is gathered into one element that runs from left to right.
"""

import re
from html import escape, unescape
from unicodedata import bidirectional
from xml.etree.ElementTree import Element

from rulewright.emit.html import inline_text
from rulewright.regex import regex

_LEFT_TO_RIGHT, _ISOLATE, _END_ISOLATE = "\u200e", "\u2066", "\u2069"
_NO_BREAK = "\u2060"
_RIGHT_TO_LEFT_LETTER = regex("[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufefc]")
_ONE_PIECE = {"dir": "ltr", "style": "white-space:nowrap"}
_LEFT_ALONE = ("style", "script", "title", "svg")
"""What is not printed, and SVG, whose letters always run from left to right."""

_NUMBER = r"(?:[0-9]*[dD][0-9]+ [-−–] )?[A-Za-z]{0,3}[0-9][0-9A-Za-z]*%?"
# A dash with spaces around it is punctuation, unless it follows dice.
_SIGN = r"(?:[-−–.,:]| ?(?:[+×*/=≤≥]|[<>]=?) ?)[-−+]?"
_TERM = rf"(?:{_NUMBER}|\({_NUMBER}(?:{_SIGN}{_NUMBER})+\))"
# A hyphen after a letter joins a prefix to the number, as Hebrew does, and is no minus.
_NOTATION = regex(
    rf"{_ISOLATE}[^{_END_ISOLATE}]*{_END_ISOLATE}|"
    rf"(?:(?<!\w)(?:[-−–+±×~≤≥]|[<>]=?))?{_TERM}(?:\+?{_SIGN}{_TERM})*"
    r"""(?:\++|[-−°′″"'](?!\w))?"""
)
_TAG_OR_TEXT = regex(r'<(style|svg)\b.*?</\1>|<(?:[^>"]++|"[^"]*+")*+>|([^<]+)', re.DOTALL)
_PLAIN_NUMBER = regex(r"[0-9]+(?:[.,:][0-9]+)*")
_LONGEST_UNBROKEN = 20
_NEARBY = 200
"""How many characters away a word or an opening quotation mark is looked for."""


def has_right_to_left(text: str) -> bool:
    return bool(_RIGHT_TO_LEFT_LETTER.search(text))


def keep_number_order(html: str, root: Element) -> None:
    """Changes the text under `root`, which was parsed from `html`. Doing it twice is harmless."""
    if "rtl" not in html and not has_right_to_left(html):
        return
    waiting = [(root, False)]
    while waiting:
        element, is_rtl = waiting.pop()
        if not isinstance(element.tag, str) or element.tag.endswith(_LEFT_ALONE):
            continue
        if direction := element.get("dir"):
            is_rtl = direction == "rtl"
        if len(element) and not inline_text.is_inline(element):
            _gather_split_notation(element, is_rtl)
        element.text = element.text and _marked(element.text, is_rtl)
        for child in element:
            child.tail = child.tail and _marked(child.tail, is_rtl)
            waiting.append((child, is_rtl))


def with_number_order(html: str) -> str:
    """For a browser, given HTML that all runs from right to left."""

    def marked(found: re.Match[str]) -> str:
        return escape(_marked(unescape(found[2]), is_rtl=True)) if found[2] else found[0]

    return _TAG_OR_TEXT.sub(marked, html)


def _gather_split_notation(block: Element, is_rtl: bool) -> None:
    # Spans with no text between them are separate boxes, such as the numbers of a tracker.
    if not block.text and all(child.tag == "span" and not child.tail for child in block):
        return
    text = inline_text.text_of(block)
    if is_rtl or has_right_to_left(text):
        # From the end, since each one that is gathered moves the positions after it.
        for found in reversed(list(_NOTATION.finditer(text))):
            end = found.end() - len(_closing_quote(found))
            inline_text.wrap_if_split(block, found.start(), end, _ONE_PIECE)


def _marked(text: str, is_rtl: bool) -> str:
    if not is_rtl and not has_right_to_left(text):
        return text
    return _NOTATION.sub(_with_marks, text)


def _with_marks(found: re.Match[str]) -> str:
    before, after = _text_before(found), found.string[found.end() : found.end() + _NEARBY]
    if before.endswith(_LEFT_TO_RIGHT) or found[0].startswith(_ISOLATE):
        return found[0]
    quote = _closing_quote(found)
    notation = found[0].removesuffix(quote)
    if _is_among_latin(before, after):
        return f"{_LEFT_TO_RIGHT}{notation}{_LEFT_TO_RIGHT}{quote}"
    if _PLAIN_NUMBER.fullmatch(notation):
        return found[0]
    if len(notation) <= _LONGEST_UNBROKEN:
        # Each line is ordered on its own, so a part that went to the next would be reversed.
        notation = re.sub("(?<=[^0-9A-Za-z])(?=.)", _NO_BREAK, notation.replace(" ", "\xa0"))
    return f"{_ISOLATE}{notation}{_END_ISOLATE}{quote}"


def _text_before(found: re.Match[str]) -> str:
    return found.string[max(found.start() - _NEARBY, 0) : found.start()]


def _closing_quote(found: re.Match[str]) -> str:
    """Its last character, if that ends a quotation and does not stand for inches or feet."""
    last = found[0][-1]
    is_quote = last in "\"'" and re.search(rf"(?<!\w){last}[^{last}]*$", _text_before(found))
    return last if is_quote else ""


def _is_among_latin(before: str, after: str) -> bool:
    """Whether the word before a number, or else the word after it, runs from left to right."""
    words = _NOTATION.sub("", before)[::-1] + _NOTATION.sub("", after)
    return next((bidirectional(one) == "L" for one in words if one.isalpha()), False)
