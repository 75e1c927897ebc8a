"""What a card's template knows as `in_set`."""

from typing import Self

from markupsafe import Markup

from rulewright.emit.html.symbols import gem_html
from rulewright.emit.present.card_sets import PlaceInSet
from rulewright.frozen import frozen


@frozen
class InSet:
    number: str
    rarity: str
    gem: Markup

    @classmethod
    def of(cls, place: PlaceInSet) -> Self:
        gem = "" if place.level is None else gem_html(place.level)
        return cls(place.number, place.rarity, Markup(gem))

    def __bool__(self) -> bool:
        return bool(self.number or self.rarity)
