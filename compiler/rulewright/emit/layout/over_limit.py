"""Layout that ran past its limit of time or memory, and finding the card or chapter at fault."""

import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from operator import eq
from xml.etree.ElementTree import Element

from rulewright.diagnostics import Diagnostic, Span
from rulewright.emit.html.size_estimates import plain
from rulewright.emit.layout.errors import LayoutStoppedError, PrintError

_ADVICE = "look for a very large number in the game's CSS, templates or SVG files"
_ENOUGH_LETTERS = 500


class OverrunError(PrintError):
    """An exception, since a complaint would be cached and would not stop the other batches."""

    def __init__(self, resource: str, words: str) -> None:
        super().__init__(resource, words)
        self.resource = resource
        self.words = words
        """How the card or the block of a book that was being laid out starts, with no spaces."""

    def __str__(self) -> str:
        return f"laying out pages ran past its limit of {self.resource}: {_ADVICE}"


def words_underway(error: BaseException) -> str:
    """The first letters of the card or block that was being laid out, found in the traceback."""
    from rulewright.emit.layout.weasy.insides import element_of

    for frame, _ in reversed(list(traceback.walk_tb(error.__traceback__))):
        for name in frame.f_code.co_varnames[: frame.f_code.co_argcount]:
            element = element_of(frame.f_locals.get(name))
            if isinstance(element, Element) and _is_card_or_block(element):
                return "".join("".join(element.itertext()).split())[:_ENOUGH_LETTERS]
    return ""


def _is_card_or_block(element: Element) -> bool:
    return "data-block" in element.attrib or "face" in element.get("class", "").split()


@contextmanager
def blaming(whole: tuple[str, Span], parts: Iterable[tuple[str, str, Span]] = ()) -> Iterator[None]:
    """Names the part at fault, or else the whole. A part is its HTML, its name and its place."""
    try:
        yield
    except OverrunError as error:
        likeness, (name, span) = 0, whole
        for html, its_name, its_span in parts:
            shared = sum(takewhile(bool, map(eq, error.words, plain(html).replace(" ", ""))))
            if shared > likeness:
                likeness, name, span = shared, its_name, its_span
        message = f"laying out {name} ran past its limit of {error.resource}"
        raise LayoutStoppedError(Diagnostic("limit", message, span, _ADVICE)) from None
