"""Runs a game's examples and checks."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from rulewright.checks.must_fail import unexpected
from rulewright.diagnostics import Diagnostic, Fault, Snippet, Span, shortened
from rulewright.frozen import frozen
from rulewright.language import Blame, Evaluator, Expression, show
from rulewright.language.syntax.places import Place
from rulewright.linking.game import Linked
from rulewright.model.declared import Check, CheckStep, Formula
from rulewright.model.holders import holder_titles
from rulewright.model.program import Call, Comparison, Constant, Logic, Node
from rulewright.model.shapes import is_standard
from rulewright.runtime.entries import Entry
from rulewright.runtime.holders import Held

_LONGEST_SIDE = 200


def judge(linked: Linked) -> list[Diagnostic]:
    game, evaluator = linked.game, linked.evaluator
    found: list[Diagnostic] = []
    for rule_id, source, formula in game.program.examples:
        found += _example(evaluator, evaluator.expression(source, formula), rule_id)
    for check in game.program.checks:
        if check.subject is None:
            found += _Trial(evaluator, check, "", check.source.span).problems({})
    judge = _EntryJudge(linked, is_for_player=False)
    for entry, typed in linked.linker.typed.items():
        problems = list(judge.problems(entry))
        found += unexpected(linked, typed, problems) if typed.must_fail else problems
    return found


def judge_entries(linked: Linked, entries: list[Entry]) -> list[Diagnostic]:
    """Only the checks that run for each of a player's entries, and for their records."""
    judge = _EntryJudge(linked, is_for_player=True)
    return [found for entry in entries for found in judge.problems(entry)]


def held_problems(linked: Linked, checks: list[Check], held: Held, span: Span) -> list[Diagnostic]:
    """What these checks find in a record that was typed nowhere."""
    return [
        found
        for check in checks
        if (bindings := _bindings(check, held)) is not None
        for found in _Trial(linked.evaluator, check, "", span).problems(bindings)
    ]


class _EntryJudge:
    def __init__(self, linked: Linked, *, is_for_player: bool) -> None:
        self.linker = linked.linker
        self.is_for_player = is_for_player
        self.checks: dict[str, list[Check]] = {}
        for check in linked.game.program.checks:
            if check.source.each:
                self.checks.setdefault(check.source.each, []).append(check)
        self.fields = self.linker.holders.leading_to(self.checks)

    def problems(self, entry: Entry) -> Iterator[Diagnostic]:
        title = type(entry).__name__
        if title not in self.checks and title not in self.fields:
            return
        whole = Held(entry)
        yield from self._of_each(whole, is_alone=False)
        for field in self.fields.get(title, ()):
            for record in self.linker.remains_of(entry, field.attribute):
                yield from self._of_each(Held(record, outer=whole), is_alone=True)

    def _of_each(self, first: Held, *, is_alone: bool) -> Iterator[Diagnostic]:
        """`is_alone` leaves out the checks that look around a record, whose list is broken."""
        linker = self.linker
        about = linker.about(first.value)
        for held in first.within(self._values):
            span = linker.span_of(held.value)
            for check in self.checks.get(type(held.value).__name__, ()):
                if is_alone and check.around:
                    continue
                if (bindings := _bindings(check, held)) is not None:
                    trial = _Trial(linker.evaluator, check, about, span, self.is_for_player)
                    yield from trial.problems(bindings)

    def _values(self, holder: object) -> Iterator[tuple[str, object]]:
        for field in self.fields.get(type(holder).__name__, ()):
            with suppress(Fault):
                yield field.key, getattr(holder, field.attribute)


def _bindings(check: Check, held: Held) -> dict[str, object] | None:
    """None if the check is not for this record, which lacks a holder that it names."""
    assert check.subject
    needs = map(holder_titles, check.around)
    if (values := held.arguments(needs, check.source.within)) is None:
        return None
    return {
        one.name: value for one, value in zip((check.subject, *check.around), values, strict=True)
    }


@frozen
class _Trial:
    """One check on one entry or record."""

    evaluator: Evaluator
    check: Check
    about: str
    span: Span
    is_for_player: bool = False

    def problems(self, bindings: dict[str, object]) -> list[Diagnostic]:
        found = []
        try:
            for each in self._rounds(self.check.steps, bindings):
                if not self._value(self.check.source.require, self.check.require, each):
                    found.append(self._problem(each))
        except Fault as fault:
            found += fault.diagnostics
        return found

    def _value(self, source: Snippet, formula: Formula, bindings: Mapping[str, object]) -> Any:
        blame = Blame(f'the check "{self.check.source.id}"', self.span, self.is_for_player)
        return self.evaluator.expression(source, formula).value(bindings, self.about, blame)

    def _rounds(
        self, steps: Sequence[CheckStep], bindings: dict[str, object]
    ) -> Iterator[dict[str, object]]:
        if not steps:
            yield bindings
            return
        step = steps[0]
        value = self._value(step.source, step.formula, bindings)
        for item in value if step.is_loop else (value,):
            yield from self._rounds(steps[1:], bindings | {step.variable.name: item})

    def _problem(self, bindings: Mapping[str, object]) -> Diagnostic:
        source, locale = self.check.source, self.evaluator.vocabulary.locale
        message = "".join(
            piece if isinstance(piece, str) else locale.show(self._value(*piece, bindings))
            for piece in self.check.message
        )
        hint = None
        # The expression helps only someone who may have written it.
        if not (self.is_for_player or is_standard(source.span)):
            require = self.evaluator.expression(source.require, self.check.require)
            hint = f'the check "{source.id}" requires {_one_line(source.require)}'
            if sides := _sides(self.evaluator, require, bindings):
                hint += f"; {sides}"
        return Diagnostic(source.id, message, self.span, hint, source.severity)


def _example(evaluator: Evaluator, example: Expression, rule_id: str) -> tuple[Diagnostic, ...]:
    try:
        if example.value():
            return ()
        message = f'this example of the rule "{rule_id}" is false'
        sides = _sides(evaluator, example, {})
        return Place.whole(example.source).fault("false-example", message, sides).diagnostics
    except Fault as fault:
        return fault.diagnostics


def _one_line(source: Snippet) -> str:
    return shortened(" ".join(source.split()), _LONGEST_SIDE)


def _sides(evaluator: Evaluator, false: Expression, bindings: Mapping[str, object]) -> str | None:
    """What each side comes to, in the first comparison that is false."""

    def value(part: Node) -> object:
        return evaluator.expression(false.source, false.formula.part(part)).value(bindings)

    node = false.formula.body
    while isinstance(node, Logic):
        node = node.left if node.symbol == "and" and not value(node.left) else node.right
    if not isinstance(node, Comparison):
        return None
    sides, last = [], node.operands[-1]
    is_of_keywords = isinstance(last, Call) and last.function == "matches"
    operands = last.parts if is_of_keywords else node.operands
    for operand, text in zip(operands, node.texts, strict=True):
        try:
            shown = _shown(value(operand))
        except Fault:
            # A chain stops at its first false link, and what follows may have no value.
            break
        if not isinstance(operand, Constant) and shown != text:
            sides.append(f"{text} is {shown}")
    return " and ".join(sides) or None


def _shown(value: object) -> str:
    if isinstance(value, tuple):
        return shortened(f"[{', '.join(map(_shown, value))}]", _LONGEST_SIDE)
    if isinstance(value, bool) or value is None:
        return str(value)
    return shortened(f'"{value}"' if isinstance(value, str) else show(value), _LONGEST_SIDE)
