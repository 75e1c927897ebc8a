"""What the copies of one piece have in common, and what each side of one shows."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, Self

from rulewright import limits
from rulewright.diagnostics import Diagnostic, Fault, did_you_mean
from rulewright.emit.present.board_spaces import Board, board_of, check_track_lengths, natural_size
from rulewright.emit.present.colours import read_colour
from rulewright.emit.present.expansion import Additions
from rulewright.emit.present.piece_outlines import HEX_HEIGHT, Outline, Point
from rulewright.emit.present.piece_values import PieceValues
from rulewright.emit.present.units import INCH, MM
from rulewright.frozen import frozen
from rulewright.model.core_kinds import PIECE
from rulewright.model.folder import IMAGE_SUFFIXES, own_templates
from rulewright.model.game import Game
from rulewright.model.icons import Icons
from rulewright.model.lengths import read_length, read_sides
from rulewright.model.pieces import Piece, PieceBack, copies_of
from rulewright.regex import regex
from rulewright.runtime.entries import Entry

Subject = Entry | int | str
"""What one piece stands for: a thing that `for` gave, or else the piece's own entry."""

_SHORTEST = 8
"""In millimetres."""
_STANDEE, _STANDEE_WIDTH = (25 * MM, 40 * MM), 0.625
_RULERS = {"in": (6 * INCH, INCH), "cm": (150 * MM, 25 * MM)}
_FILE_NAME = regex(r"[\w-]{1,100}")


class PieceSide(NamedTuple):
    words: str | None = None
    icon: str | None = None
    number: str | None = None
    image: str | None = None
    colour: str | None = None
    needs_words: bool = True
    """If not, they are left off where there is no room."""
    is_front: bool = False
    """It has the piece's template, spaces and scale."""


@frozen(eq=False)
class PieceDesign:
    values: PieceValues
    outline: Outline
    """Of one side. A standee's feet are not part of it."""
    board: Board | None
    template: str
    counts: Mapping[Subject, int]
    """The copies of each distinct piece."""

    @classmethod
    def of(cls, game: Game, piece: Piece, icons: Icons) -> Self:
        """Raises a Fault."""
        values = PieceValues(game, piece, icons)
        if not _FILE_NAME.fullmatch(piece.id):
            message, hint = f'the id "{piece.id}" cannot name a file', "use letters, digits and _"
            raise Fault.at(values.place("id"), "bad-id", message, hint)
        if piece.ruler and (piece.grid or piece.tracks or piece.shape in ("hex", "standee")):
            message = "a ruler is a rectangle or a round piece, with no grid or track"
            raise Fault.at(values.place("ruler"), "bad-piece", message)
        check_track_lengths(values)
        is_named = piece.named if piece.named is not None else not piece.image
        has_title = bool(piece.label or is_named or piece.for_ or piece.icon or piece.number)
        outline = _outline(values, has_title)
        board = board_of(values, outline, has_title) if piece.grid or piece.tracks else None
        return cls(values, outline, board, _template(values), copies_of(piece))

    @property
    def piece(self) -> Piece:
        return self.values.piece

    def added(self, additions: Additions) -> Self:
        """With only the copies that the owner of an expansion's base lacks."""
        return replace(self, counts=additions.pieces_of(self.piece))

    def front(self, subject: Subject) -> PieceSide:
        """Raises a Fault."""
        piece, values = self.piece, self.values
        icon, colour = values.icon("icon", piece.icon), values.colour("colour", piece.colour)
        name, number, image, is_distinct = piece.name, piece.number, piece.image, True
        if isinstance(subject, int):
            number = str(subject)
        elif isinstance(subject, str):
            name, is_distinct = subject, False
        elif subject is not piece:
            # The piece's own icon and image are for the entries that have neither.
            own_icon, own_colour = (getattr(subject, key, None) for key in ("icon", "colour"))
            own_icon = own_icon if isinstance(own_icon, str) and own_icon in values.icons else None
            name, is_distinct = subject.name, bool(subject.image or own_icon)
            if is_distinct:
                image, icon = subject.image, None if subject.image else values.icon("for", own_icon)
            if isinstance(own_colour, str) and read_colour(own_colour):
                colour = colour or own_colour
        is_plain_art = image and name == piece.name and piece.shape != "standee"
        is_named = piece.named if piece.named is not None else not is_plain_art
        is_needed = piece.label or piece.named or not (is_distinct and (icon or number or image))
        words = piece.label or (name if is_named else None)
        return PieceSide(words, icon, number, image, colour, bool(is_needed), is_front=True)

    def back(self, subject: Subject) -> PieceSide | None:
        """Raises a Fault."""
        back, values, front = self.piece.back, self.values, self.front(subject)
        if isinstance(back, PieceBack):
            colour = values.colour("back", back.colour) or front.colour
            side = PieceSide(back.text, values.icon("back", back.icon), back.number, back.image)
            return (side if any(side[:4]) else front)._replace(colour=colour)
        if not (typed := (back or "").strip()):
            return front if self.piece.shape == "standee" else None
        if typed.lower() == "same":
            return front
        if typed.lower().endswith(IMAGE_SUFFIXES):
            folder = values.game.folder
            path = folder.name_of(folder.locate(typed, values.place("back")))
            return PieceSide(image=path, colour=front.colour)
        return PieceSide(values.prose("back", typed), colour=front.colour)


