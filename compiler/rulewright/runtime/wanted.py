"""A real die or card that a rule is waiting for, and the check of the answer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

from .entries import Entry
from .log_lines import Labelled, LoggedEffect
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
    effects: tuple[LoggedEffect, ...]
    """Those that have applied since the last die or card, such as the reason for a reroll."""

    @property
    def sides(self) -> int | None:
        return None if self.kind == "card" else len(self.options)

    @cached_property
    def choices(self) -> dict[str, object]:
        """Each different option, under a name that no other has."""
        names = {option: _name(option) for option in self.options}
        sharing = Counter(names.values())
        choices: dict[str, object] = {}
        for number, (option, name) in enumerate(names.items(), 1):
            with_id = f"{name} ({getattr(option, 'id', number)})"
            longer = f"{name} ({number})" if with_id in choices else with_id
            choices[longer if sharing[name] > 1 else name] = option
        return choices

    def checked(self, answer: object) -> object:
        """The option that an answer is or, as text, names. Raises WrongAnswer."""
        return self.options[self.position(answer)]

    def position(self, answer: object) -> int:
        if isinstance(answer, str) and (self.kind == "die" or answer not in self.options):
            answer = self._typed(answer)
        # Two different cards can be equal, as a keyword is with and without its value.
        for at, option in enumerate(self.options if self.kind == "card" else ()):
            if option is answer:
                return at
        if answer in self.options:
            at = self.options.index(answer)
            # Python takes True for 1, but no die shows it.
            if isinstance(self.options[at], bool) == isinstance(answer, bool):
                return at
        raise self._wrong(show(answer))

    def _typed(self, answer: str) -> object:
        text = " ".join(answer.split())
        if self.kind == "die":
            if text == _ZERO_IS_HIGHEST.get(len(self.options)):
                return len(self.options)
        elif text in self.choices:
            return self.choices[text]
        elif found := self._named(text):
            if len(found) > 1:
                raise WrongAnswer(f'"{text}" could be {listed(found, last=" or ")}')
            return self.choices[found[0]]
        try:
            return int(text.replace("−", "-"))
        except ValueError:
            raise self._wrong(text) from None

    def _named(self, text: str) -> list[str]:
        def spellings(name: str, option: object) -> tuple[str, ...]:
            return name, _name(option), option.id if isinstance(option, Entry) else name

        return [
            name
            for name, option in self.choices.items()
            if text.casefold() in map(str.casefold, spellings(name, option))
        ]

    def _wrong(self, text: str) -> WrongAnswer:
        if self.kind == "die":
            return WrongAnswer(f'a d{self.sides} shows 1 to {self.sides}, not "{text}"')
        from difflib import get_close_matches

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


def _name(option: object) -> str:
    return " ".join(show(option).split()) or "blank"
