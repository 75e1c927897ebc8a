"""Typed Markdown to Prose: links checked, `{{ }}` computed, icons and pictures found."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from rulewright import limits
from rulewright.diagnostics import Diagnostic, Fault, Snippet, did_you_mean
from rulewright.language import show
from rulewright.model.folder import IMAGE_SUFFIXES, GameFolder
from rulewright.model.prose import Computed, Embed, FileText, Icon, Link, Part, Picture, Prose
from rulewright.runtime.entries import Entry

_MARKUP = re.compile(
    r"""
    (?=[\\`{!\[:]) (?:
      \\. | ```.*?(?:```|\Z) | `[^`\n]*`
    | \{\{ (?P<expression>.*?) (?P<closed>\}\}|\Z)
    | (?P<embed>!)? \[\[ (?P<link>[^\[\]]{1,300}) (?P<shut>\]\])?
    | !\[ (?P<caption>[^\[\]\n]{0,300}) \] \( (?P<picture>[^()\n]{1,300}) \)
    | : (?P<icon>[A-Za-z][\w-]{0,60}) :
    )""",
    re.VERBOSE | re.DOTALL,
)


def image_path(folder: GameFolder, typed: Snippet) -> str:
    path = folder.locate(typed.strip(), typed.span)
    if path.suffix.lower() not in IMAGE_SUFFIXES:
        raise Fault.at(typed.span, "bad-image", f'"{typed}" is not a PNG, JPEG or SVG file')
    return path.relative_to(folder.root).as_posix()


@dataclass(frozen=True)
class ProseReader:
    folder: GameFolder
    find: Callable[[Snippet, Snippet], Entry]
    """An entry by its kind's name and its id."""

    def read(self, text: Snippet, evaluate: Callable[[Snippet], object]) -> Prose:
        typed = FileText if text == text.span.file.text else str
        if len(text) <= limits.PROSE_CHARACTERS and not any(mark in text for mark in "{[:"):
            return Prose.of((typed(text.rstrip()),), text.span)
        parts: list[Part] = []
        faults: list[Diagnostic] = []
        failed, position, length = False, 0, len(text)
        for match in _MARKUP.finditer(text):
            try:
                found = self._parts(text, match, evaluate)
            except Fault as fault:
                faults += fault.diagnostics
                failed = True
                continue
            if found is not None:
                parts += [typed(text[position : match.start()]), *found]
                position = match.end()
                length += len(Prose.of(found, text.span)) + len(found)
                if length > limits.PROSE_CHARACTERS:
                    break
        if failed:
            raise Fault(*faults)
        if length > limits.PROSE_CHARACTERS:
            message = (
                f"this text is longer than the limit of {limits.PROSE_CHARACTERS:,} characters"
            )
            raise Fault.at(text.span, "limit", message)
        parts.append(typed(text[position:].rstrip()))
        return Prose.of(tuple(part for part in parts if part != ""), text.span)

    def _parts(
        self, text: Snippet, match: re.Match[str], evaluate: Callable[[Snippet], object]
    ) -> tuple[Part, ...] | None:
        """None where the match is only text."""
        if match["expression"] is not None:
            if not match["closed"]:
                opening = text.locate(match.start(), match.start() + 2)
                raise Fault.at(opening, "bad-prose", "this {{ has no }}", "to print it, write \\{{")
            value = evaluate(text.stripped(*match.span("expression")))
            return value.parts if isinstance(value, Prose) else (Computed(show(value)),)
        if match["link"]:
            return self._link(text, match)
        if match["picture"]:
            path = text.stripped(*match.span("picture"))
            return (Picture(image_path(self.folder, path), match["caption"]),)
        return self._icon(text, match) if match["icon"] else None

    def _link(self, text: Snippet, match: re.Match[str]) -> tuple[Part] | None:
        target, _, label = match["link"].partition("|")
        kind, colon, _ = target.partition(":")
        start = match.start("link")
        if not match["shut"] and not colon:
            return None
        if not match["shut"] or not colon:
            hint = "write a link as [[kind:id]]; to print the brackets, write \\[["
            raise Fault.at(
                text.locate(*match.span()), "bad-prose", "this link is not complete", hint
            )
        kind_at = text.stripped(start, start + len(kind))
        entry = self.find(kind_at, text.stripped(start + len(kind) + 1, start + len(target)))
        made = Embed if match["embed"] else Link
        return (made(str(kind_at), entry.id, " ".join(label.split()) or entry.name),)

    def _icon(self, text: Snippet, match: re.Match[str]) -> tuple[Part] | None:
        name = match["icon"]
        if name in self._icons:
            if self.folder.has(f"icons/{name}.svg"):
                self.folder.locate(f"icons/{name}.svg", text.locate(*match.span()))
            return (Icon(name),)
        touching = (
            text[max(match.start() - 1, 0) : match.start()] + text[match.end() : match.end() + 1]
        )
        if any(neighbour.isalnum() for neighbour in touching):
            return None
        advice = f"add icons/{name}.svg to the game, or write \\:{name}: to print it as it is"
        hint = did_you_mean(name, sorted(self._icons), otherwise=advice)
        raise Fault.at(
            text.locate(*match.span()), "unknown-icon", f'there is no icon "{name}"', hint
        )

    @cached_property
    def _icons(self) -> set[str]:
        return self.folder.icon_names()
