"""The `effects` and `x-rule` fields of entries and records, in the form that the language takes."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args

from rulewright.diagnostics import AlreadyReported, Diagnostic, Fault, Snippet
from rulewright.kinds.forms import Form
from rulewright.kinds.reading import TypedGame
from rulewright.kinds.typed import TypedRecord, Unread
from rulewright.model.core_kinds import EFFECT, KEYWORD
from rulewright.model.names import identifier
from rulewright.model.rules import Action, EffectSource, RuleFieldSource
from rulewright.model.shapes import Shape
from rulewright.model.types import Maybe, Primitive, titles_in
from rulewright.runtime.effects import Effect, FieldRule

_ACTIONS: tuple[Action, ...] = get_args(Action)
_TAKEN = {"int": Primitive.INT, "dice": Primitive.DICE}


class TypedEffects:
    """Finds them all before anything is worked out, since any rule may need any of them."""

    def __init__(self, game: TypedGame, shapes: Mapping[str, Shape]) -> None:
        self.diagnostics: list[Diagnostic] = []
        self.sources: list[EffectSource] = []
        self.owners = frozenset(title for title, shape in shapes.items() if shape.has_effects)
        self._effects: dict[TypedRecord, Effect | None] = {}
        """None for one that has a fault."""
        self._rule_keys: dict[int, str] = {}
        """By the identity of the typed expression. All uses of a default share one."""
        self._expressions: dict[tuple[str, str], dict[str, Snippet]] = {
            (title, key): {} for title in shapes for key in game.forms[title].signatures
        }
        for title, key in self._expressions:
            if isinstance(default := game.forms[title].defaults.get(key), Snippet):
                self._add_expression(title, key, f"{shapes[title].name}.{key}", default)
        leading = _leading_to(game.forms, self.owners | {title for title, _ in self._expressions})
        for title, entries in game.entries.items():
            for entry in entries.values():
                if title in leading or entry.row_title in leading:
                    self._collect(entry.record, f"{shapes[title].name}.{entry.id}", entry.record)
        self.rule_fields = [
            self._rule_field(game.forms[title], key) for title, key in self._expressions
        ]

    def effect(self, record: TypedRecord) -> Effect:
        if record not in self._effects:
            message = "only the game's own entries can have effects"
            raise Fault.at(record.node.span, "invalid-value", message)
        if (effect := self._effects[record]) is None:
            raise AlreadyReported
        return effect

    def field_rule(self, expression: Snippet) -> FieldRule:
        if id(expression) not in self._rule_keys:
            message = "only the game's own entries can have an expression here"
            raise Fault.at(expression.span, "invalid-value", message)
        return FieldRule(self._rule_keys[id(expression)], str(expression).strip())

    def _collect(self, record: TypedRecord, path: str, entry: TypedRecord) -> None:
        for key, value in record.values.items():
            if key in record.form.signatures and isinstance(value, Snippet):
                self._add_expression(record.shape.title, key, f"{path}.{key}", value)
            if type(value) not in (list, dict, TypedRecord):
                continue
            for steps, inner in _records_in(value, ""):
                if inner.shape.core is EFFECT:
                    self._add_effect(inner, f"{path}{steps}", record, entry)
                else:
                    self._collect(inner, f"{path}.{key}{steps}", entry)

    def _add_expression(self, title: str, key: str, path: str, expression: Snippet) -> None:
        self._expressions[title, key][self._rule_keys.setdefault(id(expression), path)] = expression

    def _add_effect(
        self, effect: TypedRecord, key: str, owner: TypedRecord, entry: TypedRecord
    ) -> None:
        self._effects[effect] = None
        actions = [action for action in _ACTIONS if effect.get(action)]
        if len(actions) != 1:
            self.diagnostics.append(_wrong_actions(effect, actions))
            return
        if "takes" in owner.broken:
            return
        typed = effect.get(actions[0])
        name = owner.values.get("name") or entry.values["name"]
        takes = owner.values.get("takes", "") if owner.shape.core is KEYWORD else ""
        source = EffectSource(
            key=key,
            span=effect.node.span,
            owner=owner.shape.title,
            owner_name=str(name.text if isinstance(name, Unread) else name),
            when=effect.get("when"),
            action=actions[0],
            changes=tuple(typed.items()) if isinstance(typed, dict) else ((typed, None),),
            test=effect.get("if"),
            x=_TAKEN.get(takes),
        )
        self.sources.append(source)
        self._effects[effect] = Effect(key, str(source.when), source.description)

    def _rule_field(self, form: Form, key: str) -> RuleFieldSource:
        field, signature = form.shape.by_key[key], form.signatures[key]
        return RuleFieldSource(
            owner=form.shape.title,
            name=identifier(key),
            attribute=field.attribute,
            span=signature.result.span,
            inputs=signature.inputs,
            result=signature.result,
            expressions=self._expressions[form.shape.title, key],
            is_optional=isinstance(field.type, Maybe),
            description=field.description,
        )


def _leading_to(forms: Mapping[str, Form], titles: frozenset[str]) -> set[str]:
    """These titles, and those of the shapes that hold such a record at any depth."""
    found = set(titles)
    while more := {
        title
        for title, form in forms.items()
        for field in form.shape.fields
        for held in titles_in(field.type)
        if title not in found and held in found and not forms[held].shape.plural
    }:
        found |= more
    return found


def _records_in(value: Any, steps: str) -> Iterator[tuple[str, TypedRecord]]:
    """Each with the positions and keys that lead to it."""
    if isinstance(value, TypedRecord):
        yield steps, value
    elif isinstance(value, list | dict):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _records_in(inner, f"{steps}.{step}")


def _wrong_actions(effect: TypedRecord, actions: list[Action]) -> Diagnostic:
    if not actions:
        message = 'this effect needs one of "reroll", "add" and "set"'
        return Diagnostic("missing-key", message, effect.node.span, "such as add: {bonus: 1}")
    message = f'an effect cannot have both "{actions[0]}" and "{actions[1]}"'
    hint = (
        'write two effects, each with its own "when"; an "if" sees the steps as they are by then, '
        "so test a step that neither effect changes"
    )
    return Diagnostic("invalid-value", message, effect.node.key(actions[1]).span, hint)
