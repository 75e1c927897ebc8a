"""The text of a parsed paragraph as one string, across the bold, italics and links in it."""

from xml.etree.ElementTree import Element

_INLINE = frozenset({"a", "b", "code", "del", "em", "i", "mark", "s", "span", "strong", "u"})
_NOT_TEXT = "\ufffc"
"""Stands for any other element, such as a picture, a line break or an inner block."""

_Content = list[str | Element]


def is_inline(element: Element) -> bool:
    """Whether its text continues the text around it."""
    return element.tag in _INLINE and "dir" not in element.attrib


def text_of(element: Element) -> str:
    return "".join(map(_text, _content(element)))


def wrap_if_split(element: Element, start: int, end: int, attributes: dict[str, str]) -> None:
    """Puts a span around `text_of(element)[start:end]`, if tags divide that text."""
    content, position = _content(element), 0
    for item in content:
        length = len(_text(item))
        if position <= start and end <= position + length:
            if not isinstance(item, str):
                wrap_if_split(item, start - position, end - position, attributes)
            return
        position += length
    before, rest = _split(content, start)
    inside, after = _split(rest, end - start)
    _fill(element, [*before, _fill(Element("span", attributes), inside), *after])


def _split(content: _Content, at: int) -> tuple[_Content, _Content]:
    """The content before and after a position in its text. An element there becomes two."""
    for number, item in enumerate(content):
        if at == 0:
            return content[:number], content[number:]
        if at < (length := len(_text(item))):
            first, second = (item[:at], item[at:]) if isinstance(item, str) else _halves(item, at)
            return [*content[:number], first], [second, *content[number + 1 :]]
        at -= length
    return content, []


def _halves(element: Element, at: int) -> tuple[Element, Element]:
    before, after = _split(_content(element), at)
    second = Element(element.tag, {name: value for name, value in element.items() if name != "id"})
    return _fill(element, before), _fill(second, after)


def _text(item: str | Element) -> str:
    if isinstance(item, str):
        return item
    return text_of(item) if is_inline(item) else _NOT_TEXT


def _content(element: Element) -> _Content:
    """Its texts and children, in order."""
    content: _Content = [element.text or ""]
    for child in element:
        content += [child, child.tail or ""]
    return content


def _fill(element: Element, content: _Content) -> Element:
    """Replaces an element's content."""
    element.text, element[:] = "", []
    for item in content:
        if not isinstance(item, str):
            item.tail = ""
            element.append(item)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + item
        else:
            element.text += item
    return element
