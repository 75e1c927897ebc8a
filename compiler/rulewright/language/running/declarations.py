"""A game's rules, checks and derived fields, each checked once, when it is first needed."""

from collections.abc import Callable, Collection, Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import TypeVar, cast

from rulewright import limits
from rulewright.diagnostics import AlreadyReported, Diagnostic, Fault, Outcome, Snippet, has_errors
from rulewright.language.syntax.parser import too_deep
from rulewright.language.syntax.places import Place
from rulewright.language.typing import rule_fields
from rulewright.language.typing.checker import Checker
from rulewright.language.typing.checks import checked_check, schema_checks
from rulewright.language.typing.effect_targets import missed_targets
from rulewright.language.typing.relations import (
    BOOL,
    NOTHING,
    TUPLE,
    plain,
)
from rulewright.language.typing.subjects import subject_name, surroundings
from rulewright.language.typing.world import Signature, Vocabulary, World
from rulewright.model.declared import Check, Derived, Formula, Program
from rulewright.model.names import identifier, variable_name
from rulewright.model.program import Node, Rule, Variable
from rulewright.model.rules import CheckSource, RuleFieldSource, RuleSource
from rulewright.model.shapes import Shape, is_standard
from rulewright.model.types import Field, Named, Type, inner_types

T = TypeVar("T")


