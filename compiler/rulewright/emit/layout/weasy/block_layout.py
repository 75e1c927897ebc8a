"""Lays out some blocks of a book once, one below another on a page that never ends.

Narrow blocks are in a single column. WeasyPrint would lay out each line several times to fill and
balance columns, so `page_filling` does that afterwards, from the heights found here.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rulewright.diagnostics.complaint import Complaint
from rulewright.emit.html.books.blank_pages import (
    NO_MARGIN_BOXES,
    NOTHING_AFTER,
    NOTHING_BEFORE,
    page_part,
)
from rulewright.emit.html.books.blocks import WrappedBlock, body_of
from rulewright.emit.layout.laid_blocks import Columns, LaidBlock, Passage, collapsed
from rulewright.emit.layout.weasy import insides
from rulewright.emit.layout.weasy.block_drawing import BlockDrawing, Notes
from rulewright.emit.layout.weasy.block_strips import (
    Cutting,
    break_between,
    margins_above,
    margins_below,
)
from rulewright.emit.layout.weasy.book_overflow import BookCheck
from rulewright.emit.layout.weasy.box_drawing import ENDLESS, Pen, with_pen
from rulewright.emit.layout.weasy.boxes import boxes_in
from rulewright.emit.layout.weasy.engine import Engine
from rulewright.emit.layout.weasy.insides import Box, FootnoteAreaBox, children, page_box
from rulewright.emit.layout.weasy.own_css import refused_in_books

_BARE_PAGES = f"@page{{background:none;{NO_MARGIN_BOXES}}}"
# A margin that every page repeats, and that is negative, leaves the page its true size.
_ENDLESS_PAGES = (
    f"html{{box-decoration-break:clone!important;margin-bottom:-{ENDLESS}px!important}}"
    ".block[data-block]{clear:both}"
)
_NARROWED = (
    '.columns[data-columns="{}"]'
    "{{columns:auto!important;box-sizing:content-box!important;width:{}px!important}}"
)
_FIRST_PAGE = page_part("height:1px")
_SPARE_PAGE = _FIRST_PAGE + page_part("height:1px;break-before:page")
_COLUMN = page_part("height:1px;break-before:column")
_MOST_COLUMNS = 8
_MOST_MEASURES = 8
_PAGE_COUNTER = Complaint(
    "bad-css",
    "CSS cannot print a page number in the text of a book",
    "link to the entry or heading, as in [[spell:kindle]], which prints its page",
)
_COLUMNS_OF_BODY = Complaint(
    "bad-css", "the body of a book cannot have columns", "write .columns { columns: 3 }", "column"
)


class _Measures(NamedTuple):
    """What a book's CSS makes of its pages, and of one class of columns."""

    is_first_page_unusual: bool
    columns: Columns
    left: float
    """Of the first column, from the left of the text area."""
    width: float


class _Found(NamedTuple):
    """A block, or its part on one page."""

    number: int
    box: Box
    page: Box
    columns: Box | None
    cutting: Cutting


_measured: dict[tuple[str, str, str], _Measures] = {}


def lay_out_blocks(
    engine: Engine, head: str, blocks: Sequence[WrappedBlock]
) -> tuple[bytes, tuple[list[Any], bool]]:
    """Each LaidBlock as JSON, and whether the CSS counts something from one block to the next."""
    used = sorted({block.wrapping.columns for block in blocks} - {""})
    measures = {classes: _measures(engine, head, classes) for classes in used}
    css = [_BARE_PAGES, _ENDLESS_PAGES]
    is_later = all(block.before for block in blocks)
    css += [NOTHING_BEFORE] if is_later else []
    css += [NOTHING_AFTER] if all(block.after for block in blocks) else []
    css += [_NARROWED.format(classes, one.width) for classes, one in measures.items()]
    body = body_of(blocks)
    if is_later and _measures(engine, head, min(used, default="columns")).is_first_page_unusual:
        body = _SPARE_PAGE + body
    document = engine.lay_out(f"{head}<style>{''.join(css)}</style>{body}")
    pages = [page_box(page) for page in document.pages]
    found = list(_blocks_on(pages, len(blocks)))
    areas = [box for page in pages for box in page.children if isinstance(box, FootnoteAreaBox)]
    notes = {note.element: (note, area) for area in areas for note in children(area)}
    lowest = {
        leaf.box: max(leaf.top, one.page.content_box_y()) + one.page.height
        for one in found
        for leaf in one.cutting.leaves
    }
    engine.complaints.extend(refused_in_books(pages[0].children[0].element, engine.style))
    if any(one.box.is_column for one in found):
        engine.complaints.append(_COLUMNS_OF_BODY)
    check = BookCheck(pages, engine.style, lowest)
    faults = [
        *((n, one.complaint) for n, one in check.overflows.items()),
        *check.unclosed(len(blocks)),
    ]
    faults += [(number, _PAGE_COUNTER) for number in check.with_page_counters]

    def draw(pen: Pen) -> list[list[Passage]]:
        passages: list[list[Passage]] = [[] for _ in blocks]
        for place, one in enumerate(found):
            is_continued = (
                place > 0 and found[place - 1].page is not one.page and passages[one.number]
            )
            passages[one.number].append(_passage(pen, one, notes, measures, bool(is_continued)))
        return passages

    pdf, passages = with_pen(
        engine, document, [*(page.children[0] for page in pages), *areas], draw
    )
    laid = [
        LaidBlock(
            [passage.as_json() for passage in own],  # type: ignore[misc]
            [fault for at, fault in faults if at == number],
            check.overflows[number].sort if number in check.overflows else None,
        )
        for number, own in enumerate(passages)
    ]
    return pdf, (laid, _counts_on(pages, found, notes) or check.has_open_quotes)


