"""What an expansion prints: only what the owner of its base lacks."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property

from rulewright.emit.present.book_outline import (
    BookOutline,
    Section,
    by_kind,
    own_chapter_kinds,
    printed_in,
)
from rulewright.emit.present.words import Words
from rulewright.model.core_kinds import CHAPTER, SYMBOL
from rulewright.model.folder import GameFolder, own_templates
from rulewright.model.game import Game
from rulewright.model.pieces import Piece, copies_of
from rulewright.model.printing import PrintedDeck
from rulewright.model.prose import Embed, Prose
from rulewright.runtime.copies import origin
from rulewright.runtime.entries import Entry
from rulewright.runtime.symbols import SymbolCodes

_PRINTED_INSIDE = ("weapon", "option", "keyword")
"""An entry that has one of these prints its stats or its text, and not only its name."""
_NO_PART_OF_DESIGN = ("cards", "for", "text", "tags", "box", "count")
_ON_BACKS = ("id", "name", "version", "subtitle", "image", "theme")


class Additions:
    """With no `base`, everything is new."""

    def __init__(self, game: Game, base: Game | None) -> None:
        self.game, self.base = game, base
        self._words = Words(game)
        self._is_new: dict[Entry, bool] = {}
        self._has_templates = base is not None and bool(own_templates(game.folder, ".html"))

    def is_new(self, entry: Entry) -> bool:
        """Whether the base lacks it, or prints it differently. Its `count` makes no difference."""
        if self.base is None:
            return True
        entry = origin(getattr(entry, "without_value", entry))[0]
        if entry not in self._is_new:
            self._is_new[entry] = False  # It may lead back to itself.
            old = self.earlier(entry)
            self._is_new[entry] = (
                old is None
                or self._look(self.base, old) != self._look(self.game, entry)
                or any(map(self.is_new, self._printed_inside(entry)))
            )
        return self._is_new[entry]

    def earlier(self, entry: Entry) -> Entry | None:
        """The base's entry of the same kind and id."""
        catalogue = self.base.catalogues.get(self.game.shape_of(entry).name) if self.base else None
        return catalogue.get(entry.id) if catalogue else None

    def mixed_with(self, owner: Entry) -> Entry | None:
        """The base's deck or piece that this one's are shuffled into. It has the same design."""
        if self.base is None or (old := self.earlier(owner)) is None:
            return None
        return old if self._design(self.base, old) == self._design(self.game, owner) else None

    def _design(self, game: Game, owner: Entry) -> str:
        return self._look(game, owner, *_NO_PART_OF_DESIGN)

    def cards_of(self, deck: PrintedDeck) -> Sequence[object]:
        """The copies that the base's deck lacks, or all of them if the deck itself looks new."""
        if self.base is None or not isinstance(old := self.mixed_with(deck), PrintedDeck):
            return deck.cards
        owned = Counter(self._look(self.base, card) for card in old.cards)
        lacking = []
        for card in deck.cards:
            owned[look := self._look(self.game, card)] -= 1
            if owned[look] < 0 or any(map(self.is_new, self._printed_inside(card))):
                lacking.append(card)
        return lacking

    def pieces_of(self, piece: Piece) -> dict[Entry | int | str, int]:
        """The copies of each of its distinct pieces that the owner of the base lacks."""
        lacking, old = copies_of(piece), self.mixed_with(piece)
        # A template may print any of a piece's fields.
        has_template = piece.template or self._has_templates
        if not isinstance(old, Piece) or (has_template and self.is_new(piece)):
            return lacking
        owned = copies_of(old)
        for subject in lacking:
            if subject is piece:
                lacking[subject] -= owned.get(old, 0)
            elif not isinstance(subject, Entry):
                lacking[subject] -= owned.get(subject, 0)
            elif not self.is_new(subject) and (before := self.earlier(subject)):
                lacking[subject] -= owned.get(before, 0)
        return {one: count for one, count in lacking.items() if count > 0}

    def book(self, outline: BookOutline) -> BookOutline:
        """A book with only its new parts. A rulebook opens with the list of changes."""
        if self.base is None:
            return outline
        own = [one for one in outline.sections if one.chapter and not self.earlier(one.chapter)]
        in_own = {entry for one in own for entry in printed_in(self.game, one)}
        sections = []
        for section in outline.sections:
            elsewhere = set() if section in own else in_own
            is_pictured = section.chapter is not None and section.chapter.show == "faces"
            is_added = self._has_new_copies if is_pictured else self.is_new
            if section.chapter is None:
                is_added = self._needs_a_place
            entries = [one for one in section.entries if one not in elsewhere and is_added(one)]
            text = section.text if self._has_new_text(section) else ""
            if entries or text or section in own:
                sections.append(replace(section, text=text, entries=tuple(entries)))
        if outline.sort == "rulebook":
            # The base may have printed an entry only inside a chapter's text.
            printed = {entry for one in sections for entry in printed_in(self.game, one)}
            missing = by_kind(
                self.game,
                own_chapter_kinds(self.game),
                outline.words,
                lambda entry: entry not in printed and self._needs_a_place(entry),
            )
            for section in missing[:]:
                for place, one in enumerate(sections):
                    if one.chapter is None and one.title == section.title:
                        sections[place] = replace(one, entries=(*one.entries, *section.entries))
                        missing.remove(section)
                        break
            from rulewright.emit.present.change_list import list_of_changes

            numbered = [one for one in sections if one.is_numbered]
            # Its own chapters introduce it, so they come before what it adds to the base's.
            own_chapters = {one.chapter for one in own}
            numbered.sort(key=lambda one: one.chapter not in own_chapters)
            closing = [one for one in sections if not one.is_numbered]
            sections = [
                *list_of_changes(self.base, self.game, self._words),
                *numbered,
                *missing,
                *closing,
            ]
        return replace(outline, sections=tuple(sections))

    def _needs_a_place(self, entry: Entry) -> bool:
        return entry not in self._printed_by_owners and self.is_new(entry)

    @cached_property
    def _printed_by_owners(self) -> set[Entry]:
        """The entries that are written out inside another, as OWNER.ID, and print there in full."""
        found: set[Entry] = set()
        for kind, shape in self.game.kinds.items():
            for field in (one for one in shape.fields if one.placement == "full"):
                for owner in self.game.catalogues.get(kind, ()):
                    value = getattr(owner, field.attribute)
                    found.update(
                        one
                        for one in (value if isinstance(value, tuple) else (value,))
                        if isinstance(one, Entry) and one.id.startswith(f"{owner.id}.")
                    )
        return found

    def _has_new_copies(self, entry: Entry) -> bool:
        if isinstance(entry, PrintedDeck):
            return bool(self.cards_of(entry))
        if isinstance(entry, Piece):
            return bool(self.pieces_of(entry))
        return self.is_new(entry) or entry.count > (self.earlier(entry) or entry).count

    def _has_new_text(self, section: Section) -> bool:
        """Credits are always printed."""
        if section.chapter is None or self.base is None:
            return True
        old = self.earlier(section.chapter)
        mine = self._look(self.game, section.chapter)
        return old is None or self._look(self.base, old) != mine

    def _look(self, game: Game, value: object, *but: str) -> str:
        from rulewright.emit.present.entry_views import EntryViewer

        look = EntryViewer(game, self._words, for_players=True, hidden=("count", *but)).fields(
            value
        )
        shown = {key: one for key, one in look.items() if one is not None}
        text = repr((type(value).__name__, getattr(value, "name", None), sorted(shown.items())))
        codes = self._codes[game is self.game]
        symbols = (codes.meaning(found)[0] for found in codes.pattern.finditer(text))
        return text + repr([(one.icon, one.colour) for one in symbols])

    @cached_property
    def _codes(self) -> tuple[SymbolCodes, SymbolCodes]:
        """Of the base's symbols, and of the game's."""
        old, new = (one.entries_of(SYMBOL) for one in (self.base or self.game, self.game))
        return SymbolCodes(old), SymbolCodes(new)

    def _printed_inside(self, holder: object) -> Iterator[Entry]:
        """A game's own template may print any field of an entry that a card refers to."""
        shape = self.game.shapes.get(type(holder).__name__)
        if shape and shape.core is not CHAPTER:
            yield from self._within(getattr(holder, one.attribute) for one in shape.fields)

    def _within(self, values: Iterable[object]) -> Iterator[Entry]:
        for value in values:
            if isinstance(value, Entry):
                if self._has_templates or self.game.shape_of(value).standard in _PRINTED_INSIDE:
                    yield value
            elif isinstance(value, Prose):
                embeds = (one for one in value.parts if isinstance(one, Embed))
                yield from (self.game.catalogues[one.kind][one.id] for one in embeds)
            elif isinstance(value, tuple | Mapping):
                yield from self._within(value.values() if isinstance(value, Mapping) else value)
            else:
                yield from self._printed_inside(value)


