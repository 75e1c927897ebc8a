"""Finding what does not fit on a laid-out card, whatever its template."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from rulewright.emit.layout.weasy.boxes import has_class, has_set_height
from rulewright.emit.layout.weasy.insides import (
    LINE_BOXES,
    Box,
    InlineBlockBox,
    ReplacedBox,
    TableCellBox,
    TextBox,
    children,
    page_box,
)
from rulewright.emit.present.units import PIXEL
from rulewright.frozen import frozen

_SLACK = 0.5
"""In CSS pixels, as all lengths here are."""


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def inside_border(cls, box: Box) -> "Area":
        x, y = box.padding_box_x(), box.padding_box_y()
        return cls(x, y, x + box.padding_width(), y + box.padding_height())

    def overlaps(self, other: "Area") -> bool:
        return (
            min(self.right, other.right) - max(self.left, other.left) > _SLACK
            and min(self.bottom, other.bottom) - max(self.top, other.top) > _SLACK
        )

    def transformed(self, matrices: tuple[Any, ...]) -> "Area":
        if not matrices:
            return self
        corners = [(x, y) for x in (self.left, self.right) for y in (self.top, self.bottom)]
        for matrix in reversed(matrices):
            corners = [matrix.transform_point(x, y) for x, y in corners]
        xs, ys = zip(*corners, strict=True)
        return Area(min(xs), min(ys), max(xs), max(ys))


@frozen
class Overflow:
    box: Box
    """The first text, box to tick or picture that has no room."""
    scope: Element
    """The element whose contents are too much for it."""
    share: float
    """Roughly how much of them fits."""
    is_wide: bool = False


@dataclass(eq=False)
class _TextLayer:
    """The face, or a positioned box on it. Only text in different layers can overlap."""

    element: Element
    words: list[tuple[Box, Area]] = field(default_factory=list)
    cover: Area | None = None
    """Where its background hides what was painted before."""


class _FixedBox(NamedTuple):
    """A box that does not grow with its contents."""

    element: Element
    area: Area
    clips: bool
    depth: int
    """How many transforms apply to it."""
    padding: float = 0
    """How much of the area's bottom is to be left empty."""

    @classmethod
    def of(cls, box: Box, depth: int) -> "_FixedBox":
        clips = box.style["overflow"] != "visible"
        is_set = has_set_height(box) and not isinstance(box, TableCellBox)
        padding = box.padding_bottom if is_set else 0
        return cls(box.element, Area.inside_border(box), clips, depth, padding)


class _Surroundings(NamedTuple):
    layer: _TextLayer
    frames: tuple[_FixedBox, ...]
    block: Box
    matrices: tuple[Any, ...]


def faces_on(page: Any) -> list[Box]:
    def below(box: Box) -> Iterator[Box]:
        for child in children(box):
            yield from [child] if has_class(child, "face") else below(child)

    return list(below(page_box(page)))


