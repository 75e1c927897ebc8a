"""Typed entries to live ones: references followed, and every field computed once."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from typing import Any

from rulewright.diagnostics import AlreadyReported, Diagnostic, Fault, Outcome, Snippet, Span
from rulewright.kinds.entries import TypedEntry
from rulewright.kinds.forms import Form
from rulewright.kinds.reading import TypedGame
from rulewright.kinds.typed import Reference, TypedRecord, Unread
from rulewright.kinds.values import heading
from rulewright.language import Blame, Evaluator, Vocabulary, subject_name
from rulewright.linking.constants import read_constants
from rulewright.linking.core.all_kinds import CoreFields
from rulewright.linking.derived import DerivedFields
from rulewright.linking.effects import TypedEffects
from rulewright.linking.expression_fields import computed_texts, expression_keys, expressions_in
from rulewright.linking.index import Index
from rulewright.linking.keywords import LiveKeywords, without_x
from rulewright.linking.live import live_class
from rulewright.linking.prose import ProseReader, image_path
from rulewright.linking.rules import check_source, judged_shape, rule_source
from rulewright.linking.shapes import shapes_in_use
from rulewright.linking.symbols import SymbolReader
from rulewright.linking.words import game_words
from rulewright.model.core_kinds import CHECK, EFFECT, GAME, KEYWORD, ROW, RULE, TABLE, CoreKind
from rulewright.model.declared import Program
from rulewright.model.holders import Holders
from rulewright.model.names import identifier
from rulewright.model.shapes import Shape
from rulewright.model.translation import Translations
from rulewright.model.types import Named, Primitive, Type
from rulewright.runtime.copies import is_copy, origin
from rulewright.runtime.entries import Catalogue, Entry, FrozenMap
from rulewright.runtime.holders import (
    held_fields,
    holding,
    own_copies,
    place_records,
    seeing_holders,
)
from rulewright.runtime.keywords import Keyword
from rulewright.runtime.translated import equal_in_own_words, translated

# No field's attribute starts with an underscore.
_PROGRESS = "_progress"


@dataclass(slots=True)
class _Progress:
    """What an entry or record is filled in from, and which fields are under way or failed."""

    record: TypedRecord | None
    """None for a record that an expression made."""
    owner: Any
    """The entry that it is, or is inside."""
    working: set[str] = field(default_factory=set)
    failed: set[str] = field(default_factory=set)
    remains: dict[str, tuple[object, ...]] = field(default_factory=dict)


class Linker:
    def __init__(self, game: TypedGame, translations: Translations) -> None:
        self.game = game
        for form in game.forms.values():
            form.is_final = True
        self._expression_keys = {form: expression_keys(form) for form in game.forms.values()}
        self.shapes = shapes_in_use(game)
        self.translations = translations
        self.translator = None
        if translations.language:
            from rulewright.linking.translating.translator import Translator

            self.translator = Translator(game, self.shapes, translations)
        self.words, self.locale = self.translator.words if self.translator else game_words(game)
        self.holders = Holders(self.shapes)
        self.diagnostics: list[Diagnostic] = []
        self.typed: dict[Entry, TypedEntry] = {}
        self.catalogues: dict[str, Catalogue[Any]] = {}
        self._classes: dict[str, tuple[type, list[str]]] = {}
        self.core = CoreFields(self)
        self._computed_texts = cache(lambda entry: computed_texts(self.typed[entry].record))
        self._plain_fields = cache(self._find_plain_fields)
        self._unfilled: list[object] = []
        for title, shape in self.shapes.items():
            if shape.plural:
                entries = {
                    self.make(one.record, id=one.id): one
                    for one in game.entries.get(title, {}).values()
                }
                self.typed |= entries
                kept = (entry for entry, typed in entries.items() if not typed.must_fail)
                self.catalogues[shape.name] = self.catalogue(shape, kept)
        self.index = Index(game, self.catalogues)
        self.effects = TypedEffects(game, self.shapes)
        self.diagnostics += self.effects.diagnostics
        self.constants = read_constants(game.settings, self._names_taken(), self.diagnostics)
        if self.translator:
            self.constants = self.translator.constants(self.constants)
        self.symbols = SymbolReader(self, lambda found: self.diagnostics.append(found))
        self.prose = ProseReader(game.folder, self.index.find, self.symbols, self.locale)
        self.derived = DerivedFields(game.forms, lambda: self.evaluator, self.realise)

    def catalogue(self, shape: Shape, entries: Iterable[Any]) -> Catalogue[Any]:
        if shape.core is not KEYWORD:
            return Catalogue(*entries)
        return LiveKeywords(
            entries, lambda keyword, **x: self.make(self.typed[keyword].record, id=keyword.id, **x)
        )

    def _names_taken(self) -> dict[str, str]:
        content = [shape for shape in self.shapes.values() if shape.is_content]
        return (
            {shape.title: "a schema" for shape in content}
            | {identifier(one.plural): f"every {one.name}" for one in content if one.plural}
            | {identifier(typed.id): "a rule" for _, typed in self.entries_of(RULE)}
        )

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.diagnostics += fault.diagnostics

    def entries_of(self, core: CoreKind) -> list[tuple[Any, TypedEntry]]:
        kinds = (shape for shape in self.shapes.values() if shape.plural and shape.core is core)
        return [
            (entry, self.typed[entry]) for shape in kinds for entry in self.catalogues[shape.name]
        ]

    def entry_type(self, entry: Any) -> Type:
        typed = self.typed[entry.without_value if isinstance(entry, Keyword) else origin(entry)[0]]
        return self.core.entry_type(entry, typed)

    @cached_property
    def evaluator(self) -> Evaluator:
        rules, checks = [], []
        judged = partial(judged_shape, self.shapes, self.index)
        for _, typed in self.entries_of(RULE):
            with self.collecting():
                rules.append(rule_source(typed))
        for _, typed in self.entries_of(CHECK):
            with self.collecting():
                checks.append(check_source(typed, judged))
        content = {title: shape for title, shape in self.shapes.items() if shape.is_content}
        vocabulary = Vocabulary(
            shapes=content,
            classes={title: self._class(title)[0] for title in content},
            catalogues={
                shape.name: self.catalogues[shape.name]
                for shape in content.values()
                if shape.plural
            },
            entry_type=self.entry_type,
            check_contents=self.core.refuse_guessed_text,
            incomplete=bool(self.game.lost),
            broken_rules=frozenset(typed.id for _, typed in self.entries_of(RULE))
            - {rule.id for rule in rules},
            constants=self.constants,
            effects=self.effects.sources,
            effect_owners=self.effects.owners,
            rule_fields=self.effects.rule_fields,
            words=self.words,
            locale=self.locale,
            translations=self.translations,
        )
        return Evaluator(vocabulary, rules, checks)

    def program(self) -> Outcome[Program]:
        program = self.evaluator.program()
        assert program.value
        # As in the package, for the records and the copies that expressions make.
        for title, attributes in (seeing := program.value.seeing_holders).items():
            seeing_holders(*attributes)(self._class(title)[0])
        for title, fields in self.holders.leading_to(seeing).items():
            holding(*(one.attribute for one in fields))(self._class(title)[0])
        return program

    @staticmethod
    def span_of(made: object) -> Span:
        """Where an entry or record was typed."""
        return heading(vars(made)[_PROGRESS].record.node)

    @staticmethod
    def remains_of(made: object, attribute: str) -> tuple[object, ...]:
        """The sound records in a field of a list, if another is malformed."""
        progress: _Progress = vars(made)[_PROGRESS]
        return progress.remains.get(attribute, ())

    def make(self, record: TypedRecord, owner: object = None, **known: object) -> Any:
        made: Any = object.__new__(self._class(record.shape.title)[0])
        values, typed = vars(made), record.values
        # Most fields are absent or need no linking, and filling each on first use is slow.
        for key, attribute, default in self._plain_fields(record.form):
            if key not in record.broken:
                if key not in typed:
                    values[attribute] = default
                elif type(typed[key]) in (str, int, bool):
                    values[attribute] = typed[key]
        values.update(known, _progress=_Progress(record, made if owner is None else owner))
        self._unfilled.append(made)
        return made

    def read_text_again(self, entry: Entry, record: TypedRecord) -> None:
        """From `record`, which differs from its own in nothing else. Raises a Fault."""
        vars(entry)[_PROGRESS] = _Progress(record, entry)
        self._compute(entry, "text")

    def _find_plain_fields(self, form: Form) -> list[tuple[str, str, object]]:
        """The key, attribute and default of each field that holds just what was typed."""
        core, attributes = form.shape.core, self._class(form.shape.title)[1]
        return [
            (field.key, field.attribute, field.default)
            for field in (() if core is KEYWORD else form.shape.fields)
            if field.attribute in attributes
            and not (field.derive or (core, field.attribute) in self.core.computed)
        ]

    def fill_all(self) -> None:
        """Reads every field, so that every fault is found."""
        for made in self._unfilled:
            values = vars(made)
            for attribute in self._classes[type(made).__name__][1]:
                if attribute not in values:
                    try:
                        self._compute(made, attribute)
                    except Fault:
                        continue
            self._check_expressions(made, values[_PROGRESS].record)
        self._unfilled.clear()

    def _check_expressions(self, made: object, record: TypedRecord) -> None:
        """Compiles each `format: expression` field with the names that `{{ }}` has there."""
        for key in self._expression_keys[record.form]:
            for source in expressions_in(record.values.get(key)):
                with self.collecting():
                    self.evaluator.compile(source, self.names_in(made, source)[0], dice=True)

    def add(self, more: TypedGame) -> list[Entry]:
        """Adds entries to a filled game. References can find them, but expressions cannot.

        `diagnostics` then holds only their faults.
        """
        self.diagnostics = []
        self.evaluator.renew()
        if self.translator:
            self.translator.fields.entries(more)
        catalogues = dict(self.catalogues)
        added: dict[Entry, TypedEntry] = {}
        for title, typed in more.entries.items():
            made = {self.make(one.record, id=one.id): one for one in typed.values()}
            name = self.shapes[title].name
            catalogues[name] = self.catalogue(self.shapes[title], [*catalogues[name], *made])
            added |= made
        self.typed |= added
        self.index = Index(more, catalogues)
        self.prose = ProseReader(more.folder, self.index.find, self.symbols, self.locale)
        self.fill_all()
        return list(added)

    def _shape(self, title: str) -> Shape:
        return self.shapes.get(title) or self.game.forms[title].shape

    def _class(self, title: str) -> tuple[type, list[str]]:
        if title not in self._classes:
            shape = self._shape(title)
            fields = shape.by_attribute | self.game.forms[title].shape.by_attribute
            # A table's `roll` is a method once it is compiled.
            attributes = [
                name for name in fields if name != "roll" or shape.core not in (TABLE, ROW)
            ]
            made = live_class(shape, attributes, self._compute, self.game.forms[title].constraints)
            if self.translator and shape.plural is None and shape.core is not GAME:
                equal_in_own_words(made)
            self._classes[title] = made, attributes
        return self._classes[title]

    def _compute(self, made: Any, attribute: str) -> object:
        """Reports a field's fault the first time, and raises AlreadyReported every time."""
        values = vars(made)
        progress: _Progress = values.get(_PROGRESS) or values.setdefault(
            _PROGRESS, _Progress(None, made)
        )
        if attribute in progress.failed:
            raise AlreadyReported
        if attribute in progress.working:
            raise self._at_field(made, progress, attribute, "circular", "depends on itself")
        progress.working.add(attribute)
        try:
            try:
                values[attribute] = value = self._value(made, progress, attribute)
            except RecursionError:
                raise self._at_field(
                    made, progress, attribute, "limit", "depends on too long a chain of others"
                ) from None
            return value
        except Fault as fault:
            if progress.record is None:
                raise
            self.diagnostics += fault.diagnostics
            progress.failed.add(attribute)
            raise AlreadyReported from None
        finally:
            progress.working.discard(attribute)

    def _value(self, made: Any, progress: _Progress, attribute: str) -> object:
        record = progress.record
        shape = self.shapes[type(made).__name__] if record is None else record.form.shape
        if shape.core is KEYWORD and record and attribute not in shape.by_attribute:
            return None  # It has no value, or its schema has removed "takes".
        if shape.core is KEYWORD and (bare := made.without_value) is not made:
            getattr(bare, attribute)  # A fault is reported once, and not for each value.
        if record is not None and (special := self.core.computed.get((shape.core, attribute))):
            return special(made, record)
        field = shape.by_attribute[attribute]
        if field.derive:
            value = self.derived.value(
                made, self._shape(shape.title), field, record, self.about(made)
            )
            if record and isinstance(value, Entry) and is_copy(value):
                # Printing may read its texts, when it is too late to report a fault in them.
                for name in self._computed_texts(origin(value)[0]):
                    getattr(value, name)
            return translated(value) if self.translator and not field.choices else value
        if record is None:
            original = origin(made)[0]
            if attribute not in self._computed_texts(original):
                value = getattr(original, attribute)
                return own_copies(made, value) if attribute in held_fields(made) else value
            record = self.typed[original].record
        if field.key in record.remains and shape.listing and attribute not in held_fields(made):
            sound = (one for one in record.remains[field.key] if one.shape.is_content)
            progress.remains[attribute] = tuple(self.make(one, made) for one in sound)
        value = record.get(field.key)
        if value is not None and field.key in record.form.signatures:
            return self.effects.field_rule(value)
        if field.key not in record.values:
            return field.default
        live = self.realise(value, made)
        if (shape.title, attribute) in self.holders.fields:
            place_records(made, live)
        return live

    def realise(self, value: object, holder: Any) -> object:
        """The live form of a typed value in an entry or record."""
        if isinstance(value, (str, int)):  # Most are, and a class pattern is slower.
            return value
        match value:
            case Reference():
                return self.index.resolve(value)
            case Unread(text, Primitive.PROSE):
                evaluate = partial(self.evaluate, holder=holder)
                if self.translator:
                    return self.translator.prose(value, self.prose, evaluate, self.about(holder))
                return self.prose.read(text, evaluate)
            case Unread(text, Primitive.SYMBOLS):
                return self.symbols.row(text)
            case Unread(path):
                return image_path(self.game.folder, path)
            case TypedRecord() if value.shape.core is EFFECT:
                return self.effects.effect(value)
            case TypedRecord():
                return self.make(value, vars(holder)[_PROGRESS].owner)
            case list():
                return self._each(value, lambda one: self.realise(one, holder))
            case dict():
                return FrozenMap(
                    dict(
                        zip(
                            map(str, value),
                            self._each(list(value.values()), lambda one: self.realise(one, holder)),
                            strict=True,
                        )
                    )
                )
        return value

    def _each(
        self, values: list[object], realise: Callable[[object], object]
    ) -> tuple[object, ...]:
        realised = []
        for value in values:
            try:
                realised.append(realise(value))
            except Fault as fault:
                self.diagnostics += fault.diagnostics
        if len(realised) < len(values):
            raise AlreadyReported
        return tuple(realised)

    def evaluate(self, source: Snippet, holder: Any, blame: Blame | None = None) -> object:
        """An expression typed in an entry or record, which it may name by its kind."""
        scope, bindings = self.names_in(holder, source)
        expression = self.evaluator.compile(source, scope)
        lacks_x = "x" in scope and bindings["x"] is None
        if lacks_x and any(variable.name == "x" for variable in expression.formula.body.reads):
            return without_x(expression, bindings, vars(holder)[_PROGRESS].owner)
        return expression.value(bindings, self.about(holder), blame)

    def names_in(self, holder: Any, source: Snippet) -> tuple[dict[str, Type], dict[str, object]]:
        scope: dict[str, Type] = {}
        bindings = {}
        for one in (vars(holder)[_PROGRESS].owner, holder):
            shape = self.shapes.get(type(one).__name__)
            if shape and shape.is_content:
                name = subject_name(shape, source) if shape.listing else identifier(shape.name)
                scope[name] = self.entry_type(one) if isinstance(one, Entry) else Named(shape.title)
                bindings[name] = one
                if shape.core is ROW:
                    scope["row"], bindings["row"] = scope[name], one
                if isinstance(one, Keyword) and one.takes:
                    scope["x"] = Primitive.DICE if one.takes == "dice" else Primitive.INT
                    bindings["x"] = one.x
        return scope, bindings

    def about(self, made: Any) -> str:
        owner = vars(made)[_PROGRESS].owner
        name = self._shape(type(owner).__name__).name
        return f'{name} "{owner.id}"' if isinstance(owner, Entry) else f"a {name}"

    def _at_field(
        self, made: Any, progress: _Progress, attribute: str, code: str, complaint: str
    ) -> Fault:
        shape = self._shape(type(made).__name__)
        span = shape.span
        if progress.record:
            typed = progress.record.node.get(attribute)
            span = heading(progress.record.node) if typed is None else typed.span
        return Fault.at(span, code, f'"{attribute}" of {self.about(made)} {complaint}')