def first_printing(game: Game, owner: Entry) -> tuple[Game, Entry]:
    """The earliest layer since which a deck or a piece has looked the same, with its copy."""
    if not isinstance(owner, PrintedDeck | Piece) or game.base is None:
        return game, owner

    def copy_in(layer: GameFolder) -> tuple[Game, Entry] | None:
        earlier = game.load_layer(layer)
        old = Additions(game, earlier).mixed_with(owner)
        return (earlier, old) if earlier and old else None

    # Loading a layer loads all those below it, so few of them are looked at.
    layers = _layers_since_design(game, owner)
    if (last := copy_in(layers[-1])) is None:
        return game, owner
    if first := copy_in(layers[0]):
        return first_printing(*first)
    # Something that it shows, such as a symbol or a constant, has changed on the way.
    place = bisect_left(layers, True, key=lambda layer: copy_in(layer) is not None)
    return copy_in(layers[place]) or last


def _layers_since_design(game: Game, owner: Entry) -> list[GameFolder]:
    """From the last layer that typed part of its design, up to the game's base."""
    typed = game.origins[owner]
    changes = (key.span for key in typed.changes if key not in _NO_PART_OF_DESIGN)
    designers = {game.folder.layer_of(span) or game.folder for span in (typed.extent, *changes)}
    layers = [game.folder.shared_base]
    while layers[-1].bases:
        below = layers[-1].shared_base
        if not all(one == below or below.builds_on(one) for one in designers):
            break
        layers.append(below)
    return layers[::-1]


def in_the_name_of(first: Game, game: Game) -> Game:
    """The game with the name, art and theme of a base, so that no back gives a card away."""
    settings = copy(game.settings)
    vars(settings).update({key: getattr(first.settings, key) for key in _ON_BACKS})
    origins = {**game.origins, settings: game.origins[game.settings]}
    return replace(game, settings=settings, origins=origins, load_layer=lambda _: None)
