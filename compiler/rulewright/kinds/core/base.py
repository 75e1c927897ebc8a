"""What the module of each core kind provides."""

from collections.abc import Callable, Iterable
from collections.abc import Mapping as AnyMapping
from typing import Any, NamedTuple, TypeAlias

from rulewright.kinds.forms import Form
from rulewright.kinds.shapes import Shapes
from rulewright.source.nodes import Mapping

JsonSchema: TypeAlias = dict[str, Any]
Refer: TypeAlias = Callable[[str], JsonSchema]
"""Gives the `$ref` for a shape's title."""

ANY_SCALAR = ["string", "number", "boolean", "null"]
"""An editor guesses types as YAML does, so text such as `no`, `30` or `Null` is no string to it."""


class FullEntry(NamedTuple):
    """One entry with its shorthand written out."""

    node: Mapping
    id_suffix: str | None = None
    """Tells apart the entries that were typed as one, and so share a name or an id."""
    row_title: str | None = None
    """For a table, the shape of its rows."""


class Shorthand:
    """As it stands, this serves a kind that has no shorthand."""

    def expand(self, node: Mapping, shapes: Shapes) -> Iterable[FullEntry]:
        """The entries that one item of a list stands for."""
        return (FullEntry(node),)

    def default_name(self, values: AnyMapping[str, Any]) -> str | None:
        """The name of an entry that has neither a name nor an id."""
        return None

    def editor_properties(
        self,
        properties: JsonSchema,
        forms: AnyMapping[str, Form],
        refer: Refer,
    ) -> JsonSchema:
        """The properties to replace so that editors accept the shorthand."""
        return {}
