"""What an entry holds for its `effects` and for its `x-rule` fields.

The code for both is in `rules.py` and `odds.py`, which find it by `key`.
"""

from dataclasses import dataclass
from typing import Any

DEFAULT: Any = ...
"""In a method, stands for the default that the `x-rule` gives an input."""


@dataclass(frozen=True, slots=True)
class Effect:
    key: str
    when: str
    """The moment."""
    text: str = ""
    """What it does, such as "if face == 1: reroll face"."""

    def __str__(self) -> str:
        return self.text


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
