"""Divides a piece that is larger than the paper into tiles. Lengths are in points, y down."""

from math import ceil
from typing import NamedTuple

from rulewright.diagnostics.span import column_letter
from rulewright.emit.pdf.piece_cutouts import Cutout
from rulewright.emit.present.piece_outlines import Box, Path, Point
from rulewright.emit.present.units import MM
from rulewright.frozen import frozen

OVERLAP = 10 * MM
"""A tile shows this much of the next, which is glued on top."""
_MARGIN, _TICK = 10.5 * MM, 2.5 * MM
_KEY_TOP, _KEY_MARGIN = 66 * MM, 15 * MM


class Tile(NamedTuple):
    label: str
    own: Box
    """The part of the cutout that it alone shows in the end, from the cutout's middle."""
    shown: Box
    """The same with the overlap, and with bleed where it is cut."""
    origin: Point
    """Where on its page the cutout's middle lies."""
    cuts: list[Path]
    joins: list[Path]
    """Where the cut edges of the next tiles go."""


@frozen
class Tiling:
    cutout: Cutout
    name: str
    paper: Point
    """It is on its side if that takes fewer pages."""
    tiles: list[Tile]

    def key(self, paper: Point) -> tuple[Point, float]:
        """The middle and the scale of the small picture on the page that shows how to join them."""
        width, height = self.cutout.outline.size
        room = paper[0] - 2 * _KEY_MARGIN, paper[1] - _KEY_TOP - _KEY_MARGIN
        scale = min(room[0] / width, room[1] / height)
        return (paper[0] / 2, _KEY_TOP + scale * height / 2), scale


def tiled(cutout: Cutout, name: str, paper: Point, bleed: float) -> Tiling:
    width, height = cutout.outline.size

    def counts(page: Point) -> tuple[int, int]:
        return _count(width, page[0]), _count(height, page[1])

    paper = min(paper, paper[::-1], key=lambda page: counts(page)[0] * counts(page)[1])
    columns, rows = counts(paper)
    tiles = []
    for row, (top, high) in enumerate(_parts(height, rows)):
        for column, (left, wide) in enumerate(_parts(width, columns)):
            more = OVERLAP if column < columns - 1 else 0, OVERLAP if row < rows - 1 else 0
            printed = Box(left, top, wide + more[0], high + more[1])
            if not _touches(cutout, own := Box(left, top, wide, high)):
                continue
            x, y = printed.middle
            a, b, w, h = printed.inset(-_TICK)
            # A join lies just past the edge, so that the next tile hides it.
            right, foot = left + wide + 0.25, top + high + 0.25
            cuts = [_line(left, b, left, b + h)] if column else []
            cuts += [_line(a, top, a + w, top)] if row else []
            joins = [_line(right, b, right, b + h)] if more[0] else []
            joins += [_line(a, foot, a + w, foot)] if more[1] else []
            origin = paper[0] / 2 - x, paper[1] / 2 - y
            label = f"{column_letter(column)}{row + 1}"
            tiles.append(Tile(label, own, printed.inset(-bleed), origin, cuts, joins))
    return Tiling(cutout, name, paper, tiles)


def _count(length: float, paper: float) -> int:
    return max(ceil((length - OVERLAP) / (paper - 2 * _MARGIN - OVERLAP) - 0.0001), 1)


def _parts(length: float, count: int) -> list[Point]:
    """The start and length of each. The last has no overlap, so it is longer by that much."""
    step = (length - OVERLAP) / count
    return [
        (at * step - length / 2, step + (OVERLAP if at == count - 1 else 0)) for at in range(count)
    ]


def _touches(cutout: Cutout, box: Box) -> bool:
    """The corners of a large disc or hex may leave whole tiles empty."""
    x = max(box.left, -box.left - box.width, 0)
    y = max(box.top, -box.top - box.height, 0)
    return x < cutout.outline.width_at(y) / 2


def _line(x1: float, y1: float, x2: float, y2: float) -> Path:
    return ((x1, y1),), ((x2, y2),)
