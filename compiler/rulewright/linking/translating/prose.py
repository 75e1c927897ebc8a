"""Markdown is translated a paragraph at a time, and keeps its values, links, icons and symbols."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import Self

from rulewright.diagnostics import Snippet, Span
from rulewright.frozen import frozen
from rulewright.linking.translating.expressions import ask_for_literals
from rulewright.model.markdown.addresses import heading_key, target_of
from rulewright.model.markdown.note_marks import CALL
from rulewright.model.markdown.scanning import FRONT_MATTER, MARKUP, PICTURE_ADDRESS
from rulewright.model.translation import ICON, FindMarks, Mark, Translations, has_words, icon_words
from rulewright.regex import regex
from rulewright.runtime.symbols import SymbolCodes

HEADING = "heading"

_SPOKEN = "What a screen reader says for this icon."
_BREAK = regex(
    r"""\n(?:[ \t]*\n)+
      | ^[ \t]*\#{1,6}[ \t]+ (?P<heading>[^\n]*?) (?:[ \t]+\#+)?[ \t]*$
      | ^(?P<underlined>\w[^\n]*)\n(?:=+|--+)[ \t]*$""",
    re.VERBOSE | re.MULTILINE,
)
_OTHER_MARKS = regex(
    rf"""{CALL.pattern} | \[![A-Za-z][\w-]*(?:\ [-\d ]+)?\] | ^\\(?:page|pagebreak|newpage)\b
      | (?<=[\])]) \{{[ .:]*[A-Za-z]{{3}}[^{{}}\n]*\}}""",
    re.VERBOSE | re.MULTILINE,
)
"""Footnotes, callouts, page breaks and the attributes of pictures."""
_ADDRESS = regex(r"\]\(\s*(?P<address>[^\s()]{1,600})(?=[\s)])")
_LINE_THAT_MATTERS = regex(r"^\s*(?:[-*+>|:~`\\]|\d+[.)]|\[\^|!\[)|  $|\\$|\|", re.MULTILINE)
_QUOTED = regex(r"""("[^"]*"|'[^']*')|\s+""")


class JoinedText(Snippet):
    """Pieces from several files, each of which still knows its place."""

    pieces: list[Snippet]
    starts: list[int]

    @classmethod
    def joining(cls, pieces: list[Snippet], whole: Snippet) -> Self:
        text = cls.of("".join(pieces), whole.span)
        text.pieces, text.starts = pieces, [0, *accumulate(map(len, pieces))]
        return text

    @property
    def is_file(self) -> bool:
        return self.span.start == 0 and self.span.end == len(self.span.file.text)

    def locate(self, start: int, end: int) -> Span:
        place = min(bisect_right(self.starts, start), len(self.pieces)) - 1
        piece, first = self.pieces[place], self.starts[place]
        return piece.locate(start - first, min(end - first, len(piece)))


