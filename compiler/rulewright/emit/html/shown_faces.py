"""The real face of one card or piece, for a book or a web page to show."""

from functools import cache, cached_property
from typing import Any

from rulewright.diagnostics import Fault
from rulewright.emit.html.cards.deck_cards import DeckCards
from rulewright.emit.html.cards.faces import Face
from rulewright.emit.html.face_makers import FaceMakers
from rulewright.emit.html.pieces import PieceFaces
from rulewright.emit.present.components import Component, Components
from rulewright.emit.present.deck_design import Design
from rulewright.emit.present.expansion import Additions
from rulewright.emit.present.piece_design import PieceDesign
from rulewright.emit.present.piece_outlines import Outline
from rulewright.frozen import frozen
from rulewright.model.pieces import Piece
from rulewright.model.placement import FaceChoice
from rulewright.runtime.entries import Entry


@frozen(eq=False)
class ShownFace:
    component: Component
    face: Face
    outline: Outline
    is_back: bool

    @property
    def is_card(self) -> bool:
        return not isinstance(self.component.owner, Piece)


class FaceFinder:
    """It makes the very faces that go on the sheets. Its methods raise Faults."""

    def __init__(self, makers: FaceMakers, additions: Additions | None = None) -> None:
        self.makers, self.low_ink = makers, makers.low_ink
        self.game = game = makers.game
        self.components = Components(game)
        self.in_box = Components(game, additions) if additions else self.components
        self.deck = cache(self._deck)
        self._pieces = cache(self._pieces_of)

    def chosen(self, entry: Entry, choice: FaceChoice) -> ShownFace:
        """What `![[kind:id]]{face}` shows."""
        component = self.components.chosen(entry, choice)
        if shown := self.back(component) if choice.is_back else self.front(component):
            return shown
        message = f'"{entry.name}" has no back'
        hint = f'give "{component.owner.name}" a "back", or remove that word here'
        raise Fault.at(choice.span, "no-face", message, hint)

    def front(self, component: Component) -> ShownFace:
        if isinstance(component.owner, Piece):
            piece = self._pieces(component.owner)[component.value]
            return ShownFace(component, piece.front, piece.design.outline, False)
        deck = self.deck(component.owner)
        face = deck.maker.front(deck.design, component.value)
        return ShownFace(component, face, Outline("rectangle", *deck.design.size), False)

    def back(self, component: Component) -> ShownFace | None:
        if isinstance(component.owner, Piece):
            piece = self._pieces(component.owner)[component.value]
            back = piece.back
            return ShownFace(component, back, piece.design.outline, True) if back else None
        if not (deck := self.deck(component.owner)).has_backs:
            return None
        face = deck.maker.back(deck.design, component.value, deck.shared_look)
        return ShownFace(component, face, Outline("rectangle", *deck.design.size), True)

    @cached_property
    def piece_designs(self) -> dict[Entry, PieceDesign]:
        return {one.piece: one for one in self.makers.piece_designs if one.counts}

    def _deck(self, deck: Any) -> DeckCards:
        return DeckCards(self.makers.cards, Design.of(self.game, deck), deck.cards)

    def _pieces_of(self, piece: Entry) -> dict[object, PieceFaces]:
        return {one.subject: one for one in self.makers.pieces.pieces(self.piece_designs[piece])}
