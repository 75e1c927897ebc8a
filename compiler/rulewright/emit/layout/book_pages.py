"""A book's portions in order, each starting where the last one ended."""

from typing import NamedTuple

from rulewright.diagnostics.complaint import Complaint
from rulewright.emit.html.books import page_numbers
from rulewright.emit.html.books.blocks import Block
from rulewright.emit.html.books.index import index_html
from rulewright.emit.html.books.whole_book import BookHtml
from rulewright.emit.layout.book_cuts import may_cut, portions_of
from rulewright.emit.layout.book_portions import Portion, Start
from rulewright.emit.layout.job_results import JobResult
from rulewright.emit.layout.weasy.blank_pages import BlankPage
from rulewright.emit.layout.weasy.engine import Engine

_ROOM_FOR_INDEX = 0.35
"""Of the last page of text."""
_ABOVE_INDEX = 26
"""In CSS pixels."""
_CREDITS_APART = '<style>[data-block="%d"]{break-before:page;margin-top:0}</style>'
_MOST_INDEXES = 3

_Portions = dict[int, Portion]
"""By the number of the first block of each."""


class Layer(NamedTuple):
    """What one portion has on a page."""

    blank: BlankPage
    pdf: bytes
    number: int
    top: float
    """Where its portion starts on its first page, in CSS pixels."""


def lay_out_book(
    engine: Engine, copy: BookHtml
) -> tuple[list[list[Layer]], list[tuple[int, Complaint]]]:
    """The layers of each page, and the faults, each with the number of its block."""
    is_cut = may_cut(copy.head, copy.blocks, copy.index_title, engine.style)
    portions, printed = _print(engine, copy, is_cut)
    if not all(one.notes["fit"] for one in printed):
        last_page = max(one.last_page for one in portions.values())
        head = copy.head + page_numbers.css_for_wider(last_page)
        portions, printed = _print(engine, copy._replace(head=head), is_cut)
    pages: dict[int, list[Layer]] = {}
    for portion, made in zip(portions.values(), printed, strict=True):
        top = portion.extent.top + portion.start.below
        for number, blank in enumerate(portion.extent.blanks):
            layer = Layer(BlankPage(*blank), made.data, number, top)
            pages.setdefault(portion.start.page + number, []).append(layer)
    engine.begin_job(*printed)
    faults = [
        (first + number, complaint)
        for first, portion in portions.items()
        for number, complaint in portion.extent.faults
    ]
    if copy.terms and not is_cut:
        # The index was laid out as a block, but is not one of those that the numbers refer to.
        faults = [(number - (number >= copy.closing), fault) for number, fault in faults]
    return list(pages.values()), faults


def _print(engine: Engine, copy: BookHtml, is_cut: bool) -> tuple[_Portions, list[JobResult]]:
    portions = _in_portions(engine, copy) if is_cut else {0: _in_one_piece(engine, copy)}
    page_of = _pages_of_anchors(portions)
    return portions, [one.printed(page_of, copy.number_fonts) for one in portions.values()]


def _pages_of_anchors(portions: _Portions) -> dict[str, int]:
    found = (portion.extent.page_of for portion in reversed(portions.values()))
    return {anchor: page for page_of in found for anchor, page in page_of.items()}


def _in_portions(engine: Engine, copy: BookHtml) -> _Portions:
    portions: _Portions = {}
    text, last = copy.blocks[: copy.closing] if copy.terms else copy.blocks, None
    for numbers in portions_of(text):
        blocks = text[numbers.start : numbers.stop]
        start = _after(last, "new-page" not in blocks[0].style) if last else Start(1)
        portions[numbers.start] = last = Portion(engine, copy.head, start, blocks)
    if copy.terms and last:
        portions[len(text)] = _index(engine, copy, last, _pages_of_anchors(portions))
    return portions


def _in_one_piece(engine: Engine, copy: BookHtml) -> Portion:
    """Lays out the text to learn its page numbers, and then again with the index as a block."""
    if not copy.terms:
        return Portion(engine, copy.head, Start(1), copy.blocks)
    text, closing = copy.blocks[: copy.closing], copy.blocks[copy.closing :]
    book = Portion(engine, copy.head, Start(1), text)
    shares_page = book.extent.share_left >= _ROOM_FOR_INDEX
    above = f"padding-top:{_ABOVE_INDEX}px" if shares_page else "break-before:page"
    head = f'{copy.head}<style>[data-block="{len(text)}"]{{{above}}}</style>'
    homes = book.extent.page_of.keys()
    for _ in range(_MOST_INDEXES):
        page_of = {anchor: book.extent.page_of.get(anchor, 0) for anchor in homes}
        index = Block(index_html(copy.index_title, copy.terms, page_of), is_wide=True)
        blocks = [*text, index, *closing]
        book = Portion(engine, head, Start(1), blocks)
        if closing and len(text) + 1 not in book.extent.last_blocks:
            book = Portion(engine, head + _CREDITS_APART % (len(text) + 1), Start(1), blocks)
        # CSS such as `:last-child` can move the text once the index follows it.
        if page_of.items() <= book.extent.page_of.items():
            break
    return book


def _after(last: Portion, shares_page: bool, gap: float = 0) -> Start:
    if shares_page:
        return Start(last.last_page, round(last.extent.used + gap, 3), round(last.extent.margin, 3))
    return Start(last.last_page + 1)


def _index(engine: Engine, copy: BookHtml, last: Portion, page_of: dict[str, int]) -> Portion:
    """Lays out the index, followed by the credits."""
    start = _after(last, last.extent.share_left >= _ROOM_FOR_INDEX, _ABOVE_INDEX)
    html, closing = index_html(copy.index_title, copy.terms, page_of), copy.blocks[copy.closing :]
    index = Portion(engine, copy.head, start, closing, html)
    if closing and 0 not in index.extent.last_blocks:
        # Credits that do not fit under the index have a page to themselves.
        return Portion(engine, copy.head + _CREDITS_APART % 0, start, closing, html)
    return index
