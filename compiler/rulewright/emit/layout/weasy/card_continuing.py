"""Cutting a face in two where its text runs out of room.

Both halves are whole faces. What lies outside the overflowing element is on both, and so are a
<header>, a table's head and whatever is positioned.
"""

import re
from collections.abc import Iterator
from copy import deepcopy
from xml.etree.ElementTree import Element

from rulewright.emit.layout.weasy.boxes import boxes_in
from rulewright.emit.layout.weasy.card_overflow import Overflow
from rulewright.emit.layout.weasy.insides import (
    Box,
    TextBox,
)

_CUT, _SCOPE, _REPEAT = "cut", "data-scope", "data-repeat"
_REPEATED = frozenset({"header", "thead", "colgroup"})
_HEADING = re.compile("h[1-6]|dt|caption")
_UNCOUNTED = re.compile(r"[\s\xad\u200b\u2010]")
_SHORT_START = 80
"""A paragraph with fewer characters than this on one card moves whole to the next."""


def split(face: Box, overflow: Overflow) -> tuple[Element, Element] | None:
    """The two halves, or None if the first would be empty."""
    top: Element = face.element
    for box in boxes_in(face):
        if box.is_absolutely_positioned() and "::" not in box.element_tag:
            box.element.set(_REPEAT, "")
    overflow.scope.set(_SCOPE, "")
    cut = _mark(face, overflow.box)
    try:
        for keeps_blocks in (True, False):
            first = deepcopy(top)
            if _move_cut_back(first, keeps_blocks):
                rest = deepcopy(first)
                _drop_after(first)
                _drop_before(rest)
                return first, rest
        return None
    finally:
        del overflow.scope.attrib[_SCOPE]
        _remove(_parents(top)[cut], cut)


def _mark(face: Box, overflowing: Box) -> Element:
    """Puts a <cut> before the word, or the object, that a box starts with."""
    cut, element = Element(_CUT), overflowing.element
    if not isinstance(overflowing, TextBox) or "::" in overflowing.element_tag:
        parent = _parents(face.element).get(element, element)
        parent.insert(0 if parent is element else list(parent).index(element), cut)
        return cut
    before = 0
    for box in boxes_in(face):
        if box is overflowing:
            break
        if isinstance(box, TextBox) and box.element is element and "::" not in box.element_tag:
            before += _letters(box.text)
    texts = [element.text or "", *(child.tail or "" for child in element)]
    for position, text in enumerate(texts):
        if before < _letters(text) or position == len(texts) - 1:
            offset = _start_of_word(text, before)
            cut.tail = text[offset:]
            if position:
                element[position - 1].tail = text[:offset]
            else:
                element.text = text[:offset]
            element.insert(position, cut)
            break
        before -= _letters(text)
    return cut


def _letters(text: str) -> int:
    """A count that is the same before and after CSS has changed spaces, hyphens or case."""
    return len(_UNCOUNTED.sub("", text).casefold())


def _start_of_word(text: str, letters: int) -> int:
    for word in re.finditer(r"[^ \t\n]+", text):
        if letters < (length := _letters(word[0])):
            # A script with no spaces has "words" of many lines.
            return word.start() + (letters if length > _SHORT_START / 2 else 0)
        letters -= length
    return len(text)


def _move_cut_back(top: Element, keeps_blocks: bool) -> bool:
    """Moves the cut back to where a reader would want it. False if that is the very start."""
    parents = _parents(top)
    cut = next(top.iter(_CUT))
    path = list(_path(top))

    def move_before(element: Element) -> None:
        _remove(parents[cut], cut)
        parents[cut] = parents[element]
        parents[cut].insert(list(parents[cut]).index(element), cut)

    if any(parent.tag in _REPEATED and _SCOPE not in parent.attrib for parent, _ in path):
        if (head := next((one for one, _ in path if one.tag == "thead"), None)) is None:
            return False
        move_before(head)
    elif keeps_blocks:
        for parent, _ in reversed(path[:-1]):
            is_paragraph = parent.tag in ("p", "li") or _HEADING.fullmatch(parent.tag)
            is_whole = parent.tag == "tr" or "stats" in parent.get("class", "").split()
            if is_whole or (is_paragraph and _length_before(parent) < _SHORT_START):
                move_before(parent)
                break
    while True:
        parent = parents[cut]
        before = _before(parent, cut)
        earlier = [one for one in before if not _repeats(one)]
        has_text = any(map(_is_text, [parent.text, *(one.tail for one in before)]))
        if earlier and not _is_text(earlier[-1].tail) and _keeps_next(earlier[-1], parent, cut):
            move_before(earlier[-1])
        elif earlier or has_text:
            return True
        elif _SCOPE in parent.attrib:
            return False
        else:
            move_before(parent)


def _keeps_next(element: Element, parent: Element, cut: Element) -> bool:
    """A heading or a box to tick stays with what follows it, and a table's row with its note."""
    if element.tag == "span" and parent[0] is element and not any(element.itertext()):
        return True
    following = parent[list(parent).index(cut) + 1 :]
    is_noted = bool(following) and "note" in following[0].get("class", "").split()
    return bool(_HEADING.fullmatch(element.tag)) or (element.tag == "tr" and is_noted)


def _drop_after(top: Element) -> None:
    for parent, child in list(_path(top)):
        for later in parent[list(parent).index(child) :]:
            later.tail = None
            if later.tag == _CUT or (later is not child and not _repeats(later)):
                parent.remove(later)
        parent.attrib.pop(_SCOPE, None)


def _drop_before(top: Element) -> None:
    for parent, child in list(_path(top)):
        parent.text = None
        earlier = _before(parent, child)
        if parent.tag == "ol" and (start := parent.get("start", "1")).isdecimal():
            parent.set("start", str(int(start) + len(earlier)))
        if parent.tag == "li":
            parent.set("style", f"{parent.get('style', '')};list-style:none")
        for one in earlier:
            one.tail = None
            if one.tag in ("td", "th"):
                one.text, one[:] = None, []
            elif not _repeats(one):
                parent.remove(one)
        if child.tag == _CUT:
            _remove(parent, child)
        parent.attrib.pop(_SCOPE, None)


def _path(top: Element) -> Iterator[tuple[Element, Element]]:
    """Each parent and child, from the cut up to the scope."""
    parents = _parents(top)
    child = next(top.iter(_CUT))
    while _SCOPE not in child.attrib and child in parents:
        yield parents[child], child
        child = parents[child]


def _length_before(element: Element) -> int:
    """The characters in an element before the cut."""
    start = deepcopy(element)
    _drop_after(start)
    return len("".join(start.itertext()))


def _parents(top: Element) -> dict[Element, Element]:
    return {child: parent for parent in top.iter() for child in parent}


def _before(parent: Element, child: Element) -> list[Element]:
    return parent[: list(parent).index(child)]


def _remove(parent: Element, child: Element) -> None:
    """Removes a child, but keeps the text that follows it."""
    if earlier := _before(parent, child):
        earlier[-1].tail = (earlier[-1].tail or "") + (child.tail or "")
    else:
        parent.text = (parent.text or "") + (child.tail or "")
    child.tail = None
    parent.remove(child)


def _repeats(element: Element) -> bool:
    return element.tag in _REPEATED or _REPEAT in element.attrib


def _is_text(text: str | None) -> bool:
    return bool(text and text.strip())
