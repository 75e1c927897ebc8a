"""What an expression can name: a game's kinds, entries, fields and rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import field
from functools import cached_property
from typing import Any, NamedTuple

from rulewright.diagnostics import AlreadyReported, Diagnostic, Fault, Span, did_you_mean
from rulewright.frozen import frozen
from rulewright.language.syntax.places import Place
from rulewright.language.typing.relations import either, is_assignable, plain
from rulewright.model.core_kinds import ORDINARY, ROW, TABLE, CoreKind
from rulewright.model.declared import Formula
from rulewright.model.holders import Holders
from rulewright.model.names import identifier
from rulewright.model.program import Input, Rule, RuleIndex
from rulewright.model.rules import EffectSource, RuleFieldSource
from rulewright.model.shapes import Shape
from rulewright.model.translation import NO_TRANSLATIONS, Translations
from rulewright.model.types import Field, ListOf, Maybe, Named, OneOf, Parameter, Type, inner_types
from rulewright.runtime.entries import Catalogue, Entry
from rulewright.runtime.wording import ENGLISH, Locale


def _own_type(entry: Entry) -> Type:
    return Named(type(entry).__name__)


@frozen
class Vocabulary:
    """A game, as far as the language needs it. The defaults describe an empty game."""

    shapes: Mapping[str, Shape] = field(default_factory=dict)
    """Keyed by title."""
    classes: Mapping[str, type] = field(default_factory=dict)
    """Keyed by title."""
    catalogues: Mapping[str, Catalogue[Any]] = field(default_factory=dict)
    """By the kind's name."""
    entry_type: Callable[[Entry], Type] = _own_type
    """The exact type of a table, chart, custom die or deck. It may raise Fault."""
    incomplete: bool = False
    """A file could not be read, so an unknown name may not be the author's mistake."""
    broken_rules: frozenset[str] = frozenset()
    check_contents: Callable[[Named], None] = lambda _: None
    """Called when an expression reads what a table, chart, die or deck holds. May raise Fault."""
    constants: Mapping[str, object] = field(default_factory=dict)
    """Each is a bool, an int, a Fraction, a str, Dice or a tuple of those. None if faulty."""
    translations: Translations = NO_TRANSLATIONS
    effects: Sequence[EffectSource] = ()
    effect_owners: frozenset[str] = frozenset()
    """The titles of the kinds and records whose `effects` is a tuple of Effect."""
    rule_fields: Sequence[RuleFieldSource] = ()
    words: Mapping[str, str] = field(default_factory=dict)
    locale: Locale = ENGLISH


class Outline(NamedTuple):
    """What effects can name in one rule."""

    steps: tuple[str, ...]
    owners: Mapping[str, tuple[str, ...]]
    """For each moment, the titles of what may be in play."""


class Signature(NamedTuple):
    """Of an `x-rule` field. The first input is the owner."""

    inputs: tuple[Input, ...]
    result: Type


