"""What an entry holds for its `effects` and for its `x-rule` fields.

The code for both is in `rules.py` and `odds.py`, which find it by `key`.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import astuple, dataclass
from functools import partial
from typing import Any, Literal, TypeAlias, TypeVar, final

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


EffectTable: TypeAlias = Mapping[tuple[Effect, ...], Callable[..., T] | None]


def effect_table(functions: Mapping[str, Callable[..., T]], value_at: int = 0) -> EffectTable[T]:
    """The functions that change one step at one moment, given by their effects' keys.

    Index it by an owner's `effects`. That gives one function which applies all of them that are
    here, or None. `value_at` is the place of the step's value among a function's arguments; the
    owner comes next.
    """

    def apply_each(found: list[Callable[..., T]], /, *arguments: Any, **dice: Any) -> T:
        given = list(arguments)
        for function in found:
            given[value_at] = function(*given, **dice)
        value: T = given[value_at]
        return value

    def first_use(*arguments: Any, **dice: Any) -> T:
        effects = arguments[value_at + 1].effects
        found = [functions[one.key] for one in effects if one.key in functions]
        table[effects] = partial(apply_each, found) if len(found) > 1 else next(iter(found), None)
        return apply_each(found, *arguments, **dice)

    # Python indexes a defaultdict faster than any subclass of dict that we could write.
    table: dict[tuple[Effect, ...], Callable[..., T] | None] = defaultdict(lambda: first_use)
    return table


Action: TypeAlias = Literal["reroll", "add", "set"]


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
