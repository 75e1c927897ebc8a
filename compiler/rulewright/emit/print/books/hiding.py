"""What a game's own CSS hides on purpose, so that it is not taken for lost text."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from rulewright.emit.print.styles import Style

_HIDING = re.compile(r"display\s*:\s*(none|var)|content\s*:\s*url", re.IGNORECASE)


def hidden_elements(root: Element, style: Style) -> set[Element]:
    sheets = [sheet.text for sheet in style.sheets if sheet.file]
    sheets += [element.text or "" for element in root.iter("style")]
    hidden = {one for one in root.iterfind(".//*[@style]") if _HIDING.search(one.attrib["style"])}
    try:
        selectors = [
            selector
            for sheet in sheets
            for prelude in _hiding_rules(tinycss2.parse_stylesheet(sheet))
            for selector in cssselect2.compile_selector_list(prelude)
        ]
    except cssselect2.SelectorError:
        return set(root.iter())
    if selectors:
        top = cssselect2.ElementWrapper.from_html_root(root)
        for found in top.query_all(*selectors):
            hidden.update(found.etree_element.iter())
    return hidden


def _hiding_rules(nodes: list[Any]) -> Iterator[Any]:
    for node in nodes:
        content = getattr(node, "content", None)
        if content and _HIDING.search(tinycss2.serialize(content)):
            if node.type == "qualified-rule":
                yield node.prelude
            else:
                yield from _hiding_rules(tinycss2.parse_rule_list(content))
