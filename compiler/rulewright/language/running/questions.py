"""Questions asked of a loaded game: the odds of an expression, or one roll of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from rulewright import limits
from rulewright.diagnostics import Snippet
from rulewright.frozen import frozen
from rulewright.language.running.evaluator import Evaluator, Expression, Rolled
from rulewright.language.running.field_odds import RecordField, odds_by_field
from rulewright.language.syntax.places import Place
from rulewright.language.typing.relations import BOOL, STR, is_number, spelling, without_none
from rulewright.language.values.python_text import quoted
from rulewright.model.core_kinds import ROW, TABLE
from rulewright.model.declared import Formula
from rulewright.model.names import identifier
from rulewright.model.program import Call, Constant, Entries, Input, Roll, Rule
from rulewright.model.types import ListOf, Maybe, Named, Primitive, Type
from rulewright.runtime.copies import origin
from rulewright.runtime.entries import Entry
from rulewright.runtime.tables import Row, Table
from rulewright.runtime.wording import show

if TYPE_CHECKING:
    from rulewright.runtime.log import DiceSource


@frozen
class Possibility:
    value: object
    chance: Fraction
    at_least: Fraction | None
    """For a number, the chance of it or more."""


@frozen
class Spread:
    possibilities: tuple[Possibility, ...]
    mean: Fraction | None


@frozen
class InputPrompt:
    """What a form needs to ask for one input of a rule."""

    name: str
    type: str
    default: str | None
    minimum: int | None
    maximum: int | None
    description: str
    suggestions: tuple[str, ...]
    """Expressions for its possible values, where it has few."""
    example: str
    """An expression for one value that it could take; empty if none comes to mind."""


def question(evaluator: Evaluator, text: str) -> Expression:
    """An expression, or the name of a table or of a rule that needs no inputs. Raises Fault."""
    evaluator.renew()
    world, wanted = evaluator.declarations, text.strip()
    source = Snippet.whole("expression", text)
    if wanted in world.rule_names:
        return evaluator.compile(Snippet.of(f"{wanted}()", source.span), dice=True)
    tables = (t for k in world.kinds.values() if k.core is TABLE for t in world.entries(k))
    for table in tables:
        if wanted.casefold() in (table.id.casefold(), table.name.casefold()):
            return _rolling_on(evaluator, table, source)
    return evaluator.compile(source, dice=True)


def _rolling_on(evaluator: Evaluator, table: Table[Row], source: Snippet) -> Expression:
    kind = evaluator.vocabulary.shapes[type(table).__name__]
    catalogue = Entries(ListOf(Named(kind.title)), kind.plural or "")
    entry = Call(Named(kind.title), "entry", (catalogue, Constant(STR, table.id)))
    row = Roll(Named("Row"), "table", (entry,))
    return evaluator.expression(source, Formula((), row))


def spread(expression: Expression) -> Spread:
    return spread_of(expression.odds(), expression.type)


def field_spreads(
    evaluator: Evaluator, expression: Expression, fields: Sequence[RecordField]
) -> dict[str, Spread]:
    """By the fields' paths. Raises Fault."""
    pairs = zip(fields, odds_by_field(evaluator, expression, fields), strict=True)
    return {field.path: spread_of(odds, field.type) for field, odds in pairs}


def spread_of(odds: Mapping[Any, Fraction], type_: Type) -> Spread:
    if type_ is BOOL or not is_number(type_):
        return Spread(tuple(Possibility(value, odds[value], None) for value in odds), None)
    odds = dict(sorted(odds.items()))
    left = accumulate(odds.values(), lambda rest, chance: rest - chance, initial=Fraction(1))
    mean = sum((chance * value for value, chance in odds.items()), Fraction())
    return Spread(tuple(map(Possibility, odds, odds.values(), left)), mean)