def piece_designs(game: Game) -> list[PieceDesign]:
    """Every piece of a game, checked as far as can be without layout. Raises a Fault."""
    if not (pieces := game.entries_of(PIECE)):
        return []
    designs, icons, total = [], game.folder.icons(), 0
    found: list[Diagnostic] = []
    for piece in pieces:
        try:
            designs.append(design := PieceDesign.of(game, piece, icons))
            before, total = total, total + sum(design.counts.values())
            if total > limits.PIECES >= before:
                message = f"this makes {total:,} pieces, and the limit is {limits.PIECES:,}"
                raise Fault.at(design.values.place("count"), "limit", message)
            for subject in design.counts if total <= limits.PIECES else ():
                design.back(subject)
        except Fault as fault:
            found += fault.diagnostics
    if found:
        raise Fault.of(found)
    return designs


def _outline(values: PieceValues, has_title: bool) -> Outline:
    piece = values.piece
    width, height = _typed_size(values, piece.size) if piece.size else _usual(values, has_title)
    shorter, longer = sorted(round(side / MM, 3) for side in (width, height))
    if shorter < _SHORTEST or longer > limits.PIECE_MILLIMETRES:
        size = piece.size or f"{width / MM:.0f}x{height / MM:.0f}mm"
        message = f"a piece of {size} is too {'small' if shorter < _SHORTEST else 'large'} to print"
        hint = f"its sides can be from {_SHORTEST}mm to {limits.PIECE_MILLIMETRES:,}mm"
        code = "bad-size" if shorter < _SHORTEST else "limit"
        raise Fault.at(values.place("size"), code, message, hint)
    if piece.shape == "hex":
        return Outline("hex", width, width * HEX_HEIGHT)
    if piece.ruler:
        width, height = max(width, height), min(width, height)
    return Outline("round" if piece.shape == "round" else "rectangle", width, height)


def _usual(values: PieceValues, has_title: bool) -> Point:
    piece = values.piece
    if piece.grid or piece.tracks:
        return natural_size(values, has_title)
    if piece.ruler:
        length, breadth = _RULERS[piece.ruler]
        return length, length if piece.shape == "round" else breadth
    return _STANDEE if piece.shape == "standee" else (INCH, INCH)


def _typed_size(values: PieceValues, typed: str) -> Point:
    piece = values.piece
    if (length := read_length(typed)) is not None:
        if piece.ruler and piece.shape == "rectangle":
            return length, min(_RULERS[piece.ruler][1], length)
        if piece.shape == "standee":
            return max(length * _STANDEE_WIDTH, _SHORTEST * MM), length
        return length, length
    if (sides := read_sides(typed)) and piece.shape != "hex":
        return sides
    hint = "give a length such as 1in, or a width and height such as 20x35mm"
    if piece.shape == "hex":
        hint = "give one length with a unit, from point to point, such as 2in"
    raise Fault.at(values.place("size"), "bad-size", f'"{typed}" is not a size of piece', hint)


def _template(values: PieceValues) -> str:
    if not (typed := values.piece.template):
        return "piece/default.html"
    name = typed.removeprefix("templates/").removesuffix(".html")
    own = [one.removeprefix("templates/") for one in own_templates(values.game.folder, ".html")]
    known = [one for one in (*own, "card/default.html") if one.startswith(("piece/", "card/"))]
    for path in (f"piece/{name}.html", f"card/{name}.html", f"{name}.html"):
        if path in known:
            return path
    hint = did_you_mean(name, (one.partition("/")[2].removesuffix(".html") for one in known))
    message = f'there is no "templates/piece/{name.removeprefix("piece/")}.html"'
    raise Fault.at(values.place("template"), "missing-file", message, hint)
