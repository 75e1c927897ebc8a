"""A real die or card that a rule is waiting for, and the check of the answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from typing import Literal, TypeAlias

from .entries import Entry
from .log_lines import Labelled
from .wording import listed, show

WantedKind: TypeAlias = Literal["die", "custom_die", "card"]

_MOST_LISTED = 12
_ZERO_IS_HIGHEST = {10: "0", 100: "00"}
"""What the highest face of these dice is printed as."""


class WrongAnswer(ValueError):
    """The die has no such face, or the card is not among those left."""


@dataclass(frozen=True)
class Wanted(Labelled):
    text: str
    """The roll or draw that it is part of, such as `2d6`."""
    kind: WantedKind
    options: Sequence[object]
    """Every face of the die, or every card left, with copies."""
    so_far: tuple[object, ...]
    """The earlier dice or cards of the same roll or draw."""

    @property
    def sides(self) -> int | None:
        return None if self.kind == "card" else len(self.options)

    @cached_property
    def choices(self) -> dict[str, object]:
        """Each different option, under a name that no other has."""
        named: dict[str, object] = {}
        for option in dict.fromkeys(self.options):
            name = " ".join(show(option).split()) or "blank"
            if name in named:
                name += f" ({option.id if isinstance(option, Entry) else len(named) + 1})"
            named[name] = option
        return named

    def checked(self, answer: object) -> object:
        """The option that an answer is or, as text, names. Raises WrongAnswer."""
        if isinstance(answer, str):
            return self._typed(answer)
        # Python takes True for 1, but no die shows it.
        if answer in self.options:
            option = self.options[self.options.index(answer)]
            if isinstance(option, bool) == isinstance(answer, bool):
                return option
        raise self._wrong(show(answer))

    def _typed(self, answer: str) -> object:
        text = " ".join(answer.split())
        if self.kind == "die":
            if text == _ZERO_IS_HIGHEST.get(len(self.options)):
                return len(self.options)
        elif text in self.choices:
            return self.choices[text]
        elif answer in self.options:
            return answer
        elif found := self._named(text.casefold()):
            if len(found) > 1:
                raise WrongAnswer(f'"{text}" could be {listed(found, last=" or ")}')
            return self.choices[found[0]]
        try:
            number = int(text.replace("−", "-"))
        except ValueError:
            raise self._wrong(text) from None
        return self.checked(number)

    def _named(self, text: str) -> list[str]:
        return [
            name
            for name, option in self.choices.items()
            if text == name.casefold()
            or (isinstance(option, Entry) and text == option.id.casefold())
        ]

    def _wrong(self, text: str) -> WrongAnswer:
        if self.kind == "die":
            return WrongAnswer(f'a d{self.sides} shows 1 to {self.sides}, not "{text}"')
        among = "among the cards left" if self.kind == "card" else f"a face of {self.text}"
        near = get_close_matches(text, self.choices)
        hint = f"did you mean {listed(near, last=' or ')}?" if near else f"give {self._offer()}"
        return WrongAnswer(f'"{text}" is not {among}; {hint}')

    def _offer(self) -> str:
        if self.kind == "die":
            return f"1 to {self.sides}"
        names = list(self.choices)
        if len(names) > _MOST_LISTED:
            names[3:] = [f"one of {len(names) - 3} others"]
        return listed(names, last=" or ")

    def __str__(self) -> str:
        is_alone = self.kind == "custom_die" or self.text == f"d{self.sides}"
        which = "" if is_alone else f", {self.kind} {len(self.so_far) + 1}"
        return self._labelled(f"{self.text}{which} ({self._offer()})")
