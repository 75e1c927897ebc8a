"""The faces of some cards of a deck, made once for each distinct card."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from rulewright.diagnostics import Diagnostic, Fault, Outcome
from rulewright.emit.html.cards.faces import Face, FaceMaker
from rulewright.emit.present.deck_design import Design, own_back
from rulewright.emit.present.expansion import first_printing
from rulewright.emit.present.themes import Look, Looks
from rulewright.frozen import frozen


class Card(NamedTuple):
    value: object
    """The entry or record."""
    front: Face
    back: Face | None
    name: str
    """For where only text can go."""


@frozen
class DeckCards:
    maker: FaceMaker
    design: Design
    values: Sequence[object]
    """The entries or records, repeated for each copy."""

    @cached_property
    def has_backs(self) -> bool:
        own = (own_back(self.maker.game, value, self.design.owner) for value in self._distinct)
        return self.design.back is not None or any(own)

    def cards(
        self, with_backs: bool, each: Callable[[Card], None] = lambda _: None
    ) -> Outcome[list[Card]]:
        """`each` is given each distinct card once it is made. Cards at fault are left out."""
        made: dict[int, Card] = {}
        faults: list[Diagnostic] = []
        look = self.shared_look if with_backs else None
        for value in self._distinct:
            try:
                front = self.maker.front(self.design, value)
                back = self.maker.back(self.design, value, look) if look else None
            except Fault as fault:
                faults += fault.diagnostics
                # Every other card would spend as long to reach the same limit.
                if any(found.code == "limit" for found in fault.diagnostics):
                    break
                continue
            made[id(value)] = Card(
                value, front, back, self.maker.templates.typesetter.text(front.name)
            )
            each(made[id(value)])
        cards = [made[id(value)] for value in self.values if id(value) in made]
        return Outcome(cards, tuple(dict.fromkeys(faults)))

    def icon_credits(self, cards: Iterable[Card]) -> list[str]:
        """What must be printed wherever these cards are."""
        faces = {face.html for card in cards for face in (card.front, card.back) if face}
        return self.maker.templates.icon_credits(faces)

    @property
    def _distinct(self) -> list[object]:
        return list({id(value): value for value in self.values}.values())

    @cached_property
    def shared_look(self) -> Look:
        """A back must not give its card away, so it has a faction's colours only if all do."""
        game, owner = first_printing(self.maker.game, self.design.owner)
        looks = self.maker.templates.looks if game is self.maker.game else Looks(game)
        around = looks.of(owner)
        everything = getattr(owner, "cards", None) or self.values
        found = {looks.of(value, around) for value in {id(one): one for one in everything}.values()}
        return found.pop() if len(found) == 1 else around