class CardCheck:
    """Finds all that overflows on one face."""

    def __init__(self, face: Box) -> None:
        self.face = face
        self.trim = Area.inside_border(self.face)
        self._layers = [_TextLayer(self.face.element)]
        self.has_fixed = False
        """A box with `position: fixed` would be drawn on every card of the batch."""
        self._order: dict[Box, int] = {}
        self._overflows: dict[Element, Overflow] = {}
        frames = (_FixedBox.of(face, 0),) if face.padding_bottom else ()
        for child in children(face):
            self._visit(child, _Surroundings(self._layers[0], frames, self.face, ()))
        for pair in combinations(self._layers, 2):
            self._collide(*pair)

    @property
    def overflows(self) -> list[Overflow]:
        return list(self._overflows.values())

    @property
    def margin(self) -> float:
        """From the cut to the nearest text, in points."""
        trim = self.trim
        gaps = (
            min(
                at.left - trim.left,
                at.top - trim.top,
                trim.right - at.right,
                trim.bottom - at.bottom,
            )
            for layer in self._layers
            for _, at in layer.words
        )
        return round(min(gaps, default=trim.right) * PIXEL, 2)

    def _visit(self, box: Box, place: _Surroundings) -> None:
        self._order[box] = len(self._order)
        if isinstance(box, TextBox):
            if box.text.strip() and box.style["visibility"] == "visible":
                self._check_text(box, place)
            return
        if not isinstance(box, LINE_BOXES):
            if has_class(box, "decoration"):
                return
            if not children(box) and box.is_in_normal_flow():
                self._check_object(box, place)
            place = self._enter(box, place)
        for child in children(box):
            self._visit(child, place)

    def _enter(self, box: Box, place: _Surroundings) -> _Surroundings:
        layer, frames, _, matrices = place
        if matrix := getattr(box, "transformation_matrix", None):
            matrices = (*matrices, matrix)
        style = box.style
        is_positioned = box.is_absolutely_positioned()
        self.has_fixed |= style["position"] == "fixed"
        if is_positioned and not box.element_tag.endswith("::marker"):
            layer = _TextLayer(box.element)
            # What is positioned may be put in the padding of the boxes around it.
            frames = tuple(one._replace(padding=0) for one in frames if one.clips)
            if box.background and box.background.color.alpha == 1 and style["z_index"] == "auto":
                layer.cover = Area.inside_border(box).transformed(matrices)
            self._layers.append(layer)
        if is_positioned or style["overflow"] != "visible" or has_set_height(box):
            frames = (*frames, _FixedBox.of(box, len(matrices)))
        return _Surroundings(layer, frames, box, matrices)

    def _check_text(self, box: Box, place: _Surroundings) -> None:
        # A line's own box is taller than its letters, and may stick out harmlessly.
        size, baseline = box.style["font_size"], box.position_y + box.baseline
        left = box.position_x
        area = Area(left, baseline - 0.66 * size, left + box.width, baseline + 0.12 * size)
        place.layer.words.append((box, area.transformed(place.matrices)))
        line = Area.inside_border(place.block)
        if place.block.style["width"] != "auto" and not isinstance(place.block, TableCellBox):
            line = line._replace(right=line.right - place.block.padding_right)
        room = line.right - line.left
        if box.width > room + _SLACK or area.right > line.right + size / 3:
            share = room / max(box.width, area.right - line.left)
            self._note(Overflow(box, place.block.element, share, is_wide=True))
        for element, frame, seen in self._bounds(area, place):
            if seen.left < frame.left - _SLACK or seen.right > frame.right + _SLACK:
                if not box.element_tag.endswith("::marker"):
                    needed = max(frame.right, seen.right) - min(frame.left, seen.left)
                    table = _table_around(box.element, element)
                    self._note(Overflow(box, table, (frame.right - frame.left) / needed, True))
            elif seen.bottom > frame.bottom + _SLACK or seen.top < frame.top - size / 3:
                self._note_tall(box, element, frame, seen)
                break

    def _check_object(self, box: Box, place: _Surroundings) -> None:
        if isinstance(box, ReplacedBox | InlineBlockBox):
            for element, frame, seen in self._bounds(Area.inside_border(box), place):
                # Art that starts at the top is meant to cover its frame.
                if seen.bottom > frame.bottom + 2 and seen.top > frame.top + 2:
                    self._note_tall(box, element, frame, seen)
                    break

    def _bounds(self, area: Area, place: _Surroundings) -> Iterator[tuple[Element, Area, Area]]:
        """What an area must stay within, innermost first, and the area as seen from there."""
        for frame in reversed(place.frames):
            room = frame.area._replace(bottom=frame.area.bottom - frame.padding)
            yield frame.element, room, area.transformed(place.matrices[frame.depth :])
        yield place.layer.element, self.trim, area.transformed(place.matrices)

    def _collide(self, lower: _TextLayer, upper: _TextLayer) -> None:
        if not lower.words:
            return
        if upper.cover:
            self._run_into(lower, [upper.cover])
        # The longer of the two texts is taken to be the one that overflows.
        fixed, grown = sorted((lower, upper), key=_length)
        self._run_into(grown, [area for _, area in fixed.words])

    def _run_into(self, layer: _TextLayer, obstacles: list[Area]) -> None:
        for obstacle in obstacles:
            if hit := next((word for word in layer.words if word[1].overlaps(obstacle)), None):
                top, bottom = layer.words[0][1].top, layer.words[-1][1].bottom
                room = max(obstacle.top - top, bottom - obstacle.bottom)
                self._note(Overflow(hit[0], layer.element, room / max(bottom - top, 1)))

    def _note_tall(self, box: Box, element: Element, frame: Area, seen: Area) -> None:
        needed = max(frame.bottom, seen.bottom) - min(frame.top, seen.top)
        self._note(Overflow(box, element, (frame.bottom - frame.top) / needed))

    def _note(self, overflow: Overflow) -> None:
        """Each scope keeps its earliest box, and its smallest share."""
        known = self._overflows.setdefault(overflow.scope, overflow)
        if overflow.is_wide == known.is_wide:
            earliest = min(known.box, overflow.box, key=self._order.__getitem__)
            share = min(known.share, overflow.share)
            self._overflows[overflow.scope] = Overflow(
                earliest, overflow.scope, share, overflow.is_wide
            )


def _table_around(element: Element, scope: Element) -> Element:
    """A table grows to hold its words, so it is the table that is too wide."""
    return next((table for table in scope.iter("table") if element in table.iter()), scope)


def _length(layer: _TextLayer) -> int:
    return sum(len(box.text) for box, _ in layer.words)
