"""Rolls and draws for a rule, and keeps a line for each."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from random import Random
from typing import Any, TypeAlias, TypeVar, overload

from .decks import Deck
from .dice import CustomDie, Dice
from .effects import Action
from .entries import Entry
from .log_lines import LoggedEffect, LoggedRoll, RuleStep
from .rolling import draw_hand, roll_dice, roll_exploding, roll_pool
from .tables import Row, Table, rows_after
from .wanted import Wanted, WantedKind

T = TypeVar("T")
R = TypeVar("R", bound=Row)

DiceSource: TypeAlias = Random | Callable[[Wanted], object]
"""A generator, or a function that gives each real die and card."""


class Log:
    """Give it to a rule of `logged`, and then read its `lines`."""

    def __init__(self, source: DiceSource) -> None:
        self.source = source
        self.lines: list[LoggedRoll | LoggedEffect] = []
        self._path: tuple[RuleStep, ...] = ()
        self._round: int | None = None

    def __iter__(self) -> Iterator[LoggedRoll | LoggedEffect]:
        return iter(self.lines)

    def __str__(self) -> str:
        return "\n".join(map(str, self.lines))

    def at(self, rule: str, step: str = "") -> "Log":
        """The same log, which puts one more label on its lines."""
        return self._view((*self._path, RuleStep(rule, step, self._round)))

    def by(self, name: str) -> "Log":
        """The same log, for what an effect rolls. `name` is that of the effect's owner."""
        return self._view((*self._path[:-1], replace(self._path[-1], effect=name)))

    def _view(self, path: tuple[RuleStep, ...], round: int | None = None) -> "Log":
        view = Log(self.source)
        view.lines, view._path, view._round = self.lines, path, round
        return view

    def rounds(self, rule: Callable[..., T]) -> Callable[..., T]:
        """A rule for `repeat` to run, with its rounds numbered."""
        numbers = count(1)

        def one_round(state: object, /, **inputs: object) -> T:
            return rule(self._view(self._path, next(numbers)), state, **inputs)

        return one_round

    def dice(self, count: int, sides: int) -> int:
        return self._noted(_dice_text(count, sides), lambda rng: roll_dice(count, sides, rng))

    def pool(self, count: int, sides: int) -> tuple[int, ...]:
        return self._noted(_dice_text(count, sides), lambda rng: roll_pool(count, sides, rng))

    def explode(self, sides: int, depth: int) -> int:
        return self._noted(f"d{sides}!", lambda rng: roll_exploding(sides, depth, rng))

    @overload
    def roll(self, what: Dice) -> int: ...
    @overload
    def roll(self, what: CustomDie[T]) -> T: ...
    @overload
    def roll(self, what: Table[R], modifier: int | None = None) -> R: ...
    def roll(self, what: Dice | CustomDie[T] | Table[R], modifier: int | None = None) -> object:
        if not isinstance(what, Table):
            return self._noted(str(what), what.roll)
        # A table with no dice is refused for that by its own roll, whatever the modifier.
        table, added = what, what.checked_modifier(modifier) if what.dice else None
        text = f"{table.name}, {table.dice}{f'{added:+}' if added else ''}"
        return self._noted(text, lambda rng: table.roll(added, rng=rng))

    def roll_through(self, table: Table[Row], modifier: int | None = None) -> tuple[Row, ...]:
        """A row, followed by the rows of every table that its `then` leads to."""
        row = self.roll(table, modifier)
        return (row, *rows_after(row, self.roll))

    def draw(self, cards: Deck[T] | Iterable[T], count: int = 1) -> tuple[T, ...]:
        """A hand from a full deck, or from any cards. They stay as they are."""
        pile = cards if isinstance(cards, Sequence) else tuple(cards)
        text = f"draw {count} from {cards.name if isinstance(cards, Deck) else len(pile)}"
        return self._noted(text, lambda rng: draw_hand(pile, count, rng))

    def effect(
        self, owner: object, name: str, moment: str, action: Action, before: object, after: T
    ) -> T:
        # A keyword prints with its value, and a changed copy of an entry may have a new name.
        name = str(owner) if isinstance(owner, Entry) else name
        new = None if action == "reroll" else after
        self.lines.append(LoggedEffect(self._path, owner, name, moment, action, before, new))
        return after

    def _noted(self, text: str, roll: Callable[[Random], T]) -> T:
        rng = _OneRoll(self, self._path, text)
        value = roll(rng)
        if rng.faces:
            self.lines.append(LoggedRoll(self._path, text, tuple(rng.faces), value))
        return value


def _dice_text(count: int, sides: int) -> str:
    return f"d{sides}" if count == 1 else f"{count}d{sides}"


class _OneRoll(Random):
    """Stands in for `rng` in the code that plain rules use, so a seed gives the same dice."""

    def __init__(self, log: Log, path: tuple[RuleStep, ...], text: str) -> None:
        self._source, self._lines, self._path, self._text = log.source, log.lines, path, text
        self.faces: list[object] = []

    def randint(self, a: int, b: int) -> int:
        if isinstance(source := self._source, Random):
            return self._kept(source.randint(a, b))
        return self._kept(a + self._asked(source, "die", range(a, b + 1)))

    def choice(self, seq: Any) -> Any:
        if isinstance(source := self._source, Random):
            return self._kept(source.choice(seq))
        return self._kept(seq[self._asked(source, "custom_die", seq)])

    def sample(self, population: Sequence[T], k: int, *, counts: object = None) -> list[T]:
        if isinstance(source := self._source, Random):
            return [self._kept(card) for card in source.sample(population, k)]
        left = list(population)
        return [self._kept(left.pop(self._asked(source, "card", tuple(left)))) for _ in range(k)]

    def _asked(
        self, ask: Callable[[Wanted], object], kind: WantedKind, options: Sequence[object]
    ) -> int:
        """The position of the answer among the options."""
        effects: list[LoggedEffect] = []
        for line in () if self.faces else reversed(self._lines):
            if not isinstance(line, LoggedEffect):
                break
            effects.insert(0, line)
        wanted = Wanted(self._path, self._text, kind, options, (*self.faces,), (*effects,))
        return wanted.position(ask(wanted))

    def _kept(self, face: T) -> T:
        self.faces.append(face)
        return face
