"""The laid-out faces that a book or a web page shows."""

from dataclasses import replace

from rulewright.diagnostics import Diagnostic
from rulewright.emit.html.cards.faces import page_of_batch
from rulewright.emit.html.shown_faces import FaceFinder, ShownFace
from rulewright.emit.layout import jobs
from rulewright.emit.layout.card_batches import Batches, CardSide, blaming_faces, pages_of
from rulewright.emit.layout.card_job import lay_out_faces
from rulewright.emit.layout.deck_layout import DeckLayout
from rulewright.emit.layout.piece_layout import PieceLayout, about_a_piece
from rulewright.emit.layout.print_run import PrintRun
from rulewright.model.printing import PrintedDeck
from rulewright.runtime.entries import Entry


class ShownLayout:
    """It asks for the same batches as the sheets do, so that no face is laid out twice.

    A batch with no face that is shown is not laid out at all.
    """

    def __init__(self, run: PrintRun, finder: FaceFinder) -> None:
        self.run, self.finder = run, finder
        self._batches: dict[Entry | None, Batches] = {}
        """By deck. All the pieces are under None."""
        self._shown: dict[Entry | None, set[Entry]] = {}

    def start(self, shown: ShownFace) -> Batches:
        deck = shown.component.owner if shown.is_card else None
        if deck not in self._batches:
            batches = self._batches[deck] = Batches(self.run, is_lazy=True)
            if deck is None:
                designs = list(self.finder.piece_designs.values())
                PieceLayout(self.finder.makers.pieces, designs, batches)
            else:
                assert isinstance(deck, PrintedDeck)
                whole = self.finder.deck(deck)
                cards = replace(whole, values=self.run.additions.cards_of(deck))
                DeckLayout(cards, whole.has_backs, batches, batches)
        self._shown.setdefault(deck, set()).add(shown.face.about)
        self._batches[deck].start(shown.face)
        return self._batches[deck]

    def sides(self, shown: ShownFace) -> list[CardSide]:
        """Waits. There are several if a card continues, and none if it could not be laid out."""
        return self.start(shown).wait_for(shown.face)

    def faults(self) -> list[Diagnostic]:
        """Those of other cards in the same batches are left to their decks."""
        return [
            found if deck else about_a_piece(found)
            for deck, batches in self._batches.items()
            for found in batches.faults(self._shown[deck])
        ]


class LoneLayout:
    """Lays out each face by itself in this process, for the preview of a passage.

    `known` has the sides of each face by its digest, and may be kept for the next save.
    """

    def __init__(self, finder: FaceFinder, known: dict[str, list[CardSide]]) -> None:
        self.finder, self._known = finder, known

    def start(self, shown: ShownFace) -> None:
        """Nothing is laid out until it is needed."""

    def sides(self, shown: ShownFace) -> list[CardSide]:
        face = shown.face
        if face.digest not in self._known:
            with blaming_faces(self.finder.game, [face]):
                made = jobs.run(face.style, lay_out_faces, page_of_batch([face]), [face.html])
            self._known.update(pages_of([face], made))
        return self._known.get(face.digest, [])

    def faults(self) -> list[Diagnostic]:
        """The build of the whole book reports them."""
        return []
