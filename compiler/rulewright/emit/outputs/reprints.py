"""Sheets of only the cards and pieces that are new or look different since an older version."""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from functools import partial

from rulewright.diagnostics import Outcome, has_errors
from rulewright.emit.html.cards.deck_cards import Card
from rulewright.emit.html.pieces import PieceFaces, PieceMaker
from rulewright.emit.layout.print_run import PrintRun
from rulewright.emit.outputs.decks import deck_cards, start_deck
from rulewright.emit.outputs.pieces import start_some_pieces
from rulewright.emit.outputs.started import Files, Started, keeping_faults, merged, together
from rulewright.emit.present.piece_design import PieceDesign, piece_designs
from rulewright.model.core_kinds import DECK
from rulewright.model.game import Game
from rulewright.model.names import file_stem
from rulewright.model.printing import PrintedDeck

_PIECES = "reprints/pieces"


def start_reprints(run: PrintRun, old: Game | None, counts: dict[str, int]) -> Started[Files]:
    """Also notes in `counts` how many cards or pieces each file has, by its path."""
    maker = run.makers.cards
    old = old and _with_version(old, run.game.settings.version)
    started: dict[str, Started[bytes]] = {}
    for deck in run.game.entries_of(DECK):
        name = f"reprints/{file_stem(deck.id)}.pdf"
        now = deck_cards(run.game, deck)
        if has_errors(now.diagnostics):
            started[name] = partial(Outcome, None, now.diagnostics)
        elif lacking := _lacking(now.value or [], _earlier_cards(old, deck)):
            started[name] = start_deck(run, maker, deck, lacking)
            counts[name] = len(lacking)
    return merged(together(started), _start_pieces(run, old, counts))


@keeping_faults
def _start_pieces(run: PrintRun, old: Game | None, counts: dict[str, int]) -> Started[Files]:
    unused: Counter[tuple[str, str | None]] = Counter()
    for _, pieces in _pieces(old) if old else ():
        for one in pieces:
            unused[_look(one)] += one.copies
    designs = []
    for design, pieces in _pieces(run.game):
        lacking = {}
        for one in pieces:
            owned = min(unused[_look(one)], one.copies)
            unused[_look(one)] -= owned
            if owned < one.copies:
                lacking[one.subject] = one.copies - owned
        designs.append(replace(design, counts=lacking))
    if total := sum(sum(design.counts.values()) for design in designs):
        counts[f"{_PIECES}/pieces.pdf"] = total
    started = start_some_pieces(run, designs)

    def finish() -> Outcome[Files]:
        made = started()
        files = made.value and {f"{_PIECES}/{name}": data for name, data in made.value.items()}
        return Outcome(files, made.diagnostics)

    return finish


def _pieces(game: Game) -> Iterator[tuple[PieceDesign, Iterator[PieceFaces]]]:
    maker = PieceMaker(game)
    maker.sets.with_counts = False
    return ((design, maker.pieces(design)) for design in piece_designs(game))


def _with_version(game: Game, version: str | None) -> Game:
    """A card that prints the game's version has not changed just because that has."""
    settings = copy(game.settings)
    vars(settings)["version"] = version
    origins = {**game.origins, settings: game.origins[game.settings]}
    return replace(game, settings=settings, origins=origins)


def _earlier_cards(old: Game | None, deck: PrintedDeck) -> list[Card]:
    if old is None:
        return []
    same = (one for one in old.entries_of(DECK) if one.id == deck.id)
    return [card for one in same for card in deck_cards(old, one).value or ()]


def _lacking(cards: list[Card], earlier: list[Card]) -> list[object]:
    """The entry or record of each copy that has no earlier copy that looks the same."""
    unused = Counter(map(_look, earlier))
    lacking = []
    for card in cards:
        unused[_look(card)] -= 1
        if unused[_look(card)] < 0:
            lacking.append(card.value)
    return lacking


def _look(card: Card | PieceFaces) -> tuple[str, str | None]:
    return card.front.digest, card.back.digest if card.back else None
