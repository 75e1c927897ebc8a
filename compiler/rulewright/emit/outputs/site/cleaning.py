"""What a game's own templates and CSS may put on the site: no script, and no other host."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from urllib.parse import urljoin

import tinycss2

from rulewright.diagnostics import Fault
from rulewright.emit.html.assets import BASE_URL, path_of
from rulewright.emit.html.books.face_figures import SCHEME
from rulewright.emit.html.css.parsing import Node, files_named, is_import
from rulewright.emit.html.css.stylesheets import Stylesheet
from rulewright.emit.outputs.site.media import Media
from rulewright.emit.present.themes import css_string
from rulewright.model.folder import GameFolder
from rulewright.regex import regex

_SVG_TAGS = """svg g defs symbol use image path rect circle ellipse line polyline polygon text tspan
    textPath linearGradient radialGradient stop clipPath mask pattern marker"""
_ATTRIBUTES = """class id style dir lang title alt src href colspan rowspan span scope start type
    value reversed align valign hidden role aria-label viewBox preserveAspectRatio width height x y
    x1 y1 x2 y2 cx cy r rx ry fx fy dx dy d points transform fill fill-rule fill-opacity opacity
    stroke stroke-width stroke-linecap stroke-linejoin stroke-dasharray stroke-dashoffset
    stroke-opacity clip-path clip-rule clipPathUnits mask offset stop-color stop-opacity
    gradientUnits gradientTransform patternUnits patternTransform font-family font-size font-weight
    font-style text-anchor dominant-baseline letter-spacing startOffset color"""
_STYLE = regex(r"<style\b[^>]*>(.*?)</style>", re.DOTALL | re.IGNORECASE)
_LINK = regex(
    rf"https?://|mailto:|#|{SCHEME}|(?:entries|rulebook)/[\w./-]+\.html$|reference\.html$"
)
_FETCHING = frozenset({"image-set", "-webkit-image-set", "image", "src"})
"""CSS functions that take an address as a plain string."""


class Cleaner:
    def __init__(self, folder: GameFolder, media: Media) -> None:
        self._folder = folder
        self._media = media

    def html(self, html: str) -> str:
        """With only the tags and attributes of text and drawings, and every tag closed."""
        sheets = "".join(self.css(Stylesheet(text)) for text in _STYLE.findall(html))
        # In CSS this is the same character, and it cannot end the element.
        kept = "<style>{}</style>".format(sheets.replace("<", r"\3c ")) if sheets else ""
        return kept + self._clean(html)

    def css(self, sheet: Stylesheet, within: tuple[str, ...] = ()) -> str:
        """With the sheets that it imports written out, and with the site's own addresses."""
        rules = []
        for rule in tinycss2.parse_stylesheet(sheet.text, True, True):
            if is_import(rule):
                rules += [self._imported(one.value, sheet, within) for one in files_named(rule)]
            elif rule.type != "error" and getattr(rule, "lower_at_keyword", "") != "page":
                rule.content = rule.content and self._tokens(rule.content, sheet.url)
                rules.append(rule.serialize())
        return "\n".join(rules)

    @cached_property
    def _clean(self) -> Callable[[str], str]:
        import nh3

        return nh3.Cleaner(
            tags=nh3.ALLOWED_TAGS - {"area", "map"} | {"section", "tfoot", *_SVG_TAGS.split()},
            attributes={"*": set(_ATTRIBUTES.split())},
            generic_attribute_prefixes={"data-"},
            attribute_filter=self._attribute,
            url_schemes={"http", "https", "mailto", "data", SCHEME.removesuffix(":")},
            link_rel=None,
        ).clean

    def _attribute(self, tag: str, name: str, value: str) -> str | None:
        if name in ("src", "href") and tag not in ("img", "image"):
            is_allowed = _LINK.match(value) if tag == "a" else value.startswith("#")
            if not is_allowed or name == "src":
                return None
        if "(" in value and name in ("style", "fill", "stroke", "mask", "clip-path"):
            tokens = tinycss2.parse_component_value_list(value)
            value = tinycss2.serialize(self._tokens(tokens, BASE_URL))
        # Later steps find tags by their brackets.
        opening, closing = ("%3C", "%3E") if name in ("src", "href") else ("‹", "›")
        return value.replace("<", opening).replace(">", closing)

    def _imported(self, address: str, sheet: Stylesheet, within: tuple[str, ...]) -> str:
        try:
            url = urljoin(sheet.url, address)
            if url in within or not url.startswith(BASE_URL) or not url.endswith(".css"):
                return ""
            return self.css(Stylesheet(self._folder.read(path_of(url)).text, url), (*within, url))
        except (Fault, ValueError):
            return ""

    def _tokens(self, tokens: Iterable[Node], base: str) -> list[Node]:
        return [self._token(one, base) for one in tokens if one.type != "error"]

    def _token(self, token: Node, base: str) -> Node:
        name = getattr(token, "lower_name", "")
        if token.type == "url" or name == "url":
            typed = [token] if token.type == "url" else token.arguments
            address = "".join(one.value for one in typed if one.type in ("url", "string"))
            address = address if address.startswith("#") else self._media.address(address, base)
            return tinycss2.parse_one_component_value(
                f"url({css_string(address)})" if address else "none"
            )
        if name in _FETCHING:
            return tinycss2.parse_one_component_value("none")
        for inner in ("arguments", "content"):
            if hasattr(token, inner):
                setattr(token, inner, self._tokens(getattr(token, inner), base))
        return token
