"""Commas inside [ ] and { } that were typed as part of a value, where YAML ends the value."""

from collections.abc import Iterator
from itertools import pairwise

from rulewright.diagnostics import Diagnostic, Span
from rulewright.regex import regex
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence

_ENDS_IN_NUMBER = regex(r"(?<![\w./])\d{1,3}$")
_STARTS_WITH_NUMBER = regex(r"\d+(?![\d/]|[dD][\d%])")
_HAS_WORDS = regex(r"[^\d.+/–-]")
_COMMON_DECIMALS = ("5", "25", "50", "75")
_JOINING_WORD = regex(r"(and|or|but|then|which|unless|otherwise) ")
# Most lists have none of these, and are spared the slower look at each comma.
_WORTH_A_LOOK = regex(rf"[(.!?]|,\d|,\s*{_JOINING_WORD.pattern}")


def split_items(items: Sequence) -> Iterator[Diagnostic]:
    """Reports each number or sentence that a comma cuts in two inside square brackets."""
    text = items.span.file.text
    if not _WORTH_A_LOOK.search(text, items.span.start, items.span.end):
        return
    pairs = list(pairwise(items))
    is_spaced = any(text[one.span.end : other.span.start] != "," for one, other in pairs)
    reported = None
    for one, other in pairs:
        if not (_is_plain(one) and _is_plain(other)):
            continue
        assert isinstance(one, Scalar)
        assert isinstance(other, Scalar)
        gap = text[one.span.end : other.span.start]
        if gap == "," and _is_one_number(one, other, is_spaced=is_spaced):
            fault = _split_number(one)
        elif gap.strip() == "," and _is_one_sentence(one, other):
            fault = _split_text(one, "[ ]")
        else:
            continue
        # 1,000,000 is one fault.
        if reported is not one:
            yield fault
        reported = other


def split_values(mapping: Mapping) -> Iterator[Diagnostic]:
    """The same inside curly brackets, where the second half becomes a key with no colon."""
    text = mapping.span.file.text
    for (_, value), (key, after) in pairwise(mapping.pairs()):
        gap = text[value.span.end : key.span.start]
        if not _is_plain(value) or key.quoted or gap.strip() != ",":
            continue
        assert isinstance(value, Scalar)
        if after != "" or ":" in text[key.span.start : after.span.end + 1]:
            continue
        if gap == "," and value[-1].isdecimal() and key[:1].isdecimal():
            yield _split_number(value)
        # Several words are reported as an unknown key. One word may pass for a key left empty,
        # and the end of `max(1, a - b)` for the name of a step.
        elif key.isidentifier() or value.count("(") > value.count(")"):
            yield _split_text(value, "{ }")


def _is_plain(node: Node) -> bool:
    return type(node) is Scalar and not node.quoted and node != ""


def _is_one_number(one: str, other: str, *, is_spaced: bool) -> bool:
    """`is_spaced` says that the list has a space after some other comma."""
    whole, rest = _ENDS_IN_NUMBER.search(one[-4:]), _STARTS_WITH_NUMBER.match(other)
    if whole is None or rest is None:
        return False
    has_words = _HAS_WORDS.search(one + other) is not None
    if len(rest[0]) == 3 and not whole[0].startswith("0"):
        return is_spaced or has_words or rest[0].startswith("0")
    # A decimal comma. Among bare numbers, `[4,5, 6]` is only uneven typing.
    if has_words:
        return is_spaced or (" " in one and " " in other)
    return is_spaced and rest[0] in _COMMON_DECIMALS and int(rest[0]) - int(whole[0]) not in (0, 1)


def _is_one_sentence(one: str, other: str) -> bool:
    if one.count(" (") > one.count(")") and " for " not in one:
        return True
    is_open = one[0].isupper() and not one.endswith((".", "!", "?")) and " " in one + other
    goes_on = _JOINING_WORD.match(other) or (other[0].islower() and other.endswith((".", "!", "?")))
    return is_open and bool(goes_on)


def _split_number(before: Scalar) -> Diagnostic:
    hint = (
        "put text in quotes, and write a number as 1000 or 1.5; "
        "if these are two values, put a space after the comma"
    )
    return Diagnostic("lost-text", "YAML splits the number at this comma", _comma(before), hint)


def _split_text(before: Scalar, brackets: str) -> Diagnostic:
    message = f"inside {brackets}, YAML ends the text at this comma"
    hint = "put the whole text in quotes; if these are two values, put each in its own quotes"
    if brackets == "{ }":
        hint = "put the whole text in quotes; if a key follows, give it a colon and a value"
    return Diagnostic("lost-text", message, _comma(before), hint)


def _comma(before: Scalar) -> Span:
    file, _, end = before.span
    at = file.text.index(",", end)
    return Span(file, at, at + 1)
