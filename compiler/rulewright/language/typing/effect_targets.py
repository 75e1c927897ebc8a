"""Reports the effects that name a moment or a step that no rule has, or that can never apply."""

from collections.abc import Iterator, Sequence

from rulewright.diagnostics import Diagnostic, did_you_mean
from rulewright.language.typing.effects import spelling_of
from rulewright.language.typing.world import World
from rulewright.model.names import identifier
from rulewright.model.rules import EffectSource, RuleSource
from rulewright.runtime.wording import listed


def missed_targets(world: World, rules: Sequence[RuleSource]) -> Iterator[Diagnostic]:
    """Call it once every rule has been checked."""
    if world.vocabulary.incomplete or world.vocabulary.broken_rules:
        return
    naming: dict[str, list[str]] = {}
    for rule in rules:
        for name, _ in rule.moments:
            naming.setdefault(identifier(name), []).append(rule.id)
    for effect in world.vocabulary.effects:
        if (ids := naming.get(identifier(effect.when))) is None:
            hint = did_you_mean(effect.when, naming) or "name it under moments in a rule"
            message = f'no rule has the moment "{effect.when}"'
            yield Diagnostic("unknown-moment", message, effect.when.span, hint)
        elif all(id in world.outlines for id in ids):
            yield from _missed_steps(world, effect, ids)


def _missed_steps(world: World, effect: EffectSource, ids: list[str]) -> Iterator[Diagnostic]:
    moment = identifier(effect.when)
    for step, _ in effect.changes:
        having = [world.outlines[id] for id in ids if spelling_of(step) in world.outlines[id].steps]
        owners = dict.fromkeys(title for outline in having for title in outline.owners[moment])
        if not having:
            rules = listed([f'"{id}"' for id in ids], ", ", " or ")
            steps = dict.fromkeys(name for id in ids for name in world.outlines[id].steps)
            message = f'there is no step "{step}" in the rule {rules}'
            yield Diagnostic("unknown-step", message, step.span, did_you_mean(step, steps))
        elif effect.owner not in owners:
            kind = world.vocabulary.shapes[effect.owner].name.replace("_", " ")
            message = f'this effect never applies, since no {kind} is in play when "{effect.when}"'
            holds = f"holds only {listed(list(owners), ', ', ' and ')}" if owners else "is empty"
            hint = f"that moment {holds}; add the {kind} to it in the rule, or use another moment"
            yield Diagnostic("unused-effect", message, effect.when.span, hint, "warning")
            return
