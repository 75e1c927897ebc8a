"""One typed scalar to the value that its schema asks for."""

import re

from rulewright import limits
from rulewright.diagnostics import Fault, Span
from rulewright.regex import regex
from rulewright.runtime.dice import Dice
from rulewright.runtime.entries import Number
from rulewright.runtime.scalars import BOOLEANS, DICE_HINT, PastLimitError, ScalarReader
from rulewright.runtime.scalars import INTEGER as INTEGER
from rulewright.runtime.scalars import MINUS_SIGNS as MINUS_SIGNS
from rulewright.runtime.scalars import NUMBER as NUMBER
from rulewright.source.comments import lost_to_comment
from rulewright.source.nodes import Node, Scalar, describe, opens_with_bracket
from rulewright.source.syntax_errors import QUOTE_IT

READER = ScalarReader(limits.NUMBER_DIGITS, limits.DICE_COUNT, limits.DICE_SIDES)
_LISTED_LINE = regex(r"\n *([-*|]|\d\d?\.) ")


def wrong_type(node: Node, subject: str, wanted: str, hint: str | None = None) -> Fault:
    if isinstance(node, Scalar) and node.startswith(("“", "‘", "„")):
        hint = "YAML does not take curly quotes as quotes: take them out"
    return Fault.at(
        node.span, "wrong-type", f"{subject} must be {wanted}, not {describe(node)}", hint
    )


def scalar(node: Node, subject: str, wanted: str = "text") -> Scalar:
    if isinstance(node, Scalar):
        return node
    if isinstance(node, dict) and wanted == "an expression" and node.keys() & {"let", "result"}:
        hint = "steps belong in a rule: put them under rules, and call that rule here"
    elif opens_with_bracket(node):
        hint = f"a value that starts with a bracket needs care: {QUOTE_IT}"
    elif isinstance(node, dict):
        hint = f"a colon and a space inside text look like a key: {QUOTE_IT}"
    else:
        hint = f'a line that starts with "- " is an item of a list: {QUOTE_IT}'
    raise wrong_type(node, subject, wanted, hint if wanted in ("text", "an expression") else None)


def text(node: Node, subject: str, *, is_prose: bool = False) -> Scalar:
    """Text that YAML has taken nothing from."""
    typed = scalar(node, subject)
    if not typed.quoted:
        if cut := lost_to_comment(typed, is_prose=is_prose):
            hint = "put the whole text in quotes; if this is a comment, move it above the key"
            message = 'YAML drops everything from this "#" to the end of the line'
            raise Fault.at(cut, "lost-text", message, hint)
        if typed.unused_anchor:
            message = "YAML drops a first word that starts with &"
            hint = f"{QUOTE_IT}; if it is an anchor, nothing uses it, so take it out"
            raise Fault.at(typed.unused_anchor, "lost-text", message, hint)
    return typed


def prose(node: Node, subject: str) -> Scalar:
    """Text in which YAML has not folded a list or a table into one line."""
    typed = text(node, subject, is_prose=True)
    file, start, end = typed.span
    if end - start > len(typed):
        lines = list(_LISTED_LINE.finditer(file.text, start, end))
        if len(lines) > max(len(_LISTED_LINE.findall(f"\n{typed}")), 1):
            message = "YAML joins the lines of this list or table into one"
            hint = "to keep the lines apart, put the text below | in place of >-"
            raise Fault.at(Span(file, *lines[0].span(1)), "lost-text", message, hint)
    return typed


def integer(node: Node, subject: str) -> int:
    if isinstance(node, Scalar) and node.isdecimal() and len(node) <= limits.NUMBER_DIGITS:
        return int(node)
    return int(_digits(node, subject, INTEGER, "a whole number"))


def number(node: Node, subject: str) -> Number:
    return Number(_digits(node, subject, NUMBER, "a number"))


def _digits(node: Node, subject: str, form: re.Pattern[str], wanted: str) -> str:
    typed = scalar(node, subject, wanted)
    try:
        digits = READER.digits(typed, form)
    except PastLimitError as error:
        raise Fault.at(node.span, "limit", str(error)) from None
    if digits is None:
        has_comma = re.fullmatch(r"[-+−–—‑]?\d+(,\d+)+", typed.strip())
        hint = "write 1000 with no comma, and 1.5 with a point" if has_comma else None
        raise wrong_type(node, subject, wanted, hint)
    return digits


def boolean(node: Node, subject: str) -> bool:
    value = BOOLEANS.get(scalar(node, subject, "true or false").strip().lower())
    if value is None:
        raise wrong_type(node, subject, "true or false")
    return value


def dice(node: Node, subject: str) -> Dice:
    try:
        parsed = READER.dice(scalar(node, subject, "dice"))
    except PastLimitError as error:
        raise Fault.at(node.span, "limit", str(error)) from None
    if parsed is None:
        raise Fault.at(node.span, "bad-dice", f"{describe(node)} is not dice notation", DICE_HINT)
    return parsed
