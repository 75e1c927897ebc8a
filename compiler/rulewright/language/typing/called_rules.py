"""Follows an expression into the rules that it calls."""

from collections.abc import Iterator

from rulewright.model.program import Node, Rule


def with_called_rules(body: Node) -> Iterator[Node]:
    """Every node of an expression, and of each rule or effect that it calls, however indirectly."""
    waiting = [body]
    seen: set[Rule] = set()
    while waiting:
        for node in waiting.pop().walk():
            yield node
            waiting += (rule.body for rule in node.called if rule not in seen)
            seen.update(node.called)
