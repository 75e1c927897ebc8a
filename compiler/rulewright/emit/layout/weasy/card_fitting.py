"""Laying out a batch of faces, again and again where needed, until each fits or cannot."""

from dataclasses import dataclass, field
from html import escape
from typing import Any, NamedTuple
from xml.etree import ElementTree

from rulewright import limits
from rulewright.diagnostics.complaint import Complaint
from rulewright.emit.html.cards.batch_page import BatchPage, short_page
from rulewright.emit.layout.weasy.boxes import boxes_in
from rulewright.emit.layout.weasy.card_continuing import split
from rulewright.emit.layout.weasy.card_overflow import CardCheck, Overflow, faces_on
from rulewright.emit.layout.weasy.card_pages import give_each_a_page
from rulewright.emit.layout.weasy.card_shrinking import shrink
from rulewright.emit.layout.weasy.card_titles import draw_under_titles
from rulewright.emit.layout.weasy.engine import Engine
from rulewright.emit.layout.weasy.insides import (
    Box,
    ReplacedBox,
    children,
    page_box,
)
from rulewright.emit.layout.weasy.own_css import refused_on_faces
from rulewright.emit.present.card_sizes import SMALLEST_TEXT, Size
from rulewright.emit.present.units import PIXEL

_MOST_SHRINKS = 30
_NEARLY_ALL = 0.93
"""A card is not continued for its last line or two: its text is made a little smaller."""
_MOST = 0.66
"""The same, for cards that shrink first."""


class _LaidOut(NamedTuple):
    box: Box
    page: Any
    place: int
    """Its position in the stack of faces on that page."""


@dataclass(eq=False)
class _FittedCard:
    """A face, or one of the cards that it continues over."""

    html: str
    may_split: bool
    shrinks: int = 0
    laid: _LaidOut | None = None
    """Set once it fits, or once nothing more can be tried."""
    margin: float = 0


@dataclass
class _FaceFitting:
    cards: list[_FittedCard]
    misfit: tuple[str, str] | None = None
    """Why it cannot be printed (`wide`, `tall` or `endless`), and the words with no room."""
    waiting: list[_FittedCard] = field(default_factory=list)
    """The cards split off so far. They are laid out when the total for "2 of 3" is known."""


def fit(engine: Engine, batch: BatchPage, htmls: list[str]) -> tuple[bytes, list[dict[str, Any]]]:
    """A PDF with a page for each card, and for each face its cards' margins and its misfit."""
    faces = [_FaceFitting([_FittedCard(html, batch.overflow == "continue")]) for html in htmls]
    size = Size(batch.width, batch.height)
    while unfinished := [(face, one) for face in faces for one in face.cards if not one.laid]:
        opening = batch.opening
        # These are all laid out again in full, once their cards are numbered.
        if being_split := [(face, one) for face, one in unfinished if face.waiting]:
            unfinished, opening = being_split, opening + short_page(size)
        document = engine.lay_out(opening + "".join(one.html for _, one in unfinished))
        boxes = faces_on(page := document.pages[0])
        root = children(page_box(page))[0].element
        if engine.style.is_customised and (refused := list(refused_on_faces(root, engine.style))):
            engine.complaints.extend(refused)
            return b"", []
        if len(boxes) != len(unfinished):
            engine.complaints.append(_hidden())
            return b"", []
        for place, ((face, card), box) in enumerate(zip(unfinished, boxes, strict=True)):
            _check_card(engine, batch, face, card, _LaidOut(box, page, place))
    laid = [card.laid for face in faces for card in face.cards if card.laid]
    pages = list(dict.fromkeys(one.page for one in laid))
    wanted = [(pages.index(one.page), one.place) for one in laid]

    def finish(pdf: Any) -> None:
        give_each_a_page(pdf, wanted, size)
        if any(" titles-" in html for html in htmls):
            draw_under_titles(pdf)

    pdf = engine.write(document.copy(pages), finish, [one.box for one in laid])
    notes = [
        {
            "margins": [card.margin for card in face.cards],
            "images": [_images(card) for card in face.cards],
            "misfit": face.misfit,
        }
        for face in faces
    ]
    return pdf, notes