@frozen
class ProseTranslator:
    translations: Translations
    codes: SymbolCodes

    def text(self, text: Snippet, context: str, note: str) -> Snippet:
        """The same object if none of it is translated."""
        is_file = text.is_file
        front = FRONT_MATTER.match(text) if is_file else None
        pieces, position = [], 0
        for start, end, is_heading in _paragraphs(text, front.end() if front else 0):
            paragraph = text.stripped(start, end)
            for found in MARKUP.finditer(paragraph):
                if found["expression"]:
                    ask_for_literals(self.translations, paragraph.part(*found.span("expression")))
                elif found["icon"]:
                    span = paragraph.locate(*found.span())
                    self.translations.find(ICON, icon_words(found["icon"]), span, _SPOKEN)
            if not self.has_words(paragraph, self.marks):
                continue
            is_wrapped = is_file and not _LINE_THAT_MATTERS.search(paragraph)
            words = re.sub(r"[ \t]*\n[ \t]*", " ", paragraph) if is_wrapped else paragraph
            where = HEADING if is_heading else context
            if new := self.translations.find(where, words, paragraph.span, note, self.marks):
                start = text.index(paragraph, start)
                pieces += [text.part(position, start), new]
                position = start + len(paragraph)
        pieces.append(text.part(position, len(text)))
        pieces = [part for piece in pieces if piece for part in self._relinked(piece)]
        return text if "".join(pieces) == text else JoinedText.joining(pieces, text)

    def marks(self, text: str) -> list[Mark]:
        found = self.symbols(text)
        found += (Mark(one[0], *one.span()) for one in _OTHER_MARKS.finditer(text))
        found += (Mark(f"({one[1]})", *one.span(1)) for one in _ADDRESS.finditer(text))
        found += _markup(text)
        # What only looks like a symbol or an address, inside a value, is the value's.
        values = [one for one in found if one.name.startswith("{{")]
        return [
            one for one in found if not any(value.start < one.start < value.end for value in values)
        ]

    def symbols(self, text: str) -> list[Mark]:
        codes = self.codes.pattern.finditer(text)
        return [Mark(code[0], *code.span(), is_counted=True) for code in codes]

    @staticmethod
    def has_words(paragraph: str, marks: FindMarks) -> bool:
        """Whether there is anything to translate."""
        letters = list(paragraph)
        comments = (one.span() for one in MARKUP.finditer(paragraph) if one["comment"])
        for start, end in (*(one[1:3] for one in marks(paragraph)), *comments):
            letters[start:end] = " " * (end - start)
        return has_words("".join(letters))

    def _relinked(self, piece: Snippet) -> Iterator[Snippet]:
        """A link to a heading is typed with the game's own words for it, in every language."""
        position = 0
        for link in _ADDRESS.finditer(piece):
            target = target_of(link["address"].strip("<>"))
            for key, before in target.readings() if target and target.heading else ():
                if heading := self._headings.get(key):
                    start, end = piece.index("#", link.start()) + 1, link.end()
                    new = f"{heading}-{before}" if before else heading
                    yield piece.part(position, start)
                    yield Snippet.of(new, piece.locate(start, end))
                    position = end - link[0].endswith(">")
                    break
        yield piece.part(position, len(piece)) if position else piece

    @cached_property
    def _headings(self) -> dict[str, str]:
        """The key of each translated heading and name, by the key of the game's own."""
        finished, wanted = self.translations.finished, self.translations.wanted
        names = [key for key in finished if key[0].endswith(".name") and key in wanted]
        keys = [*names, *(key for key in finished if key[0] == HEADING)]
        return {heading_key(key[1]): heading_key(finished[key]) for key in keys}


def _paragraphs(text: str, position: int) -> Iterator[tuple[int, int, bool]]:
    """Where each starts and ends, and whether it is a heading, which is without its marks."""
    # A blank line inside code, a comment or a value ends nothing.
    seen = MARKUP.sub(lambda markup: "x" * len(markup[0]), text)
    for found in _BREAK.finditer(seen, position):
        yield position, found.start(), False
        if found.lastgroup:
            yield *found.span(found.lastgroup), True
        position = found.end()
    yield position, len(text), False


def _markup(text: str, offset: int = 0) -> Iterator[Mark]:
    for found in MARKUP.finditer(text):
        start, end = found.start() + offset, found.end() + offset
        if found["expression"] is not None:
            tight = _QUOTED.sub(lambda one: one[1] or " ", found["expression"]).strip()
            yield Mark(f"{{{{ {tight} }}}}" if found["closed"] else "{{", start, end)
        elif found["link"] and ":" in found["link"]:
            target = found["link"].partition("|")[0]
            name = ":".join(map(str.strip, target.removesuffix("\\").split(":")))
            end = found.start("link") + offset + len(target)
            yield Mark(f"{found['embed'] or ''}[[{name}{found['shut'] or ''}", start, end)
        elif found["picture"]:
            address = PICTURE_ADDRESS.fullmatch(found["picture"])
            path = address and (address["bare"] or address["marked"])
            yield Mark(f"({path})", found.start("picture") + offset, end)
            yield from _markup(found["caption"], found.start("caption") + offset)
        elif found["icon"] and not found["icon"].isdigit():
            yield Mark(found[0], start, end, is_counted=True)
