"""Markdown whose links are checked and whose figures are computed."""

from dataclasses import field
from typing import Self, TypeAlias

from rulewright.diagnostics import Snippet, Span
from rulewright.frozen import frozen
from rulewright.model.placement import Placement
from rulewright.runtime.translated import Translation


@frozen(slots=True)
class Computed:
    """The result of a `{{ }}`: plain text, never Markdown."""

    text: str
    typed_width: int = field(default=0, compare=False)
    """The characters that were typed for it, which show whether its line was full."""
    source: Snippet | None = field(default=None, compare=False)
    """The expression, if it was typed in this very text."""


@frozen(slots=True)
class KeywordValue(Computed):
    """The X in the text of a keyword that has not been given its value."""


@frozen(slots=True)
class Link:
    """`[[kind:id]]` or `[[kind:id|label]]`."""

    kind: str
    id: str
    label: str
    typed_width: int = field(default=0, compare=False)
    reference: str = ""
    """Its id, with the value if it is a keyword that has one."""


@frozen(slots=True)
class Embed:
    """`![[kind:id]]`: the whole entry, table, chart or figure is printed here."""

    kind: str
    id: str
    label: str
    placement: Placement = field(default_factory=Placement)


@frozen(slots=True)
class Icon:
    """`:name:`, from the game's `icons/` if it is there, else from the standard set."""

    name: str


@frozen(slots=True)
class Picture:
    """`![caption](path)`, with the path from the top of the game."""

    path: str
    caption: str
    placement: Placement = field(default_factory=Placement)


class FileText(str):
    """Markdown from a file, where the end of a line is only a space."""


Part: TypeAlias = str | Computed | Link | Embed | Icon | Picture


class Prose(str):
    """As a string, the Markdown that apps get: values filled in and links reduced to names.

    `parts` is what print needs; a plain `str` among them is Markdown.
    """

    __slots__ = ("parts", "span")
    parts: tuple[Part, ...]
    span: Span

    @classmethod
    def of(cls, parts: tuple[Part, ...], span: Span) -> Self:
        prose = cls("".join(map(_as_markdown, parts)))
        prose.parts = parts
        prose.span = span
        return prose


class TranslatedProse(Prose, Translation):
    """It prints the translation, and a rule that reads it sees the game's own text."""

    own: Prose

    @classmethod
    def beside(cls, own: Prose, printed: Prose) -> Self:
        prose = cls(str(own), str(printed))
        prose.parts, prose.span, prose.own = printed.parts, printed.span, own
        return prose


def _as_markdown(part: Part) -> str:
    match part:
        case str():
            return part
        case Computed():
            return part.text
        case Link() | Embed():
            return part.label
        case Icon():
            return f":{part.name}:"
        case Picture():
            is_bare = not any(character in part.path for character in " ()")
            return f"![{part.caption}]({part.path if is_bare else f'<{part.path}>'})"
