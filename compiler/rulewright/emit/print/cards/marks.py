"""The lines that show where to cut and fold, as PDF drawing commands."""

from collections.abc import Iterable, Iterator

from rulewright.emit.print.cards.imposition import PRINTABLE, Grid, Rectangle
from rulewright.emit.print.options import MM, Marks

TICK_REACH = 3.5 * MM
"""How far the marks stand out from the cards."""

_TICK_GAP = 0.5 * MM
_CROSS_ARM = 1.5 * MM

_Line = tuple[float, float, float, float]


def draw_marks(grid: Grid, count: int, marks: Marks) -> str:
    """For a sheet with its first `count` cells filled."""
    if marks == "none":
        return ""
    cuts = [grid.cut(index) for index in range(count)]
    xs = sorted({round(x, 3) for cut in cuts for x in (cut.left, cut.right)})
    ys = sorted({round(y, 3) for cut in cuts for y in (cut.top, cut.bottom)})
    used = Rectangle(xs[0], ys[0], xs[-1], ys[-1]).grown(grid.bleed)
    near, far = _reach(grid, used), used.grown(_TICK_GAP)
    if marks == "lines":
        inner = [(x, far.top, x, far.bottom) for x in xs] + [
            (far.left, y, far.right, y) for y in ys
        ]
    else:
        # The first cut takes the outer marks away; these stay on both sides of it.
        inner = list(dict.fromkeys(arm for cut in cuts for arm in _crosses(cut)))
    drawing = _stroke(grid, inner, "1 G 0.6 w")
    drawing += _stroke(grid, [*inner, *_ticks(used, near, xs, ys)], "0 G 0.25 w")
    if grid.layout == "fold":
        folds = sorted({round((cut.left + cut.right) / 2, 3) for cut in cuts})
        drawing += _stroke(grid, _ticks(used, near, folds, []), "0 G 0.4 w [1 1.2] 0 d")
    return drawing


def _reach(grid: Grid, used: Rectangle) -> Rectangle:
    left, top, right, bottom = used.grown(TICK_REACH)
    width, height = grid.paper
    return Rectangle(
        max(left, PRINTABLE),
        max(top, PRINTABLE),
        min(right, width - PRINTABLE),
        min(bottom, height - PRINTABLE),
    )


def _ticks(used: Rectangle, ends: Rectangle, xs: list[float], ys: list[float]) -> Iterator[_Line]:
    starts = used.grown(_TICK_GAP)
    for x in xs:
        yield from ((x, starts.top, x, ends.top), (x, starts.bottom, x, ends.bottom))
    for y in ys:
        yield from ((starts.left, y, ends.left, y), (starts.right, y, ends.right, y))


def _crosses(cut: Rectangle) -> Iterator[_Line]:
    for x in (round(cut.left, 3), round(cut.right, 3)):
        for y in (round(cut.top, 3), round(cut.bottom, 3)):
            yield x - _CROSS_ARM, y, x + _CROSS_ARM, y
            yield x, y - _CROSS_ARM, x, y + _CROSS_ARM


def _stroke(grid: Grid, lines: Iterable[_Line], pen: str) -> str:
    height = grid.paper[1]
    path = "".join(
        f"{x1:.3f} {height - y1:.3f} m {x2:.3f} {height - y2:.3f} l\n" for x1, y1, x2, y2 in lines
    )
    return f"q {pen}\n{path}S Q\n"
