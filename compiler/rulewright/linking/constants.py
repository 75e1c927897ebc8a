"""The `constants` of game.yaml, each read as the sort of value that it looks like."""

from typing import Any

from rulewright.diagnostics import Diagnostic, Fault
from rulewright.kinds import scalars
from rulewright.kinds.typed import TypedRecord
from rulewright.kinds.untyped import alike
from rulewright.model.names import identifier, snake_case
from rulewright.regex import regex
from rulewright.source.nodes import Scalar

_DICE = regex(r"[-+−–]?\d*[dD][\d%][-+−–\ddD%*x× ]*")
_CODE = regex(r"0\d+")
_NAME_OF_DIE = regex(r"[dD]\d+")


def read_constants(
    settings: TypedRecord, taken: dict[str, str], faults: list[Diagnostic]
) -> dict[str, object]:
    """None stands for one that has a fault. `taken` says what each other name already means."""
    if "constants" in settings.broken:
        node = settings.node.get("constants")
        return dict.fromkeys(node if isinstance(node, dict) else ())
    constants: dict[str, object] = {}
    declared: dict[Scalar, Any] = settings.values.get("constants", {})
    for name, typed in declared.items():
        try:
            _check_name(name, taken)
            constants[str(name)] = None
            values = _values(typed if isinstance(typed, list) else [typed])
            constants[str(name)] = values if isinstance(typed, list) else values[0]
        except Fault as fault:
            faults += fault.diagnostics
    return constants


def _check_name(name: Scalar, taken: dict[str, str]) -> None:
    if identifier(name) != name:
        hint = f"write {identifier(snake_case(name))}"
        raise Fault.at(name.span, "bad-name", f'an expression could not name "{name}"', hint)
    if meaning := "a die" if _NAME_OF_DIE.fullmatch(name) else taken.get(name):
        message = f'in an expression, "{name}" is already {meaning}'
        raise Fault.at(name.span, "bad-name", message, "give this constant another name")


def _values(typed: list[Scalar]) -> tuple[object, ...]:
    """All are of one sort. Quotes make a value text, and so does a leading zero."""
    if not typed or any(one.quoted or _CODE.fullmatch(one) for one in typed):
        return tuple(str(scalars.text(one, "")) for one in typed)
    if all(one.lower() in ("yes", "no", "true", "false") for one in typed):
        return tuple(scalars.boolean(one, "") for one in typed)
    rolls = [one for one in typed if _DICE.fullmatch(one)]
    if rolls and all(one in rolls or one.isdecimal() for one in typed):
        return tuple(scalars.dice(one, "") for one in typed)
    return tuple(alike(list(typed), "numbers"))
