"""Parsing a game's own CSS into a flat list of its rules and declarations."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import urljoin

import cssselect2
import tinycss2

from rulewright.diagnostics import Fault
from rulewright.emit.html.assets import BASE_URL, path_of, url_of
from rulewright.model.folder import GameFolder
from rulewright.regex import regex

Node = Any
"""One of tinycss2's rules, declarations or tokens."""

_URL = regex(r"""url\((?:\\.|"[^"]*"|'[^']*'|[^)])*\)""", re.IGNORECASE)


class Statement(NamedTuple):
    """A rule, a declaration, or a stretch that cannot be parsed."""

    node: Node
    around: tuple[Node, ...]
    """The rules that hold it, outermost first."""

    @property
    def property_name(self) -> str:
        """Empty unless this is a declaration."""
        return str(self.node.lower_name) if self.node.type == "declaration" else ""

    @property
    def at_rules(self) -> list[str]:
        """The names of those around it, such as `media` and `page`."""
        return [rule.lower_at_keyword for rule in self.around if rule.type == "at-rule"]

    @property
    def selector(self) -> str:
        """What it applies to, with nested rules written out in full."""
        whole = ""
        for rule in self.around:
            if rule.type == "qualified-rule":
                outer = f":is({whole or ':root'})"
                parts = [tinycss2.serialize(part).strip() for part in split_at_commas(rule.prelude)]
                whole = ",".join(
                    part.replace("&", outer) if "&" in part or not whole else f"{outer} {part}"
                    for part in parts
                )
        return whole


@lru_cache(maxsize=256)
def statements_in(css: str) -> tuple[Statement, ...]:
    """All of them in the order typed, however deeply they are nested."""
    found = []
    waiting = [Statement(node, ()) for node in tinycss2.parse_stylesheet(css, True, True)][::-1]
    while waiting:
        found.append(one := waiting.pop())
        if content := getattr(one.node, "content", None):
            inner = tinycss2.parse_blocks_contents(content, True, True)
            waiting += [Statement(node, (*one.around, one.node)) for node in reversed(inner)]
    return tuple(found)


def compiled_selectors(selectors: str) -> list[cssselect2.compiler.CompiledSelector]:
    """Empty if any of them is invalid, since a browser then drops the whole rule."""
    try:
        return list(cssselect2.compile_selector_list(selectors))
    except cssselect2.SelectorError:
        return []


def as_rule(style_attribute: str) -> str:
    """Wraps a `style` attribute in a rule, so that it can be parsed as a stylesheet."""
    return f".styled{{{style_attribute}}}"


def significant(tokens: Iterable[Node]) -> list[Node]:
    return [token for token in tokens if token.type not in ("whitespace", "comment")]


def all_tokens(tokens: Iterable[Node]) -> Iterator[Node]:
    """The tokens, and those inside any functions among them, without spaces or comments."""
    waiting = significant(tokens)[::-1]
    while waiting:
        yield (token := waiting.pop())
        waiting += significant(getattr(token, "arguments", ()))[::-1]


def split_at_commas(tokens: Iterable[Node]) -> list[list[Node]]:
    parts: list[list[Node]] = [[]]
    for token in tokens:
        if token == ",":
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def files_named(node: Node) -> list[Node]:
    """The tokens of a declaration or an `@import` whose values are addresses."""
    if node.type == "declaration":
        tokens, found = node.value, []
    elif is_import(node):
        tokens = significant(node.prelude)[:1]
        found = [token for token in tokens if token.type == "string"]
    else:
        return []
    for token in all_tokens(tokens):
        if token.type == "url":
            found.append(token)
        elif _is_call(token, "url"):
            found += [inner for inner in token.arguments if inner.type == "string"]
    return found


def with_whole_addresses(css: str, url: str) -> str:
    """WeasyPrint forgets which sheet a `url()` is in, if it is in a variable or beside one."""
    if "url(" not in css.lower():
        return css
    lines = re.split("\r\n|[\r\n\f]", css)
    for node, _ in reversed(statements_in(css)):
        if node.type != "declaration":
            continue
        tokens = list(all_tokens(node.value))
        if node.name.startswith("--") or any(_is_call(one, "var") for one in tokens):
            places = [one for one in tokens if one.type == "url" or _is_call(one, "url")]
            for place, named in reversed(list(zip(places, files_named(node), strict=False))):
                line = lines[place.source_line - 1]
                if typed := _URL.match(line, place.source_column - 1):
                    whole = f"url({tinycss2.serializer.serialize_url(urljoin(url, named.value))})"
                    lines[place.source_line - 1] = (
                        line[: typed.start()] + whole + line[typed.end() :]
                    )
    return "\n".join(lines)


def _is_call(token: Node, name: str) -> bool:
    return bool(token.type == "function" and token.lower_name == name)


def is_import(node: Node) -> bool:
    return bool(node.type == "at-rule" and node.lower_at_keyword == "import")


def with_imports(folder: GameFolder, names: Iterable[str]) -> dict[str, str]:
    """The text of some stylesheets and of all that they import, by path in the game.

    A file that cannot be read is left out, since `check` reports it where it is named.
    """
    texts: dict[str, str] = {}
    waiting = list(names)
    while waiting:
        if (name := waiting.pop(0)) not in texts:
            with suppress(Fault, ValueError):
                texts[name] = folder.read(name).text
                waiting += [
                    path_of(urljoin(BASE_URL + url_of(name), token.value))
                    for node, _ in statements_in(texts[name])
                    if is_import(node)
                    for token in files_named(node)
                ]
    return texts
