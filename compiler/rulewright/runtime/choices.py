"""Refuses a value that is not among its field's `enum`, which a rule would silently misread."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, TypeVar

from .constraints import described

T = TypeVar("T")
Choices = tuple[str | int, ...]


def checked_when_built(fields: Mapping[str, Choices]) -> Callable[[type[T]], type[T]]:
    def decorate(made_by: Any) -> Any:
        build = made_by.__init__

        @wraps(build)
        def checked(self: object, /, *values: object, **named: object) -> None:
            build(self, *values, **named)
            for attribute, choices in fields.items():
                _check(attribute, vars(self)[attribute], choices)

        made_by.__init__ = checked
        return made_by

    return decorate


def checked_when_read(fields: Mapping[str, Choices]) -> Callable[[type[T]], type[T]]:
    """For what a player makes, which must be built before `judge` can say all that is wrong."""

    def decorate(made_by: type[T]) -> type[T]:
        for attribute, choices in fields.items():
            setattr(made_by, attribute, _checked_property(attribute, choices))
        return made_by

    return decorate


def chosen(value: object) -> Any:
    """Hides a computed value's type from a type checker. The record checks the value itself."""
    return value


def _checked_property(attribute: str, choices: Choices) -> property:
    def read(owner: object) -> object:
        _check(attribute, value := vars(owner)[attribute], choices)
        return value

    return property(read, lambda owner, value: vars(owner).update({attribute: value}))


def _check(attribute: str, value: object, choices: Choices) -> None:
    if value is None or value in choices:
        return
    items = value.values() if isinstance(value, Mapping) else value
    for item in items if isinstance(value, Mapping | tuple | list) else [value]:  # type: ignore[attr-defined]
        if item not in choices:
            allowed = " or ".join(map(described, choices))
            raise ValueError(f'"{attribute}" must be {allowed}, not {described(item)}')
