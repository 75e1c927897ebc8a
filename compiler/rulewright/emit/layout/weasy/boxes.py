"""Reading the boxes that WeasyPrint has laid out."""

from collections.abc import Iterator
from math import inf
from typing import Any

Box = Any
"""One of WeasyPrint's laid-out boxes. They are only ever read."""


def page_box(page: Any) -> Box:
    return page._page_box


def real(box: Box) -> Box:
    """An absolutely positioned box stands in the tree behind a placeholder."""
    return vars(box).get("_box", box)


def boxes_in(top: Box) -> Iterator[Box]:
    waiting = [top]
    while waiting:
        yield (box := real(waiting.pop()))
        waiting += reversed(getattr(box, "children", ()))


def has_set_height(box: Box) -> bool:
    """Whether a block keeps its height, however much is in it."""
    style = box.style
    is_stretched = box.is_absolutely_positioned() and "auto" not in (style["top"], style["bottom"])
    is_capped = getattr(box, "max_height", inf) < inf
    return bool(style["height"] != "auto" or is_stretched or is_capped)


def colour_of(box: Box) -> str:
    """The colour of its text, as six hexadecimal digits."""
    channels = box.style["color"].to("srgb").coordinates
    return "".join(f"{round(255 * min(max(one or 0, 0), 1)):02x}" for one in channels)
