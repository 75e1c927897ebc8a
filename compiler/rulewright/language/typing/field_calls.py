"""Uses of an `x-rule` field in an expression, such as `order.leaves(unit, 4)`."""

from collections.abc import Mapping, Sequence

from rulewright.language.syntax.places import Place
from rulewright.language.typing.access import named_entry
from rulewright.language.typing.context import Context
from rulewright.language.typing.operators import narrowed
from rulewright.language.typing.relations import STR, alternatives, describe, either, without_none
from rulewright.language.typing.terms import Term
from rulewright.language.typing.world import World
from rulewright.model.program import Dispatch, Input, Member, Node, RuleCall, RuleIndex
from rulewright.model.rules import RuleFieldSource


def fields_called(owner: Term, name: Place) -> list[RuleFieldSource]:
    """The field in each kind that the owner may be. Empty unless they all have it."""
    kinds = alternatives(without_none(owner.type))
    found = [field for kind in kinds if (field := owner.world.rule_field(kind, name.text))]
    return found if len(found) == len(kinds) else []


def held(owner: Term, fields: Sequence[RuleFieldSource]) -> Node:
    """The field where it is not called: to print it, or to test whether it is there."""
    shapes = owner.world.vocabulary.shapes
    types = (shapes[field.owner].by_attribute[field.attribute].type for field in fields)
    return Member(either(*types), owner.present().node, fields[0].attribute)


def field_call(
    checker: Context,
    owner: Term,
    fields: Sequence[RuleFieldSource],
    name: Place,
    given: Mapping[Input, Node],
) -> Node:
    world, field = checker.world, fields[0]
    (own, *inputs), gives = world.field_signature(field, name)
    arguments = (owner.node, *filter(None, (given.get(one, one.default) for one in inputs)))
    entry = named_entry(world, owner.node)
    if entry and (expression := getattr(entry, field.attribute)):
        # One entry's expression may then build on another's, and rolls only if that one does.
        rule = world.field_expression(field, expression.key, name)
        return RuleCall(gives, rule, rule.inputs, arguments)
    whole = Place(name.source, owner.place.start, name.end)
    chosen = Term(narrowed(held(owner, fields), checker.present), whole, world).present()
    if len(fields) == 1:
        rule = world.field_rule(field, name)
        return RuleCall(gives, rule, (own, *given), (owner.node, *given.values()))
    if owner.node.rolls:
        message = f"{owner.place.brief} is rolled, and may be {describe(owner.type)}"
        raise owner.place.fault("needs-fixed-value", message, "give it a name in a let first")
    index = _shared_index(world, fields, name)
    return Dispatch(gives, index, Member(STR, chosen.node, "key"), arguments)


def _shared_index(world: World, fields: Sequence[RuleFieldSource], name: Place) -> RuleIndex:
    """The expressions of several kinds, such as two that extend one schema."""
    signatures = [world.field_signature(field, name) for field in fields]
    forms = {
        (
            field.attribute,
            gives,
            *((one.variable.name, one.variable.type, one.default) for one in inputs[1:]),
        )
        for field, (inputs, gives) in zip(fields, signatures, strict=True)
    }
    titles = sorted(field.owner for field in fields)
    if len(forms) > 1:
        message = f"{name.text} has different inputs or results in {' and '.join(titles)}"
        raise name.fault("wrong-type", message, "give them the same x-rule")
    rules = {
        rule.source.id: rule
        for field in fields
        for rule in world.field_rule(field, name).body.called
    }
    known = (index for index in world.indexes.values() if rules and index.rules == rules)
    wanted = f"{'_or_'.join(titles)}_{name.text}"
    return next(known, None) or world.add_index(wanted, signatures[0].result, rules)
