"""Where the spaces of a board's grid and tracks lie. Lengths are in points from its top left."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from math import ceil
from operator import mul
from typing import NamedTuple, TypeVar

from rulewright import limits
from rulewright.diagnostics import Fault
from rulewright.diagnostics.span import column_letter
from rulewright.emit.present.piece_outlines import HEX_HEIGHT, Box, Outline, Point, svg_path
from rulewright.emit.present.piece_values import PieceValues
from rulewright.emit.present.units import INCH, MM
from rulewright.model.pieces import PieceGrid, PieceSpace, PieceTrack
from rulewright.regex import regex

K = TypeVar("K")

_MARGIN, _GAP, _TITLE, _HEADING = 6 * MM, 4 * MM, 11 * MM, 6 * MM
_SMALLEST, _TRACK_SPACE, _LARGEST_TRACK_SPACE = 5 * MM, 16 * MM, 30 * MM
_TRACK_ROW = 11
"""A track with no size has up to so many spaces in one row, and else ten to a row."""
_TOLERANCE = 0.01
_SPACE = regex(r"([A-Z]{1,3})(\d{1,4})(?:\s*[-–:]\s*([A-Z]{1,3})(\d{1,4}))?")
_RUN = regex(r"(-?\d{1,9})(?:\s*[-–]\s*(-?\d{1,9}))?")


class SpaceLook(NamedTuple):
    name: str | None = None
    icon: str | None = None
    colour: str | None = None


class Space(NamedTuple):
    outline: Outline
    middle: Point
    label: str
    look: SpaceLook = SpaceLook()
    is_on_track: bool = False

    @property
    def path(self) -> str:
        return svg_path(self.outline.path(self.middle))


class GridLines(NamedTuple):
    path: str
    """In SVG's notation."""
    offsets: tuple[Point, ...] = ((0, 0),)
    """It is drawn at each, which keeps the HTML of a large grid short."""


@dataclass(eq=False)
class Board:
    spaces: list[Space] = field(default_factory=list)
    lines: GridLines | None = None
    title: Box | None = None
    headings: list[tuple[Box, str]] = field(default_factory=list)


def check_track_lengths(values: PieceValues) -> None:
    _limit(values, "tracks", sum(map(_count, values.piece.tracks)))


def natural_size(values: PieceValues, has_title: bool) -> Point:
    """Of a board that has no `size`: just enough for its spaces."""
    grid, tracks, width, heights = values.piece.grid, values.piece.tracks, 0.0, []
    is_known = not (grid and not (grid.columns and grid.rows)) and values.piece.shape == "rectangle"
    if not is_known or any(track.around for track in tracks):
        hint = 'add a "size" such as 12x12in'
        hint += ', or give its grid "columns" and "rows"' if grid and not is_known else ""
        message = f'the size of "{values.piece.name}" cannot be worked out'
        raise Fault.at(values.place("size"), "bad-size", message, hint)
    if grid and grid.columns and grid.rows:
        cell = values.length("grid", grid.size) or INCH
        across, down = _extent(grid, grid.columns, grid.rows)
        width, heights = across * cell, [down * cell]
    cells = [values.length("tracks", track.size) or _TRACK_SPACE for track in tracks]
    for track, cell in zip(tracks, cells, strict=True):
        count = _count(track)
        width = max(width, cell * (count if count <= _TRACK_ROW else 10))
    heights += [_track_height(*one, width) for one in zip(tracks, cells, strict=True)]
    height = sum(heights) + _GAP * (len(heights) - 1) + (_TITLE if has_title else 0)
    return width + 2 * _MARGIN, height + 2 * _MARGIN


def board_of(values: PieceValues, outline: Outline, has_title: bool) -> Board:
    """Tracks run round the edge or along the foot, and the grid takes the rest. Raises a Fault."""
    piece, board = values.piece, Board()
    whole = outline.inside((outline.width / 2, outline.height / 2))
    area = whole.inset(min(_MARGIN, min(whole.width, whole.height) / 10))
    grid, rows = piece.grid, [track for track in piece.tracks if not track.around]
    # Squares of a given size may fill a mat to its edges, and then its name gives way.
    is_bare = bool(grid and grid.size and piece.size and not piece.tracks)
    if is_bare and not (piece.label or piece.named or piece.icon or piece.number or piece.for_):
        area, has_title = whole, False
    for track in piece.tracks:
        if track.around:
            area = _add_ring(values, board, track, area).inset(_GAP)
    if has_title:
        height = (
            _TITLE * max(min(area.width, area.height) / (250 * MM), 1) if piece.size else _TITLE
        )
        height = min(height, area.height / 3)
        board.title = area._replace(height=height * 0.8)
        area = area._replace(top=area.top + height, height=area.height - height)
    if rows:
        area = _add_rows(values, board, rows, area)
    if grid:
        _add_grid(values, board, grid, area)
    return board


