"""What a designer asked to have compared, checked and compiled."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import field, replace
from fractions import Fraction
from typing import Any

from rulewright.diagnostics import Snippet, did_you_mean
from rulewright.frozen import frozen
from rulewright.language import Evaluator, Expression, describe
from rulewright.language.running.field_odds import is_record, record_fields
from rulewright.language.syntax.parser import free_names
from rulewright.language.syntax.places import Place
from rulewright.language.typing.inputs import spelt_out
from rulewright.language.typing.relations import (
    BOOL,
    FRACTION,
    STR,
    can_be_equal,
    either,
    is_number,
    spelling,
    without_none,
)
from rulewright.model.declared import Formula
from rulewright.model.names import identifier
from rulewright.model.program import Input, Node, Read, Rule, RuleCall, Statistic, Variable
from rulewright.model.types import ListOf, Type
from rulewright.runtime.entries import Entry
from rulewright.runtime.wording import listed

_COST_FIELDS = ("cost", "points", "rank")


@frozen
class BalanceRequest:
    """As typed: the keys of a figure's `balance`, or the command's arguments."""

    rule: Snippet
    entries: Snippet
    against: Snippet | None = None
    given: Mapping[Snippet, Snippet] = field(default_factory=dict)
    result_field: Snippet | None = None
    cost: Snippet | None = None
    margin: Snippet | None = None


@frozen
class Contest:
    score: Expression
    """The exact chance or mean of the rule, as a formula of one entry or of two."""
    is_chance: bool
    entries: tuple[Entry, ...]
    opponents: tuple[Entry, ...]
    """Empty for a rule of one entry."""
    swaps: bool
    """Whether each pair also meets in the other order."""
    cost_name: str
    costs: Mapping[Entry, int | Fraction]
    """An entry that has no cost is left out."""
    margin: Fraction | None
    """How far from par an outlier is, if the designer said."""

    def play(self, *sides: Entry) -> Fraction:
        names = (variable.name for variable in self.score.formula.variables)
        about = " against ".join(f'"{side.id}"' for side in sides)
        value: Any = self.score.value(dict(zip(names, sides, strict=True)), about)
        return Fraction(value)


def read_contest(evaluator: Evaluator, request: BalanceRequest) -> Contest:
    """Raises Fault."""
    kind, entries = _entries(evaluator, request.entries)
    other, opponents = _entries(evaluator, request.against) if request.against else (kind, entries)
    if can_be_equal(kind, other):
        # The two lists share a kind, so an entry of either may stand on either side.
        kind = other = either(kind, other)
    if (name := identifier(request.rule.strip())) in evaluator.declarations.rule_names:
        formula = _rule_call(evaluator, evaluator.rule(name), request, (kind, other))
    else:
        formula = _expression(evaluator, request, (kind, other))
    is_pair = len(formula.variables) == 2
    if request.against and not is_pair:
        message = f"{Place.whole(request.rule).brief} takes nothing to set the entries against"
        hint = f"it needs an input of type {spelling(other)}, or in an expression the name second"
        raise Place.whole(request.against).fault("bad-balance", message, hint)
    result = _result(evaluator, evaluator.expression(request.rule, formula), request.result_field)
    is_chance = result.type is BOOL or (
        isinstance(result, Statistic) and result.function == "chance"
    )
    if result.rolls:
        result = Statistic(FRACTION, "chance" if is_chance else "mean", result)
    return Contest(
        evaluator.expression(request.rule, replace(formula, body=result)),
        is_chance,
        entries,
        opponents if is_pair else (),
        is_pair and kind == other,
        *_costs(evaluator, request.cost, kind, entries),
        _margin(request.margin, is_chance) if request.margin else None,
    )


def _entries(evaluator: Evaluator, source: Snippet) -> tuple[Type, tuple[Entry, ...]]:
    expression, place = evaluator.compile(source), Place.whole(source)
    type_ = expression.type
    if not isinstance(type_, ListOf) or not evaluator.declarations.is_entry(type_.item):
        hint = "write a plural name such as units, or a list such as [u for u in units if u.flying]"
        raise place.fault("wrong-type", "this must give a list of entries", hint)
    found = expression.value()
    assert isinstance(found, Iterable)
    # A deck holds copies, which would count as opponents several times.
    if not (entries := tuple(dict.fromkeys(found))):
        raise place.fault("bad-balance", "there are no entries in this list")
    return type_.item, entries


def _rule_call(
    evaluator: Evaluator, rule: Rule, request: BalanceRequest, kinds: tuple[Type, Type]
) -> Formula:
    inputs = {one.variable.name: one for one in rule.inputs}
    given = {identifier(name): source for name, source in request.given.items()}
    for name in request.given:
        if identifier(name) not in inputs:
            message = f'the rule "{rule.name}" has no input "{name}"'
            raise Place.whole(name).fault("unknown-name", message, did_you_mean(name, inputs))
    free = {name: one for name, one in inputs.items() if name not in given}
    place = Place.whole(request.rule)
    sides = _sides(evaluator, free, given.values(), kinds)
    if not sides:
        message = f'the rule "{rule.name}" has no input left that takes {describe(kinds[0])}'
        hint = 'call the entries first and second in its inputs, as in --with "skill=first.skill"'
        raise place.fault("bad-balance", message, hint)
    arguments: dict[str, Node] = {
        one.name: Read(one.type, one) for one in sides if one.name in free
    }
    if missing := [n for n, one in free.items() if one.default is None and n not in arguments]:
        needs = [f"{name} ({spelling(inputs[name].variable.type)})" for name in missing]
        message = f'the rule "{rule.name}" also needs {listed(needs, last=" and ")}'
        hint = f'give each as --with "{missing[0]}=...", or under "with" in a figure; it may use '
        hint += " and ".join(side.name for side in sides)
        if len(sides) == 1:
            hint += ", and second for each entry of --against"
        raise place.fault("bad-balance", message, hint)
    for key, source in given.items():
        wanted = inputs[key].variable.type
        value = _as_a_default_is_read(evaluator, source, wanted, sides)
        arguments[key] = evaluator.declarations.formula(value, sides, wanted, dice=True).body
    used = tuple(one for name, one in inputs.items() if name in arguments)
    call = RuleCall(rule.body.type, rule, used, tuple(arguments[one.variable.name] for one in used))
    return Formula(tuple(sides), call)


def _sides(
    evaluator: Evaluator, free: Mapping[str, Input], given: Iterable[str], kinds: tuple[Type, Type]
) -> list[Variable]:
    """Each entry goes to the first free input that takes it.

    If none does, it is `first` or `second` for the values that are given.
    """
    words = set(re.findall(r"(?<![\w.])\w+", " ".join(given)))
    sides: dict[str, Variable] = {}
    for plain_name, kind in zip(("first", "second"), kinds, strict=True):
        fitting = [n for n in free if evaluator.declarations.fits(kind, free[n].variable.type)]
        # An opponent that the rule needs comes before an ally that it may have.
        fitting.sort(key=lambda name: bool(sides and free[name].default))
        names = [*fitting, *words & {plain_name} - free.keys()]
        if (name := next((name for name in names if name not in sides), None)) is None:
            break
        sides[name] = Variable(name, kind)
    return list(sides.values())


def _as_a_default_is_read(
    evaluator: Evaluator, source: Snippet, wanted: Type, sides: Iterable[Variable]
) -> Snippet:
    """An id stands for its entry, and bare words for text."""
    word, type_ = source.strip(), without_none(wanted)
    if not re.fullmatch(r"[\w -]+", word) or word in ("None", *(side.name for side in sides)):
        return source
    if type_ is STR:
        return Snippet.of(f'"{word}"', source.span)
    return spelt_out(evaluator.declarations, source, type_)


def _expression(evaluator: Evaluator, request: BalanceRequest, kinds: tuple[Type, Type]) -> Formula:
    """An expression of `first` and `second`. For one entry, it may use the kind's name."""
    source, world = request.rule, evaluator.declarations
    if source.strip().isidentifier():
        message = f'there is no rule "{source.strip()}"'
        hint = did_you_mean(source.strip(), world.rule_names)
        raise world.unknown(Place.whole(source), "unknown-name", message, hint)
    for name in request.given:
        message = f'an expression has no input "{name}" to give'
        raise Place.whole(name).fault("bad-balance", message, "write the value in the expression")
    names = free_names(source)
    first = _entry_name(evaluator, kinds[0], names)
    if first not in names:
        message = "this does not use the entries that are to be compared"
        hint = "call them first and second, as in duel(first, second), or one entry first"
        raise Place.whole(source).fault("bad-balance", message, hint)
    sides = [Variable(first, kinds[0])]
    if "second" in names:
        sides.append(Variable("second", kinds[1]))
    return world.formula(source, sides, dice=True)


