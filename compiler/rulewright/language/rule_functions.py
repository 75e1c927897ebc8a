"""Whole definitions of rules, as lines of Python: the same for the compiler and for a package."""

import re
from collections.abc import Iterator, Sequence

from rulewright.language.odds.writer import INDENT, OddsWriter
from rulewright.language.typing.relations import without_none
from rulewright.language.values.python_text import in_order, parameter, quoted
from rulewright.language.values.writer import ValueWriter
from rulewright.model.program import Input, Rule, RuleIndex
from rulewright.model.shapes import Shape
from rulewright.model.types import ListOf, Maybe

_REMEMBERED_CALLS = 1024


def definition(header: str, body: Sequence[str]) -> list[str]:
    return [header, *(line and INDENT + line for line in body)]


def record_class(writer: ValueWriter, shape: Shape) -> list[str]:
    fields = [f"{field.attribute}: {writer.annotation(field.type)}" for field in shape.fields]
    return [
        f"@{writer.names.helper('dataclass')}(frozen=True, slots=True)",
        *definition(f"class {shape.title}:", fields),
    ]


def signature(writer: ValueWriter, rule: Rule, *, is_public: bool) -> tuple[list[str], list[str]]:
    """The constants that defaults need, and the parameters. It brings the inputs into scope."""
    constants: list[str] = []
    parameters: list[str] = []
    for input_ in rule.inputs:
        type_ = input_.variable.type
        annotation = writer.annotation(type_) if not is_public else _public(writer, input_)
        default = (
            "" if input_.default is None else f" = {_default(writer, rule, input_, constants)}"
        )
        parameters.append(f"{parameter(rule, input_)}: {annotation}{default}")
    for input_ in rule.inputs:
        writer.scope[input_.variable] = parameter(rule, input_)
        writer.taken.add(parameter(rule, input_))
    if in_order(rule) < len(parameters):
        parameters.insert(in_order(rule), "*")
    return [*constants, "", ""] if constants else [], parameters


def _public(writer: ValueWriter, input_: Input) -> str:
    """An app may give a list where a rule would give a tuple."""
    type_ = input_.variable.type
    if not isinstance(type_, ListOf):
        return writer.annotation(type_)
    writer.sequences.add(input_.variable)
    return f"{writer.names.helper('Sequence')}[{writer.annotation(type_.item)}]"


def _default(writer: ValueWriter, rule: Rule, input_: Input, constants: list[str]) -> str:
    assert input_.default is not None
    value = writer.value(input_.default)
    if not re.search(r"\w\(", value):
        return value
    defaults = writer.names.defaults
    if input_ not in defaults:
        defaults[input_] = writer.names.new_global(f"_{rule.name}_{input_.variable.name}".upper())
        constants.append(f"{defaults[input_]} = {value}")
    return defaults[input_]


def value_function(writer: ValueWriter, rule: Rule) -> list[str]:
    constants, parameters = signature(writer, rule, is_public=not rule.is_indexed)
    parameters = writer.with_dice(rule, parameters)
    writer.lines += _range_checks(writer, rule)
    writer.returning(rule.body)
    header = f"def {rule.name}({', '.join(parameters)}) -> {writer.annotation(rule.body.type)}:"
    return [*constants, *definition(header, writer.lines)]


def odds_function(writer: OddsWriter, rule: Rule) -> list[str]:
    """It gives Odds, for other rules to build on, and remembers its latest answers."""
    from rulewright.language.odds.planning import plan_of

    constants, parameters = signature(writer, rule, is_public=False)
    writer.lines += _range_checks(writer, rule)
    writer.returning(plan_of(rule), writer.odds_text)
    gives = writer.odds_annotation(rule.body.type)
    return [
        *constants,
        f"@{writer.names.helper('lru_cache')}(maxsize={_REMEMBERED_CALLS})",
        *definition(f"def _{rule.name}({', '.join(parameters)}) -> {gives}:", writer.lines),
    ]


def index_dict(writer: ValueWriter, index: RuleIndex, prefix: str, gives: str) -> list[str]:
    """`prefix` starts the name of the dict, and of each function in it. Only odds have one."""
    use = writer.names.helper
    pairs = [f"{quoted(key)}: {prefix}{rule.name}," for key, rule in index.rules.items()]
    if index.holds_effects and not prefix:
        head = f"{index.name}: {use('EffectTable')}[{gives}] = {use('effect_table')}({{"
        end = f"}}, value_at={writer.first_input_at})" if writer.first_input_at else "})"
    else:
        type_ = f"{use('dict')}[{use('str')}, {use('Callable')}[..., {gives}]]"
        head, end = f"{prefix}{index.name}: {type_} = {{", "}"
    return [*definition(head, pairs), end] if pairs else [head + end]


def _range_checks(writer: ValueWriter, rule: Rule) -> Iterator[str]:
    for input_ in rule.inputs:
        lowest, highest = input_.minimum, input_.maximum
        if lowest is None and highest is None:
            continue
        name, type_ = parameter(rule, input_), input_.variable.type
        is_list = isinstance(without_none(type_), ListOf)
        each = writer.names.new_local("item", writer.taken) if is_list else name
        if lowest is not None and highest is not None:
            outside = f"not {lowest} <= {each} <= {highest}"
        else:
            outside = f"{each} < {lowest}" if highest is None else f"{each} > {highest}"
        if is_list:
            outside = f"{writer.names.helper('any')}({outside} for {each} in {name})"
        if isinstance(type_, Maybe):
            outside = f"{name} is not None and {outside}"
        yield f"if {outside}:"
        message = quoted(f"{rule.name}: {name} must be {input_.allowed}, not {{{name}}}")
        yield f"{INDENT}raise {writer.names.helper('ValueError')}(f{message})"
