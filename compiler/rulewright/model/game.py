"""The whole game, linked and computed: all that an emitter sees."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any

from rulewright.diagnostics import Snippet, Span
from rulewright.frozen import frozen
from rulewright.model.choices import choices_by_attribute
from rulewright.model.core_kinds import CoreKind
from rulewright.model.declared import Formula, Program
from rulewright.model.folder import GameFolder
from rulewright.model.printing import ArmyList, Grid, Settings
from rulewright.model.prose import Prose
from rulewright.model.shapes import Shape
from rulewright.model.translation import Translations
from rulewright.model.types import Type
from rulewright.runtime.choices import Choices
from rulewright.runtime.entries import Catalogue, Entry
from rulewright.runtime.wording import Locale


@frozen(slots=True)
class Origin:
    """Where an entry was typed."""

    span: Span
    """Its name, or else its id."""
    extent: Span
    """All of it."""
    fields: Mapping[str, Span]
    """The value of each key that was typed."""
    allow: Mapping[str, Span]
    """The warning codes that it silences."""
    changes: tuple[Snippet, ...] = ()
    """Each key that `changes` has set or removed."""

    def of(self, key: str) -> Span:
        return self.fields.get(key, self.span)


@frozen(slots=True)
class Validation:
    """What a schema asks of the values that are typed for it."""

    constraints: Mapping[str, Any]
    """JSON Schema for all but the required and unknown keys."""
    defaulted: Mapping[str, Any]
    """The `default` of each key that has one, as it was typed."""
    nullable: frozenset[str]


@frozen(eq=False)
class Game:
    """Entries and records are objects with the attributes of the generated classes.

    Each one's class is named by its shape's title. Markdown fields hold Prose or an empty
    string, and image fields a checked path from the top of the game.
    """

    settings: Settings
    words: Mapping[str, str]
    """All that we supply to readers, in the game's language or as its author has them."""
    locale: Locale
    translations: Translations
    folder: GameFolder
    shapes: Mapping[str, Shape]
    """By title: the kinds that the game uses, and the records that they hold."""
    validations: Mapping[str, Validation]
    """For each of `shapes`."""
    catalogues: Mapping[str, Catalogue[Any]]
    """By the kind's name, in the order that the kinds first appear."""
    origins: Mapping[object, Origin]
    """For each entry, and for `settings`."""
    entry_types: Mapping[Entry, Type]
    """The exact type of each table, chart, custom die and deck."""
    constants: Mapping[str, object]
    program: Program
    row_chances: Mapping[Entry, tuple[Fraction, ...]]
    """For each table with dice, each row's chance at the table's resting modifier."""
    grids: Mapping[Entry, Grid]
    """For each chart and figure."""
    lists: tuple[ArmyList, ...]
    listings: Mapping[str, tuple[tuple[Snippet, Formula], ...]]
    """By the title of each kind of list: its `cards`, and then its totals."""
    editor_schema: Callable[[], Mapping[str, object]]
    """A JSON Schema for any content file of this game."""
    read_prose: Callable[[Snippet], Prose]
    """Reads text that a template makes, as a Markdown field is read. Raises a Fault."""
    load_layer: "Callable[[GameFolder], Game | None]" = lambda _: None
    """One of the games that it builds on, loaded when it is first asked for. None if at fault."""

    @property
    def base(self) -> "Game | None":
        """For an expansion, the game that its owner has already."""
        return self.load_layer(self.folder.shared_base) if self.folder.bases else None

    @cached_property
    def kinds(self) -> dict[str, Shape]:
        """By name, in the order of `catalogues`."""
        by_name = {shape.name: shape for shape in self.shapes.values() if shape.plural}
        return {name: by_name[name] for name in self.catalogues}

    @cached_property
    def choices(self) -> dict[str, dict[str, Choices]]:
        """The values of each `enum`, by title and then by attribute."""
        return {
            title: choices_by_attribute(shape, self.validations[title].constraints)
            for title, shape in self.shapes.items()
        }

    def shape_of(self, value: object) -> Shape:
        return self.shapes[type(value).__name__]

    def entries_of(self, core: CoreKind) -> list[Any]:
        """The entries of every kind that is, or extends, a standard kind such as `deck`."""
        kinds = (shape for shape in self.kinds.values() if shape.core is core)
        return [entry for shape in kinds for entry in self.catalogues[shape.name]]
