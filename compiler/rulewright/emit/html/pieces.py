"""The faces of pieces, which are made, fitted and cached as those of cards are."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from html import unescape
from typing import NamedTuple

from rulewright import limits
from rulewright.emit.html.cards.faces import Face, FaceMaker
from rulewright.emit.html.cards.in_set import InSet
from rulewright.emit.html.css.stylesheets import Style, style_of
from rulewright.emit.present.card_sizes import SMALLEST_TEXT, Size
from rulewright.emit.present.deck_design import CENTRED, Design, framing_of
from rulewright.emit.present.letter_widths import width_in_ems
from rulewright.emit.present.piece_contents import (
    LONG_WORDS,
    Contents,
    Placed,
    arranged,
    caption,
    fitted,
)
from rulewright.emit.present.piece_design import PieceDesign, PieceSide, Subject
from rulewright.emit.present.piece_drawings import (
    Drawing,
    board_drawing,
    piece_colours,
    ruler_drawing,
)
from rulewright.emit.present.piece_outlines import Box, Outline, Point, svg_path
from rulewright.emit.present.sorted_fields import parts_of
from rulewright.emit.present.themes import Look
from rulewright.emit.present.units import MM
from rulewright.emit.present.value_text import with_minus
from rulewright.model.game import Game
from rulewright.runtime.entries import Entry
from rulewright.runtime.translated import printed

_PICTURE, _TAG = re.compile(r"<svg.*?</svg>|<img[^>]*>"), re.compile("<[^>]*>")
_STAMP_HEIGHT, _SMALLEST_STAMPED = 8, 22 * MM
_MAT = 100 * MM
"""A piece with no shorter side than this is pale, with its name at the top."""


class PieceFaces(NamedTuple):
    """One distinct piece."""

    design: PieceDesign
    subject: Subject
    name: str
    """For where only text can go."""
    copies: int
    front: Face
    back: Face | None
    ground: str
    """The colour of a standee's feet, as `#rrggbb`."""

    @property
    def sides(self) -> list[Face]:
        return [self.front, self.back] if self.back else [self.front]


class PieceMaker(FaceMaker):
    """A face is the box around the outline, with a card's bleed. Its methods raise Faults."""

    most_characters = limits.TEMPLATE_CHARACTERS

    def __init__(self, game: Game, low_ink: bool = False, stamp: str = "") -> None:
        super().__init__(game, low_ink)
        self.stamp = stamp
        self._has_file = cache(game.folder.has)
        self._pieces: dict[tuple[Entry, Subject], PieceFaces] = {}

    def pieces(self, design: PieceDesign) -> Iterator[PieceFaces]:
        for subject, count in design.counts.items():
            if (key := (design.piece, subject)) not in self._pieces:
                self._pieces[key] = self._piece(design, subject)
            yield self._pieces[key]._replace(design=design, copies=count)

    def _piece(self, design: PieceDesign, subject: Subject) -> PieceFaces:
        stamp = "" if self.has_own_template(design) else self.stamp
        piece, front, back = design.piece, design.front(subject), design.back(subject)
        name = subject.name if isinstance(subject, Entry) else printed(subject)
        name = piece.name if subject is piece else f"{piece.name}: {name}"
        # A back of its own must not give its piece away, so it has no entry's colours.
        is_shared = back is not None and not back.is_front
        if back and is_shared and piece.for_ and back.colour == front.colour:
            back = back._replace(colour=piece.colour)
        look = self._look(design, subject, front)
        maker, on_back = (self._maker_of_backs(piece), piece) if is_shared else (self, subject)
        return PieceFaces(
            design,
            subject,
            self.templates.typesetter.text(name),
            design.counts[subject],
            self._side(design, subject, front, name, stamp),
            maker._side(design, on_back, back, name) if back else None,
            piece_colours(look, False, self.low_ink)["ground"],
        )

    def has_own_template(self, design: PieceDesign) -> bool:
        """If so, no room is kept for the stamp, as we cannot tell where its words will be."""
        return bool(design.piece.template) or self._has_file(f"templates/{design.template}")

    def _style_of(self, design: str) -> Style:
        return self._style

    @cached_property
    def _style(self) -> Style:
        guard = ["card/guard.css"] if self._is_customised else []
        return style_of(self.game, "card/style.css", "piece/style.css", *guard)

    def _look(self, design: PieceDesign, subject: Subject, side: PieceSide) -> Look:
        looks = self.templates.looks
        look = looks.of(subject, looks.of(design.piece))
        return replace(look, primary=side.colour) if side.colour else look

    def _side(
        self, design: PieceDesign, subject: Subject, side: PieceSide, name: str, stamp: str = ""
    ) -> Face:
        piece, outline, views = design.piece, design.outline, self.templates.views
        entry = subject if isinstance(subject, Entry) else piece
        size = Size(outline.width, outline.height)
        as_card = Design(piece, size, "shrink", piece.art or "fill")
        framing = framing_of(self.game, as_card, piece, entry)
        look = self._look(design, subject, side)
        board, ruler = (design.board, piece.ruler) if side.is_front else (None, None)
        is_mat = min(size) >= _MAT and side.is_front and piece.shape != "standee"
        is_pale = bool(board or ruler or is_mat) and not side.colour
        colours = piece_colours(look, is_pale or bool(board and side.image), self.low_ink)
        words = views.inline(views.of(side.words))
        plain = unescape(_TAG.sub("", _PICTURE.sub("W", words).replace("<br", " <br")))
        number = with_minus(side.number or "")
        middle, rim = (size.width / 2, size.height / 2), min(max(0.055 * min(size), 1.1), 9)
        room = outline.grown(-rim - min(max(0.035 * min(size), 0.5), 9))
        stamp_box = _stamp_box(room, middle, stamp, at_foot=bool(board or ruler), whole=outline)
        window = _window(design, room, middle, is_exact=bool(board or ruler or is_mat))
        if stamp_box and not (board or ruler):
            room, middle = _below(stamp_box, room, middle)
        drawing, title = Drawing(), None
        if board:
            drawing = board_drawing(board, colours, self.low_ink, bool(side.image))
            title = board.title
        elif ruler:
            drawing, title = ruler_drawing(
                outline, ruler, views.words[f"unit_{ruler}"], colours["text"]
            )
        elif is_mat and len(plain) < 60 and not side.image:
            title = room.inside(middle)._replace(height=max(0.08 * room.height, 12 * MM))
        if is_heading := bool(board or ruler or title):
            at = _heading(title, f"{number} {plain}", side, bool(ruler))
        elif side.image:
            at = _on_picture(room, middle, plain, number, side)
            if at.words and piece.art == "fit":
                window = window._replace(height=max(at.words.box.top - 2 - window.top, 1))
        else:
            at = arranged(room, middle, plain, number, bool(side.icon), side.needs_words)
        is_own = self._is_customised or piece.template
        place = self.sets.place_of(entry, piece) if is_own else None
        return self._face(
            as_card,
            "piece/face.html",
            name,
            piece,
            look,
            ["piece", f"shape-{piece.shape}"],
            chosen=design.template if side.is_front else "piece/default.html",
            piece=views.of(piece),
            card=views.of(entry),
            p=parts_of(views, entry) if is_own else None,
            in_set=InSet.of(place) if place else None,
            framing="" if framing == CENTRED else framing.css,
            side=side._asdict()
            | {"words": words, "number": number, "is_long": len(plain) >= LONG_WORDS},
            colours=colours,
            at=at,
            is_heading=is_heading,
            drawing=drawing,
            rim=None if board or ruler else _rim(outline, rim),
            window=window,
            stamp=(stamp_box, stamp) if stamp_box else None,
        )


