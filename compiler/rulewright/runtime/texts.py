"""Takes text apart, and reads numbers from it."""

import re
from fractions import Fraction

from .entries import Number

_DIGITS = "[0-9]{1,30}"
_WHOLE = re.compile(rf"[+-]?{_DIGITS}")
_NUMBER = re.compile(rf"[+-]?({_DIGITS}(/(?!0+$){_DIGITS})?|({_DIGITS})?\.{_DIGITS})")


def split_text(text: str, separator: str | None = None) -> list[str]:
    """With no separator, it splits at each run of spaces. Empty text has no parts."""
    if separator == "":
        raise ValueError("cannot split at empty text; for each letter, use list(text)")
    return text.split(separator) if text else []


def is_digits(text: str) -> bool:
    return text.isascii() and text.isdigit()


def read_whole(text: str) -> int:
    return int(_matched(_WHOLE, text, "a whole number"))


def read_number(text: str) -> Fraction:
    return Number(_matched(_NUMBER, text, "a number").removeprefix("+"))


def _matched(pattern: re.Pattern[str], text: str, wanted: str) -> str:
    # Word processors turn a minus into one of these dashes.
    typed = text.strip().replace("−", "-").replace("–", "-")
    if not pattern.fullmatch(typed):
        raise ValueError(
            f'the text "{text if len(text) <= 40 else text[:37] + "..."}" is not {wanted}'
        )
    return typed
