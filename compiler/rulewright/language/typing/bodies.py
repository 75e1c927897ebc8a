"""What the bodies of rules, effects and `x-rule` fields have in common."""

from collections.abc import Iterable, Sequence

from rulewright import limits
from rulewright.diagnostics import Fault
from rulewright.language.typing.checker import Checker
from rulewright.language.typing.relations import BOOL, NOTHING, STR, without_none
from rulewright.language.typing.terms import ABSENT, Term
from rulewright.model.program import Call, Choice, Comparison, Constant, Let, Node, Variable
from rulewright.model.rules import RuleSource
from rulewright.model.types import Type


def body_term(checker: Checker, wanted: Type | None = None) -> Term:
    """An expression that may roll, but may not ask for odds."""
    term = checker.whole(wanted)
    check_no_odds(checker)
    return term


def check_no_odds(checker: Checker) -> None:
    for place in checker.findings.odds:
        message = f"{place.brief} needs odds, which cannot be worked out inside a rule"
        hint = "use it in an example, a check, {{ }} or a derived field of a kind"
        raise place.fault("odds-in-rule", message, hint)


def with_steps(steps: Sequence[tuple[Variable, Node]], body: Node) -> Node:
    """A Let around the body for each step that is used."""
    for variable, value in reversed(steps):
        if variable in body.reads:
            body = Let(body.type, variable, value, body)
    return body


def depth_of(body: Node, source: RuleSource) -> int:
    depth = 1 + max((rule.depth for node in body.walk() for rule in node.called), default=0)
    if depth > limits.RULE_DEPTH:
        message = f"rules may call one another {limits.RULE_DEPTH} deep at most"
        raise Fault.at(source.span, "limit", message)
    return depth


def unused_name(wanted: str, taken: Iterable[str]) -> str:
    names = set(taken)
    while wanted in names:
        wanted += "_"
    return wanted


def if_present(value: Node, otherwise: Node) -> Choice:
    type_ = without_none(value.type)
    test = Comparison(BOOL, ("is not",), (value, ABSENT))
    return Choice(type_, test, Call(type_, "present", (value,)), otherwise)


def refusal(message: str) -> Node:
    return Call(NOTHING, "refuse", (Constant(STR, message),))
