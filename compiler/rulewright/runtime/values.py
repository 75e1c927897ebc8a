"""Small operations that rules need and Python does not have built in."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NoReturn, TypeVar

T = TypeVar("T")


class Refused(ValueError):
    """A rule has refused what it was given. The message is its author's own."""


def refuse(message: str) -> NoReturn:
    raise Refused(message)


def field_or_none(value: object, attribute: str, *having: type) -> object:
    """A field that only some of the types that a value may be have."""
    return getattr(value, attribute) if isinstance(value, having) else None


def present(value: T | None) -> T:
    """A value that the rule has already tested."""
    assert value is not None
    return value


def int_or_none(value: int | None) -> int | None:
    return None if value is None else int(value)


def fraction_or_none(value: int | None) -> Fraction | None:
    return None if value is None else Fraction(value)


def typed_row(row: object, wanted: type[T]) -> T:
    """A row of a table that was chosen while the rule ran."""
    if isinstance(row, wanted):
        return row
    raise ValueError(f'the row "{row}" is not from a table of {wanted.__name__} rows')


def distinct(items: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(items))
