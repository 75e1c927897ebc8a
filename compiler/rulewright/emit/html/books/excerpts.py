"""The passage of a book that an edit changed, which is far quicker to lay out than the book."""

from collections.abc import Sequence

from rulewright.emit.html.books.blank_pages import NO_MARGIN_BOXES
from rulewright.emit.html.books.blocks import Block
from rulewright.emit.html.books.whole_book import BookHtml
from rulewright.emit.present.page_sizes import BookPage
from rulewright.regex import regex

_BEFORE, _AFTER, _LONGEST = 0.08, 0.2, 1.5
"""In pages: what is shown before and after the block, and the longest block to show."""
# These depend on what comes earlier in the book.
_PLACES = regex(r' (?:id="|href="#)at-[\d-]+"|(?<=data-page-of=")[^"]*')
_PAGE_NUMBER_WIDTHS = regex(r'(?<=<svg class="page-number") style="[^"]*"')


def text_of(book: BookHtml) -> list[Block]:
    """A book's blocks without its cover and contents, and without anchors."""
    return [
        block._replace(html=_PLACES.sub("", block.html))
        for block in book.blocks
        if block.style.partition(" ")[0] not in ("cover", "contents")
    ]


def first_change(old: Sequence[Block], new: Sequence[Block]) -> int | None:
    """The number of the first block of `new` that differs, if any does."""
    for number, (was, now) in enumerate(zip(old, new, strict=False)):
        if _PAGE_NUMBER_WIDTHS.sub("", was.html) != _PAGE_NUMBER_WIDTHS.sub("", now.html):
            return number
    return min(len(old), len(new) - 1) if new and len(old) != len(new) else None


def excerpt(book: BookHtml, text: Sequence[Block], at: int, page: BookPage) -> BookHtml | None:
    """A block of the text with some of its neighbours, unless it is too long to be quick."""
    a_page = page.lines * page.columns
    if text[at].lines > _LONGEST * a_page:
        return None
    before = _as_many_as_fit(text[:at][::-1], _BEFORE * a_page)[::-1]
    blocks = [
        block._replace(style=block.style.replace("new-page", ""))
        for block in (*before, text[at], *_as_many_as_fit(text[at + 1 :], _AFTER * a_page))
    ]
    head = f"{book.head}<style>@page{{{NO_MARGIN_BOXES}}}</style>"
    return book._replace(head=head, blocks=blocks, terms=(), first_after_index=len(blocks))


def _as_many_as_fit(blocks: Sequence[Block], lines: float) -> Sequence[Block]:
    for count, block in enumerate(blocks):
        if (lines := lines - block.lines) < 0:
            return blocks[:count]
    return blocks
