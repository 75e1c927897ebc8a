"""Patterns for all that is found in typed text before the parser sees it."""

import re

from rulewright.model.markdown.source import CODE
from rulewright.regex import regex

MARKUP = regex(
    rf"""
    (?=[\\`{{!\[\]:<]) (?:
      ^\\(?P<column>column|columnbreak)[ \t]*$
    | \\.
    | ```[\w+-]*[ \t]*\n.*?```
    | (?=`+[^\n`]*`) {CODE}
    | \{{\{{ (?!\{{) (?P<expression>.*?) (?P<closed>\}}\}}|\Z)
    | (?P<code>\{{ [\w/]{{1,3}} \}})
    | (?P<embed>!)? \[\[ (?P<link>[^\[\]]{{1,300}}) (?P<shut>\]\])?
    | !\[ (?P<caption>(?:[^\[\]\\]|\\.|\[(?:[^\[\]]|\[[^\[\]]*+\])*+\]){{0,1000}}+) \]
      \( (?P<picture>\s*<[^<>\n]*>[^()]{{0,300}}|(?:[^()\\]|\\.|\([^()\n]*+\)){{1,600}}+) \)
    | \]\( \s* (?P<address>[^\s()\#]{{0,300}} \# [^\s()]{{1,300}}) (?=[\s)])
    | (?P<comment>
        <!-- .*? (?:(?P<ended>-->)|\Z)
      | ^\[(?://|comment)\]: [ ] (?:\#|<>) [ ] [("] [^\n]*
      )
    | < (?P<slash>/)? (?P<tag>[A-Za-z][A-Za-z0-9-]{{0,30}}) (?P<attributes>[\s/][^<>]{{0,1000}})? >
    | : (?P<icon>[\w+-]{{1,61}}) :
    )""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)

_YAML_LINE = r"(?:[^\s:][^:\n]*:(?:[^\S\n].*)?|[ \t\xa0#].*|-[ \xa0].*|[\]}].*|)\n"
FRONT_MATTER = regex(
    rf"""\s*(?:
      ---[ \t]*\n (?=(?:\#.*\n)*[^\s:\#][^:\n]*:\s|---) (?:(?!---){_YAML_LINE})*+ (?:---|\.\.\.)
    | \+\+\+[ \t]*\n (?s:.*?) ^\+\+\+
    | ```metadata\n (?s:.*?) ^```
    )[ \t]*$\n*""",
    re.VERBOSE | re.MULTILINE,
)
"""What editors, site builders and Homebrewery keep about a file at its top."""

PICTURE_ADDRESS = regex(
    r"""\s*(?:<(?P<marked>[^<>]*)>|(?P<bare>\S.*?))(?:(?<=[\w>])\s+(?:".*"|'.*'|\(.*\)))?\s*""",
    re.DOTALL,
)
"""A path, perhaps with a title after it."""

_ELEMENTS = frozenset(
    {"b", "big", "blockquote", "center", "div", "em", "font", "hr", "i", "img", "li", "ol", "p"}
    | {"pre", "span", "strong", "sub", "sup", "td", "th", "tr", "u", "ul", "wbr"}
    | {f"h{level}" for level in range(1, 7)}
)
"""Those that are HTML even alone. Others, such as <title> or <time>, may be a blank to fill in."""
_ATTRIBUTE = regex(r"""[\w-]\s*=\s*["']|\b(?:class|style|id|src|href|align|width)=|/$""")


def is_html(tag: re.Match[str]) -> bool:
    """Whether a match of `MARKUP` is HTML other than <br>, and no "<your name>" or "a <b or c>"."""
    name, attributes = tag["tag"].lower(), (tag["attributes"] or "").strip()
    if name == "br":
        return attributes not in ("", "/")
    return bool(tag["slash"] or _ATTRIBUTE.search(attributes)) or (
        not tag["attributes"] and tag["tag"] == name and name in _ELEMENTS
    )
