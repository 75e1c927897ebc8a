"""The makers of one game's faces. Its sheets, books and site share them, so each is made once."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from rulewright.emit.html.cards.faces import FaceMaker
from rulewright.frozen import frozen
from rulewright.model.game import Game

if TYPE_CHECKING:
    from rulewright.emit.html.pieces import PieceMaker
    from rulewright.emit.present.piece_design import PieceDesign


@frozen
class FaceMakers:
    game: Game
    low_ink: bool = False
    stamp: str = ""

    @cached_property
    def cards(self) -> FaceMaker:
        return FaceMaker(self.game, self.low_ink)

    @cached_property
    def pieces(self) -> PieceMaker:
        from rulewright.emit.html.pieces import PieceMaker

        return PieceMaker(self.game, self.low_ink, self.stamp)

    @cached_property
    def piece_designs(self) -> list[PieceDesign]:
        """Raises a Fault."""
        from rulewright.emit.present.piece_design import piece_designs

        return piece_designs(self.game)