def _measures(engine: Engine, head: str, classes: str) -> _Measures:
    """From empty columns on a second page, since `@page :first` may differ from the rest."""
    key = engine.style.digest, head, classes
    if key not in _measured:
        if len(_measured) >= _MOST_MEASURES:
            _measured.clear()
        document = engine.lay_out(
            f"{head}<style>{_BARE_PAGES}{NOTHING_BEFORE}{NOTHING_AFTER}</style>{_FIRST_PAGE}"
            f'<div class="{classes}" style="break-before:page" data-columns>'
            f"{_COLUMN * _MOST_COLUMNS}</div>"
        )
        pages = [page_box(page) for page in document.pages]
        boxes = ((page, box) for page in pages for box in boxes_in(page) if _is_columns(box))
        page, box = next(boxes, (pages[0], pages[0]))
        _measured[key] = _measures_of(pages[0], page, box, classes)
    return _measured[key]


def _measures_of(first: Box, page: Box, box: Box, classes: str) -> _Measures:
    own = [child for child in children(box) if child.is_column] or [box]
    style = box.style
    columns = Columns(
        classes,
        len(own),
        own[1].position_x - own[0].position_x if own[1:] else 0,
        box.margin_top,
        box.padding_top + box.border_top_width,
        box.padding_bottom + box.border_bottom_width,
        box.margin_bottom,
        style["column_fill"] == "balance",
        bool(insides.is_decorated(box) or style["column_rule_width"]),
    )
    left = own[0].content_box_x() - page.content_box_x()
    return _Measures(abs(first.width - page.width) > 0.01, columns, left, own[0].width)


def _is_columns(box: Box) -> bool:
    return (
        box.element is not None
        and "data-columns" in box.element.attrib
        and box.element_tag == "div"
    )


def _blocks_on(pages: Sequence[Box], count: int) -> Iterator[_Found]:
    """Any other box, such as `body::before`, is taken for a part of the block before it."""
    number = 0
    waiting: list[Box] = []
    last = None
    seen = set()
    for page in pages:
        bleed = page.bleed["top"] + page.bleed["bottom"]
        for box, columns in _outermost(page.children[0], None):
            if box.is_absolutely_positioned():
                # A fixed box is copied to every other page.
                if box.element_tag.startswith(("html", "body")) and box.element_tag not in seen:
                    seen.add(box.element_tag)
                    waiting.append(box)
                continue
            given = box.element.get("data-block", "") if box.element is not None else ""
            number = int(given) if given.isdecimal() and int(given) < count else number
            last = _Found(number, box, page, columns, Cutting(box, page.height, bleed))
            last.cutting.positioned += [(one, ()) for one in waiting]
            waiting = []
            yield last
    if last:
        last.cutting.positioned += [(one, ()) for one in waiting]


def _outermost(box: Box, columns: Box | None) -> Iterator[tuple[Box, Box | None]]:
    for child in children(box):
        is_own = child.element is not None and child.element is not box.element
        if is_own and (child.element_tag == "body" or _is_columns(child)):
            yield from _outermost(child, child if _is_columns(child) else None)
        elif child.element_tag != "page-part":
            yield child, columns


def _passage(
    pen: Pen, found: _Found, notes: Notes, measures: dict[str, _Measures], is_continued: bool
) -> Passage:
    box, page = found.box, found.page
    passage = BlockDrawing(pen, notes, page.content_box_x()).of_block(found.cutting)
    before, after = break_between(None, box), break_between(box, None)
    if len(passage.tops) == 1:
        # What keeps its parts together, such as a table's only row, does not tie it to others.
        before = "auto" if before == "avoid" and box.style["break_before"] == "auto" else before
        after = "auto" if after == "avoid" and box.style["break_after"] == "auto" else after
    if is_continued and before not in ("recto", "verso"):
        before = "page"
    passage = passage._replace(
        breaks=[before, *passage.breaks[1:]],
        break_after=after,
        above=margins_above(box),
        below=margins_below(box),
        on_new_page=collapsed(margins_above(box, is_on_new_page=True)),
        page_name=page.page_type.name or "",
        page_size=(page.width, page.height),
    )
    if found.columns and (own := measures.get(found.columns.element.get("class"))):
        return passage._replace(columns=own.columns, left=found.columns.content_box_x() - own.left)
    return passage


def _counts_on(pages: Sequence[Box], found: Sequence[_Found], notes: Notes) -> bool:
    """A counter that starts inside a block ends with it, so only these can reach another."""
    roots = [page.children[0] for page in pages]
    boxes = [*roots, *(box for root in roots for box in children(root))]
    boxes += [box for one in found for box in (one.box, one.columns) if box]
    has_own_notes = any(element.get("class") != "footnote" for element in notes)
    return has_own_notes or any(map(insides.counts, boxes))
