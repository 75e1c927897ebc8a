"""The shorthands that core kinds allow in YAML, with one module for each kind that has any."""

from rulewright.kinds.core.base import Shorthand
from rulewright.kinds.core.cards import CardShorthand
from rulewright.kinds.core.tables import TableShorthand
from rulewright.model.core_kinds import CARD, TABLE
from rulewright.model.shapes import Shape

_BY_KIND = {CARD: CardShorthand(), TABLE: TableShorthand()}
_NONE = Shorthand()


def shorthand_of(shape: Shape) -> Shorthand:
    return _BY_KIND.get(shape.core, _NONE)
