"""The list builder's page. Its scripts are in `templates/site/builder/`."""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from urllib.parse import quote

from markupsafe import escape

from rulewright.emit.outputs.js.module import classic_script
from rulewright.emit.outputs.site.site import TEMPLATES, Page, Site
from rulewright.emit.present.army_parts import standard_keys
from rulewright.emit.present.army_sentences import ArmySentences
from rulewright.emit.present.parts import PlainValues
from rulewright.emit.present.words import Words
from rulewright.model.game import Game
from rulewright.model.names import label
from rulewright.model.prose import Prose
from rulewright.model.shapes import Shape
from rulewright.model.types import Field, titles_in
from rulewright.regex import regex
from rulewright.runtime.entries import Entry

_PAGE = "builder.html"
_SCRIPTS = TEMPLATES / "builder"
_IMPORTS = regex(r"(?m)^import [^;]*;\n|^export ")
_ARMY_KINDS = ("unit", "option", "squad", "weapon")
_WORDED_AS = {
    "joins": "builder_joins",
    "limits": "builder_limits",
    "amount": "builder_amount",
    "card_size": "builder_card_size",
    "card_design": "builder_card_design",
}
"""The words for the standard fields that only a builder shows by name."""


def add_builder(site: Site) -> None:
    if not site.game.listings:
        return
    prose = cache(partial(_prose, site))

    def body() -> str:
        tips = site.with_tips("".join(prose().values()))[1]
        return site.render("builder/page.html", tips=tips)

    site.add_file("game.js", lambda: classic_script(site.game).encode())
    site.add_file("builder/builder.js", _script)
    data = site.add_data("builder", lambda: _supplied(site, prose()))
    scripts, styles = ("game.js", data, "builder/builder.js"), ("builder/builder.css",)
    site.add_page(
        Page(_PAGE, site.words["builder"], body, "tools", scripts, styles, "builder-page")
    )


def sample_address(game: Game, entry: Entry) -> str | None:
    """Where the builder opens a copy of a sample list. None for any other entry."""
    shape = game.shape_of(entry)
    return f"{_PAGE}#sample/{shape.name}/{quote(entry.id)}" if shape.listing else None


def _script() -> bytes:
    """A page on disk cannot load modules, so the files are joined and share one scope."""
    first, last = _SCRIPTS / "game.js", _SCRIPTS / "main.js"
    paths = [first, *sorted(set(_SCRIPTS.glob("*.js")) - {first, last}), last]
    code = _IMPORTS.sub("", "\n".join(path.read_text("utf-8") for path in paths))
    return f'(() => {{\n"use strict";\n{code}}})();\n'.encode()


def _supplied(site: Site, prose: Mapping[str, str]) -> dict[str, object]:
    """`Supplied` in `game.js`."""
    game, sentences = site.game, ArmySentences(PlainValues(site.game))

    def standard(name: str) -> list[Entry]:
        kinds = (kind for kind, shape in game.kinds.items() if shape.standard == name)
        return [entry for kind in kinds for entry in game.catalogues[kind]]

    checks = game.program.checks
    listings = (shape.listing for shape in game.shapes.values() if shape.listing)
    totals = {name: site.words.total(name) for listing in listings for name, _ in listing.totals}
    totals |= {one.id: one.name for one in standard("currency")} | {"points": site.words["points"]}
    return {
        "id": game.settings.id,
        "labels": {title: _labels(site, shape) for title, shape in game.shapes.items()},
        "totals": totals,
        "currencies": [one.id for one in standard("currency")],
        "warnings": sorted(
            {one.source.id for one in checks if one.source.severity == "warning"}
            - {one.source.id for one in checks if one.source.severity != "warning"}
        ),
        "prose": list(prose.items()),
        "options": {
            one.id: " ".join(str(line.value) for line in sentences.option(one).lines)
            for one in standard("option")
        },
        "groups": {
            unit.id: [sentences.group(unit, one).text for one in getattr(unit, "options", ())]
            for unit in standard("unit")
        },
    }


def _labels(site: Site, shape: Shape) -> dict[str, object]:
    words = site.words
    is_army_kind = shape.standard in _ARMY_KINDS
    return {
        "name": words.heading(shape.name),
        "fields": {one.key: _field_label(words, one) for one in shape.fields},
        "hints": {one.key: hint for one in shape.fields if (hint := words.meaning(one))},
        "standard": sorted(standard_keys(shape.standard)) if is_army_kind else [],
    }


def _field_label(words: Words, field: Field) -> str:
    own = words.field(field)
    is_ours = field.key in _WORDED_AS and own == label(field.key)
    return words[_WORDED_AS[field.key]] if is_ours else own


def _prose(site: Site) -> dict[str, str]:
    """The HTML of each text that a list's cards may show, unless it is one plain paragraph."""
    game = site.game
    seen: set[Entry] = set()
    waiting = [entry for shape in _shown_kinds(game) for entry in game.catalogues[shape.name]]

    def texts(value: object, is_whole: bool = False) -> Iterator[Prose]:
        if isinstance(value, Prose):
            yield value
        elif isinstance(value, tuple | Mapping):
            for item in value.values() if isinstance(value, Mapping) else value:
                yield from texts(item)
        elif isinstance(value, Entry) and not is_whole:
            # A keyword with a value is in no catalogue.
            waiting.extend({value} - seen)
            seen.add(value)
        elif (shape := game.shapes.get(type(value).__name__)) and shape.is_content:
            for one in shape.fields:
                yield from texts(getattr(value, one.attribute, None))

    seen.update(waiting)
    found = {str(text): text for entry in waiting for text in texts(entry, is_whole=True) if text}
    written = ((text, site.prose(prose).strip()) for text, prose in found.items())
    return {text: html for text, html in written if html != f"<p>{escape(text)}</p>"}


def _shown_kinds(game: Game) -> list[Shape]:
    """The kinds of list, those of their cards, and all that their fields lead to."""
    cards = (listing[0][1].body.type for listing in game.listings.values())
    titles = [*game.listings, *(title for type_ in cards for title in titles_in(type_))]
    for title in titles:
        fields = game.shapes[title].fields if title in game.shapes else ()
        titles += {inner for one in fields for inner in titles_in(one.type)} - set(titles)
    return [shape for shape in game.kinds.values() if shape.title in titles]
