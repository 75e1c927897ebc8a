"""Prose to HTML."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

from rulewright.emit.html.assets import ICONS, url_of
from rulewright.emit.html.placements import picture_alone, picture_in_line, placed_embed
from rulewright.emit.present.value_text import with_minus
from rulewright.model.markdown.addresses import target_of, web_address
from rulewright.model.markdown.source import SLOT, SLOT_START, Source, source_of
from rulewright.model.prose import Computed, Embed, Icon, Link, Part, Picture, Prose
from rulewright.regex import regex

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

PARAGRAPH = regex("<p>(.*?)</p>", re.DOTALL)
_HEADING = regex(r"(</?h)([1-6])>")
_TYPESET = regex(r"""["'.{@$%-]|[(\[<][A-Z\d]\w?[)\]>]""")
"""Punctuation that is curled, and what the code of a symbol may start with."""
_MAY_BE_MARKED = regex(r"[\n\r\0\\*_`\[<&~]|^[\s#>+\-=\d]|\s$")


def to_html(text: str, refer: Callable[[Link | Embed], str], heading_shift: int = 0) -> Markup:
    """`refer` gives the HTML of a link or an embed."""
    parts = text.parts if isinstance(text, Prose) else (text,)
    html = _rendered(source_of(parts))
    if heading_shift:
        html = _HEADING.sub(lambda tag: f"{tag[1]}{min(int(tag[2]) + heading_shift, 6)}>", html)
    if SLOT_START in html:
        html = PARAGRAPH.sub(lambda paragraph: _lift_blocks(paragraph[1], parts), html)
        html = SLOT.sub(lambda slot: _part(parts[int(slot[1])], refer), html)
    return Markup(html)


def run_in(html: str, lead: str = "") -> Markup:
    """Some blocks of HTML, with a label at the start of their first paragraph."""
    if html.startswith("<p>"):
        return Markup(f"<p>{lead} {html[3:]}" if lead else html)
    return Markup(f"<p>{lead}</p>{html}" if lead else html)


def unwrapped(html: str) -> Markup:
    """A lone paragraph without its tags, so that it can stand in a line or a cell."""
    is_lone = html.startswith("<p>") and html.find("</p>") == len(html) - len("</p>")
    return Markup(html[3:-4] if is_lone else html)


def icon(name: str) -> Markup:
    """An icon. Layout later gives it the colour of the text around it."""
    return Markup(
        '<svg class="icon" data-icon="{0}" viewBox="0 0 24 24">'
        '<image href="{1}.svg" width="24" height="24"></image></svg>'
    ).format(name, url_of(ICONS + name))


@lru_cache(maxsize=50_000)
def _rendered(source: Source) -> str:
    if not _MAY_BE_MARKED.search(source.text):
        return f"<p>{escape(source.text)}</p>" if source.text else ""
    html: str = _parser().render(source.text, {"file_lines": source.file_lines})
    return html.strip()


@cache
def _parser() -> "MarkdownIt":
    from rulewright.model.markdown.parser import new_parser

    parser = new_parser()
    parser.add_render_rule("link_open", _link)
    parser.add_render_rule("fence", _fence)
    parser.core.ruler.before("text_join", "escapes", _keep_escapes)
    parser.add_render_rule("escaped", _escaped)
    return parser


def _keep_escapes(state: Any) -> None:
    for block in state.tokens:
        for token, following in pairwise([*(block.children or ()), block]):
            text = token.content + (following.content if following.type == "text" else "")
            if token.type == "text_special" and _TYPESET.match(text):
                token.type = "escaped"


def _escaped(_: object, tokens: Sequence[Any], index: int, *__: object) -> str:
    """Typesetting leaves a character alone if it is written as a number in hex."""
    return f"&#x{ord(tokens[index].content):x};"


def _link(_: object, tokens: Sequence[Any], index: int, *__: object) -> str:
    """A link within the game gets its page number in a book, and is plain on a card."""
    address = str(tokens[index].attrGet("href"))
    if web := web_address(address):
        return f'<a href="{escape(web)}">'
    return f'<a data-target="{escape(address)}">' if target_of(address) else "<a>"


def _fence(_: object, tokens: Sequence[Any], index: int, *__: object) -> str:
    return f"<pre>{escape(tokens[index].content)}</pre>\n"


def _lift_blocks(paragraph: str, parts: tuple[Part, ...]) -> str:
    """An embed, or a picture that stands alone or has a place, cannot be inside a paragraph."""
    pieces, position = [], 0
    for slot in SLOT.finditer(paragraph):
        part = parts[int(slot[1])]
        if isinstance(part, Embed):
            block = slot[0] if part.placement.face else placed_embed(slot[0], part.placement)
        elif isinstance(part, Picture) and (part.placement.place or slot[0] == paragraph):
            block = picture_alone(part, part.caption and _caption(part))
        else:
            continue
        pieces += [_paragraph(paragraph[position : slot.start()]), block]
        position = slot.end()
    html = "".join([*pieces, _paragraph(paragraph[position:])])
    return _in_a_row(html, parts) if len(pieces) > 2 else html


def _in_a_row(html: str, parts: tuple[Part, ...]) -> str:
    """Faces that are a paragraph by themselves stand side by side."""
    found = [parts[int(slot[1])] for slot in SLOT.finditer(html)]
    are_faces = (isinstance(one, Embed) and one.placement.stands_in_rows for one in found)
    is_row = all(are_faces) and not SLOT.sub("", html)
    return f'<figure class="face-row">{html}</figure>' if is_row else html


def _caption(picture: Picture) -> str:
    html: str = _parser().renderInline(source_of((picture.caption,)).text)
    return html


def _paragraph(html: str) -> str:
    """A line break beside an embed would only add a blank line."""
    inner = html.strip().removeprefix("<br>").removesuffix("<br>").strip()
    return f"<p>{inner}</p>" if inner else ""


def _part(part: Part, refer: Callable[[Link | Embed], str]) -> str:
    match part:
        case str():
            return escape(part)
        case Computed():
            return escape(with_minus(part.text))
        case Link() | Embed():
            return refer(part)
        case Icon():
            return icon(part.name)
        case Picture():
            return picture_in_line(part)
