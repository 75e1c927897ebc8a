"""Sheets of cards: for every deck, for some of a deck's cards, and for an army list."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from textwrap import shorten

from markupsafe import escape

from rulewright.diagnostics import Fault, Outcome, has_errors
from rulewright.emit.html.cards.deck_cards import Card, DeckCards
from rulewright.emit.html.cards.faces import FaceMaker
from rulewright.emit.layout import jobs
from rulewright.emit.layout.card_batches import Batches
from rulewright.emit.layout.deck_layout import DeckLayout, LaidOutCard
from rulewright.emit.layout.over_limit import blaming
from rulewright.emit.layout.print_run import PrintRun
from rulewright.emit.outputs.boxes import start_box
from rulewright.emit.outputs.calibration import start_calibration
from rulewright.emit.outputs.editions import chosen_decks, start_stamp
from rulewright.emit.outputs.started import Files, Started, keeping_faults, merged, together
from rulewright.emit.pdf.card_positions import CardPositions, arrange
from rulewright.emit.pdf.cut_marks import note_size
from rulewright.emit.pdf.stamps import ON_CARDS, stamped
from rulewright.emit.present.box_design import BoxDesign
from rulewright.emit.present.deck_design import Design
from rulewright.emit.present.units import PAPERS
from rulewright.emit.present.words import Words
from rulewright.model.game import Game
from rulewright.model.names import file_stem
from rulewright.model.printing import ArmyList, PrintedDeck

_NOTE_LETTERS = 175
"""As many fit the note on a sheet at its full size."""


@keeping_faults
def start_decks(run: PrintRun, counts: dict[str, int] | None = None) -> Started[Files]:
    """A deck with no cards has no file. `counts` is given the cards in each file, once made."""
    maker = run.makers.cards
    boxes: dict[str, Started[bytes]] = {}

    @keeping_faults
    def start(deck: PrintedDeck, cards: Sequence[object]) -> Started[bytes]:
        sheets = _DeckSheets(run, DeckCards(maker, Design.of(run.game, deck), cards))
        box = BoxDesign.of(run.game, sheets.design, run.options.layout == "fold")

        def finish() -> Outcome[bytes]:
            if (made := sheets.finish()).value and counts is not None:
                counts[deck_file(deck)] = sum(len(card.fronts) for card in sheets.layout)
            if made.value and box:
                boxes[box_file(deck)] = start_box(run, maker.templates, box, list(sheets.layout))
            return made

        return finish

    started = {
        deck_file(deck): start(deck, cards)
        for deck in chosen_decks(run)
        if (cards := run.additions.cards_of(deck))
    }
    if run.options.calibration:
        started["calibration.pdf"] = start_calibration(run, maker)
    # `boxes` is filled in as the decks finish.
    return merged(together(started), together(boxes))


def deck_file(deck: PrintedDeck) -> str:
    return f"decks/{file_stem(deck.id)}.pdf"


def box_file(deck: PrintedDeck) -> str:
    return f"decks/{file_stem(deck.id)}-box.pdf"


@keeping_faults
def start_deck(
    run: PrintRun, maker: FaceMaker, deck: PrintedDeck, cards: Sequence[object]
) -> Started[bytes]:
    """Sheets of some of a deck's cards, each as often as it is given."""
    return _DeckSheets(run, DeckCards(maker, Design.of(run.game, deck), cards)).finish


@keeping_faults
def start_list_cards(run: PrintRun, army: ArmyList) -> Started[bytes]:
    """One or more cards for each unit, with its rules in full. With no units there is no PDF."""
    design = Design.of_list(run.game, army.entry)
    deck = DeckCards(run.makers.cards, design, army.cards)
    return _DeckSheets(run, deck).finish if army.cards else partial(Outcome, None)


def deck_cards(game: Game, deck: PrintedDeck) -> Outcome[list[Card]]:
    """A deck's faces with their digests, copies included. Nothing is laid out."""
    try:
        whole = whole_deck(FaceMaker(game), deck)
        # One new card would otherwise change the "12/60" on all the others.
        whole.maker.sets.with_counts = False
        return whole.cards(whole.has_backs)
    except Fault as fault:
        return Outcome(None, fault.diagnostics)


def whole_deck(maker: FaceMaker, deck: PrintedDeck) -> DeckCards:
    return DeckCards(maker, Design.of(maker.game, deck), deck.cards)


def _stamped(layout: DeckLayout, words: bytes) -> Iterator[LaidOutCard]:
    """Backs stay as they are, or they would give a card away among those of another edition."""
    batch = cache(partial(stamped, words=words, room=ON_CARDS))
    for one in layout:
        yield one._replace(fronts=[side._replace(data=batch(side.data)) for side in one.fronts])


class _DeckSheets:
    def __init__(self, run: PrintRun, deck: DeckCards) -> None:
        self.run = run
        self.design, self.owner = deck.design, deck.design.owner
        self.positions = self._arrange(deck)
        self.title = deck.maker.templates.typesetter.text(
            f"{run.game.settings.name}: {self.owner.name}"
        )
        self.stamp = start_stamp(run, deck.design)
        batches = Batches(run)
        self.layout = DeckLayout(deck, self.positions.layout != "fronts", batches, batches)
        self.credits = deck.icon_credits(self.layout.cards.value or ())
        self.note = run.workers.submit(deck.maker.style, jobs.write_document, self._note(), cost=2)

    def finish(self) -> Outcome[bytes]:
        # Imported while the workers are busy, and not before they can start.
        from rulewright.emit.pdf.card_sheets import place_on_sheets

        run, layout = self.run, self.layout
        with blaming((f'the sheets of "{self.owner.name}"', run.game.origins[self.owner].span)):
            note = self.note.result()
        found = [*layout.cards.diagnostics, *run.diagnostics(note, self.owner)]
        pdf, language = None, run.game.settings.language
        if layout.cards.value and not has_errors(found):
            try:
                cards = _stamped(layout, words) if (words := self.stamp()) else layout
                pdf = place_on_sheets(
                    cards,
                    self.positions,
                    run.options,
                    note.data,
                    self.title,
                    language,
                    bool(self.credits),
                    is_frameless=self.design.name == "plain" and not self.design.template,
                )
            except Fault as fault:
                found += fault.diagnostics
        found += layout.faults()
        return Outcome(None if has_errors(found) else pdf, tuple(dict.fromkeys(found)))

    def _arrange(self, deck: DeckCards) -> CardPositions:
        options, paper = self.run.options, self.run.paper
        layout = options.layout or ("duplex-long" if deck.has_backs else "fronts")
        positions = arrange(deck.design.size, PAPERS[paper], layout, options.bleed)
        if not positions.capacity:
            how = "beside its back" if layout == "fold" else "with bleed"
            span = self.run.game.origins[self.owner].of("size")
            message = f"a card of this size does not fit {paper.title()} paper {how}"
            raise Fault.at(span, "bad-size", message, "print it another way, or make it smaller")
        return positions

    def _note(self) -> str:
        width, height = note_size(self.positions.paper)
        advice = Words(self.run.game).how_to_print(self.positions.layout)
        words = f"{shorten(self.title, 70, placeholder='…')}. {advice}"
        page = f"@page{{size:{width}pt {height}pt;margin:0}}"
        if self.credits:
            words = " ".join([advice, *self.credits])
            page += f"span{{font-size:{min(_NOTE_LETTERS / len(words), 1):.2f}em}}"
        return f'<style>{page}</style><div class="sheet-note"><span>{escape(words)}</span></div>'