def _entry_name(evaluator: Evaluator, kind: Type, names: set[str]) -> str:
    shape = evaluator.declarations.shape(kind)
    return identifier(shape.name) if shape and identifier(shape.name) in names else "first"


def _result(evaluator: Evaluator, expression: Expression, wanted: Snippet | None) -> Node:
    """The number, or the yes or no, that is compared."""
    body, place = expression.formula.body, Place.whole(expression.source)
    if wanted is not None or is_record(evaluator, body.type):
        fields = record_fields(evaluator, expression, [wanted] if wanted else [])
        usable = [one for one in fields if is_number(one.type)] or fields
        if len(usable) > 1:
            message = f"{place.brief} gives {describe(body.type)}, so say which field to compare"
            hint = (
                f'give --field, or "field" in a figure: {", ".join(one.path for one in usable)}; '
                "or write an expression of first and second"
            )
            raise place.fault("bad-balance", message, hint)
        body = usable[0].of(body)
    if not is_number(body.type):
        message = f"this gives {describe(body.type)}, but worth needs a number, or a yes or no"
        hint = 'write an expression of first and second, such as winner(first, second) == "first"'
        raise Place.whole(wanted or expression.source).fault("wrong-type", message, hint)
    return body


def _costs(
    evaluator: Evaluator, source: Snippet | None, kind: Type, entries: tuple[Entry, ...]
) -> tuple[str, dict[Entry, int | Fraction]]:
    """What the cost is called, and that of each entry."""
    if source is None:
        # A field of such a name that holds no number, as "2 gold" does, is no cost.
        for name in _COST_FIELDS:
            values = {entry: getattr(entry, name, None) for entry in entries}
            if costs := _numbers(values):
                return name, costs
        return "", {}
    if (word := source.strip()) == "none":
        return "", {}
    is_field = identifier(word) == word or hasattr(entries[0], identifier(word))
    if is_field:
        source = Snippet.of(f"first.{identifier(word)}", source.span)
    name = _entry_name(evaluator, kind, free_names(source))
    cost = evaluator.compile(source, {name: kind})
    if not is_number(without_none(cost.type)):
        message = f"this is {describe(cost.type)}, but a cost needs a number"
        raise Place.whole(source).fault("wrong-type", message)
    values = {entry: cost.value({name: entry}, f'"{entry.id}"') for entry in entries}
    return word if is_field else "cost", _numbers(values)


def _numbers(values: Mapping[Entry, object]) -> dict[Entry, int | Fraction]:
    return {entry: value for entry, value in values.items() if isinstance(value, int | Fraction)}


def _margin(typed: Snippet, is_chance: bool) -> Fraction:
    found = re.fullmatch(r"(\d{0,9}\.?\d{1,9}) *(%?)", typed.strip())
    margin = Fraction(found[1]) / (100 if found[2] else 1) if found else None
    if margin is None or (margin >= 1 if is_chance else "%" in typed):
        wanted = (
            "a percentage, such as 5%" if is_chance else "a number like the rule's, such as 0.5"
        )
        raise Place.whole(typed).fault("invalid-value", f"the margin must be {wanted}")
    return margin
