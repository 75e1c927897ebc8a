"""Where a YAML file's lists, entries, keys and comments are, for changing it in place."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import Any, Literal

import yaml

from rulewright.regex import regex

_ENDS: tuple[type, ...] = (yaml.SequenceEndEvent, yaml.MappingEndEvent)
_COMMENT = regex(r"#.*")
_BLOCK_HEADER = regex(r"[|>][-+\d]*")


@dataclass(slots=True)
class OutlineNode:
    """A value as it is typed. Unlike the compiler's nodes, an alias stands for itself."""

    kind: Literal["text", "list", "keys"]
    start: int
    end: int
    """Just past its last character, before any comment or empty line."""
    parts: list["OutlineNode"]
    """A list's items, or each key followed by its value."""
    is_bracketed: bool = False

    def pairs(self) -> list[tuple["OutlineNode", "OutlineNode"]]:
        return list(zip(self.parts[::2], self.parts[1::2], strict=True))


class Outline:
    """Of a file that is known to be sound YAML."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.anchors: list[tuple[int, str]] = []
        self.comments: list[tuple[int, str]] = []
        """Each with its place, in order, as the anchors are."""
        self._read_to = 0
        self._next: Any = yaml.CSafeLoader(text).get_event
        self.documents: list[OutlineNode] = []
        while type(event := self._next()) is not yaml.StreamEndEvent:
            if type(event) is yaml.DocumentStartEvent:
                self.documents.append(self._part(self._next()))
        self._skip(len(text), len(text))

    def typed(self, part: OutlineNode) -> str:
        return self.text[part.start : part.end]

    def column(self, place: int) -> int:
        return place - self.line_start(place)

    def line_start(self, place: int) -> int:
        return self.text.rfind("\n", 0, place) + 1

    def line_end(self, place: int) -> int:
        """The position just after the line break."""
        return self.text.find("\n", place) + 1 or len(self.text)

    def _part(self, event: Any) -> OutlineNode:
        start, end = event.start_mark.index, event.end_mark.index
        if event.anchor and type(event) is not yaml.AliasEvent:
            self.anchors.append((start, event.anchor))
        if isinstance(event, yaml.CollectionStartEvent):
            parts = []
            while type(inner := self._next()) not in _ENDS:
                parts.append(self._part(inner))
            end = inner.end_mark.index if event.flow_style else parts[-1].end
            kind: Any = "list" if type(event) is yaml.SequenceStartEvent else "keys"
            return OutlineNode(kind, start, end, parts, bool(event.flow_style))
        typed = self.text[start:end]
        is_block = getattr(event, "style", "") in ("|", ">")
        header = _BLOCK_HEADER.search(typed) if is_block else None
        # The first line of a block may hold a comment.
        self._skip(self.line_end(start + header.end()) if header else start, end)
        return OutlineNode("text", start, start + len(typed.rstrip(" \n")), [])

    def _skip(self, start: int, end: int) -> None:
        """Passes over a value. Outside values, every # starts a comment."""
        found = _COMMENT.finditer(self.text, self._read_to, start)
        self.comments += ((comment.start(), comment[0]) for comment in found)
        self._read_to = max(end, self._read_to)


def between(places: list[tuple[int, str]], start: int, end: int) -> list[tuple[int, str]]:
    return places[bisect_left(places, (start,)) : bisect_left(places, (end,))]
