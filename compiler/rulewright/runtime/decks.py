"""Decks to shuffle and draw from."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from .entries import Entry

C_co = TypeVar("C_co", covariant=True)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Deck(Entry, Generic[C_co]):
    """`cards` holds each card as often as its `count`. A deck never changes."""

    cards: tuple[C_co, ...]

    def shuffled(self, rng: Random) -> list[C_co]:
        """A new list of the cards in random order, to `pop` cards from."""
        cards = list(self.cards)
        rng.shuffle(cards)
        return cards

    def draw(self, count: int = 1, *, rng: Random) -> tuple[C_co, ...]:
        """A hand from the full deck, without replacement."""
        if not 0 <= count <= len(self.cards):
            raise ValueError(f'cannot draw {count} from the {len(self.cards)} of "{self.name}"')
        return tuple(rng.sample(self.cards, count))

    def __iter__(self) -> Iterator[C_co]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)
