"""Checks of the lengths, colours and icons that are typed for a piece."""

from rulewright.diagnostics import Fault, Snippet, Span
from rulewright.diagnostics.span import find_in
from rulewright.emit.present.colours import read_colour, unknown_colour
from rulewright.frozen import frozen
from rulewright.model.game import Game
from rulewright.model.icons import Icons
from rulewright.model.lengths import read_length
from rulewright.model.pieces import Piece


@frozen
class PieceValues:
    """Each method is given the key of the piece's field that holds the value, and may raise."""

    game: Game
    piece: Piece
    icons: Icons

    def place(self, key: str, typed: str = "") -> Span:
        span = self.game.origins[self.piece].of(key)
        return (find_in(span, typed) if typed else None) or span

    def prose(self, key: str, typed: str) -> str:
        return self.game.read_prose(Snippet.of(typed, self.place(key)))

    def length(self, key: str, typed: str | None) -> float | None:
        if typed and not (length := read_length(typed)):
            hint = "give a length with a unit, such as 20mm or 1in"
            raise Fault.at(self.place(key, typed), "bad-size", f'"{typed}" is not a length', hint)
        return length if typed else None

    def colour(self, key: str, typed: str | None) -> str | None:
        if typed and read_colour(typed) is None:
            raise Fault(unknown_colour(typed, self.place(key, typed)))
        return typed

    def icon(self, key: str, typed: str | None) -> str | None:
        if not typed:
            return None
        self.icons.check(name := typed.strip(": "), self.place(key, typed))
        return name
