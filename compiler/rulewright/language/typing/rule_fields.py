"""Checks `x-rule` fields.

Each expression becomes a rule that takes its owner first. The field itself becomes one more rule,
which calls the expression that its owner holds.
"""

from dataclasses import replace

from rulewright.diagnostics import Fault
from rulewright.language.syntax.places import Place
from rulewright.language.typing.bodies import body_term, depth_of, if_present, refusal, unused_name
from rulewright.language.typing.checker import Checker
from rulewright.language.typing.inputs import check_distinct, checked_input, checked_type
from rulewright.language.typing.relations import STR
from rulewright.language.typing.terms import ABSENT
from rulewright.language.typing.world import Signature, World
from rulewright.model.names import identifier
from rulewright.model.program import Dispatch, Input, Member, Node, Read, Rule, Variable
from rulewright.model.rules import RuleFieldSource, RuleSource
from rulewright.model.types import Named


def checked_signature(world: World, field: RuleFieldSource) -> Signature:
    check_distinct(source.name for source in field.inputs)
    inputs = tuple(checked_input(world, source) for source in field.inputs)
    kind = identifier(world.vocabulary.shapes[field.owner].name)
    owner = Variable(unused_name(kind, (one.variable.name for one in inputs)), Named(field.owner))
    return Signature((Input(owner), *inputs), checked_type(world, field.result))


def expression_rule(world: World, field: RuleFieldSource, key: str, place: Place) -> Rule:
    expression, (inputs, gives) = field.expressions[key], world.field_signature(field, place)
    variables = {one.variable.name: one.variable for one in inputs}
    body = body_term(Checker(world, expression, variables), gives).to(gives)
    if body == ABSENT:
        body = replace(body, type=gives)
    source = RuleSource(key, expression.span, field.inputs, (), expression)
    return Rule(
        world.python_name(key),
        source,
        tuple(replace(one, default=None) for one in inputs),
        body,
        depth=depth_of(body, source),
        is_indexed=True,
        accepts_rng=True,
        description=f"`{' '.join(expression.split())}`",
    )


def field_rule(world: World, field: RuleFieldSource, place: Place) -> Rule:
    shape = world.vocabulary.shapes[field.owner]
    inputs, gives = world.field_signature(field, place)
    rules, faults = {}, []
    for key in field.expressions:
        try:
            rules[key] = world.field_expression(field, key, place)
        except Fault as fault:
            faults.append(fault)
    if faults:
        raise Fault.of([found for fault in faults for found in fault.diagnostics])
    arguments = tuple(Read(one.variable.type, one.variable) for one in inputs)
    held: Node = Member(shape.by_attribute[field.attribute].type, arguments[0], field.attribute)
    if field.is_optional:
        held = if_present(held, refusal(f"this {shape.name} has no {field.name}"))
    name = f"{shape.name}_{field.name}"
    index = world.add_index(name, gives, rules)
    body = Dispatch(gives, index, Member(STR, held, "key"), arguments)
    source = RuleSource(f"{shape.name}.{field.name}", field.span, field.inputs, (), field.result)
    about = field.description.strip() or f"Works out the `{field.name}` of one {shape.name}."
    depth = depth_of(body, source)
    return Rule(world.python_name(name), source, inputs, body, depth=depth, description=about)
