"""Every piece of a game, drawn for one target from the faces that its sheets have."""

from collections.abc import Iterator
from itertools import groupby
from math import sqrt

from PIL.Image import Image

from rulewright import limits
from rulewright.diagnostics import Diagnostic, Fault, Outcome, has_errors
from rulewright.emit.layout.card_batches import Batches, CardSide
from rulewright.emit.layout.piece_layout import LaidOutPiece, PieceLayout
from rulewright.emit.layout.print_run import PrintRun
from rulewright.emit.outputs.editions import start_stamp
from rulewright.emit.outputs.exports import images, tabletop_pieces
from rulewright.emit.outputs.exports.shop_faults import unsafe_text, unsold_piece
from rulewright.emit.outputs.exports.tabletop_save import Exported
from rulewright.emit.outputs.exports.targets import PRINT_DPI, SHOPS, Export, Shop
from rulewright.emit.outputs.pieces import stamped_pieces
from rulewright.emit.outputs.started import Started, keeping_faults
from rulewright.emit.pdf.card_pictures import Raster, as_png
from rulewright.emit.pdf.shaped_pictures import bled_picture, cut_picture
from rulewright.emit.present.piece_design import PieceDesign, piece_designs
from rulewright.emit.present.units import INCH
from rulewright.model.names import file_stem


@keeping_faults
def start_piece_export(run: PrintRun, export: Export) -> Started[Exported]:
    added = (design.added(run.additions) for design in piece_designs(run.game))
    if not (designs := [one for one in added if one.counts]):
        return lambda: Outcome(None)
    maker = run.makers.pieces
    layout, stamp = PieceLayout(maker, designs, Batches(run)), start_stamp(run)

    def finish() -> Outcome[Exported]:
        found, whole = layout.faults(), Exported({}, [])
        try:
            words = stamp()
        except Fault as fault:
            found += fault.diagnostics
        if has_errors(found):
            return Outcome(None, tuple(found))
        laid_out = stamped_pieces(layout, maker, words)
        for design, group in groupby(laid_out, lambda one: one.faces.design):
            pieces, folder = list(group), f"pieces/{file_stem(design.piece.id)}"
            faces = (face for one in pieces for face in one.faces.sides)
            due = "\n".join(maker.templates.icon_credits(face.html for face in faces))
            if export.target == "tts":
                made = tabletop_pieces.pieces(maker.templates, pieces, folder, export.url, due)
                whole.things.extend(made.things)
                whole.files.update(made.files)
            else:
                drawn = _PiecePictures(export, design)
                found += drawn.faults(pieces)
                whole.files.update(images.piece_files(folder, pieces, drawn.picture))
            if due:
                whole.files[f"{folder}/credits.txt"] = f"{due}\n".encode()
        return Outcome(whole, tuple(found))

    return finish


class _PiecePictures:
    """For `png` and the shops."""

    def __init__(self, export: Export, design: PieceDesign) -> None:
        self.design, self.shop, self.wanted_dpi = design, SHOPS.get(export.target), export.dpi
        self.inches = design.outline.width / INCH, design.outline.height / INCH
        self.product = self.shop and self.shop.product_for(design.piece.shape, self.inches)
        most = int(sqrt(limits.IMAGE_PIXELS / (self.inches[0] + 0.25) / (self.inches[1] + 0.25)))
        self.dpi = min(export.dpi, most)

    def picture(self, side: CardSide, is_back: bool) -> bytes:
        if self.shop:
            return as_png(self._for_shop(self.shop, side, is_back), Raster(self.dpi))
        return as_png(cut_picture(side, self.design.outline, self.dpi), Raster(self.dpi))

    def faults(self, pieces: list[LaidOutPiece]) -> Iterator[Diagnostic]:
        piece, place = self.design.piece, self.design.values.place("size")
        if self.dpi < self.wanted_dpi:
            message = f'"{piece.name}" is drawn at {self.dpi} dpi, not at {self.wanted_dpi}'
            hint = f"a picture has at most {limits.IMAGE_PIXELS:,} pixels; its PDF has no limit"
            yield Diagnostic("low-resolution", message, place, hint, "warning")
        if self.shop and not self.product:
            yield unsold_piece(self.shop, piece.name, piece.shape, self.inches, place)
        elif self.shop:
            margin = min(side.margin for one in pieces for side in (one.front, one.back) if side)
            yield from unsafe_text(self.shop, piece.name, margin, place)

    def _for_shop(self, shop: Shop, side: CardSide, is_back: bool) -> Image:
        outline = self.design.outline
        if not (product := self.product):
            bleed = 2 * shop.bleed / PRINT_DPI
            across, down = (round((one + bleed) * self.dpi) for one in self.inches)
            return bled_picture(side, outline, self.dpi, (across, down))
        is_turned = product.is_turned(self.inches)
        # A size in whole millimetres is stretched the last little way to the shop's own.
        dpi = PRINT_DPI * max(product.inches) / max(self.inches)
        frame = product.pixels[::-1] if is_turned else product.pixels
        picture = bled_picture(side, outline, dpi, frame, at_top=product.shape == "standee")
        return picture.rotate(-90 if is_back else 90, expand=True) if is_turned else picture
