"""The shapes of entries and records: what a schema says, once it has been read."""

from __future__ import annotations

from functools import cached_property

from rulewright.diagnostics import Snippet, Span
from rulewright.frozen import frozen
from rulewright.model.core_kinds import CoreKind, core_kind
from rulewright.model.names import variable_name
from rulewright.model.rules import CheckSource
from rulewright.model.types import EFFECTS, Field
from rulewright.runtime.translated import Original, TwoSided, on_both_sides


@frozen
class Listing:
    """From `x-list`."""

    cards: Snippet
    totals: tuple[tuple[str, Snippet], ...]


@frozen
class Shape:
    """One schema: a kind if it has a plural, else a record."""

    title: str
    """The Python class."""
    name: str
    """The kind's name, and what its own expressions call the entry or record."""
    fields: tuple[Field, ...]
    span: Span
    plural: str | None = None
    description: str = ""
    short: str | None = None
    listing: Listing | None = None
    standard: str | None = None
    """The standard schema that this is or extends, such as `spell` or `table`.

    It is `row` for a table's rows, typed or not.
    """
    is_players: bool | None = None
    """A player's own file may hold entries of this kind. Without `x-player`, linking decides."""
    is_hidden: bool = False
    """From `x-print: hidden` on the schema itself. The site has no pages for its entries."""
    checks: tuple[CheckSource, ...] = ()
    """From `x-checks`. Their `each` is not yet known."""

    @cached_property
    def by_key(self) -> dict[str, Field]:
        return {field.key: field for field in self.fields}

    @cached_property
    def by_attribute(self) -> dict[str, Field]:
        return {field.attribute: field for field in self.fields}

    @cached_property
    def core(self) -> CoreKind:
        return core_kind(self.standard)

    @property
    def is_content(self) -> bool:
        return self.core.is_content

    @property
    def has_effects(self) -> bool:
        """Whether it has the standard `effects`. Only a compiled shape knows."""
        return any(field.type == EFFECTS for field in self.fields)

    @property
    def printed_form(self) -> str:
        """How a record prints, with `{key}` slots: its short form, its name, or all its fields."""
        if self.standard == "squad" and not self.short:
            return "{title}"  # Most have no name of their own.
        if self.short or "name" in self.by_key:
            return self.short or "{name}"
        typed = [field for field in self.fields if not field.derive and not field.is_behaviour]

        def form(*words: str) -> str:
            return ", ".join(
                f"{word} {{{one.key}}}" for word, one in zip(words, typed, strict=True)
            )

        return on_both_sides(form, *map(_in_a_sentence, typed))

    def derived_function(self, field: Field) -> str:
        """The function in a generated package's `_derived` module that computes a field."""
        return f"{field.attribute}_of_{variable_name(self.title)}"


def _in_a_sentence(field: Field) -> str:
    word = field.key.replace("_", " ")
    if not isinstance(field.label, TwoSided):
        return word
    return Original(word, field.label.translation.replace("{", "(").replace("}", ")"))


def is_standard(span: Span) -> bool:
    """Whether it is in one of the standard schemas."""
    return span.file.path.startswith("std:")
