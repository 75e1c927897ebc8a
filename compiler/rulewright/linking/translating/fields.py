"""Puts translations into typed entries, after they are validated and before they are linked."""

from dataclasses import replace
from functools import cached_property
from types import SimpleNamespace
from typing import Any

from rulewright.diagnostics import Snippet, Span
from rulewright.frozen import frozen
from rulewright.kinds.documents import standard_documents
from rulewright.kinds.reading import TypedGame
from rulewright.kinds.typed import TypedRecord, Unread
from rulewright.linking.translating.expressions import ask_for_literals
from rulewright.linking.translating.prose import ProseTranslator
from rulewright.model.core_kinds import CHART, CHECK, CUSTOM_DIE, EFFECT, GAME, ORDINARY, SYMBOL
from rulewright.model.folder import IMAGE_SUFFIXES
from rulewright.model.names import label
from rulewright.model.shapes import Shape, is_standard
from rulewright.model.translation import Translations
from rulewright.model.types import Field, Primitive
from rulewright.runtime.symbols import SymbolCodes
from rulewright.runtime.translated import TwoSided
from rulewright.source.nodes import Mapping, Node, Sequence

_WORDS = frozenset(
    {"name", "text", "subtitle", "back", "spaces", "row_title", "column_title", "only_text"}
    | {"school", "range", "target", "duration", "save", "motto", "ranks", "location", "type"}
)
_TERMS = frozenset({"tags", "suit", "rank", "rarity"})
"""The plain text of standard schemas that prints. The rest, such as a deck's size, only steers."""
_NEVER_WORDS = frozenset({"id", "card_size", "card_design"})
"""These steer the compiler in a game's own schema too."""
_NOT_EXPRESSIONS = frozenset({"examples", "roll", "inputs", "constants"})


@frozen(slots=True)
class UnreadProse(Unread):
    """Prose that knows what to call itself in a PO file."""

    context: str
    note: str


class FieldTranslator:
    def __init__(self, game: TypedGame, translations: Translations) -> None:
        self.game = game
        self.translations = translations

    @cached_property
    def prose(self) -> ProseTranslator:
        kinds = (one.values() for one in self.game.entries.values())
        records = (entry.record for kind in kinds for entry in kind)
        codes = (one.values.get("code") for one in records if one.shape.core is SYMBOL)
        symbols = [SimpleNamespace(code=code) for code in codes if code]
        return ProseTranslator(self.translations, SymbolCodes(symbols))

    def entries(self, game: TypedGame) -> None:
        for entry in (one for kind in game.entries.values() for one in kind.values()):
            if not entry.must_fail:
                self.record(entry.record, f"{entry.record.shape.name} {entry.id}")

    def record(self, record: TypedRecord, note: str) -> None:
        shape = record.shape
        for key, value in record.values.items():
            field = shape.by_key.get(key)
            if field is None or field.derive or (shape.core is CHECK and key != "message"):
                if shape.core is CHECK and key in ("let", "for"):
                    self._expressions(value)
            elif shape.core is CHECK:
                record.values[key] = self.message(value, note)
            elif shape.core is not GAME or key in ("name", "subtitle", "credits"):
                node = record.node.get(key) or record.form.defaults.get(key) or record.node
                record.values[key] = self._value(value, node, record, field, note)

    def message(self, message: Snippet, note: str) -> Snippet:
        """Of a check."""
        return message if is_standard(message.span) else self.prose.text(message, "message", note)

    def shape(self, shape: Shape) -> Shape:
        """The words in a schema: its checks' messages, and what its expressions may print."""
        checks = []
        for check in shape.checks:
            self._expressions([step.expression for step in check.steps])
            checks.append(replace(check, message=self.message(check.message, f"check {check.id}")))
        self._expressions([field.derive for field in shape.fields])
        for name, total in shape.listing.totals if shape.listing else ():
            self._expressions([total])
            if not is_standard(total.span):
                self.translations.label(label(name), total.span, f"a total of {shape.name}")
        form = self.game.forms[shape.title]
        for field in (one for one in shape.fields if _sort(form.standard_keys, shape, one)):
            for choice in field.choices:
                self.translations.term(_context(shape, field), choice, own_place(shape.span))
        return replace(shape, checks=tuple(checks))

    def _value(self, value: Any, node: Node, record: TypedRecord, field: Field, note: str) -> Any:
        shape = record.shape
        match value:
            case TwoSided():
                return value
            case Snippet():
                is_read = shape.core in (CHART, CUSTOM_DIE) or field.key in _NOT_EXPRESSIONS
                if not is_read and (shape.core is not EFFECT or field.key == "set"):
                    ask_for_literals(self.translations, value)
            case str():
                return self._text(value, node.span, record, field, note)
            case Unread(text, Primitive.PROSE):
                return UnreadProse(text, Primitive.PROSE, _context(shape, field), note)
            case TypedRecord():
                self.record(value, note)
            case list():
                is_same = isinstance(node, Sequence) and len(node) == len(value)
                nodes = node if is_same else [node] * len(value)
                pairs = zip(value, nodes, strict=True)
                return [self._value(one, at, record, field, note) for one, at in pairs]  # type: ignore[arg-type]
            case dict():
                typed = node if isinstance(node, Mapping) else {}
                return {
                    self._key(key, record, field): self._value(
                        one, typed.get(key, node), record, field, note
                    )
                    for key, one in value.items()
                }
        return value

    def _text(self, text: str, span: Span, record: TypedRecord, field: Field, note: str) -> str:
        sort = _sort(record.form.standard_keys, record.shape, field)
        plain = text.strip().lower()
        if not sort or (
            field.key == "back" and (plain == "same" or plain.endswith(IMAGE_SUFFIXES))
        ):
            return text
        context, symbols = _context(record.shape, field), self.prose.symbols
        if not self.prose.has_words(text, symbols):
            return text
        ask = self.translations.term if sort == "term" else self.translations.text
        return ask(context, text, own_place(span), note, symbols)

    def _key(self, key: Snippet, record: TypedRecord, field: Field) -> str:
        if _is_standard(record.form.standard_keys, record.shape, field.key):
            return key
        return self.translations.term(_context(record.shape, field), key, key.span)

    def _expressions(self, sources: Any) -> None:
        for source in sources.values() if isinstance(sources, dict) else sources:
            if source:
                ask_for_literals(self.translations, source)


def _context(shape: Shape, field: Field) -> str:
    return "tag" if field.key == "tags" else f"{shape.name}.{field.key}"


def own_place(span: Span) -> Span | None:
    return None if is_standard(span) else span


def _sort(standard_keys: frozenset[str], shape: Shape, field: Field) -> str | None:
    """Whether a field's plain text is "words", a "term" that stands for something, or neither."""
    if field.key in _NEVER_WORDS:
        return None
    if field.key in _TERMS:
        return "term"
    if _is_standard(standard_keys, shape, field.key) and (
        field.key not in _WORDS or (shape.standard, field.key) == ("option_pick", "name")
    ):
        return None
    return "term" if field.choices else "words"


def _is_standard(standard_keys: frozenset[str], shape: Shape, key: str) -> bool:
    """A field that steers the compiler still does so if the game's schema declares it again."""
    if key in standard_keys:
        return True
    base = standard_documents().get(shape.standard or "") if shape.core is not ORDINARY else None
    return bool(base and base.schema and key in base.schema.get("properties", ()))
