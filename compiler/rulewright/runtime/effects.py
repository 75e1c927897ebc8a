"""What an entry holds for its `effects` and for its `x-rule` fields.

The code for both is in `rules.py` and `odds.py`, which find it by `key`.
"""

from collections.abc import Callable, Mapping
from dataclasses import astuple, dataclass
from typing import Any, TypeVar, final

T = TypeVar("T")

DEFAULT: Any = ...
"""In a method, stands for the default that the `x-rule` gives an input."""


_EFFECTS: dict[tuple[str, ...], "Effect"] = {}


@final
@dataclass(frozen=True, slots=True, eq=False)
class Effect:
    """Equal effects are one object, even once unpickled, so they are quick to look up."""

    key: str
    when: str
    """The moment."""
    text: str = ""
    """What it does, such as "if face == 1: reroll face"."""

    def __new__(cls, key: str, when: str, text: str = "") -> "Effect":
        return _EFFECTS.setdefault((key, when, text), object.__new__(cls))

    def __reduce__(self) -> tuple[Any, ...]:
        return Effect, astuple(self)

    def __str__(self) -> str:
        return self.text


class EffectTable(dict[tuple[Effect, ...], Callable[..., T] | None]):
    """The functions that change one step at one moment, given by their effects' keys.

    Index it by an owner's `effects`. That gives one function which applies all of them that are
    here, or None. `value_at` is the place of the step's value among a function's arguments.
    """

    def __init__(self, functions: Mapping[str, Callable[..., T]], value_at: int = 0) -> None:
        self._functions = functions
        self._value_at = value_at

    def __missing__(self, effects: tuple[Effect, ...]) -> Callable[..., T] | None:
        found = [self._functions[one.key] for one in effects if one.key in self._functions]

        def apply_all(*arguments: Any, **dice: Any) -> T:
            given = list(arguments)
            for function in found:
                given[self._value_at] = value = function(*given, **dice)
            return value

        self[effects] = apply_all if len(found) > 1 else next(iter(found), None)
        return self[effects]


@dataclass(frozen=True, slots=True)
class FieldRule:
    key: str
    text: str = ""
    """The expression, as typed."""

    def __str__(self) -> str:
        return self.text


def if_given(**inputs: Any) -> dict[str, Any]:
    """Leaves out an input that was not given, so that the rule uses its own default."""
    return {name: value for name, value in inputs.items() if value is not DEFAULT}