def _images(card: _FittedCard) -> list[tuple[object, ...]]:
    """Where its pictures and symbols are, which a PDF cannot tell the callouts in a book."""
    found: list[tuple[object, ...]] = []
    for box in boxes_in(card.laid.box) if card.laid and "<img" in card.html else ():
        if isinstance(box, ReplacedBox) and (address := box.element.get("src")):
            area = box.content_box_x(), box.content_box_y(), box.width, box.height
            found.append((address, *(round(one * PIXEL, 1) for one in area)))
    return found


def _check_card(
    engine: Engine, batch: BatchPage, face: _FaceFitting, card: _FittedCard, laid: _LaidOut
) -> None:
    check = CardCheck(laid.box)
    if check.has_fixed:
        hint = "use position: absolute"
        message = "position: fixed cannot be used on a card"
        engine.complaints.append(Complaint("bad-css", message, hint, "fixed"))
    elif overflows := check.overflows:
        if batch.overflow != "error" and _make_room(batch, face, card, check, overflows):
            return
        face.misfit = face.misfit or _misfit(overflows[0], check)
    elif face.waiting:
        _number(face, card, batch.of)
        return
    card.laid, card.margin = laid, check.margin


def _make_room(
    batch: BatchPage,
    face: _FaceFitting,
    card: _FittedCard,
    check: CardCheck,
    overflows: list[Overflow],
) -> bool:
    wide = [overflow for overflow in overflows if overflow.is_wide]
    enough = _MOST if batch.shrinks_first else _NEARLY_ALL
    nearly_fits = card.shrinks < 3 and all(_nearly_fits(one, enough) for one in overflows)
    if card.may_split and not wide and not nearly_fits:
        if len(face.waiting) + 1 >= limits.CARD_PARTS:
            face.misfit = "endless", ""
            return False
        for overflow in overflows:
            if halves := split(check.face, overflow):
                face.waiting.append(_FittedCard(_source(halves[0]), False))
                card.html = _source(halves[1])
                return True
    card.shrinks += 1
    # Narrower words may leave nothing else to fix.
    shrunk = [shrink(check.face, overflow, card.shrinks == 1) for overflow in wide or overflows]
    if not any(shrunk) or card.shrinks > _MOST_SHRINKS:
        face.misfit = _misfit((wide or overflows)[0], check)
        return False
    card.html = _source(check.face.element)
    return True


def _nearly_fits(overflow: Overflow, enough: float) -> bool:
    size: float = overflow.box.style["font_size"] * PIXEL
    return overflow.share > enough and size > SMALLEST_TEXT + 1


def _number(face: _FaceFitting, last: _FittedCard, of: str) -> None:
    face.cards, face.waiting = [*face.waiting, last], []
    for number, card in enumerate(face.cards, 1):
        mark = f'<div class="part">{number} {escape(of)} {len(face.cards)}</div>'
        card.html = f"{card.html.removesuffix('</div>')}{mark}</div>"
        card.may_split = False


def _misfit(overflow: Overflow, check: CardCheck) -> tuple[str, str]:
    if overflow.is_wide:
        return "wide", max(overflow.box.text.split(" "), key=len)
    boxes = list(boxes_in(check.face))
    words = " ".join(getattr(box, "text", "") for box in boxes[boxes.index(overflow.box) :][:30])
    return "tall", " ".join(words.split()[:4])


def _source(face: ElementTree.Element) -> str:
    for element in face.iter():
        if isinstance(element.tag, str):
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
    face.tail = None
    return ElementTree.tostring(face, encoding="unicode", method="html")


def _hidden() -> Complaint:
    message = "the template or CSS of these cards hides a whole card"
    return Complaint("bad-template", message, "give a card that is not wanted count: 0")
