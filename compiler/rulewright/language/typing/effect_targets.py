"""Reports the effects that name a moment or a step that no rule has, or that can never apply."""

from collections.abc import Iterator, Sequence

from rulewright.diagnostics import Diagnostic, did_you_mean
from rulewright.language.typing.effect_ambiguity import spelling_of
from rulewright.language.typing.world import World
from rulewright.model.names import identifier
from rulewright.model.rules import EffectSource, RuleSource
from rulewright.runtime.wording import listed


def missed_targets(world: World, rules: Sequence[RuleSource]) -> Iterator[Diagnostic]:
    """Call it once every rule has been checked."""
    if world.vocabulary.incomplete or world.vocabulary.broken_rules:
        return
    naming: dict[str, list[RuleSource]] = {}
    for rule in rules:
        for name, _ in rule.moments:
            naming.setdefault(identifier(name), []).append(rule)
    for effect in world.vocabulary.effects:
        if (found := naming.get(identifier(effect.when))) is None:
            hint = did_you_mean(effect.when, naming) or "name it under moments in a rule"
            message = f'no rule has the moment "{effect.when}"'
            yield Diagnostic("unknown-moment", message, effect.when.span, hint)
        elif all(rule.id in world.outlines for rule in found):
            yield from _missed_steps(world, effect, found)


def _missed_steps(
    world: World, effect: EffectSource, rules: list[RuleSource]
) -> Iterator[Diagnostic]:
    moment, ids = identifier(effect.when), [rule.id for rule in rules]
    for step, _ in effect.changes:
        having = [world.outlines[id] for id in ids if spelling_of(step) in world.outlines[id].steps]
        owners = dict.fromkeys(title for outline in having for title in outline.owners[moment])
        if not having:
            names = listed([f'"{id}"' for id in ids], ", ", " or ")
            steps = dict.fromkeys(name for id in ids for name in world.outlines[id].steps)
            message = f'there is no step "{step}" in the rule {names}'
            hint = did_you_mean(step, steps)
            if any(identifier(step) == identifier(one.name) for r in rules for one in r.inputs):
                hint = f"an input cannot be changed; make it a step, with {step}: {step} under let"
            yield Diagnostic("unknown-step", message, step.span, hint)
        elif effect.owner not in owners:
            kind = world.vocabulary.shapes[effect.owner].name.replace("_", " ")
            message = f'this effect never applies, since no {kind} is in play when "{effect.when}"'
            holds = f"holds only {listed(list(owners), ', ', ' and ')}" if owners else "is empty"
            hint = f"that moment {holds}; add the {kind} to it in the rule, or use another moment"
            yield Diagnostic("unused-effect", message, effect.when.span, hint, "warning")
            return
