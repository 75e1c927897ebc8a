"""Page numbers. Each is a drawing, so that it can be filled in after the only layout."""

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup

Box = Any
"""A laid-out drawing."""

_DIGIT_WIDTH = 0.5
_LETTER_WIDTH = 0.56
_NARROW_WIDTH = 0.27
_BASELINE = 0.8
"""All in ems, to match `.folio` in the stylesheet."""
_NARROW = "(). ,:'fijlt"
_SMALLEST_SCALE = 0.8


def folio(anchor: str, digits: float, before: str = "", after: str = "") -> Markup:
    """Room for a number and the words around it. What is not needed is left in front."""
    return Markup(
        '<svg class="folio" style="width:{:.2f}em;padding-left:{:.2f}em" data-folio="{}"'
        ' data-before="{}" data-after="{}"><text>0</text></svg>'
    ).format(digits * _DIGIT_WIDTH + 0.02, _width(before + after), anchor, before, after)


def anchor_of(box: Box) -> str:
    return str(box.element.get("data-folio"))


def all_fit(folios: Iterable[Box], page_of: Mapping[str, int]) -> bool:
    return all(_scale(box, _text(box, page_of)) >= _SMALLEST_SCALE for box in folios)


def css_for_wider(last_page: int) -> str:
    return f"<style>svg.folio{{width:{_width(str(last_page + 2))}em!important}}</style>"


def fill(folios: Iterable[Box], page_of: Mapping[str, int], fonts: str) -> None:
    """A drawing is read only when its page is drawn, which is still to come."""
    from rulewright.emit.print.inspection import colour_of

    for box in folios:
        size, (text,) = box.style["font_size"], box.element
        text.text = _text(box, page_of)
        scaled = size * _scale(box, text.text)
        length = scaled * _width(text.text)
        # Text that is anchored at its end is drawn apart, and copies from the PDF as its own line.
        text.attrib |= {
            "x": "0" if box.style["direction"] == "rtl" else f"{box.width - length:.2f}",
            "y": f"{size * _BASELINE:.2f}",
            "textLength": f"{length:.2f}",
            "fill": f"#{colour_of(box)}",
            "font-family": fonts,
            "font-size": f"{scaled:.2f}",
            "font-weight": str(box.style["font_weight"]),
        }


def _text(box: Box, page_of: Mapping[str, int]) -> str:
    given = box.element.attrib
    number = page_of.get(anchor_of(box), "?")
    return f"{given.get('data-before', '')}{number}{given.get('data-after', '')}"


def _scale(box: Box, text: str) -> float:
    needed = _width(text) * box.style["font_size"]
    return float(min(box.padding_width() / needed, 1)) if needed else 1


def _width(text: str) -> float:
    return sum(
        _DIGIT_WIDTH if one.isdigit() else _NARROW_WIDTH if one in _NARROW else _LETTER_WIDTH
        for one in text
    )
