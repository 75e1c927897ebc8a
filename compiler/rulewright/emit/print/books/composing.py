"""A book's portions in order, each starting where the last one ended."""

from rulewright.emit.print.books import folios
from rulewright.emit.print.books.binding import Layer, Leaf, bind
from rulewright.emit.print.books.cutting import portions_of
from rulewright.emit.print.books.indexes import index_html
from rulewright.emit.print.books.portions import Portion, Start
from rulewright.emit.print.books.typesetting import Copy
from rulewright.emit.print.complaints import Complaint
from rulewright.emit.print.jobs import Made
from rulewright.emit.print.press import Press

_ROOM_FOR_INDEX = 0.35
"""Of the last page of text."""
_ABOVE_INDEX = 26
"""In CSS pixels."""
_CREDITS_APART = '<style>[data-block="0"]{break-before:page;margin-top:0}</style>'

_Portions = dict[int, Portion]
"""By the number of the first block of each."""


def compose(press: Press, copy: Copy) -> tuple[bytes, list[tuple[int, Complaint]]]:
    portions, printed = _print(press, copy)
    if not all(one.notes["fit"] for one in printed):
        last_page = max(one.last_page for one in portions.values())
        head = copy.head + folios.css_for_wider(last_page)
        portions, printed = _print(press, copy._replace(head=head))
    pages: dict[int, list[Layer]] = {}
    for portion, made in zip(portions.values(), printed, strict=True):
        top = portion.extent.top + portion.start.below
        for number, leaf in enumerate(portion.extent.leaves):
            layer = Layer(Leaf(*leaf), made.data, number, top)
            pages.setdefault(portion.start.page + number, []).append(layer)
    press.begin_job(*printed)
    faults = [
        (first + number, complaint)
        for first, portion in portions.items()
        for number, complaint in portion.extent.faults
    ]
    return bind(press, copy.head, list(pages.values())), faults


def _print(press: Press, copy: Copy) -> tuple[_Portions, list[Made]]:
    portions: _Portions = {}
    page_of: dict[str, int] = {}
    end, last = copy.closing if copy.terms else len(copy.blocks), None
    for numbers in portions_of(copy.blocks, end, press.style):
        blocks = copy.blocks[numbers.start : numbers.stop]
        start = _after(last, "new-page" not in blocks[0].style) if last else Start(1)
        portions[numbers.start] = last = Portion(press, copy.head, start, blocks)
        page_of = last.extent.page_of | page_of
    if copy.terms and last:
        portions[end] = index = _index(press, copy, last, page_of)
        page_of = index.extent.page_of | page_of
    return portions, [one.printed(page_of, copy.folio_fonts) for one in portions.values()]


def _after(last: Portion, shares_page: bool, gap: float = 0) -> Start:
    if shares_page:
        return Start(last.last_page, round(last.extent.used + gap, 3))
    return Start(last.last_page + 1)


def _index(press: Press, copy: Copy, last: Portion, page_of: dict[str, int]) -> Portion:
    """With all that comes after it."""
    start = _after(last, last.extent.share_left >= _ROOM_FOR_INDEX, _ABOVE_INDEX)
    html, closing = index_html(copy.index_title, copy.terms, page_of), copy.blocks[copy.closing :]
    index = Portion(press, copy.head, start, closing, html)
    if closing and 0 not in index.extent.last_blocks:
        # Credits that do not fit under the index have a page to themselves.
        return Portion(press, copy.head + _CREDITS_APART, start, closing, html)
    return index
