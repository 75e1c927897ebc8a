"""Refuses an effect that could be read in two ways, with different results."""

from collections.abc import Collection

from rulewright.diagnostics import Snippet
from rulewright.language.syntax.places import Place
from rulewright.model.names import identifier
from rulewright.model.program import Member, Node, Read, Variable
from rulewright.model.rules import EffectSource


def spelling_of(step: str) -> str:
    return ".".join(identifier(part.strip()) for part in step.split("."))


def check_shared_test(effect: EffectSource, test: Node) -> None:
    """The `if` is worked out at each step, so it must come out the same at all of them."""
    assert effect.test is not None
    changed = {part for step, _ in effect.changes for part in spelling_of(step).split(".")}
    if len(effect.changes) > 1 and (test.rolls or _names_in(test) & changed):
        message = "an if that rolls, or reads a step that it changes, can serve only one step"
        hint = (
            "change the whole result at once, with set: {result: result.replace(...)}; or give "
            "the rule an earlier step such as saved: false, set that, and test it here"
        )
        raise Place.whole(effect.test).fault("wrong-arguments", message, hint)


def check_other_steps(
    effect: EffectSource, step: Snippet, expression: Snippet, value: Node, lets: Collection[str]
) -> None:
    """In `{back: harm, harm: 0}`, `harm` could be its value before or after the effect."""
    for other, _ in effect.changes:
        spelling = spelling_of(other)
        name = spelling.removeprefix("result.")
        # `result.harm` is the field, even where `harm` is a `let`.
        is_named = name in _names_in(value) and (spelling in lets or name not in lets)
        if other is not step and (is_named or (spelling not in lets and _reads_field(value, name))):
            message = f"this effect changes {other} too, so it is unclear which value is meant"
            hint = (
                "for the changed value, write two effects; for the old one, keep it in an earlier "
                "step of the rule, or use set: {result: result.replace(...)}"
            )
            raise Place.whole(expression).fault("wrong-arguments", message, hint)


def check_input_or_field(expression: Snippet | None, node: Node | None, both: set[str]) -> None:
    """`both` holds the names of inputs that the rule's result also has as fields."""
    if expression is None or node is None:
        return
    for name in sorted(_names_in(node) & both):
        message = f"{name} could be the input, or the field of the result"
        hint = f"write result.{name} for the field; for the input, give it another name"
        raise Place.whole(expression).fault("wrong-arguments", message, hint)


def _reads_field(value: Node, name: str) -> bool:
    """Whether it reads `result.name`, or the whole result."""
    match value:
        case Member(_, Read(_, Variable(name="result")), attribute):
            return attribute == name
        case Read(_, variable):
            return variable.name == "result"
    return any(_reads_field(part, name) for part in value.parts)


def _names_in(node: Node) -> set[str]:
    return {variable.name for variable in node.reads}
