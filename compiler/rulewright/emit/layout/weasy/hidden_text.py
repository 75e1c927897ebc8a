"""What a game's own CSS hides on purpose, so that it is not taken for lost text."""

from xml.etree.ElementTree import Element

import cssselect2

from rulewright.emit.html.css.parsing import (
    Statement,
    all_tokens,
    as_rule,
    files_named,
    statements_in,
    with_imports,
)
from rulewright.emit.html.css.stylesheets import Style


def hidden_elements(root: Element, style: Style) -> set[Element]:
    linked = with_imports(style.folder, (link.get("href", "") for link in root.iter("link")))
    sheets = [*style.own_css, *linked.values(), *(one.text or "" for one in root.iter("style"))]
    hidden = {
        element
        for element in root.iterfind(".//*[@style]")
        if any(map(_hides, statements_in(as_rule(element.attrib["style"]))))
    }
    typed = {one.selector for css in sheets for one in statements_in(css) if _hides(one)} - {""}
    try:
        selectors = [one for listed in typed for one in cssselect2.compile_selector_list(listed)]
    except cssselect2.SelectorError:
        # The selector is reported, and what it hides is unknown.
        return set(root.iter())
    if selectors:
        top = cssselect2.ElementWrapper.from_html_root(root)
        for found in top.query_all(*selectors):
            hidden.update(found.etree_element.iter())
    return hidden


def _hides(statement: Statement) -> bool:
    if statement.property_name == "content":
        return bool(files_named(statement.node))
    return statement.property_name == "display" and any(
        token.type == "function" or getattr(token, "lower_value", "") == "none"
        for token in all_tokens(statement.node.value)
    )
