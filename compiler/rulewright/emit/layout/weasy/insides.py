"""Everything that we rely on in WeasyPrint that its public API does not promise."""

from typing import Any


def drop_links(document: Any) -> None:
    """Has a document written without its links, and with no warning for those that lead out."""
    for page in document.pages:
        page.links = []


def element_of(argument: object) -> object:
    """The element that an argument of one of WeasyPrint's functions stands for, if any."""
    return getattr(argument, "element", getattr(argument, "etree_element", argument))