class World(ABC):
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.holders = Holders(vocabulary.shapes)
        self.results: dict[str, Shape] = {}
        self.outlines: dict[str, Outline] = {}
        """By the id of the rule."""
        self.warnings: list[Diagnostic] = []
        self.effect_faults: set[Span] = set()
        self.indexes: dict[str, RuleIndex] = {}
        self._python_names: set[str] = set()
        self._agreed: dict[str, tuple[Type, ...]] = {}

    @property
    @abstractmethod
    def rule_names(self) -> Collection[str]: ...

    @abstractmethod
    def rule(self, name: str, place: Place) -> Rule: ...

    @abstractmethod
    def titled(self, title: str, place: Place) -> Shape | None:
        """A schema, or the record that a rule gives."""

    @abstractmethod
    def derived(self, shape: Shape, field: Field, place: Place) -> Formula: ...

    @abstractmethod
    def field_signature(self, field: RuleFieldSource, place: Place) -> Signature: ...

    @abstractmethod
    def field_rule(self, field: RuleFieldSource, place: Place) -> Rule:
        """It calls whichever expression the owner has."""

    @abstractmethod
    def field_expression(self, field: RuleFieldSource, key: str, place: Place) -> Rule: ...

    @cached_property
    def _rule_fields(self) -> dict[tuple[Type, str], RuleFieldSource]:
        return {(Named(f.owner), identifier(f.name)): f for f in self.vocabulary.rule_fields}

    def rule_field(self, owner: Type, name: str) -> RuleFieldSource | None:
        return self._rule_fields.get((owner, identifier(name)))

    @cached_property
    def effects_at(self) -> dict[str, list[EffectSource]]:
        """By moment."""
        found: dict[str, list[EffectSource]] = {}
        for effect in self.vocabulary.effects:
            found.setdefault(identifier(effect.when), []).append(effect)
        return found

    def python_name(self, wanted: str) -> str:
        """A name for a function or a dict that the compiler adds to the game's own rules."""
        name = stem = identifier(wanted)
        number = 1
        while name in self._python_names or name in self.rule_names:
            number += 1
            name = f"{stem}_{number}"
        self._python_names.add(name)
        return name

    def add_index(
        self, wanted: str, type_: Type, rules: Mapping[str, Rule], *, holds_effects: bool = False
    ) -> RuleIndex:
        index = RuleIndex(self.python_name(identifier(wanted).upper()), type_, rules, holds_effects)
        self.indexes[index.name] = index
        return index

    @cached_property
    def kinds(self) -> dict[str, Shape]:
        """The game's kinds, keyed by the name of their catalogue."""
        shapes = self.vocabulary.shapes.values()
        return {identifier(shape.plural): shape for shape in shapes if shape.plural}

    def entries(self, kind: Shape) -> Catalogue[Any]:
        return self.vocabulary.catalogues.get(kind.name) or Catalogue()

    def shape(self, type_: Type) -> Shape | None:
        if not isinstance(type_, Named):
            return None
        return self.vocabulary.shapes.get(type_.title) or self.results.get(type_.title)

    def core(self, type_: Type) -> CoreKind:
        return shape.core if (shape := self.shape(type_)) else ORDINARY

    def is_entry(self, type_: Type) -> bool:
        if isinstance(type_, OneOf):
            return all(map(self.is_entry, type_.members))
        return bool((shape := self.shape(type_)) and shape.plural)

    def unknown(self, place: Place, code: str, message: str, hint: str | None) -> Fault:
        return AlreadyReported() if self.vocabulary.incomplete else place.fault(code, message, hint)

    def entry(self, kind: Shape, id: str, place: Place) -> Entry:
        entries = self.entries(kind)
        found: Entry | None = entries.get(id)
        if found is None:
            message = f'there is no {kind.name} "{id}"'
            raise self.unknown(place, "unknown-reference", message, did_you_mean(id, entries.ids))
        return found

    def exact_type(self, kind: Shape, entry: Entry) -> Type:
        if kind.core.parameters:
            return plain(self.vocabulary.entry_type(entry))
        return Named(kind.title)

    def arguments(self, type_: Named) -> tuple[Type, ...]:
        """`held_types`, for an expression that reads the contents."""
        self.vocabulary.check_contents(type_)
        return self.held_types(type_)

    def held_types(self, type_: Named) -> tuple[Type, ...]:
        """What a table, chart, die or deck holds: if unstated, what any of its kind may hold."""
        kind = self.vocabulary.shapes[type_.title]
        if not type_.arguments and kind.title not in self._agreed:
            exact = [self.exact_type(kind, entry) for entry in self.entries(kind)]
            known = [found.arguments for found in exact if isinstance(found, Named)]
            self._agreed[kind.title] = tuple(
                self._common(kind, [held[position] for held in known if held])
                for position in range(kind.core.parameters)
            )
        return type_.arguments or self._agreed[kind.title]

    def _common(self, kind: Shape, types: Iterable[Type]) -> Type:
        common = either(*types)
        return Named("Row") if kind.core is TABLE and isinstance(common, OneOf) else common

    def field_type(self, owner: Named, shape: Shape, field: Field, place: Place) -> Type:
        if field.inferred:
            return self.derived(shape, field, place).body.type
        is_generic = any(isinstance(inner, Parameter) for inner in inner_types(field.type))
        return plain(field.type, self.arguments(owner) if is_generic else ())

    def fits(self, given: Type, wanted: Type) -> bool:
        """Like `is_assignable`, and a typed row is also a Row."""
        return is_assignable(given, wanted) or is_assignable(self._base_rows(given), wanted)

    def _base_rows(self, type_: Type) -> Type:
        match type_:
            case ListOf(item):
                return ListOf(self._base_rows(item))
            case Maybe(present):
                return Maybe(self._base_rows(present))
            case OneOf(members):
                return either(*map(self._base_rows, members))
        return Named("Row") if self.core(type_) is ROW else type_
