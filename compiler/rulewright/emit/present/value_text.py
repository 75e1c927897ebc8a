"""How numbers, counts and lists are worded."""

from collections import Counter
from fractions import Fraction
from typing import Any, TypeVar

from rulewright.model.types import Field
from rulewright.regex import regex
from rulewright.runtime.entries import Entry
from rulewright.runtime.short_forms import short_text
from rulewright.runtime.translated import printed
from rulewright.runtime.wording import Locale

_HYPHEN_AS_MINUS = regex(r"(?<![^\s(/])-(?=\d)")
_SENTENCE_END = regex(r"""[.!?…。！？؟][*_)"'”’»」]*\Z""")
_COMMA = regex("[,;] |[，、]")

AnyText = TypeVar("AnyText", bound=str)


def with_minus(value: object) -> str:
    """A computed value with a true minus sign. What an author typed is not passed through this."""
    return _HYPHEN_AS_MINUS.sub("−", printed(value))


def counted(count: int, name: AnyText) -> AnyText:
    """A name after its count, as in "3× Javelin", unless there is only one."""
    return name if count == 1 else type(name)(f"{count}× {name}")


class ShortNumber:
    """A number that prints in its field's short form, as 4" or 4+, and is still a number."""

    text: str

    def __str__(self) -> str:
        return self.text


class _ShortInt(ShortNumber, int):
    pass


class _ShortFraction(ShortNumber, Fraction):
    pass


def in_short_form(field: Field, value: Any) -> Any:
    """A field's value as it prints, which differs only if the field has `x-short`."""
    if not field.short or value is None:
        return value
    if isinstance(value, tuple):
        return tuple(in_short_form(field, one) for one in value)
    text = short_text(printed(field.short), {field.key: with_minus(value)})
    return printing_as(value, text) if isinstance(value, int | Fraction) else text


def printing_as(value: int | Fraction, text: str) -> ShortNumber:
    number = _ShortInt(value) if isinstance(value, int) else _ShortFraction(value)
    number.text = text
    return number


def amount_text(amount: int | Fraction, locale: Locale) -> str:
    """A sum of a currency, as 0.5 if decimals give it exactly, and otherwise as 1/3."""
    is_decimal = amount.denominator > 1 and 1000 % amount.denominator == 0
    return with_minus(locale.show(float(amount) if is_decimal else Fraction(amount)))


def plain_value(value: object, locale: Locale) -> str:
    """A value on one line of plain text, with the repeats in a list of entries counted."""
    if isinstance(value, tuple) and all(isinstance(one, Entry) for one in value):
        return ", ".join(counted(count, str(one)) for one, count in Counter(value).items())
    return " ".join(locale.show(value).split())


def are_sentences(value: object) -> bool:
    """Whether a list or map holds text that commas would run together."""
    if not isinstance(value, tuple | list | dict) or len(value) < 2:
        return False
    items = value.values() if isinstance(value, dict) else value
    texts = [one for one in items if isinstance(one, str)]
    ended = [text for text in texts if _SENTENCE_END.search(text)]
    # One word with a stop among others that have none is an abbreviation or a battle cry.
    return (
        len(ended) == len(value)
        or any(" " in text for text in ended)
        or any("\n" in text or _COMMA.search(text) for text in texts)
    )
