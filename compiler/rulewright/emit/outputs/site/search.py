"""The text that the search looks through: each entry, and each section of the rulebook."""

import re
from collections.abc import Iterator
from functools import partial
from html import unescape
from itertools import pairwise

from rulewright.emit.outputs.site.rulebook import ChapterPage, Rulebook
from rulewright.emit.outputs.site.site import Site
from rulewright.regex import regex

_UNREAD = regex(r'<(style|svg)\b.*?</\1>|<sup class="note-call">\d+</sup>', re.DOTALL)
_IN_WORD = regex(r"</?(?:a|b|i|em|strong)\b[^>]*>|</span>(?=\w)")
_SYMBOL = regex(r'<img class="symbol"[^>]* alt="([^"]*)">')
_TAG = regex(r'<(?:[^>"]++|"[^"]*+")*+>')
_HEADING = regex(r'<h\d class="section" id="([^"]*)"[^>]*>(.*?)</h\d>', re.DOTALL)

Found = tuple[str, str, str, str]
"""A title, what sort of thing it is, its address and its text."""


def add_search(site: Site, rulebook: Rulebook) -> None:
    site.add_data("search", partial(_index, site, rulebook))


def _index(site: Site, rulebook: Rulebook) -> list[Found]:
    found = [one for chapter in rulebook.chapters for one in _sections(site, chapter)]
    for kind, entries in site.addresses.listed.items():
        sort = site.words.heading(kind)
        for entry in entries:
            name = site.text(entry.name)
            text = _words(site.entry(entry)).replace(name, "", 1).lstrip(". ")
            found.append((name, sort, site.addresses.of(entry) or "", " ".join(text.split())))
    return found


def _sections(site: Site, chapter: ChapterPage) -> Iterator[Found]:
    """Without the entries that it prints, which are found at their own pages."""
    own = (
        one.html
        for one in chapter.written[0]
        if not one.html.startswith(('<div class="entry ', '<table class="listing"'))
        and "title" not in one.style
    )
    html, title = "".join(own), site.text(chapter.title)
    headings = list(_HEADING.finditer(html))
    opening = html[: headings[0].start()] if headings else html
    yield title, site.words["chapter"], chapter.path, site.text(_words(opening))
    for one, following in pairwise([*headings, None]):
        if one:
            text = site.text(_words(html[one.end() : following.start() if following else None]))
            yield site.text(_words(one[2])), title, f"{chapter.path}#{one[1]}", text


def _words(html: str) -> str:
    html = _IN_WORD.sub("", _SYMBOL.sub(r"\1", _UNREAD.sub("", html)))
    return " ".join(unescape(_TAG.sub(" ", html)).split())
