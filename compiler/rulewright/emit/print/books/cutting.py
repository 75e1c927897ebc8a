"""Where a book may be cut into portions that are laid out one after another, and look the same."""

import re
from collections.abc import Iterator, Sequence

from rulewright.emit.print.books.blocks import Block
from rulewright.emit.print.styles import Style

_FEWEST_LINES = 100
"""About a page. Each portion costs some time, and its own copy of the fonts."""
_REACHES_FAR = re.compile(
    r"counter|string-set|running|footnote|@import|@page\s*[\w-]*\s*:\s*(first|nth|blank)"
    r"|position\s*:\s*fixed|\.block[^\s,{]*\s*[+~:]",
    re.IGNORECASE,
)
"""CSS by which one chapter can change another."""


def portions_of(blocks: Sequence[Block], end: int, style: Style) -> Iterator[range]:
    """Of the blocks before `end`. Each but the first starts with a chapter's title."""
    start, lines = 0, 0.0
    if _may_cut(blocks, style):
        for number, block in enumerate(blocks[:end]):
            if lines >= _FEWEST_LINES and _is_title(block) and not _is_title(blocks[number - 1]):
                yield range(start, number)
                start, lines = number, 0
            lines += block.lines
    yield range(start, end)


def _may_cut(blocks: Sequence[Block], style: Style) -> bool:
    own = [sheet.text for sheet in style.sheets if sheet.file]
    own += [css for block in blocks for css in re.findall('style="([^"]*)', block.html)]
    has_style_element = any("<style" in block.html.lower() for block in blocks)
    return not has_style_element and not any(map(_REACHES_FAR.search, own))


def _is_title(block: Block) -> bool:
    return block.style.startswith("title")
