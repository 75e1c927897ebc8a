"""The cards to draw first after a save: those that it edited, and then those on the screen."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from rulewright.authoring.preview.shown_groups import ShownCard, ShownGroup, keyed
from rulewright.emit.html.cards.faces import FaceMaker
from rulewright.emit.present.deck_design import Design
from rulewright.frozen import frozen
from rulewright.model.core_kinds import DECK
from rulewright.model.game import Game
from rulewright.runtime.entries import Entry

_MOST_EDITED = 4
"""With more, as after a search and replace, only those on the screen come first."""

Place = tuple[str, str]
"""The id of a deck, and the key of a card in it."""


@frozen
class FirstCard:
    deck: str
    card: ShownCard
    is_edited: bool
    keys: list[str] | None = None
    """Those of all the fronts in its deck, in order, unless they are taken to be as before."""

    def place_in(self, shown: ShownGroup) -> dict[str, object]:
        """For the page, which has its deck as it was last loaded."""
        after, gone = None, []
        if self.keys:
            place, kept = self.keys.index(self.card.key), set(self.keys)
            after = self.keys[place - 1] if place else None
            gone = [one.key for one in shown.cards if one.value is not None and one.key not in kept]
        return {"deck": self.deck, "after": after, "gone": gone, "isEdited": self.is_edited}


def edited_in_place(
    game: Game, groups: list[ShownGroup], edited: Mapping[Entry, Entry]
) -> Iterator[FirstCard]:
    """Quicker than `first_cards` for a large deck, which is not dealt again. Raises a Fault."""
    if not 0 < len(edited) <= _MOST_EDITED:
        return
    now = {id(old): new for old, new in edited.items()}
    for group in groups:
        # A card's number depends on the whole deck.
        if group.design and not getattr(group.owner, "numbered", False):
            for card in (one for one in group.cards if id(one.value) in now):
                face = FaceMaker(game).front(group.design, now[id(card.value)])
                yield FirstCard(group.owner.id, replace(card, face=face), True)


def first_cards(
    game: Game, edited: Collection[object], in_view: Collection[Place]
) -> Iterator[FirstCard]:
    """Each face is made only when it is asked for. Raises a Fault."""
    wanted = set(map(id, edited)) if len(edited) <= _MOST_EDITED else set()
    if not wanted and not in_view:
        return
    found = []
    for deck in game.entries_of(DECK):
        values = keyed(deck.cards)
        seen = {key for owner, key in in_view if owner == deck.id}
        found += [
            (id(value) not in wanted, key not in seen, deck, key, values)
            for key, value in values.items()
            if id(value) in wanted or key in seen
        ]
    maker = FaceMaker(game)
    for is_unedited, _, deck, key, values in sorted(found, key=lambda one: one[:2]):
        face = maker.front(Design.of(game, deck), value := values[key])
        card = ShownCard(key, value, face, Counter(map(id, deck.cards))[id(value)])
        yield FirstCard(deck.id, card, not is_unedited, list(values))
