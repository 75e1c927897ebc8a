"""Where each back goes, so that it lies behind its front once the sheet is flipped or folded."""

from rulewright.emit.pdf.card_positions import PRINTABLE, CardPositions, Rectangle, Spot
from rulewright.emit.present.card_sizes import BLEED


def back_spot(grid: CardPositions, index: int, offset: tuple[float, float] = (0, 0)) -> Spot:
    """Upright when the cut card is turned over from left to right."""
    if grid.layout == "fold":
        cut = grid.cut(index)
        fold = (cut.left + cut.right) / 2
        return Spot(cut._replace(left=fold), cut.grown(grid.bleed)._replace(left=fold), 0)
    row, column = divmod(index, grid.columns)
    if grid.layout == "duplex-long":
        column, turns = grid.columns - 1 - column, -grid.is_turned % 4
    else:
        row, turns = grid.rows - 1 - row, 2 - grid.is_turned
    cut = grid.cut(row * grid.columns + column)
    shown = _with_outer_bleed(grid, cut, row, column)
    return Spot(cut.moved(*offset), shown.moved(*offset), turns)


def _with_outer_bleed(grid: CardPositions, cut: Rectangle, row: int, column: int) -> Rectangle:
    """A back that the printer shifts then still covers the outer cards."""
    inner, outer = cut.grown(grid.bleed), cut.grown(BLEED)
    return Rectangle(
        max(outer.left, PRINTABLE) if column == 0 else inner.left,
        max(outer.top, PRINTABLE) if row == 0 else inner.top,
        min(outer.right, grid.paper[0] - PRINTABLE) if column == grid.columns - 1 else inner.right,
        min(outer.bottom, grid.paper[1] - PRINTABLE) if row == grid.rows - 1 else inner.bottom,
    )
