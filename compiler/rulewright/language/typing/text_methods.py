"""The methods of text: what each takes, and what it gives."""

from collections.abc import Callable
from functools import partial

from rulewright.language.typing.relations import BOOL, STR
from rulewright.language.typing.terms import Term
from rulewright.model.program import Call, Function, Node
from rulewright.model.types import ListOf, Type


def _alone(type_: Type, function: Function, text: Term) -> Node:
    return Call(type_, function, (text.node,))


def _affixed(function: Function, text: Term, part: Term) -> Node:
    return Call(BOOL, function, (text.node, part.to(STR)))


def _split(text: Term, separator: Term | None = None) -> Node:
    if separator and separator.literal == "":
        hint = f"for each letter, write list({text.place.brief})"
        raise separator.place.fault("wrong-arguments", "cannot split at empty text", hint)
    return Call(ListOf(STR), "split", (text.node, *([separator.to(STR)] if separator else [])))


def _replace(text: Term, old: Term, new: Term) -> Node:
    return Call(STR, "replace", (text.node, old.to(STR), new.to(STR)))


TEXT_METHODS: dict[str, Callable[..., Node]] = {
    "lower": partial(_alone, STR, "lower"),
    "upper": partial(_alone, STR, "upper"),
    "capitalize": partial(_alone, STR, "capitalize"),
    "strip": partial(_alone, STR, "strip"),
    "isdigit": partial(_alone, BOOL, "isdigit"),
    "startswith": partial(_affixed, "startswith"),
    "endswith": partial(_affixed, "endswith"),
    "split": _split,
    "replace": _replace,
}
