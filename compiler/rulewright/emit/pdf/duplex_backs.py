"""Where each back goes, so that it lies behind its front once the sheet is flipped or folded."""

from rulewright.emit.pdf.card_positions import PRINTABLE, CardPositions, Rectangle, Spot
from rulewright.emit.present.card_sizes import BLEED


def back_spot(positions: CardPositions, index: int, offset: tuple[float, float] = (0, 0)) -> Spot:
    """Upright when the cut card is turned over from left to right."""
    if positions.layout == "fold":
        cut = positions.cut(index)
        fold = (cut.left + cut.right) / 2
        return Spot(cut._replace(left=fold), cut.grown(positions.bleed)._replace(left=fold), 0)
    row, column = divmod(index, positions.columns)
    if positions.layout == "duplex-long":
        column, turns = positions.columns - 1 - column, -positions.is_turned % 4
    else:
        row, turns = positions.rows - 1 - row, 2 - positions.is_turned
    cut = positions.cut(row * positions.columns + column)
    shown = _with_outer_bleed(positions, cut, row, column)
    return Spot(cut.moved(*offset), shown.moved(*offset), turns)


def _with_outer_bleed(positions: CardPositions, cut: Rectangle, row: int, column: int) -> Rectangle:
    """A back that the printer shifts then still covers the outer cards."""
    inner, outer = cut.grown(positions.bleed), cut.grown(BLEED)
    return Rectangle(
        max(outer.left, PRINTABLE) if column == 0 else inner.left,
        max(outer.top, PRINTABLE) if row == 0 else inner.top,
        min(outer.right, positions.paper[0] - PRINTABLE)
        if column == positions.columns - 1
        else inner.right,
        min(outer.bottom, positions.paper[1] - PRINTABLE)
        if row == positions.rows - 1
        else inner.bottom,
    )
