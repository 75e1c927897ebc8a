"""The method that a class in `kinds.py` has for each of its `x-rule` fields."""

from collections.abc import Iterator

from rulewright.emit.outputs.python.layout import docstring, lay_out_statement
from rulewright.language.typing.relations import DICE, FRACTION
from rulewright.language.values.names import Names
from rulewright.language.values.python_text import in_order, parameter
from rulewright.language.values.writer import ValueWriter
from rulewright.model.game import Game
from rulewright.model.names import identifier
from rulewright.model.program import Constant, Rule
from rulewright.model.shapes import Shape
from rulewright.model.types import ListOf

_RUNTIME = "._runtime.effects"


def rule_field_methods(game: Game, shape: Shape, names: Names) -> Iterator[str]:
    for field, rule in game.program.rule_fields.items():
        if field.owner == shape.title:
            yield _method(identifier(field.name), rule, names)


def _method(name: str, rule: Rule, names: Names) -> str:
    taken = [parameter(rule, input_) for input_ in rule.inputs[1:]]
    own = "self_" if "self" in taken else "self"
    parameters, arguments = [own], [own]
    for input_, key in zip(rule.inputs[1:], taken, strict=True):
        type_, default = input_.variable.type, input_.default
        declared = f"{key}: {names.annotation(type_)}"
        if isinstance(type_, ListOf):
            declared = f"{key}: {names.helper('Sequence')}[{names.annotation(type_.item)}]"
        given = f"{key}={key}"
        if isinstance(default, Constant) and default.type not in (DICE, FRACTION):
            declared += f" = {ValueWriter(names).value(default)}"
        elif default is not None:
            # Such a default may be an entry, which is only made after its class.
            declared += f" = {names.imported(_RUNTIME, 'DEFAULT')}"
            given = f"**{names.imported(_RUNTIME, 'if_given')}({given})"
        parameters.append(declared)
        arguments.append(given)
    if in_order(rule) < len(parameters):
        parameters.insert(in_order(rule), "*")
    if rule.rolls:
        parameters += [*({"*"} - set(parameters)), f"rng: {names.helper('Random')}"]
        arguments.append("rng=rng")
    header = f"    def {name}({', '.join(parameters)}) -> {names.annotation(rule.body.type)}:"
    return "\n".join([
        lay_out_statement(header),
        docstring(rule.description, 8),
        f"        from .rules import {rule.name} as _rule",
        "",
        lay_out_statement(f"        return _rule({', '.join(arguments)})"),
    ])  # fmt: skip
