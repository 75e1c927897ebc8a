"""A tuck box laid flat on paper. Lengths are in points, from the top left corner of a page."""

from math import cos, pi, sin
from typing import Literal, NamedTuple

from rulewright.emit.present.piece_outlines import Point
from rulewright.emit.present.units import INCH, MM
from rulewright.frozen import frozen

Wall = Literal["back", "side", "front"]

MARGIN = INCH / 4
NOTE_HEIGHT = 8 * MM
"""Kept free at the foot of a page, for the instructions."""

_WALLS: tuple[Wall, ...] = ("back", "side", "front", "side")
_GLUE_FLAP, _TUCK_FLAP, _DUST_FLAP, _NOTCH = 11 * MM, 15 * MM, 18 * MM, 9 * MM
_FOOT_FLAP = 10 * MM
_EASE = 0.6 * MM
"""A flap is so much narrower on each side than the opening that it goes into."""


class Inside(NamedTuple):
    width: float
    height: float
    depth: float


class Panel(NamedTuple):
    role: str
    """A wall, or else lid, base, tuck, dust, glue or foot, which is the base's glued flap."""
    left: float
    top: float
    width: float
    height: float


@frozen
class Net:
    """One piece of card, on a page of its own."""

    paper: Point
    panels: list[Panel]
    outline: list[Point]
    folds: list[tuple[Point, Point]]


def nets_for(inside: Inside, paper: Point) -> list[Net]:
    """One piece if that fits the paper either way round, or else two, or else none."""
    for parts in ([_WALLS], [_WALLS[:2], _WALLS[2:]]):
        for turned in (paper, (paper[1], paper[0])):
            nets = [net for walls in parts if (net := _centred(inside, walls, turned))]
            if len(nets) == len(parts):
                return nets
    return []


def _centred(inside: Inside, walls: tuple[Wall, ...], paper: Point) -> Net | None:
    xs, ys = zip(*_net(inside, walls, paper, 0, 0).outline, strict=True)
    spare_x, spare_y = paper[0] - max(xs) + min(xs), paper[1] - NOTE_HEIGHT - max(ys) + min(ys)
    if min(spare_x, spare_y) < 2 * MARGIN:
        return None
    return _net(inside, walls, paper, spare_x / 2 - min(xs), spare_y / 2 - min(ys))


def _net(inside: Inside, walls: tuple[Wall, ...], paper: Point, left: float, top: float) -> Net:
    """The lid hinges on the back and the base on the front. The first wall is at `left`, `top`."""
    width, height, depth = inside
    bottom = top + height
    glue, tuck = min(_GLUE_FLAP, depth - _EASE), min(_TUCK_FLAP, height / 4, width / 3)
    foot = min(_FOOT_FLAP, tuck)
    # The two dust flaps at one end must not meet.
    dust = min(_DUST_FLAP, width / 2 - _EASE, 1.5 * depth)
    panels = [Panel("glue", left - glue, top, glue, height)]
    folds = []
    upper: list[Point] = [(left - glue, top + glue / 2)]
    lower: list[Point] = [(left - glue, bottom - glue / 2)]
    for wall in walls:
        across = depth if wall == "side" else width
        right = left + across
        panels.append(Panel(wall, left, top, across, height))
        folds.append(((left, top), (left, bottom)))
        above: list[Point] = []
        below: list[Point] = []
        if wall == "side":
            above = below = _dust_flap(depth, dust)
            panels += [Panel("dust", left, y, depth, dust) for y in (top - dust, bottom)]
            creases = [top, bottom]
        elif wall == "back":
            above, creases = _lid(width, depth, tuck), [top, top - depth]
            panels.append(Panel("lid", left, top - depth, width, depth))
            panels.append(Panel("tuck", left, top - depth - tuck, width, tuck))
        else:
            radius = min(_NOTCH, width / 6, tuck * 0.6)
            above = _arc((width / 2, 0), radius, 2, 4)
            below, creases = _lid(width, depth, foot), [bottom, bottom + depth]
            panels.append(Panel("base", left, bottom, width, depth))
            panels.append(Panel("foot", left, bottom + depth, width, foot))
        folds += [((left, y), (right, y)) for y in creases]
        upper += [(left, top), *((left + x, top - y) for x, y in above), (right, top)]
        lower += [(left, bottom), *((left + x, bottom + y) for x, y in below), (right, bottom)]
        left = right
    return Net(paper, panels, list(dict.fromkeys([*upper, *reversed(lower)])), folds)


def _dust_flap(depth: float, length: float) -> list[Point]:
    """From left to right, measured outwards from its fold."""
    slope = min(depth / 4, 3 * MM)
    return [(_EASE, _EASE), (slope, length), (depth - slope, length), (depth - _EASE, _EASE)]


def _lid(width: float, depth: float, tuck: float) -> list[Point]:
    """With its rounded flap, measured as a dust flap is."""
    radius = tuck * 0.7
    y = depth + tuck - radius
    return [
        (0, depth),
        (_EASE, depth),
        *_arc((_EASE + radius, y), radius, 2, 1),
        *_arc((width - _EASE - radius, y), radius, 1, 0),
        (width - _EASE, depth),
        (width, depth),
    ]


def _arc(centre: Point, radius: float, start: int, end: int) -> list[Point]:
    """Between two angles that are given in quarter turns."""
    steps = 16 * abs(end - start)
    angles = ((start + (end - start) * step / steps) * pi / 2 for step in range(steps + 1))
    return [(centre[0] + radius * cos(one), centre[1] + radius * sin(one)) for one in angles]
