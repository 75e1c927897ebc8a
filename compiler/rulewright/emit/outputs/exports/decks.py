"""Every deck of a game, drawn for one target."""

from collections.abc import Iterator

from rulewright import limits
from rulewright.diagnostics import Diagnostic, Fault, Outcome, has_errors
from rulewright.emit.html.cards.deck_cards import DeckCards
from rulewright.emit.html.cards.faces import Face, FaceMaker
from rulewright.emit.layout.card_batches import Batches
from rulewright.emit.layout.print_run import PrintRun
from rulewright.emit.outputs.decks import deck_pile
from rulewright.emit.outputs.exports import images, tabletop
from rulewright.emit.outputs.exports.images import Drawn
from rulewright.emit.outputs.exports.targets import PRINT_DPI, SHOPS, Export
from rulewright.emit.pdf.card_pictures import Raster, picture_faces
from rulewright.emit.present.card_sizes import Size
from rulewright.emit.present.units import INCH, MM
from rulewright.model.core_kinds import DECK

_COST = 4
"""Of a picture, beside 1 for a card's layout."""


def export_files(run: PrintRun, export: Export) -> Outcome[dict[str, bytes]]:
    maker = FaceMaker(run.game, run.options.low_ink)
    found: list[Diagnostic] = []
    started = []
    for deck in run.game.entries_of(DECK):
        try:
            if deck.cards:
                started.append(_DeckPictures(run, export, deck_pile(maker, deck)))
        except Fault as fault:
            found += fault.diagnostics
    files: dict[str, bytes] = {}
    for pictures in started:
        made = pictures.finish()
        found += made.diagnostics
        files |= {f"{export.folder}/{name}": data for name, data in (made.value or {}).items()}
    return Outcome(None if has_errors(found) else files, tuple(found))


class _DeckPictures:
    def __init__(self, run: PrintRun, export: Export, pile: DeckCards) -> None:
        self.game = run.game
        self.export = export
        self.deck = pile.design.owner
        self.shop = SHOPS.get(export.target)
        self._check_size(pile.design.size)
        front = self._raster(pile)
        self.fronts = Batches(run, picture_faces, (front,), _COST)
        # A card that is turned to fit a shop's upright frame has its back turned the other way.
        self.backs = Batches(run, picture_faces, (front._replace(turn=-front.turn),), _COST)
        self.cards = pile.cards(export.target != "png" or pile.has_backs)
        for card in self.cards.value or ():
            self.fronts.add(card.front)
            if card.back:
                self.backs.add(card.back)
        self.fronts.close()
        self.backs.close()

    def finish(self) -> Outcome[dict[str, bytes]]:
        found = (*self.cards.diagnostics, *self.fronts.collect(), *self.backs.collect())
        if has_errors(found) or not self.cards.value:
            return Outcome(None, found)
        drawn = [
            Drawn(
                card,
                [page.data for page in self.fronts.pages[card.front.digest]],
                self.backs.pages[card.back.digest][0].data if card.back else None,
            )
            for card in self.cards.value
        ]
        if self.export.target == "tts":
            files = tabletop.saved_object(self.game, self.deck, drawn, self.export.url)
        else:
            files = images.card_files(self.game, self.deck, drawn)
        return Outcome(files, (*found, *dict.fromkeys(self._unsafe_text())))

    def _check_size(self, size: Size) -> None:
        inches = min(size) / INCH, max(size) / INCH
        if self.shop and (nearest := self.shop.in_place_of(inches)):
            width, height = nearest if size.width <= size.height else nearest[::-1]
            sides = f"{size.width / INCH:.3g} x {size.height / INCH:.3g} in"
            raise Fault.at(
                self.game.origins[self.deck].of("size"),
                "bad-size",
                f"{self.shop.name} does not sell cards of {sides}",
                f'for its nearest size, write "size: {width:g}x{height:g}in"',
            )

    def _raster(self, pile: DeckCards) -> Raster:
        size = pile.design.size
        if self.shop:
            return Raster(PRINT_DPI, self.shop.bleed, 90 * (size.width > size.height))
        if self.export.target == "tts":
            return Raster(tabletop.dpi_for(size), effort=1)
        if size.width * size.height * (self.export.dpi / INCH) ** 2 > limits.IMAGE_PIXELS:
            message = f"at this --dpi a card has more than {limits.IMAGE_PIXELS:,} pixels"
            raise Fault.at(self.game.origins[self.deck].of("size"), "limit", message)
        return Raster(self.export.dpi)

    def _unsafe_text(self) -> Iterator[Diagnostic]:
        for card in self.cards.value or ():
            yield from self._check_zone(card.front, self.fronts)
            if card.back:
                yield from self._check_zone(card.back, self.backs)

    def _check_zone(self, face: Face, batches: Batches) -> Iterator[Diagnostic]:
        margin = min(page.margin for page in batches.pages[face.digest])
        if self.shop and margin < (zone := self.shop.bleed * INCH / PRINT_DPI):
            message = f'text on "{face.name}" is {max(margin, 0) / MM:.1f} mm from the cut'
            hint = f"{self.shop.name} may cut up to {zone / MM:.1f} mm off: move it further in"
            span = self.game.origins[face.about].span
            yield Diagnostic("safe-zone", message, span, hint, "warning")
