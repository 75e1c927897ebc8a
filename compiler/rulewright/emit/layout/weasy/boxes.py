"""Reading the boxes that WeasyPrint has laid out."""

from collections.abc import Iterator
from math import inf

from rulewright.emit.layout.weasy.insides import Box, children


def boxes_in(top: Box) -> Iterator[Box]:
    """The box itself and all those inside it, in the order of the document."""
    waiting = [top]
    while waiting:
        yield (box := waiting.pop())
        waiting += reversed(children(box))


def has_class(box: Box, name: str) -> bool:
    return box.element is not None and name in box.element.get("class", "").split()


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
