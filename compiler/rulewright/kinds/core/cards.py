"""A card with a list of ranks stands for one card of each, named by its rank and suit."""

from collections.abc import Iterator
from collections.abc import Mapping as AnyMapping
from typing import Any

from rulewright.kinds import scalars
from rulewright.kinds.core.base import FullEntry, JsonSchema, Refer, Shorthand
from rulewright.kinds.forms import Form
from rulewright.kinds.shapes import Shapes
from rulewright.model.names import snake_case
from rulewright.source.nodes import Mapping, Sequence


def card_name(values: AnyMapping[str, object]) -> str:
    return f"{values['rank']} of {values['suit']}"


class CardShorthand(Shorthand):
    def expand(self, node: Mapping, shapes: Shapes) -> Iterator[FullEntry]:
        if not isinstance(ranks := node.get("rank"), Sequence):
            yield FullEntry(node)
            return
        for item in ranks:
            rank = scalars.scalar(item, "a rank")
            card = Mapping.of({**node, node.key("rank"): rank}, node.span)
            yield FullEntry(card, id_suffix=snake_case(rank) or rank)

    def default_name(self, values: AnyMapping[str, Any]) -> str | None:
        return card_name(values) if values.get("rank") and values.get("suit") else None

    def editor_properties(
        self,
        properties: JsonSchema,
        forms: AnyMapping[str, Form],
        refer: Refer,
    ) -> JsonSchema:
        if (rank := properties.get("rank")) is None:
            return {}
        description = {"description": rank["description"]} if "description" in rank else {}
        return {"rank": description | {"anyOf": [rank, {"type": "array", "items": rank}]}}
