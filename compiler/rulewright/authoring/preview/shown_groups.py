"""The faces that the preview shows, in a group for each deck and each entry under `pieces`."""

from collections import Counter
from collections.abc import Callable, Iterable

from rulewright.diagnostics import Diagnostic, Fault
from rulewright.emit.html.cards.faces import Face, FaceMaker
from rulewright.emit.html.pieces import PieceMaker
from rulewright.emit.outputs.decks import whole_deck
from rulewright.emit.present.deck_design import Design
from rulewright.emit.present.piece_design import piece_designs
from rulewright.emit.present.piece_outlines import Outline
from rulewright.frozen import frozen
from rulewright.model.core_kinds import DECK
from rulewright.model.game import Game
from rulewright.runtime.entries import Entry, reference_to


@frozen
class ShownCard:
    """One side of a card or piece."""

    key: str
    value: object
    """None for a back."""
    face: Face
    copies: int

    def listed(self, parts: int) -> dict[str, object]:
        """For the page. `parts` is how many cards it runs over."""
        return {
            "key": self.key,
            "name": self.face.name,
            "face": self.face.digest,
            "copies": self.copies,
            "isBack": self.value is None,
            "parts": parts or 1,
        }


@frozen
class ShownGroup:
    owner: Entry
    outline: Outline
    cards: list[ShownCard]
    design: Design | None = None
    """Only a deck has one."""


def shown_groups(
    game: Game, go_on: Callable[[], None]
) -> tuple[list[ShownGroup], list[Diagnostic]]:
    """`go_on` is called after each card, and may raise to abandon the rest."""
    faults: list[Diagnostic] = []
    return [*_decks(game, faults, go_on), *_pieces(game, faults)], faults


def keyed(cards: Iterable[object]) -> dict[str, object]:
    """Each distinct card, by a key that stays the same when it is edited."""
    distinct = {id(one): one for one in cards}.values()
    return {
        f"{type(one).__name__} {reference_to(one) if isinstance(one, Entry) else place}": one
        for place, one in enumerate(distinct)
    }


def _decks(game: Game, faults: list[Diagnostic], go_on: Callable[[], None]) -> list[ShownGroup]:
    maker, groups = FaceMaker(game), []
    for deck in game.entries_of(DECK):
        try:
            whole = whole_deck(maker, deck)
            made = whole.cards(whole.has_backs, lambda _: go_on())
        except Fault as fault:
            faults += fault.diagnostics
            continue
        faults += made.diagnostics
        cards = made.value or []
        copies = Counter(id(card.value) for card in cards)
        faces = {id(card.value): card.front for card in cards}
        fronts = [
            ShownCard(key, value, faces[id(value)], copies[id(value)])
            for key, value in keyed(card.value for card in cards).items()
        ]
        shown = fronts + _backs([card.back for card in cards])
        groups.append(
            ShownGroup(deck, Outline("rectangle", *whole.design.size), shown, whole.design)
        )
    return groups


def _pieces(game: Game, faults: list[Diagnostic]) -> list[ShownGroup]:
    """Loading the game has reported any fault in their designs."""
    if not (designs := piece_designs(game)):
        return []
    maker, groups = PieceMaker(game), []
    for design in designs:
        try:
            pieces = list(maker.pieces(design))
        except Fault as fault:
            faults += fault.diagnostics
            continue
        fronts = [
            ShownCard(f"front {place}", one.subject, one.front, one.copies)
            for place, one in enumerate(pieces)
        ]
        backs = [one.back for one in pieces if one.back and one.back.digest != one.front.digest]
        groups.append(ShownGroup(design.piece, design.outline, fronts + _backs([*backs])))
    return groups


def _backs(faces: list[Face | None]) -> list[ShownCard]:
    distinct = {face.digest: face for face in faces if face}.values()
    return [ShownCard(f"back {place}", None, back, 1) for place, back in enumerate(distinct)]
