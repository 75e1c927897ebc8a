"""A page for each entry, and for each kind a list of them to filter and sort."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from textwrap import shorten
from typing import NamedTuple

from markupsafe import Markup, escape

from rulewright.diagnostics import Fault
from rulewright.emit.html.markdown import PARAGRAPH
from rulewright.emit.html.size_estimates import plain
from rulewright.emit.html.templating.views import unwrap
from rulewright.emit.outputs.site.addresses import catalogue_path
from rulewright.emit.outputs.site.builder import sample_address
from rulewright.emit.outputs.site.play import deck_html
from rulewright.emit.outputs.site.rulebook import Rulebook
from rulewright.emit.outputs.site.site import Page, Site
from rulewright.emit.outputs.site.writer import anchor_of
from rulewright.emit.present.parts import Parts, short_fields, with_stats_spread
from rulewright.model.core_kinds import DECK, PIECE
from rulewright.regex import regex
from rulewright.runtime.dice import Dice
from rulewright.runtime.entries import Entry
from rulewright.runtime.symbols import Symbols
from rulewright.runtime.translated import printed

_MOST_COLUMNS = 9
_LONGEST_CELL, _LONGEST_NUMBER, _LONGEST_SUMMARY = 30, 8, 150
"""In letters."""
_MOST_CHOICES = 40
_OWN_TITLE = regex(r'<h3\b([^>]*)><a class="own" href="[^"]*">(.*?)</a></h3>', re.DOTALL)


class Column(NamedTuple):
    label: str
    style: str
    cells: list[str]


class Filter(NamedTuple):
    label: str
    choices: list[str]
    of_rows: list[str]
    """For each row, the numbers of its choices."""


def add_catalogues(site: Site, rulebook: Rulebook) -> None:
    words, kinds = site.words, site.game.kinds
    titles = {kind: words.heading(kinds[kind].plural or kind) for kind in site.addresses.listed}
    for kind, title in sorted(titles.items(), key=lambda pair: words.alphabetical(pair[1])):
        shape, path, entries = kinds[kind], catalogue_path(kind), site.addresses.listed[kind]
        body = partial(_catalogue, site, rulebook, title, entries)
        site.add_page(Page(path, title, body, "catalogues", ["catalogue.js"], css_class="wide"))
        scripts, css_class = (["decks.js"], "wide") if shape.core is DECK else ([], "alone")
        site.add_standard(*scripts)
        for entry in entries:
            body = partial(_entry_page, site, rulebook, entry, site.pages[path])
            address = site.addresses.of(entry) or ""
            site.add_page(Page(address, entry.name, body, None, scripts, (), css_class, path))


def _entry_page(site: Site, rulebook: Rulebook, entry: Entry, catalogue: Page) -> str:
    """Its own title becomes the page's heading, in the look that the book gives it."""
    html = str(site.entry(entry))
    title = _OWN_TITLE.search(html)
    if is_titled := bool(title and f'href="{site.addresses.of(entry)}"' in title[0]):
        html = _OWN_TITLE.sub(r'<h3\1 role="heading" aria-level="1">\2</h3>', html, count=1)
    home, core = rulebook.homes.get(entry), site.game.shape_of(entry).core
    if core is PIECE:
        html += site.finished(site.writer.pictured([entry], lambda _: ""))
    return site.render(
        "entry.html",
        catalogue=catalogue,
        title="" if is_titled else site.text(str(entry)),
        entry=Markup(html),
        deck=deck_html(site, entry) if core is DECK else "",
        in_builder=sample_address(site.game, entry),
        home=home and (f"{home.path}#{anchor_of(site.game, entry)}", site.text(home.title)),
    )


