"""What a deck's `box` asks for, and the size of box that follows."""

from bisect import bisect_left
from typing import Self

from rulewright.diagnostics import Fault, Span
from rulewright.emit.present.box_nets import Inside, Net, nets_for
from rulewright.emit.present.deck_design import Design
from rulewright.emit.present.units import MM, PAPERS
from rulewright.frozen import frozen
from rulewright.model.game import Game
from rulewright.model.lengths import read_length
from rulewright.model.printing import DeckBox

_CARD, _SLEEVE = 0.32 * MM, 0.28 * MM
"""Thicknesses: of card of about 300 gsm, and of both sides of a sleeve."""
_SLEEVE_BORDER = 3.5 * MM
_CLEARANCE = 1.5 * MM
"""In each direction, for the box's own flaps and for cards that were cut by hand."""
_SHALLOWEST = 7 * MM
"""A narrower side is too hard to fold and glue."""
_THINNEST, _THICKEST = 0.05 * MM, 5 * MM


@frozen
class BoxDesign:
    cards: Design
    choices: DeckBox
    thickness: float
    span: Span

    @classmethod
    def of(cls, game: Game, cards: Design, is_folded: bool = False) -> Self | None:
        """None if the deck has no box. A folded card has two layers. Raises a Fault."""
        deck = cards.owner
        # A game's own field of this name means something else.
        if "box" in game.shape_of(deck).by_key or not (typed := getattr(deck, "box", None)):
            return None
        choices = typed if isinstance(typed, DeckBox) else DeckBox()
        span = game.origins[deck].of("box")
        thickness = (2 * _CARD if is_folded else _CARD) + (_SLEEVE if choices.sleeved else 0)
        if choices.thickness is not None:
            thickness = read_length(choices.thickness) or 0
            if not _THINNEST <= thickness <= _THICKEST:
                message = f'"{choices.thickness}" is not the thickness of a card'
                hint = "give that of one card, from 0.05mm to 5mm, with its unit"
                raise Fault.at(span, "bad-size", message, hint)
        return cls(cards, choices, thickness, span)

    def inside(self, count: int) -> Inside:
        """A box stands on its short side, whichever way its cards are read."""
        spare = _CLEARANCE + (_SLEEVE_BORDER if self.choices.sleeved else 0)
        depth = max(count * self.thickness + _CLEARANCE, _SHALLOWEST)
        return Inside(min(self.cards.size) + spare, max(self.cards.size) + spare, depth)

    def nets(self, count: int, paper: str) -> list[Net]:
        """Raises a Fault if even half of the box is too large for the paper."""

        def nets_of(cards: int) -> list[Net]:
            return nets_for(self.inside(cards), PAPERS[paper])

        if nets := nets_of(count):
            return nets
        most = bisect_left(range(1, count), True, key=lambda cards: not nets_of(cards))
        message = (
            f'a box for the {count:,} cards of "{self.cards.owner.name}" does not fit '
            f"{paper.title()} paper, even in two parts"
        )
        hint = f"the largest holds {most:,}: split the deck, and give each part a box"
        too_large = 'these cards are too large for any box: make them smaller, or remove "box"'
        raise Fault.at(self.span, "bad-size", message, hint if most else too_large)
