"""Filling in a book's page numbers, once it is laid out."""

from collections.abc import Iterable, Mapping

from rulewright.emit.layout.weasy.boxes import colour_of
from rulewright.emit.layout.weasy.insides import (
    Box,
)
from rulewright.emit.present.letter_widths import width_in_ems

_BASELINE = 0.8
"""In ems, to match the rule for page numbers in the book's stylesheet."""
_SMALLEST_SCALE = 0.8


def anchor_of(box: Box) -> str:
    return str(box.element.get("data-page-of"))


def all_fit(page_numbers: Iterable[Box], page_of: Mapping[str, int]) -> bool:
    return all(_scale(box, _text(box, page_of)) >= _SMALLEST_SCALE for box in page_numbers)


def fill(page_numbers: Iterable[Box], page_of: Mapping[str, int], fonts: str) -> None:
    """Each number is an inline SVG, whose text can be changed until its page is drawn."""
    for box in page_numbers:
        size, (text,) = box.style["font_size"], box.element
        text.text = _text(box, page_of)
        scaled = size * _scale(box, text.text)
        length = scaled * width_in_ems(text.text)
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
    needed = width_in_ems(text) * box.style["font_size"]
    return float(min(box.padding_width() / needed, 1)) if needed else 1