def _catalogue(site: Site, rulebook: Rulebook, title: str, entries: Sequence[Entry]) -> str:
    items = [with_stats_spread(_parts(site, entry)) for entry in entries]
    values = [{one.path: one.value for one in item.brief} for item in items]
    homes = [[home.title] if (home := rulebook.homes.get(one)) else [] for one in entries]
    columns: list[Column] = []
    filters = _filter(site, site.words["chapter"], homes)
    for path, heading in short_fields(items).items():
        held = [one.get(path) for one in values]
        columns += _column(site, heading.label, held) if len(columns) < _MOST_COLUMNS else []
        if not any(map(_is_numeric, held)):
            filters += _filter(site, heading.label, [list(_names(site, one)) for one in held])
    tags = [list(map(printed, item.keywords)) for item in items]
    filters += _filter(site, site.words["site_tags"], tags)
    rows = (
        '<tr data-choices="{}"><th scope="row"><a href="{}">{}</a>{}</th>{}</tr>'.format(
            "|".join(one.of_rows[number] for one in filters),
            site.addresses.of(entry),
            site.finished(escape(item.title or entry.name)),
            _summary(site, item),
            "".join(one.cells[number] for one in columns),
        )
        for number, (entry, item) in enumerate(zip(entries, items, strict=True))
    )
    return site.render(
        "catalogue.html", title=title, columns=columns, filters=filters, rows=Markup("".join(rows))
    )


def _parts(site: Site, entry: Entry) -> Parts:
    try:
        return site.writer.parts(entry)
    except Fault:
        # Its own page reports it.
        return Parts(entry, site.game.shape_of(entry).name)


def _column(site: Site, label: str, values: list[object]) -> list[Column]:
    """One, if all its values are short."""
    texts = [str(site.writer.templates.views.inline(one)) for one in values]
    longest = max(len(plain(text)) for text in set(texts))
    if longest > _LONGEST_CELL:
        return []
    label, style = site.text(label), "number" if longest <= _LONGEST_NUMBER else "words"
    opening, cells = f'<td class="{style}" data-label="{escape(label)}"', []
    for number, text in zip(map(_number, values), texts, strict=True):
        order = "" if number is None else f' data-order="{float(number)}"'
        cells.append(f"{opening}{order}>{site.finished(text)}</td>")
    return [Column(label, style, cells)]


def _number(value: object) -> Fraction | int | None:
    """What it is sorted by, if not by its words. Dice go by their average."""
    match value:
        case int() | Fraction():
            return max(min(value, 10**15), -(10**15))
        case Symbols():
            return value.value
        case str() if value[:1] in "d0123456789" and "d" in value:
            try:
                return Fraction((dice := Dice(value)).lowest + dice.highest, 2)
            except ValueError:
                return None
    return None


def _is_numeric(value: object) -> bool:
    """Numbers are sorted, and are too many to choose from."""
    first = value[0] if isinstance(value, tuple) and value else value
    return not isinstance(first, bool) and (_number(first) is not None or str(first)[:1].isdigit())


def _names(site: Site, value: object) -> Iterator[str]:
    """What a field offers to filter by. Tough (2) and Tough (3) are both Tough."""
    for one in value if isinstance(value, tuple) else (value,):
        if isinstance(entry := unwrap(one), Entry):
            yield entry.name
        elif one is not None:
            yield plain(site.writer.templates.views.inline(one))


def _filter(site: Site, label: str, of_rows: list[list[str]]) -> list[Filter]:
    """One, if its values divide the entries into groups."""
    counts = Counter(name for names in of_rows for name in set(names))
    is_useful = any(1 < count < len(of_rows) for count in counts.values())
    if not is_useful or len(counts) > _MOST_CHOICES or max(map(len, counts)) > _LONGEST_CELL:
        return []
    names = sorted(counts, key=site.words.alphabetical)
    numbers = [" ".join(str(names.index(name)) for name in row) for row in of_rows]
    return [Filter(site.text(label), list(map(site.text, names)), numbers)]


def _summary(site: Site, item: Parts) -> str:
    """The first paragraph of its text, cut short if it is long."""
    keywords = escape(" · ".join(map(printed, item.keywords)))
    html = ""
    with suppress(Fault):
        first = PARAGRAPH.search(site.writer.templates.views.html(item.text))
        html = first[1] if first else ""
    if len(html) > _LONGEST_SUMMARY and len(words := plain(html)) > _LONGEST_SUMMARY:
        html = str(escape(shorten(words, _LONGEST_SUMMARY, placeholder="…")))
    html = f"<i>{keywords}</i> {html}" if keywords else html
    return f"<p>{site.finished(html)}</p>" if html else ""
