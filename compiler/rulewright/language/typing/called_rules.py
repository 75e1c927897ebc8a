"""Follows an expression into the rules that it calls."""

from collections.abc import Iterator

from rulewright.model.program import Node, Repeat, Rule, RuleCall


def with_called_rules(body: Node) -> Iterator[Node]:
    """Every node of an expression, and of each rule that it calls, however indirectly."""
    waiting = [body]
    seen: set[Rule] = set()
    while waiting:
        for node in waiting.pop().walk():
            yield node
            if isinstance(node, RuleCall | Repeat) and node.rule not in seen:
                seen.add(node.rule)
                waiting.append(node.rule.body)
