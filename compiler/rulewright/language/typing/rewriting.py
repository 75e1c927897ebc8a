"""Small changes to a typed tree."""

from collections.abc import Iterator

from rulewright.model.program import (
    Node,
    Read,
    Target,
    Variable,
)


def variables_in(target: Target) -> Iterator[Variable]:
    if isinstance(target, Variable):
        yield target
    else:
        for inner in target:
            yield from variables_in(inner)


def substituted(node: Node, variable: Variable, value: Node) -> Node:
    if variable not in node.reads:
        return node
    if isinstance(node, Read):
        return value
    return node.with_parts(lambda part: substituted(part, variable, value))
