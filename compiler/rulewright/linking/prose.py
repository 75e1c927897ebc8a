"""Typed Markdown to Prose: links checked, `{{ }}` computed, icons and pictures found."""

import posixpath
import re
from collections.abc import Callable
from dataclasses import field, replace
from functools import cached_property
from pathlib import Path
from typing import TypeAlias
from urllib.parse import unquote

from rulewright import limits
from rulewright.diagnostics import Diagnostic, Fault, Snippet
from rulewright.frozen import frozen
from rulewright.linking.symbols import SymbolReader
from rulewright.model.folder import IMAGE_SUFFIXES, IMAGE_TYPES, GameFolder
from rulewright.model.icons import Icons
from rulewright.model.markdown.addresses import target_of
from rulewright.model.markdown.scanning import FRONT_MATTER, MARKUP, PICTURE_ADDRESS, is_html
from rulewright.model.placement import read_placement
from rulewright.model.prose import Computed, Embed, FileText, Icon, Link, Part, Picture, Prose
from rulewright.regex import regex
from rulewright.runtime.entries import Entry, reference_to
from rulewright.runtime.keywords import Keyword
from rulewright.runtime.wording import ENGLISH, Locale

Evaluate: TypeAlias = Callable[[Snippet], object]

_MAY_BE_MARKED = regex(r"[{\[:<|>\\]")
_ESCAPE = regex(r"\\([^\w\s.])|\\(_)")
_SPACES = regex(r"[ \t]+")
_REST_OF_LINE = regex(r"[ \t]*(?:\n|\Z)")


def image_path(folder: GameFolder, typed: Snippet) -> str:
    path = folder.locate(typed.strip(), typed.span)
    if path.suffix.lower() not in IMAGE_SUFFIXES:
        raise Fault.at(typed.span, "bad-image", f'"{typed}" is not a {IMAGE_TYPES} file')
    return folder.name_of(path)


@frozen
class ProseReader:
    folder: GameFolder
    find: Callable[[Snippet, Snippet], Entry]
    """An entry by its kind's name and its id."""
    symbols: SymbolReader | None = None
    locale: Locale = ENGLISH
    heading_links: list[Snippet] = field(default_factory=list)
    """Each address such as "#turns" that was read, to check once all headings are known."""

    @cached_property
    def icons(self) -> Icons:
        return self.folder.icons()

    def read(self, text: Snippet, evaluate: Evaluate) -> Prose:
        """A text that is the whole of its file is read as a Markdown file. Raises a Fault."""
        is_file = text.is_file
        is_marked = _MAY_BE_MARKED.search(text) or (
            self.symbols and self.symbols.look_like_markdown
        )
        if is_file or is_marked or len(text) > limits.PROSE_CHARACTERS:
            return _TextReader(self, text, evaluate, is_file).prose()
        return Prose.of((text.rstrip(),), text.span)


