"""Values that have their schema's type, and are not yet linked."""

from dataclasses import dataclass, field
from typing import Any

from rulewright.diagnostics import AlreadyReported, Snippet
from rulewright.frozen import frozen
from rulewright.kinds.forms import Form
from rulewright.model.shapes import Shape
from rulewright.model.types import Primitive
from rulewright.source.nodes import Mapping


@frozen(slots=True)
class Reference:
    id: Snippet
    titles: tuple[str, ...]
    """The kinds that it may belong to."""
    within: str | None = None
    """The id of the entry that it was typed in, if that has entries written in place."""


@frozen(slots=True)
class Unread:
    """Prose or an image's path, which can be read only once the whole game is known."""

    text: Snippet
    type: Primitive


@dataclass(slots=True, eq=False)
class TypedRecord:
    """An entry or a record. Lists are lists here, maps are dicts and expressions are Snippets."""

    form: Form
    node: Mapping
    values: dict[str, Any] = field(default_factory=dict)
    """By key; an absent field is left out."""
    broken: set[str] = field(default_factory=set)
    """The keys whose faults have been reported."""
    nulls: set[str] = field(default_factory=set)
    """The keys typed as `null` where the schema allows that. Conditions see them as null."""
    remains: dict[str, list["TypedRecord"]] = field(default_factory=dict)
    """For a broken list of records, those that could be read."""

    @property
    def shape(self) -> Shape:
        return self.form.shape

    def get(self, key: str) -> Any:
        """None for an absent field; raises AlreadyReported for a broken one."""
        if key in self.broken:
            raise AlreadyReported
        return self.values.get(key)
