"""Uses of an `x-rule` field in an expression, such as `order.leaves(unit, 4)`."""

from collections.abc import Mapping

from rulewright.language.syntax.places import Place
from rulewright.language.typing.access import named_entry
from rulewright.language.typing.context import Context
from rulewright.language.typing.terms import Term
from rulewright.model.program import Input, Member, Node, RuleCall
from rulewright.model.rules import RuleFieldSource


def held(owner: Term, field: RuleFieldSource) -> Node:
    """The field where it is not called: to print it, or to test whether it is there."""
    type_ = owner.world.vocabulary.shapes[field.owner].by_attribute[field.attribute].type
    return Member(type_, owner.node, field.attribute)


def field_call(
    checker: Context, owner: Term, field: RuleFieldSource, name: Place, given: Mapping[Input, Node]
) -> Node:
    world = checker.world
    (own, *inputs), gives = world.field_signature(field, name)
    entry = named_entry(world, owner.node)
    if entry and (expression := getattr(entry, field.attribute)):
        # One entry's expression may then build on another's, and rolls only if that one does.
        rule = world.field_expression(field, expression.key, name)
        arguments = filter(None, (given.get(input_, input_.default) for input_ in inputs))
        return RuleCall(gives, rule, rule.inputs, (owner.node, *arguments))
    if held(owner, field) not in checker.present:
        Term(held(owner, field), Place(name.source, owner.place.start, name.end), world).present()
    return RuleCall(
        gives, world.field_rule(field, name), (own, *given), (owner.node, *given.values())
    )
