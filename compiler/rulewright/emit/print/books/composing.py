"""A book's portions in order, each starting where the last one ended."""

from rulewright.emit.print.books import folios
from rulewright.emit.print.books.binding import Layer, Leaf, bind
from rulewright.emit.print.books.blocks import Block
from rulewright.emit.print.books.cutting import may_cut, portions_of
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
_CREDITS_APART = '<style>[data-block="%d"]{break-before:page;margin-top:0}</style>'
_MOST_INDEXES = 3

_Portions = dict[int, Portion]
"""By the number of the first block of each."""


def compose(press: Press, copy: Copy) -> tuple[bytes, list[tuple[int, Complaint]]]:
    is_cut = may_cut(copy.head, copy.blocks, copy.index_title, press.style)
    portions, printed = _print(press, copy, is_cut)
    if not all(one.notes["fit"] for one in printed):
        last_page = max(one.last_page for one in portions.values())
        head = copy.head + folios.css_for_wider(last_page)
        portions, printed = _print(press, copy._replace(head=head), is_cut)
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
    if copy.terms and not is_cut:
        # The index was laid out as a block, but is not one of those that the numbers refer to.
        faults = [(number - (number >= copy.closing), fault) for number, fault in faults]
    return bind(press, copy.head, list(pages.values())), faults


def _print(press: Press, copy: Copy, is_cut: bool) -> tuple[_Portions, list[Made]]:
    portions = _in_portions(press, copy) if is_cut else {0: _in_one_piece(press, copy)}
    page_of = _pages_of_anchors(portions)
    return portions, [one.printed(page_of, copy.folio_fonts) for one in portions.values()]


def _pages_of_anchors(portions: _Portions) -> dict[str, int]:
    found = (portion.extent.page_of for portion in reversed(portions.values()))
    return {anchor: page for page_of in found for anchor, page in page_of.items()}


def _in_portions(press: Press, copy: Copy) -> _Portions:
    portions: _Portions = {}
    text, last = copy.blocks[: copy.closing] if copy.terms else copy.blocks, None
    for numbers in portions_of(text):
        blocks = text[numbers.start : numbers.stop]
        start = _after(last, "new-page" not in blocks[0].style) if last else Start(1)
        portions[numbers.start] = last = Portion(press, copy.head, start, blocks)
    if copy.terms and last:
        portions[len(text)] = _index(press, copy, last, _pages_of_anchors(portions))
    return portions


def _in_one_piece(press: Press, copy: Copy) -> Portion:
    """Lays out the text to learn its page numbers, and then again with the index as a block."""
    if not copy.terms:
        return Portion(press, copy.head, Start(1), copy.blocks)
    text, closing = copy.blocks[: copy.closing], copy.blocks[copy.closing :]
    book = Portion(press, copy.head, Start(1), text)
    shares_page = book.extent.share_left >= _ROOM_FOR_INDEX
    above = f"padding-top:{_ABOVE_INDEX}px" if shares_page else "break-before:page"
    head = f'{copy.head}<style>[data-block="{len(text)}"]{{{above}}}</style>'
    homes = book.extent.page_of.keys()
    for _ in range(_MOST_INDEXES):
        page_of = {anchor: book.extent.page_of.get(anchor, 0) for anchor in homes}
        index = Block(index_html(copy.index_title, copy.terms, page_of), is_wide=True)
        blocks = [*text, index, *closing]
        book = Portion(press, head, Start(1), blocks)
        if closing and len(text) + 1 not in book.extent.last_blocks:
            book = Portion(press, head + _CREDITS_APART % (len(text) + 1), Start(1), blocks)
        # CSS such as `:last-child` can move the text once the index follows it.
        if page_of.items() <= book.extent.page_of.items():
            break
    return book


def _after(last: Portion, shares_page: bool, gap: float = 0) -> Start:
    if shares_page:
        return Start(last.last_page, round(last.extent.used + gap, 3), round(last.extent.margin, 3))
    return Start(last.last_page + 1)


def _index(press: Press, copy: Copy, last: Portion, page_of: dict[str, int]) -> Portion:
    """Lays out the index, followed by the credits."""
    start = _after(last, last.extent.share_left >= _ROOM_FOR_INDEX, _ABOVE_INDEX)
    html, closing = index_html(copy.index_title, copy.terms, page_of), copy.blocks[copy.closing :]
    index = Portion(press, copy.head, start, closing, html)
    if closing and 0 not in index.extent.last_blocks:
        # Credits that do not fit under the index have a page to themselves.
        return Portion(press, copy.head + _CREDITS_APART % 0, start, closing, html)
    return index