def _extent(grid: PieceGrid, columns: int, rows: int) -> Point:
    """The grid's width and height, in spaces."""
    if grid.shape == "hex":
        return 0.75 * columns + 0.25, HEX_HEIGHT * (rows + (0.5 if columns > 1 else 0))
    return columns, rows


def _add_grid(values: PieceValues, board: Board, grid: PieceGrid, area: Box) -> None:
    across, down = _extent(grid, grid.columns or 2, grid.rows or 1)
    fitting = [area.width / across] if grid.columns else []
    fitting += [area.height / down] if grid.rows else []
    cell = values.length("grid", grid.size) or min(fitting, default=INCH)
    is_hex = grid.shape == "hex"
    shape = Outline("hex", cell, cell * HEX_HEIGHT) if is_hex else Outline("rectangle", cell, cell)
    step, drop = (0.75 * cell, shape.height / 2) if is_hex else (cell, 0)
    if cell < _SMALLEST - _TOLERANCE:
        raise _no_room(values, "grid")
    columns = grid.columns or max(int((area.width - cell + _TOLERANCE) // step) + 1, 1)
    rows = grid.rows or max(int((area.height - drop + _TOLERANCE) // shape.height), 1)
    _limit(values, "grid", len(board.spaces) + columns * rows)
    width, height = (cell * spaces for spaces in _extent(grid, columns, rows))
    if width > area.width + _TOLERANCE or height > area.height + _TOLERANCE:
        raise _no_room(values, "grid")
    x, y = area.middle[0] - (width - cell) / 2, area.middle[1] - (height - shape.height) / 2
    numbers = {column_letter(column): column for column in range(columns)}

    def named(part: str) -> list[tuple[int, int]] | None:
        if not (found := _SPACE.fullmatch(part.upper())):
            return None
        xs = sorted(numbers.get(one, -1) for one in (found[1], found[3] or found[1]))
        ys = sorted(int(one) - 1 for one in (found[2], found[4] or found[2]))
        if min(xs[0], ys[0]) < 0 or ys[1] >= rows:
            return None
        return list(product(range(xs[0], xs[1] + 1), range(ys[0], ys[1] + 1)))

    looks = _looks(values, "grid", grid.spaces, named, f"A1 to {column_letter(columns - 1)}{rows}")
    offsets = tuple((column * step, drop * (column % 2)) for column in range(columns))
    middles = [(x, y + row * shape.height) for row in range(rows)]
    board.lines = GridLines("".join(svg_path(shape.path(one)) for one in middles), offsets)
    for (column, (right, lower)), (row, middle) in product(enumerate(offsets), enumerate(middles)):
        label = f"{column_letter(column)}{row + 1}" if grid.labels else ""
        look = looks.get((column, row), SpaceLook())
        board.spaces.append(Space(shape, (middle[0] + right, middle[1] + lower), label, look))


def _count(track: PieceTrack) -> int:
    return abs(track.to - track.from_) + 1


def _per_row(track: PieceTrack, cell: float, width: float) -> int:
    """A track that wraps does so at a round number, if it can."""
    fitting = max(int((width + _TOLERANCE) // cell), 1)
    if fitting >= _count(track):
        return _count(track)
    return fitting // 5 * 5 or fitting


def _track_height(track: PieceTrack, cell: float, width: float) -> float:
    rows = ceil(_count(track) / _per_row(track, cell, width))
    return rows * cell + (_HEADING if track.name else 0)


def _add_rows(values: PieceValues, board: Board, tracks: list[PieceTrack], area: Box) -> Box:
    """Gives the room that is left above them."""
    piece, typed = values.piece, [values.length("tracks", track.size) for track in tracks]
    most = _LARGEST_TRACK_SPACE if piece.size and not piece.grid else _TRACK_SPACE
    room = area.height / 2 if piece.grid and piece.size else area.height
    # Spaces with no size are as large as will fit.
    for halves in range(round(2 * most / MM), round(2 * _SMALLEST / MM) - 1, -1):
        cells = [one or halves * MM / 2 for one in typed]
        heights = [_track_height(*one, area.width) for one in zip(tracks, cells, strict=True)]
        total = sum(heights) + _GAP * (len(tracks) - 1)
        if total <= (area.height if all(typed) else room) + _TOLERANCE:
            break
    if total > area.height + _TOLERANCE or max(cells) > area.width or min(cells) < _SMALLEST - 0.1:
        raise _no_room(values, "tracks")
    spare = area.height - total
    top = area.top + (spare if piece.grid else spare / 2)
    counts = [_per_row(*one, area.width) for one in zip(tracks, cells, strict=True)]
    left = area.middle[0] - max(map(mul, cells, counts)) / 2
    for track, cell, height, across in zip(tracks, cells, heights, counts, strict=True):
        if track.name:
            width = area.left + area.width - left
            board.headings.append((Box(left, top, width, _HEADING * 0.9), track.name))
        first = top + (_HEADING if track.name else 0)
        places = (divmod(index, across) for index in range(_count(track)))
        boxes = [Box(left + x * cell, first + y * cell, cell, cell) for y, x in places]
        board.spaces += _track_spaces(values, track, boxes)
        top += height + _GAP
    return area._replace(height=spare - _GAP)


def _add_ring(values: PieceValues, board: Board, track: PieceTrack, area: Box) -> Box:
    """Gives the room that is left inside it. With an odd count, the last space is left out."""
    sides = max(ceil((_count(track) - 4) / 2), 2)
    across = min(
        max(round((sides + 4) * area.width / (area.width + area.height)) - 2, 1), sides - 1
    )
    down = sides - across
    pitch = min(area.width / (across + 2), area.height / (down + 2))
    depth = values.length("tracks", track.size) or min(pitch, 1.25 * _TRACK_SPACE)
    inner = area.inset(depth)
    wide, high = inner.width / across, inner.height / down
    if min(wide, high, depth) < _SMALLEST - _TOLERANCE:
        raise _no_room(values, "tracks")
    right = inner.left + inner.width
    half = [
        Box(area.left, area.top, depth, depth),
        *(Box(inner.left + at * wide, area.top, wide, depth) for at in range(across)),
        Box(right, area.top, depth, depth),
        *(Box(right, inner.top + at * high, depth, high) for at in range(down)),
    ]
    x, y = area.middle
    half += [Box(2 * x - a - w, 2 * y - b - h, w, h) for a, b, w, h in half]
    board.spaces += _track_spaces(values, track, half)
    if not track.name:
        return inner
    board.headings.append((inner.inset(_GAP / 2)._replace(height=_HEADING * 0.9), track.name))
    return inner._replace(top=inner.top + _GAP, height=inner.height - _GAP)


def _track_spaces(values: PieceValues, track: PieceTrack, boxes: list[Box]) -> Iterator[Space]:
    step = 1 if track.to >= track.from_ else -1
    numbers = range(track.from_, track.to + step, step)

    def named(part: str) -> list[int] | None:
        found = _RUN.fullmatch(part)
        ends = sorted(int(one) for one in (found[1], found[2] or found[1])) if found else []
        is_on = ends and all(one in numbers for one in ends)
        return list(range(ends[0], ends[1] + 1)) if is_on else None

    looks = _looks(values, "tracks", track.spaces, named, f"{track.from_} to {track.to}")
    for number, box in zip(numbers, boxes, strict=False):
        shape, label = Outline("rectangle", box.width, box.height), str(number).replace("-", "−")
        yield Space(shape, box.middle, label, looks.get(number, SpaceLook()), is_on_track=True)


def _looks(
    values: PieceValues,
    key: str,
    typed: Mapping[str, str | PieceSpace] | None,
    named: Callable[[str], list[K] | None],
    known: str,
) -> dict[K, SpaceLook]:
    """What is said of a space later is added to what was said before."""
    looks: dict[K, SpaceLook] = {}
    for spaces, one in (typed or {}).items():
        look = SpaceLook(one) if isinstance(one, str) else _look(values, key, one)
        for part in map(str.strip, str(spaces).split(",")):
            if (found := named(part)) is None:
                message, hint = f'there is no space "{part}"', f"these spaces run from {known}"
                raise Fault.at(values.place(key, str(spaces)), "unknown-reference", message, hint)
            for space in found:
                pairs = zip(look, looks.get(space, look), strict=True)
                looks[space] = SpaceLook(*(new or old for new, old in pairs))
    return looks


def _look(values: PieceValues, key: str, typed: PieceSpace) -> SpaceLook:
    return SpaceLook(typed.name, values.icon(key, typed.icon), values.colour(key, typed.colour))


def _limit(values: PieceValues, key: str, count: int) -> None:
    if count > limits.BOARD_SPACES:
        message = f"this board has {count:,} spaces, and the limit is {limits.BOARD_SPACES:,}"
        raise Fault.at(values.place(key), "limit", message)


def _no_room(values: PieceValues, key: str) -> Fault:
    message = f'there is no room for these spaces on "{values.piece.name}"'
    hint = f"make it larger, or have fewer or smaller spaces; the least is {_SMALLEST / MM:.0f}mm"
    return Fault.at(values.place(key), "bad-size", message, hint)