def _rim(outline: Outline, inset: float) -> tuple[str, float]:
    path = outline.grown(-inset).path((outline.width / 2, outline.height / 2))
    return svg_path(path), round(min(max(inset / 5, 0.4), 1.6), 2)


def _window(design: PieceDesign, room: Outline, middle: Point, is_exact: bool) -> Box:
    """Where the image goes. A token's runs a little past the cut, and a board's is true to size."""
    whole = Box(0, 0, design.outline.width, design.outline.height)
    if design.piece.art == "fit":
        return whole if is_exact and room.form == "rectangle" else room.inside(middle)
    return whole if is_exact else whole.inset(-MM)


def _heading(box: Box | None, words: str, side: PieceSide, is_small: bool) -> Contents:
    """One line, with any icon and number before the words."""
    if box is None or not (words.strip() or side.icon):
        return Contents()
    most = min(box.height * 0.85, 11) if is_small else box.height * 0.85
    placed = fitted(box, f"{'WW' if side.icon else ''}{words.strip()}", most)
    if placed.size < SMALLEST_TEXT and is_small and not side.needs_words:
        return Contents()
    return Contents(None, Placed(box, max(placed.size, SMALLEST_TEXT)))


def _on_picture(room: Outline, middle: Point, words: str, number: str, side: PieceSide) -> Contents:
    """Words go in a band at the foot, and a mark on a plate above them."""
    below = caption(room, middle, words, side.needs_words) if words else None
    if not (number or side.icon):
        return Contents(None, below)
    size = max(min(0.3 * room.height, 0.9 * room.width / (len(number) + 2)), SMALLEST_TEXT)
    top = room.inside(middle).top if below else middle[1] - 0.65 * size
    return Contents(
        Placed(Box(middle[0] - room.width / 2, top, room.width, 1.3 * size), size), below
    )


def _below(stamp: Box, room: Outline, middle: Point) -> tuple[Outline, Point]:
    lost = stamp.top + stamp.height + 1 - (middle[1] - room.height / 2)
    is_rectangle = room.form == "rectangle"
    smaller = room._replace(height=room.height - lost) if is_rectangle else room.grown(-lost / 2)
    return smaller, (middle[0], middle[1] + lost / 2)


def _stamp_box(
    room: Outline, middle: Point, stamp: str, at_foot: bool, whole: Outline
) -> Box | None:
    """None on a piece that is too small for it. The margin of every sheet has it anyway."""
    if not stamp or min(whole.width, whole.height) < _SMALLEST_STAMPED:
        return None
    width = SMALLEST_TEXT * 1.1 * width_in_ems(stamp) + 4
    room = whole.grown(-3) if at_foot else room
    for down in range(max(int(0.18 * room.height), 1)):
        if room.width_at(reach := room.height / 2 - down) >= width:
            if not at_foot:
                return Box(middle[0] - width / 2, middle[1] - reach, width, _STAMP_HEIGHT)
            left = middle[0] + room.width_at(reach) / 2 - width
            return Box(left, middle[1] + reach - _STAMP_HEIGHT, width, _STAMP_HEIGHT)
    return None
