"""Making the text in part of a face smaller, in whatever units its template gave the sizes."""

from collections import Counter
from xml.etree.ElementTree import Element

from rulewright.emit.layout.weasy.boxes import boxes_in
from rulewright.emit.layout.weasy.card_overflow import Overflow
from rulewright.emit.layout.weasy.insides import (
    Box,
    TextBox,
)
from rulewright.emit.present.card_sizes import SMALLEST_TEXT
from rulewright.emit.present.units import PIXEL

_SMALLEST = SMALLEST_TEXT / PIXEL
"""In CSS pixels."""
_LEAST_STEP = 0.97


def shrink(face: Box, overflow: Overflow, is_first_try: bool) -> bool:
    """Changes the face's elements for the next layout. False if they can get no smaller."""
    inside = set(overflow.scope.iter())
    # A title, or anything else that is steady, keeps its size unless it is what has no room.
    spared = {
        element
        for steady in overflow.scope.iter()
        if steady.tag == "header" or "steady" in steady.get("class", "").split()
        if overflow.box.element not in steady.iter()
        for element in steady.iter()
    }
    styles: dict[Element, Box] = {}
    letters: Counter[float] = Counter()
    for box in boxes_in(face):
        if box.element in inside and "::" not in box.element_tag:
            is_text = isinstance(box, TextBox)
            # The scope's own size may be in ems, and must not shrink with its contents.
            if is_text or box.element is not overflow.scope:
                styles.setdefault(box.element, box.style)
            if is_text and box.element not in spared:
                letters[box.style["font_size"]] += len(box.text)
    # Many small labels must not stop the text around them from shrinking.
    larger = Counter({size: count for size, count in letters.items() if size > _SMALLEST + 0.01})
    letters = larger if larger.total() > letters.total() / 4 else letters
    usual = max(letters, key=letters.__getitem__, default=0)
    if overflow.is_wide:
        usual = max(usual, overflow.box.style["font_size"])
    if usual <= _SMALLEST + 0.01:
        return False
    # Smaller letters make prose both fewer lines and lower ones. If that was not enough, the card
    # is mostly rows and bars, which give way less.
    power = 0.7 if is_first_try else 1.4
    wanted = 0.99 * overflow.share if overflow.is_wide else max(overflow.share, 0) ** power
    factor = max(min(wanted, _LEAST_STEP), _SMALLEST / usual)
    for element, style in styles.items():
        _resize(element, style, 1 if element in spared else factor)
    return True


def _resize(element: Element, style: Box, factor: float) -> None:
    size = style["font_size"]
    smaller = max(size * factor, min(size, _SMALLEST))
    rules = f"font-size:{smaller:.3f}px!important"
    if size and getattr(leading := style["line_height"], "unit", None) == "px":
        rules += f";line-height:{leading.value / size:.3f}!important"
    element.set("style", f"{element.get('style', '')};{rules}")
