"""Page numbers. Each is a drawing, so that it can be filled in after the only layout."""

from markupsafe import Markup

_DIGIT_WIDTH = 0.5
_LETTER_WIDTH = 0.56
_NARROW_WIDTH = 0.27
_NARROW = "(). ,:'fijlt"


def page_number(anchor: str, digits: float, before: str = "", after: str = "") -> Markup:
    """Room for a number and the words around it. What is not needed is left in front."""
    return Markup(
        '<svg class="folio" style="width:{:.2f}em;padding-left:{:.2f}em" data-folio="{}"'
        ' data-before="{}" data-after="{}"><text>0</text></svg>'
    ).format(digits * _DIGIT_WIDTH + 0.02, width_in_ems(before + after), anchor, before, after)


def css_for_wider(last_page: int) -> str:
    return f"<style>svg.folio{{width:{width_in_ems(str(last_page + 2))}em!important}}</style>"


def width_in_ems(text: str) -> float:
    return sum(
        _DIGIT_WIDTH if one.isdigit() else _NARROW_WIDTH if one in _NARROW else _LETTER_WIDTH
        for one in text
    )
