"""Checks the tags of a game's card template, which could spoil the other cards of a batch."""

import re

from rulewright.regex import regex

_HEAD = regex(r"<style\b.*?</style\s*>|<link\b[^>]*>", re.DOTALL | re.IGNORECASE)
_WRAPPING = regex(
    r"<!--.*?-->|<!doctype[^>]*>|</?(?:html|head|body|meta|base)\b[^>]*>|<title\b.*?</title>",
    re.DOTALL | re.IGNORECASE,
)
_TAG = regex(r"""<(/?)([a-zA-Z][\w:-]*)(?:"[^"]*"|'[^']*'|[^<>"'])*?(/?>)|<[a-zA-Z!/]""")
_NEEDS_NO_END = regex("br|col|colgroup|dd|dt|hr|img|input|li|p|t[dhr]|tbody|tfoot|thead|wbr")


def separate_head(html: str) -> tuple[str, str]:
    """The stylesheets that a template carries, and the rest of it."""
    html = _WRAPPING.sub("", html)
    return "".join(_HEAD.findall(html)), _HEAD.sub("", html)


def imbalance(html: str) -> tuple[str, str] | None:
    """What is wrong with the tags, and the text to look for in the template."""
    opened: list[str] = []
    for tag in _TAG.finditer(html):
        if not tag[2]:
            start = html[tag.start() :].split()[0][:20]
            return f'has a tag "{start}" with no closing > or quote', start
        name = tag[2].lower()
        # Only SVG elements can close themselves.
        if _NEEDS_NO_END.fullmatch(name) or (tag[3] == "/>" and "svg" in (name, *opened)):
            continue
        if not tag[1]:
            opened.append(name)
        elif name not in opened:
            return f"has a </{name}> that closes nothing", f"</{name}"
        elif opened[-1] == name:
            opened.pop()
        else:
            break
    return (f"opens a <{opened[-1]}> and never closes it", f"<{opened[-1]}") if opened else None
