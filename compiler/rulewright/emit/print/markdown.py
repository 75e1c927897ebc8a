"""Prose to HTML."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

from rulewright.emit.print.assets import ICONS, url_of
from rulewright.emit.print.typography import with_minus
from rulewright.model.prose import Computed, Embed, Icon, Link, Part, Picture, Prose

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# Unicode keeps these characters for a program's own use. They carry our parts, and the signs
# that a game means literally, through Markdown unharmed.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_STAND_INS = {"*": "\ufdd2", "+": "\ufdd3", ">": "\ufdd4"}
_RESERVED = re.compile("[\ufdd0-\ufdd4]")
_RESTORED = {ord(stand_in): str(escape(sign)) for sign, stand_in in _STAND_INS.items()}
_LITERAL = re.compile(
    r"(?<=[\w)\ufdd1])\*(?=[\d(\ufdd0]|[dD]\d)|(?<![^\n])(?:\+(?=\s)|>(?==| ?\d))"
)
_QUOTATION = re.compile(r"^>(?!=| ?\d)", re.MULTILINE)
_SLOT = re.compile(f"{_OPEN}(\\d+){_CLOSE}")
_PARAGRAPH = re.compile("<p>(.*?)</p>", re.DOTALL)
_HEADING = re.compile(r"(</?h)([1-6])>")
_MAY_BE_MARKED = re.compile(r"[\n\r\0\\*_`\[<&~]|^[\s#>+\-=\d]|\s$")


def to_html(text: str, refer: Callable[[Link | Embed], str], heading_shift: int = 0) -> Markup:
    """`refer` gives the HTML of a link or an embed."""
    parts = text.parts if isinstance(text, Prose) else (text,)
    html = _rendered(
        "".join(
            _RESERVED.sub("\ufffd", part) if isinstance(part, str) else f"{_OPEN}{n}{_CLOSE}"
            for n, part in enumerate(parts)
        )
    )
    if heading_shift:
        html = _HEADING.sub(lambda tag: f"{tag[1]}{min(int(tag[2]) + heading_shift, 6)}>", html)
    if _OPEN in html:
        html = _PARAGRAPH.sub(lambda paragraph: _lift_blocks(paragraph[1], parts), html)
        html = _SLOT.sub(lambda slot: _part(parts[int(slot[1])], refer), html)
    return Markup(html)


def run_in(html: str, lead: str = "") -> Markup:
    """Blocks with a label set into their first paragraph."""
    if html.startswith("<p>"):
        return Markup(f"<p>{lead} {html[3:]}" if lead else html)
    return Markup(f"<p>{lead}</p>{html}" if lead else html)


def unwrapped(html: str) -> Markup:
    """A lone paragraph without its tags, so that it can stand in a line or a cell."""
    is_lone = html.startswith("<p>") and html.find("</p>") == len(html) - len("</p>")
    return Markup(html[3:-4] if is_lone else html)


def icon(name: str) -> Markup:
    """It takes the colour of the text around it when the page is inspected."""
    return Markup(
        '<svg class="icon" data-icon="{0}" viewBox="0 0 24 24">'
        '<image href="{1}.svg" width="24" height="24"></image></svg>'
    ).format(name, url_of(ICONS + name))


@lru_cache(maxsize=50_000)
def _rendered(source: str) -> str:
    if not _MAY_BE_MARKED.search(source):
        return f"<p>{escape(source)}</p>" if source else ""
    protected = _LITERAL.sub(_stand_in, source)
    html: str = _parser().render(protected)
    return html.translate(_RESTORED).strip()


def _stand_in(sign: re.Match[str]) -> str:
    """`> 5` is a comparison, unless it goes on with a quotation from the line above."""
    above = sign.string.rfind("\n\n", 0, sign.start()) + 1
    if sign[0] == ">" and _QUOTATION.search(sign.string, above, sign.start()):
        return sign[0]
    return _STAND_INS[sign[0]]


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # "[Fire]: Burn" is no link definition, and an indented line is no program.
    parser = MarkdownIt("js-default").disable(["reference", "image", "code"])
    parser.add_render_rule("link_open", _web_link)
    parser.add_render_rule("fence", _fence)
    return parser


def _web_link(_: object, tokens: Sequence[Any], index: int, *__: object) -> str:
    address = str(tokens[index].attrGet("href"))
    is_web = address.lower().startswith(("http://", "https://", "mailto:"))
    return f'<a href="{escape(address)}">' if is_web else "<a>"


def _fence(_: object, tokens: Sequence[Any], index: int, *__: object) -> str:
    return f"<pre>{escape(tokens[index].content)}</pre>\n"


def _lift_blocks(paragraph: str, parts: tuple[Part, ...]) -> str:
    """An embed, or a picture that stands alone, cannot be inside a paragraph."""
    if (only := _SLOT.fullmatch(paragraph)) and isinstance(part := parts[int(only[1])], Picture):
        caption = f"<figcaption>{escape(part.caption)}</figcaption>" if part.caption else ""
        return f'<figure class="picture">{paragraph}{caption}</figure>'
    pieces, position = [], 0
    for slot in _SLOT.finditer(paragraph):
        if isinstance(parts[int(slot[1])], Embed):
            pieces += [_paragraph(paragraph[position : slot.start()]), slot[0]]
            position = slot.end()
    return "".join([*pieces, _paragraph(paragraph[position:])])


def _paragraph(html: str) -> str:
    return f"<p>{html.strip()}</p>" if html.strip() else ""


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
            return f'<img src="{url_of(part.path)}" alt="{escape(part.caption)}">'
