"""Values as the Python that makes them."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import groupby

from rulewright.emit.outputs.python.layout import Fragment, Group, StringLiteral, unnamed_group
from rulewright.language.values.names import Names
from rulewright.language.values.python_text import quoted
from rulewright.model.game import Game
from rulewright.model.types import Field, ListOf, Primitive, Type, present
from rulewright.runtime.dice import Dice
from rulewright.runtime.entries import Entry, Number

_RUNTIME_DEFAULTS: dict[str, object] = {
    "text": "",
    "tags": (),
    "then": (),
    "count": 1,
    "lowest_modifier": 0,
    "highest_modifier": 0,
}


class Literals:
    def __init__(self, game: Game, names: Names, refer: Callable[[Entry], str]) -> None:
        self.names = names
        self.game = game
        self.refer = refer

    def value(self, value: object, type_: Type | None = None) -> Fragment:
        type_ = type_ and present(type_)
        match value:
            case str():
                return StringLiteral(value)
            case int() if type_ is Primitive.FRACTION:
                return f"{self.names.helper('Fraction')}({int(value)})"
            case None | int():
                return repr(value)
            case Entry() if value in self.game.origins:
                return self.refer(value)
            case tuple():
                return self._tuple(value, type_.item if isinstance(type_, ListOf) else None)
            case Number():
                return f"{self.names.helper('Number')}({quoted(value.typed)})"
            case Fraction():
                return f"{self.names.helper('Fraction')}({value.numerator}, {value.denominator})"
            case Dice():
                return f"{self.names.helper('Dice')}({quoted(value.notation)})"
            case Mapping():
                items = [(f"{quoted(key)}: ", self.value(item)) for key, item in value.items()]
                return Group(f"{self.names.helper('FrozenMap')}({{", items, "})")
        return self.construction(value)

    def _tuple(self, values: tuple[object, ...], type_: Type | None) -> Fragment:
        items: list[Fragment] = []
        for _, group in groupby(values, key=id):
            copies = list(group)
            code = self.value(copies[0], type_)
            if len(copies) > 1 and isinstance(copies[0], Entry) and isinstance(code, str):
                items.append(f"*[{code}] * {len(copies)}")
            else:
                items += [code] * len(copies)
        return unnamed_group("(", items)

    def construction(self, made: object) -> Fragment:
        shape = self.game.shape_of(made)
        given: list[tuple[str, Fragment]] = []
        constants: list[tuple[str, Fragment]] = []
        for field in shape.fields:
            is_constant = (shape.title, field.attribute) in self.game.program.constant_fields
            if field.derive and not is_constant:
                continue
            value = getattr(made, field.attribute)
            if is_constant or not _is_default(field, value):
                (constants if is_constant else given).append(
                    (f"{field.attribute}=", self.value(value, field.type))
                )
        call = Group(f"{self.names.record(shape.title)}(", given)
        return (
            Group(f"{self.names.helper('precomputed')}(", [("", call), *constants])
            if constants
            else call
        )


def _is_default(field: Field, value: object) -> bool:
    if field.inherited:
        return value == _RUNTIME_DEFAULTS.get(field.attribute)
    return not field.required and value == field.default
