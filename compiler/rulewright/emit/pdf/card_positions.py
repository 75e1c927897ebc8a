"""Where cards go on a sheet of paper. Lengths are in points, from its top left corner."""

from typing import NamedTuple

from rulewright.emit.present.card_sizes import BLEED, Size
from rulewright.emit.present.print_options import SheetLayout
from rulewright.emit.present.units import INCH, MM
from rulewright.frozen import frozen

MARGIN = INCH / 4
"""No card is nearer the paper's edge. Nine poker cards on Letter leave just this."""
PRINTABLE = 4.3 * MM
"""No mark is nearer the paper's edge, where printers leave a blank border."""

_TOLERANCE = 0.01


class Rectangle(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def moved(self, right: float, down: float) -> "Rectangle":
        return Rectangle(self.left + right, self.top + down, self.right + right, self.bottom + down)

    def grown(self, by: float) -> "Rectangle":
        return Rectangle(self.left - by, self.top - by, self.right + by, self.bottom + by)


class Spot(NamedTuple):
    """The place of one side of one card."""

    cut: Rectangle
    shown: Rectangle
    """The cut card, with as much bleed as there is room for."""
    turns: int
    """Quarter turns, anticlockwise."""


@frozen
class CardPositions:
    paper: tuple[float, float]
    layout: SheetLayout
    cell: Size
    """What is cut out: a card as it lies, or a front and a back still joined."""
    bleed: float
    is_turned: bool

    @property
    def columns(self) -> int:
        return self._fitting(self.paper[0], self.cell.width)

    @property
    def rows(self) -> int:
        return self._fitting(self.paper[1], self.cell.height)

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def block(self) -> Rectangle:
        """All the cells, with their bleed. It is centred, so it is the same on both sides."""
        width = self.columns * (self.cell.width + 2 * self.bleed)
        height = self.rows * (self.cell.height + 2 * self.bleed)
        left, top = (self.paper[0] - width) / 2, (self.paper[1] - height) / 2
        return Rectangle(left, top, left + width, top + height)

    def cut(self, index: int) -> Rectangle:
        row, column = divmod(index, self.columns)
        left = self.block.left + self.bleed + column * (self.cell.width + 2 * self.bleed)
        top = self.block.top + self.bleed + row * (self.cell.height + 2 * self.bleed)
        return Rectangle(left, top, left + self.cell.width, top + self.cell.height)

    def front(self, index: int) -> Spot:
        cut = self.cut(index)
        shown = cut.grown(self.bleed)
        if self.layout == "fold":
            fold = (cut.left + cut.right) / 2
            return Spot(cut._replace(right=fold), shown._replace(right=fold), 0)
        return Spot(cut, shown, int(self.is_turned))

    def _fitting(self, paper: float, cell: float) -> int:
        return int((paper - 2 * MARGIN + _TOLERANCE) // (cell + 2 * self.bleed))


def arrange(
    size: Size, paper: tuple[float, float], layout: SheetLayout, has_bleed: bool
) -> CardPositions:
    """The arrangement that holds most cards; its capacity is 0 if the paper is too small."""
    cell = Size(2 * size.width, size.height) if layout == "fold" else size
    bleed = BLEED if has_bleed else 0
    upright = CardPositions(paper, layout, cell, bleed, is_turned=False)
    # Printers disagree on which way round a landscape page goes, which would upset the offset.
    if layout.startswith("duplex"):
        sideways = CardPositions(
            paper, layout, Size(cell.height, cell.width), bleed, is_turned=True
        )
    else:
        sideways = CardPositions((paper[1], paper[0]), layout, cell, bleed, is_turned=False)
    return max(upright, sideways, key=lambda positions: positions.capacity)
