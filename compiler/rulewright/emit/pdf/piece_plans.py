"""What goes on each page of the pieces. It needs only their sizes, so it is known before layout."""

from collections.abc import Sequence
from typing import NamedTuple

from rulewright import limits
from rulewright.diagnostics import Fault
from rulewright.emit.html.pieces import PieceFaces
from rulewright.emit.pdf.piece_cutouts import Cutout, flat, folded
from rulewright.emit.pdf.piece_packing import fits, pack
from rulewright.emit.pdf.piece_tiles import Tiling, tiled
from rulewright.emit.present.card_sizes import BLEED
from rulewright.emit.present.piece_outlines import Box, Path, Point, svg_path
from rulewright.emit.present.print_options import PrintOptions, SheetLayout
from rulewright.emit.present.units import MM
from rulewright.frozen import frozen

_LEAST_BLEED = 1 * MM
"""Curves and zigzags are never cut exactly, so pieces always have some."""
_SIDE_MARGIN, _END_MARGIN = 5.3 * MM, 8 * MM


class PlacedCutout(NamedTuple):
    cutout: Cutout
    middle: Point
    """From the top left of the page."""
    turns: int
    """Quarter turns, anticlockwise."""


class PiecePageRun(NamedTuple):
    """Some pages of `pieces.pdf`, counted from 1."""

    first: int
    last: int
    layout: SheetLayout
    pieces: int
    board: str = ""
    """The name of the piece, if these are its key and its tiles."""


@frozen
class PiecePlan:
    paper: Point
    layout: SheetLayout
    bleed: float
    sheets: list[list[PlacedCutout]]
    tilings: list[Tiling]

    @property
    def is_duplex(self) -> bool:
        return self.layout.startswith("duplex")

    @property
    def runs(self) -> list[PiecePageRun]:
        """In a duplex file, a blank page follows each key and tile."""
        sides, count = 2 if self.is_duplex else 1, sum(map(len, self.sheets))
        last = sides * len(self.sheets)
        runs = [PiecePageRun(1, last, self.layout, count)] if count else []
        for tiling in self.tilings:
            copies = tiling.cutout.piece.copies
            first, last = last + 1, last + sides * (1 + copies * len(tiling.tiles))
            layout: SheetLayout = self.layout if self.is_duplex else "fronts"
            runs.append(PiecePageRun(first, last, layout, copies, tiling.name))
        return runs

    def backs(self, sheet: list[PlacedCutout], offset: Point) -> list[PlacedCutout]:
        """Each is upright when its cut piece is turned over from left to right."""
        found = []
        for cutout, (x, y), turns in sheet:
            if cutout.piece.back and not cutout.folds:
                if self.layout == "duplex-long":
                    x, turns = self.paper[0] - x, -turns % 4
                else:
                    y, turns = self.paper[1] - y, 2 - turns
                back = flat(cutout.piece, self.bleed, is_back=True)
                found.append(PlacedCutout(back, (x + offset[0], y + offset[1]), turns))
        return found

    def cut_lines(self, sheet: list[PlacedCutout]) -> bytes:
        """An SVG of the whole page, in millimetres."""
        cuts = [_on_page(one, path) for one in sheet for path in one.cutout.cuts]
        folds = [_on_page(one, path) for one in sheet for path in one.cutout.folds]
        width, height = (f"{side / MM:.2f}" for side in self.paper)
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm"'
            f' viewBox="0 0 {width} {height}">'
        ]
        for name, colour, paths in (("cut", "red", cuts), ("fold", "blue", folds)):
            if paths:
                lines.append(f'<g id="{name}" fill="none" stroke="{colour}" stroke-width="0.1">')
                lines += [f'<path d="{svg_path(one, name == "cut")}"/>' for one in paths]
                lines.append("</g>")
        return "\n".join([*lines, "</svg>\n"]).encode()


def plan_pieces(
    pieces: Sequence[PieceFaces], paper: Point, options: PrintOptions, back_name: str
) -> PiecePlan:
    """`back_name` has `{name}` in it. Raises a Fault."""
    bleed = BLEED if options.bleed else _LEAST_BLEED
    area = Box(_SIDE_MARGIN, _END_MARGIN, paper[0] - 2 * _SIDE_MARGIN, paper[1] - 2 * _END_MARGIN)
    loose: list[Cutout] = []
    tilings: list[Tiling] = []
    tiles = 0
    for piece in pieces:
        cutouts, is_standee = [flat(piece, bleed)], piece.design.piece.shape == "standee"
        if is_standee or (piece.back and options.layout == "fold"):
            cutouts = [folded(piece, bleed)]
        is_too_large = not fits(cutouts[0].outline.grown(bleed), area)
        # The sides of such a piece are printed apart, to be glued to the same card.
        if is_too_large and piece.back and not is_standee and options.layout != "fronts":
            cutouts = [flat(piece, bleed), flat(piece, bleed, is_back=True)]
        for cutout in cutouts:
            if fits(cutout.outline.grown(bleed), area):
                loose += [cutout] * piece.copies
                continue
            is_back = cutout.panels[0].is_back
            name = back_name.replace("{name}", piece.name) if is_back else piece.name
            tilings.append(tiled(cutout, name, paper, bleed))
            if (tiles := tiles + piece.copies * len(tilings[-1].tiles)) > limits.PIECES:
                message = f"this makes more than the limit of {limits.PIECES:,} tiles"
                raise Fault.at(piece.design.values.place("count"), "limit", message)
    sheets = [
        [PlacedCutout(loose[item], middle, int(is_turned)) for item, middle, is_turned in places]
        for places in pack([one.outline.grown(bleed) for one in loose], area)
    ]
    has_backs = any(one.piece.back and not one.folds for one in loose)
    layout: SheetLayout = "fronts"
    # With no back to print, every other page would be blank.
    if has_backs or options.layout == "fold":
        layout = options.layout or "duplex-long"
    return PiecePlan(paper, layout, bleed, sheets, tilings)


def _on_page(placed: PlacedCutout, path: Path) -> Path:
    """In millimetres, for a front, which has one turn at most."""
    x, y = placed.middle
    steps = ([(q, -p) if placed.turns else (p, q) for p, q in step] for step in path)
    return tuple(tuple(((x + p) / MM, (y + q) / MM) for p, q in step) for step in steps)
