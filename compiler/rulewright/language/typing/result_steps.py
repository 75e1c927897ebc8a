"""Effects on a rule's result. The result is a step, and so is each of its fields."""

from dataclasses import replace
from functools import partial

from rulewright.language.typing.effects import RuleEffects, Scope, Step, read
from rulewright.language.typing.relations import plain
from rulewright.model.core_kinds import ROW
from rulewright.model.program import Changed, Member, Node, Record
from rulewright.model.types import Field

RESULT = "result"


def affected_result(effects: RuleEffects, value: Node, scope: Scope, *, is_mapping: bool) -> Node:
    """A reroll of the whole result comes first, then each field, and then `add` and `set`."""
    shape = effects.world.shape(value.type)
    fields: list[Field] = []
    if shape and shape.core is not ROW and not shape.core.parameters:
        fields = [field for field in shape.fields if not field.derive and not field.inherited]
    is_entry = bool(shape and shape.plural)
    is_own_name = RESULT not in effects.let_names

    def parts(result: Node) -> dict[str, Node]:
        return {f.attribute: Member(plain(f.type), result, f.attribute) for f in fields}

    def unhidden_parts(result: Node) -> dict[str, Node]:
        return {name: part for name, part in parts(result).items() if name not in scope}

    def with_field(result: Node, name: str, part: Node) -> dict[str, Node]:
        copy = Changed(result.type, result, (name,), (part,), is_entry)
        return {RESULT: copy} if is_own_name else {}

    spellings = frozenset({RESULT} if is_own_name else ())
    whole = Step(RESULT, spellings, value, more_names=unhidden_parts)
    steps = [Step(f.attribute, effects.field_names(f.attribute), value, f) for f in fields]
    effects.finish([name for step in (whole, *steps) for name in sorted(step.spellings)])
    if not any(map(effects.on, steps)):
        return read(effects.affected(whole, scope)) if effects.on(whole) else value

    mapping = value if is_mapping and isinstance(value, Record) else None
    typed = dict(zip(mapping.attributes, mapping.values, strict=True)) if mapping else {}
    result = value
    if not mapping or effects.on(whole, "reroll"):
        result = read(effects.bind(RESULT, effects.rerolled(whole, value, value.type, scope)))
    first = typed if result is value else parts(result)
    held = {
        f.attribute: effects.bind(f.attribute, first[f.attribute], plain(f.type)) for f in fields
    }
    changed: list[str] = []

    def joined() -> Node:
        if mapping:
            return replace(mapping, values=tuple(map(read, held.values())))
        values = tuple(read(held[name]) for name in changed)
        return Changed(result.type, result, tuple(changed), values, is_entry) if changed else result

    for step in filter(effects.on, steps):
        so_far, before = effects.bind(RESULT, joined()), read(held[step.name])
        more_names = partial(with_field, read(so_far), step.name)
        step = replace(step, value=typed.get(step.name, before), more_names=more_names)
        names = {**held, **scope}
        kept = effects.rerolled(step, before, before.type, names)
        held[step.name] = effects.bind(step.name, effects.changed(step, kept, before.type, names))
        changed.append(step.name)
    return effects.changed(whole, joined(), value.type, scope)