class _TextReader:
    """One text, from start to end."""

    def __init__(
        self, reader: ProseReader, text: Snippet, evaluate: Evaluate, is_file: bool
    ) -> None:
        self.reader = reader
        self.text = text
        self.evaluate = evaluate
        self.is_file = is_file
        self.parts: list[Part] = []
        self.places: list[range] = []
        """Where in the text each part was typed."""
        self.open_tags: dict[str, re.Match[str] | None] = {}
        """The last of each name; None if it has been reported."""

    def prose(self) -> Prose:
        from rulewright.model.markdown.note_marks import note_faults
        from rulewright.model.markdown.structure import structure_faults

        text, faults, failed = self.text, list[Diagnostic](), False
        front = FRONT_MATTER.match(text) if self.is_file else None
        position = cursor = front.end() if front else 0
        length = len(text)
        while length <= limits.PROSE_CHARACTERS and (match := MARKUP.search(text, cursor)):
            cursor = match.end()
            try:
                found, end = self._placed(match, self._parts(match))
            except Fault as fault:
                faults += fault.diagnostics
                failed = True
                continue
            if found is None:
                # Markup may start inside what proved to be text, as in "Cost:2:fire:".
                if match["icon"] or match["tag"] or match["code"]:
                    cursor = match.start() + 1
                continue
            start, cursor = self._extent(match, position, end)
            self._add_typed(position, start)
            self.parts += found
            self.places += [range(start, cursor)] * len(found)
            position = cursor
            length += len(Prose.of(found, text.span)) + len(found)
        if length > limits.PROSE_CHARACTERS and not failed:
            most = limits.PROSE_CHARACTERS
            message = f"this text is longer than the limit of {most:,} characters"
            raise Fault.at(text.span, "limit", message)
        if failed:
            raise Fault.of(faults)
        self._add_typed(position, len(text.rstrip()))
        if self.parts and isinstance(last := self.parts[-1], str):
            self.parts[-1] = type(last)(last.rstrip())
        if faults := [*structure_faults(text, self.parts, self.places), *note_faults(text)]:
            raise Fault(*faults)
        return Prose.of(tuple(self.parts), text.span)

    def _placed(
        self, match: re.Match[str], found: tuple[Part, ...] | None
    ) -> tuple[tuple[Part, ...] | None, int]:
        """A picture or an embed takes the attributes after it. Also gives where they end."""
        if not found or match["expression"] or not isinstance(part := found[0], Picture | Embed):
            return found, match.end()
        sort = "picture" if isinstance(part, Picture) else "embed"
        placement, end = read_placement(self.text, match.end(), sort)
        return (replace(part, placement=placement),), end

    def _add_typed(self, start: int, end: int) -> None:
        """Codes stay text until they are printed, but Markdown must not take `{*}` for its own."""
        symbols = self.reader.symbols
        if symbols and symbols.look_like_markdown:
            for code in symbols.codes.pattern.finditer(self.text, start, end):
                if not self.text.endswith("\\", 0, code.start()):
                    self._add_markdown(start, code.start())
                    self.parts.append(Computed(code[0], len(code[0])))
                    self.places.append(range(*code.span()))
                    start = code.end()
        self._add_markdown(start, end)

    def _add_markdown(self, start: int, end: int) -> None:
        if typed := self.text[start:end]:
            self.parts.append(FileText(typed) if self.is_file else typed)
            self.places.append(range(start, end))

    def _extent(self, match: re.Match[str], earliest: int, end: int) -> tuple[int, int]:
        """A comment on lines of its own takes them with it, or it would end a list or a table."""
        start = match.start()
        if not match["comment"]:
            return start, end
        if rest := _REST_OF_LINE.match(self.text, end):
            before = self.text[earliest:start].rstrip(" \t>")
            line = earliest + len(before)
            if not line or self.text[line - 1] == "\n":
                return line, rest.end()
        # One space is left where there were two, which would break a line or indent it.
        spaces = _SPACES.match(self.text, end)
        is_spaced = not start or self.text[start - 1].isspace()
        return start, spaces.end() if spaces and is_spaced else end

    def _parts(self, match: re.Match[str]) -> tuple[Part, ...] | None:
        """None where the match is only text."""
        if match["expression"] is not None:
            return self._value(match)
        if match["link"]:
            return self._link(match)
        if match["picture"]:
            return self._picture(match)
        if match["icon"]:
            return self._icon(match)
        if match["code"] and self.reader.symbols:
            self.reader.symbols.warn_if_unknown(self.text, match)
        if match["comment"]:
            if match[0].startswith("<") and not match["ended"]:
                message, hint = "this comment has no end", "end it with -->, or write \\<!--"
                raise self._fault(match.start(), match.start() + len("<!--"), message, hint)
            return ()
        if match["address"] and target_of(match["address"].strip("<>")):
            self.reader.heading_links.append(self.text.part(*match.span("address")))
        elif match["tag"] and self.is_file:
            self._refuse_html(match)
        elif match["column"]:
            hint = "remove it, since columns fill by themselves; \\page starts a new page"
            raise self._fault(*match.span(), "a column cannot be ended by hand", hint)
        return None

    def _value(self, match: re.Match[str]) -> tuple[Part, ...]:
        if not match["closed"]:
            message, hint = "this {{ has no }}", "to print it, write \\{{"
            raise self._fault(match.start(), match.start() + 2, message, hint)
        value = self.evaluate(source := self.text.stripped(*match.span("expression")))
        if isinstance(value, Prose):
            # A text that is quoted from another entry has that entry's numbers.
            return tuple(
                replace(part, source=None) if isinstance(part, Computed) else part
                for part in value.parts
            )
        return (Computed(self.reader.locale.show(value), len(match[0]), source),)

    def _link(self, match: re.Match[str]) -> tuple[Part] | None:
        target, _, label = match["link"].partition("|")
        # In a table, editors write the bar as "\|".
        kind, colon, id_ = target.removesuffix("\\").partition(":")
        start = match.start("link")
        if not match["shut"] and not colon:
            return None
        if not match["shut"] or not colon:
            hint = "write a link as [[kind:id]]; to print the brackets, write \\[["
            raise self._fault(*match.span(), "this link is not complete", hint)
        kind_at, id_start = self.text.stripped(start, start + len(kind)), start + len(kind) + 1
        entry = self.reader.find(kind_at, self.text.stripped(id_start, id_start + len(id_)))
        has_value = isinstance(entry, Keyword) and entry.x is not None
        name = self.reader.locale.show(entry) if has_value else entry.name
        label = " ".join(label.split()) or name
        if match["embed"]:
            return (Embed(str(kind_at), reference_to(entry), label),)
        return (Link(str(kind_at), entry.id, label, len(match[0]), reference_to(entry)),)

    def _picture(self, match: re.Match[str]) -> tuple[Part] | None:
        if not (address := PICTURE_ADDRESS.fullmatch(self.text, *match.span("picture"))):
            return None
        typed = self.text.part(*address.span("bare" if address["bare"] else "marked"))
        caption = self.reader.read(self.text.part(*match.span("caption")), self.evaluate)
        faults = []
        for path in self._paths_meant(typed):
            try:
                found = image_path(self.reader.folder, Snippet.of(path, typed.span))
                return (Picture(found, " ".join(caption.split())),)
            except Fault as fault:
                faults.append(fault)
        raise faults[0]

    def _paths_meant(self, typed: str) -> list[str]:
        """From the top of the game or, as editors write them, from the Markdown file's folder."""
        paths = [unquote(_ESCAPE.sub(r"\1\2", typed)), typed]
        folder, span = self.reader.folder, self.text.span
        file, top = Path(span.file.path), (folder.layer_of(span) or folder).shown
        if self.is_file and file.is_relative_to(top):
            beside = file.parent.relative_to(top).as_posix()
            paths += [posixpath.join(beside, path) for path in paths]
        return paths

    def _icon(self, match: re.Match[str]) -> tuple[Part] | None:
        name, (start, end) = match["icon"], match.span()
        touching = self.text[max(start - 1, 0) : start] + self.text[end : end + 1]
        if name in self.reader.icons:
            # The odds "3:2:1" and the time "1:30:00" hold no icon.
            if name.isdigit() and any(map(str.isdigit, touching)):
                return None
        elif not (name[0].isascii() and name[0].isalpha() and "+" not in name) or any(
            map(str.isalnum, touching)
        ):
            return None
        otherwise = f", or write \\:{name}: to print it as it is"
        self.reader.icons.check(name, self.text.locate(start, end), otherwise)
        return (Icon(name),)

    def _refuse_html(self, tag: re.Match[str]) -> None:
        """An element is reported once, at its start, though only its end may show what it is."""
        name = tag["tag"].lower()
        if not is_html(tag):
            self.open_tags[name] = tag
            return
        first = self.open_tags.get(name, tag) if tag["slash"] else tag
        self.open_tags[name] = None
        if first:
            hint = (
                "use Markdown, such as **bold** or ![](picture.png), or else a template;"
                f" to print it as it is, write \\<{first['slash'] or ''}{first['tag']}"
            )
            message = f"<{first['tag']}> is HTML, which a chapter cannot print"
            raise self._fault(*first.span(), message, hint)

    def _fault(self, start: int, end: int, message: str, hint: str) -> Fault:
        return Fault.at(self.text.locate(start, end), "bad-prose", message, hint)