def rolls(
    evaluator: Evaluator,
    expression: Expression,
    source: DiceSource,
    bindings: Mapping[str, object] | None = None,
) -> list[Rolled]:
    """One roll; if it gives a row, the rolls of the tables that its `then` leads to follow."""
    found = [expression.roll(source, bindings or {})]
    waiting = _next_tables(found[0])
    while waiting:
        if len(found) > limits.TABLE_CHAIN:
            message = f"its rows lead on to more than {limits.TABLE_CHAIN:,} tables"
            raise Place.whole(expression.source).fault("limit", message)
        found.append(_rolling_on(evaluator, waiting.pop(), expression.source).roll(source))
        waiting += _next_tables(found[-1])
    return found


def _next_tables(rolled: Rolled) -> list[Table[Row]]:
    return list(reversed(rolled.value.then)) if isinstance(rolled.value, Row) else []


def prompts(evaluator: Evaluator, rule: Rule) -> list[InputPrompt]:
    pairs = zip(rule.inputs, rule.source.inputs, strict=True)
    return [_prompt(evaluator, input_, typed.default) for input_, typed in pairs]


def _prompt(evaluator: Evaluator, input_: Input, default: str | None) -> InputPrompt:
    world, type_ = evaluator.declarations, input_.variable.type
    suggestions: tuple[str, ...] = ("True", "False") if type_ is BOOL else ()
    if (kind := world.shape(without_none(type_))) and kind.plural:
        ids = world.entries(kind).ids
        suggestions = tuple(f"{identifier(kind.plural)}[{quoted(id)}]" for id in ids)
    number = max(3, input_.minimum or 3)
    number = number if input_.maximum is None else min(number, input_.maximum)
    return InputPrompt(
        name=input_.variable.name,
        type=spelling(type_),
        default=default,
        minimum=input_.minimum,
        maximum=input_.maximum,
        description=input_.description,
        suggestions=suggestions,
        example=_example(evaluator, type_, number),
    )


def _example(evaluator: Evaluator, type_: Type, number: int, depth: int = 0) -> str:
    world = evaluator.declarations
    if (shape := world.shape(without_none(type_))) and shape.plural:
        ids = world.entries(shape).ids
        return f"{identifier(shape.plural)}[{quoted(ids[0])}]" if ids else ""
    if shape and shape.core is ROW:
        return _example_row(evaluator, shape.title)
    if shape and depth < 3:
        needed = (one for one in shape.fields if one.required)
        given = {
            one.attribute: quoted(one.choices[0])
            if one.choices and one.type is Primitive.STR
            else _example(evaluator, one.type, 3, depth + 1)
            for one in needed
        }
        if not all(given.values()):
            return ""
        return f"{shape.title}({', '.join(map('='.join, given.items()))})"
    match type_:
        case ListOf(item):
            return f"[{_example(evaluator, item, number, depth + 1)}]"
        case Maybe():
            return "None"
        case Primitive.BOOL:
            return "True"
        case Primitive.DICE:
            return "d6"
        case Primitive.STR:
            return '""'
    return str(number) if is_number(type_) else ""


def _example_row(evaluator: Evaluator, title: str) -> str:
    world = evaluator.declarations
    rows = (
        f"lookup({plural}[{quoted(table.id)}], {row.lowest or row.highest or 0})"
        for plural, kind in world.kinds.items()
        if kind.core is TABLE
        for table in world.entries(kind)
        for row in table.rows[:1]
        if title in ("Row", type(row).__name__)
    )
    return next(rows, "")


def as_json(evaluator: Evaluator, value: object) -> object:
    """An entry is its id, a record an object, and a fraction text such as "7/2"."""

    from rulewright.runtime.schemas import to_json

    def convert(one: object) -> object:
        if isinstance(one, Fraction):
            return one.numerator if one.denominator == 1 else str(Fraction(one))
        if isinstance(one, Entry):
            fields = evaluator.vocabulary.shapes[type(one).__name__].by_attribute
            changes = {fields[name].key: value for name, value in origin(one)[1].items()}
            return {"id": one.id, "replace": to_json(changes, convert)} if changes else one.id
        if shape := evaluator.declarations.shape(Named(type(one).__name__)):
            return {f.key: to_json(getattr(one, f.attribute), convert) for f in shape.fields}
        return show(one)

    return to_json(value, convert)
