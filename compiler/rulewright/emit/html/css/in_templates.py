"""The CSS that a game's templates carry, as far as it is known before they are filled in."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from rulewright.diagnostics import Fault
from rulewright.emit.html.css.in_html import HtmlSummary
from rulewright.emit.html.css.parsing import with_imports
from rulewright.model.folder import GameFolder, own_templates

GIVEN = "--given-by-template"
"""The variable that stands for each value that a template prints."""


def css_files(folder: GameFolder) -> dict[str, str]:
    """The text of each stylesheet that the game may use, by its path."""
    linked = [link for _, summary in _summaries(folder) for link in summary.links]
    return with_imports(folder, [*own_templates(folder, ".css"), *linked])


def css_in_templates(folder: GameFolder) -> Iterator[tuple[str, str]]:
    """A template's path with each piece of its CSS, padded to keep its line numbers."""
    for name, summary in _summaries(folder):
        yield from ((name, "\n" * (line - 1) + css) for line, css in summary.css)


def _summaries(folder: GameFolder) -> Iterator[tuple[str, HtmlSummary]]:
    for name in own_templates(folder, ".html"):
        # The check of templates reports one that cannot be read.
        with suppress(Fault):
            yield name, _summary(folder.read(name).text)


@lru_cache(maxsize=256)
def _summary(template: str) -> HtmlSummary:
    """A printed value is read as a CSS variable, and Jinja's other tags as nothing."""
    from jinja2 import Environment, TemplateSyntaxError

    parts, lines = [], 1
    with suppress(TemplateSyntaxError):
        for line, sort, text in Environment().lex(template):
            kept = {"data": text, "variable_begin": f"var({GIVEN})"}.get(sort, "")
            parts.append("\n" * (line - lines) + kept)
            lines += parts[-1].count("\n")
    return HtmlSummary("".join(parts))