class Declarations(World):
    def __init__(
        self, vocabulary: Vocabulary, rules: Sequence[RuleSource], checks: Sequence[CheckSource]
    ) -> None:
        super().__init__(vocabulary)
        self._rules = rules
        self._checks = checks
        self._settled: dict[Hashable, object] = {}
        self._underway: dict[Hashable, str] = {}
        self._diagnostics: list[Diagnostic] = []
        self.field_rules: dict[str, Rule] = {}
        """The rules made so far from `x-rule` fields and their expressions, by name."""

    @cached_property
    def _sources(self) -> dict[str, RuleSource]:
        return {identifier(source.id): source for source in reversed(self._rules)}

    @cached_property
    def rule_names(self) -> Collection[str]:
        broken = sorted(self.vocabulary.broken_rules)
        return dict.fromkeys(identifier(id) for id in (*(r.id for r in self._rules), *broken))

    @cached_property
    def _rules_by_result(self) -> dict[str, str]:
        taken = set(self.vocabulary.shapes)
        found = {}
        for name in self.rule_names:
            source = self._sources.get(name)
            if source is None or isinstance(source.result, tuple):
                from rulewright.language.typing.rules import result_title

                found[title := result_title(source.id if source else name, taken)] = name
                taken.add(title)
        return found

    @cached_property
    def _result_titles(self) -> dict[str, str]:
        return {name: title for title, name in self._rules_by_result.items()}

    def _once(self, key: Hashable, name: str, place: Place, work: Callable[[], T]) -> T:
        """Faults are kept for `program`; whatever depends on faulty work fails quietly."""
        if key in self._underway:
            circle = list(self._underway.values())[list(self._underway).index(key) :]
            hint = "to apply a rule again and again, use repeat(rule, state, times)"
            if len(circle) > 1:
                hint = " uses ".join([*circle, name])
            raise place.fault("recursion", f"{name} is worked out from itself", hint)
        if key not in self._settled:
            if len(self._underway) > limits.RULE_DEPTH:
                message = f"rules may call one another {limits.RULE_DEPTH} deep at most"
                raise place.fault("limit", message)
            self._underway[key] = name
            try:
                self._settled[key] = work()
            except Fault as fault:
                self._settled[key] = None
                self._diagnostics += fault.diagnostics
            finally:
                del self._underway[key]
        if self._settled[key] is None:
            raise AlreadyReported
        return cast(T, self._settled[key])

    def rule(self, name: str, place: Place) -> Rule:
        if name not in self._sources:
            raise AlreadyReported
        source, title = self._sources[name], self._result_titles.get(name, "")
        return self._once(name, name, place, lambda: _runnable_rule(self, source, title))

    def titled(self, title: str, place: Place) -> Shape | None:
        if is_standard(place.source.span):
            # A game may have given its own title to the standard schema, or to one that extends it.
            name = variable_name(title)
            shapes = self.vocabulary.shapes.values()
            if found := next((shape for shape in shapes if shape.standard == name), None):
                return found
        if title in self._rules_by_result and title not in self.results:
            return self.rule(self._rules_by_result[title], place).record
        return self.shape(Named(title))

    def derived(self, shape: Shape, field: Field, place: Place) -> Formula:
        def work() -> Formula:
            assert field.derive is not None
            subject = Variable(subject_name(shape, field.derive), Named(shape.title))
            around = surroundings(self, shape, [field.derive])
            wanted = None if field.inferred else field.type
            formula = self.formula(field.derive, [*around, subject], wanted)
            for inner in inner_types(formula.body.type) if field.inferred else ():
                if inner == NOTHING or (isinstance(inner, Named) and inner.title == TUPLE):
                    message = f"{field.key} cannot hold tuples, or a list that is always empty"
                    raise Place.whole(field.derive).fault("wrong-type", message)
            read = (one for one in around if one in formula.body.reads)
            return replace(formula, variables=(subject, *read))

        name = f"{shape.name}.{field.key}"
        return self._once((shape.title, field.attribute), name, place, work)

    def field_signature(self, field: RuleFieldSource, place: Place) -> Signature:
        work = partial(rule_fields.checked_signature, self, field)
        return self._once((field, Signature), f"the inputs of {field.name}", place, work)

    def field_rule(self, field: RuleFieldSource, place: Place) -> Rule:
        work = partial(rule_fields.field_rule, self, field, place)
        name = f"{self.vocabulary.shapes[field.owner].name}.{field.name}"
        rule = self._once(field, name, place, work)
        return self.field_rules.setdefault(rule.name, rule)

    def field_expression(self, field: RuleFieldSource, key: str, place: Place) -> Rule:
        work = partial(rule_fields.expression_rule, self, field, key, place)
        rule = self._once((field, key), key, place, work)
        return self.field_rules.setdefault(rule.name, rule)

    def formula(
        self,
        source: Snippet,
        variables: Sequence[Variable],
        wanted: Type | None = None,
        dice: bool = False,
        present: frozenset[Node] = frozenset(),
    ) -> Formula:
        checker = Checker(self, source, {v.name: v for v in variables}, present=present)
        try:
            term = checker.whole(wanted and plain(wanted))
        except RecursionError:
            raise too_deep(Place.whole(source)) from None
        if term.node.rolls and not dice:
            place = checker.findings.rolls[0]
            message = f"{place.brief} rolls dice, but a fixed value is needed here"
            raise place.fault("needs-fixed-value", message, "ask for its chance() or its mean()")
        body = term.to(plain(wanted)) if wanted else term.node
        return Formula(tuple(variables), body, uses_odds=bool(checker.findings.odds))

    def _check(self, source: CheckSource | Fault) -> Check:
        if isinstance(source, Fault):
            raise source
        return checked_check(self, source, self.formula)

    def _attempt(self, work: Callable[..., T], *arguments: object) -> T | None:
        try:
            return work(*arguments)
        except Fault as fault:
            self._diagnostics += fault.diagnostics
            return None

    def _declared_rule(self, source: RuleSource) -> Rule:
        name = identifier(source.id)
        if self._sources[name] is not source:
            message = f'the rules "{self._sources[name].id}" and "{source.id}" are both "{name}"'
            raise Fault.at(source.span, "duplicate-id", message, "rename one of them")
        return self.rule(name, Place.whole(Snippet.of(source.id, source.span)))

    def _declared_field(self, shape: Shape, field: Field) -> Derived:
        assert field.derive is not None
        return Derived(shape, field, self.derived(shape, field, Place.whole(field.derive)))

    def _agreed_or_unknown(self, kind: Shape) -> tuple[Type, ...]:
        try:
            return self.held_types(Named(kind.title))
        except Fault:
            # The fault is in one of the kind's entries, and is reported with it.
            return (NOTHING,) * kind.core.parameters

    @cached_property
    def program(self) -> Outcome[Program]:
        rules = [self._attempt(self._declared_rule, source) for source in self._rules]
        fields = {
            field: rule
            for field in self.vocabulary.rule_fields
            if (rule := self._attempt(self.field_rule, field, Place.whole(field.result)))
        }
        missed = list(missed_targets(self, self._rules))
        self._diagnostics += (*missed, *dict.fromkeys(self.warnings))
        checks = [
            self._attempt(self._check, source) for source in (*self._checks, *schema_checks(self))
        ]
        derived = [
            self._attempt(self._declared_field, shape, field)
            for shape in self.vocabulary.shapes.values()
            for field in shape.fields
            if field.derive is not None
        ]
        examples = tuple(
            (source.id, example, formula)
            for source in self._rules
            for example in source.examples
            if (formula := self._attempt(self.formula, example, (), BOOL))
        )
        if has_errors(missed):
            # An example may well be false only because that effect did not apply.
            examples = ()
        agreed = {
            kind.title: self._agreed_or_unknown(kind)
            for kind in self.kinds.values()
            if kind.core.parameters
        }
        sound = (_sound(rules), _sound(checks), _sound(derived))
        indexes = tuple(self.indexes.values())
        program = Program(*sound, examples, dict(self.results), agreed, indexes, fields)
        return Outcome(program, tuple(self._diagnostics))


def _sound(attempts: Sequence[T | None]) -> tuple[T, ...]:
    return tuple(found for found in attempts if found is not None)


def _runnable_rule(world: World, source: RuleSource, title: str) -> Rule:
    from rulewright.language.odds.planning import is_too_deep
    from rulewright.language.typing.rules import checked_rule

    with suppress(RecursionError):
        if not is_too_deep(rule := checked_rule(world, source, title)):
            return rule
    message = f'the rule "{source.id}" has too many steps that build on one another'
    raise Fault.at(source.span, "limit", message, "split it into several rules")
