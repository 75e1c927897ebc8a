"""Checks expressions against a game, and works them out."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from fractions import Fraction
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from rulewright import limits
from rulewright.diagnostics import AlreadyReported, Diagnostic, Fault, Outcome, Snippet, Span
from rulewright.frozen import frozen
from rulewright.language.running.declarations import Declarations
from rulewright.language.running.guards import MeteredRandom
from rulewright.language.running.loader import RULE_FILE, CodeLoader, Module
from rulewright.language.syntax.parser import too_deep
from rulewright.language.syntax.places import Place
from rulewright.language.typing.deck_copies import Holds, Tracer, joined_lists
from rulewright.language.typing.relations import plain
from rulewright.language.typing.world import Vocabulary
from rulewright.model.declared import Formula, Program
from rulewright.model.names import identifier
from rulewright.model.program import Rule, Statistic, Variable
from rulewright.model.rules import CheckSource, RuleSource
from rulewright.model.shapes import Shape, is_standard
from rulewright.model.types import Field, Type
from rulewright.runtime.budget import Budget, TooLarge
from rulewright.runtime.odds import Odds
from rulewright.runtime.problems import FAILURES, cannot_evaluate
from rulewright.watchdog import OutOfTime, Watchdog

if TYPE_CHECKING:
    from rulewright.runtime.log import DiceSource, Log


T = TypeVar("T")
_TOO_MUCH = "this is not judged, since the file is too much work"
_NOTHING: Mapping[str, Any] = MappingProxyType({})


@frozen
class Rolled:
    value: object
    log: Log


class Blame(NamedTuple):
    """How to speak of an expression that has no value, without quoting it."""

    name: str
    """Such as `the check "limit"`."""
    span: Span | None
    """The entry or record. The fault is put there if the reader did not write the expression."""
    is_for_player: bool = False


class _NoValue(Fault):
    def __init__(self, diagnostic: Diagnostic, error: Exception) -> None:
        super().__init__(diagnostic)
        self.error = error


@dataclass
class _SharedCode:
    """What expressions of the same text and scope share."""

    formula: Formula
    functions: dict[Module, Callable[..., Any]] = field(default_factory=dict)
    is_refused: bool = False

    def __post_init__(self) -> None:
        self.needed = [v for v in self.formula.variables if v in self.formula.body.reads]
        self.names = {variable.name for variable in self.needed}


class Evaluator:
    def __init__(
        self,
        vocabulary: Vocabulary,
        rules: Sequence[RuleSource] = (),
        checks: Sequence[CheckSource] = (),
    ) -> None:
        self.vocabulary = vocabulary
        self.declarations = Declarations(vocabulary, rules, checks)
        self.loader = CodeLoader(self.declarations, self.rule)
        self.watchdog = Watchdog(limits.EVALUATION_SECONDS)
        self._formulas: dict[Hashable, Formula] = {}
        self._compiled: dict[Formula, _SharedCode] = {}
        self.steps_left: int | None = limits.GAME_STEPS
        """For the whole game. None once it has been reported that they ran out."""

    def compile(
        self,
        source: Snippet,
        scope: Mapping[str, Type] = _NOTHING,
        expect: Type | None = None,
        *,
        dice: bool = False,
    ) -> Expression:
        """Raises Fault. Without `dice`, the expression must have a fixed value."""
        key = (source.strip(), *scope.items(), expect, dice)
        if key not in self._formulas:
            variables = [Variable(identifier(name), plain(type_)) for name, type_ in scope.items()]
            self._formulas[key] = self.declarations.formula(source, variables, expect, dice)
        return self.expression(source, self._formulas[key])

    def expression(self, source: Snippet, formula: Formula) -> Expression:
        if formula not in self._compiled:
            self._compiled[formula] = _SharedCode(formula)
        return Expression(self, source, self._compiled[formula])

    def derived(self, shape: Shape, field: Field) -> Expression:
        """A fault in the expression is reported by `program`; here it is quiet."""
        assert field.derive is not None
        formula = self.declarations.derived(shape, field, Place.whole(field.derive))
        return self.expression(field.derive, formula)

    def card_lists(self, cards: Expression) -> list[tuple[Expression, Holds]]:
        """The lists that an expression joins, each with whether it holds a deck's copies."""
        tracer = Tracer(self.declarations, Place.whole(cards.source))
        return [
            (self.expression(cards.source, cards.formula.part(node)), tracer.holds(node, {}))
            for node in joined_lists(cards.formula.body)
        ]

    def rule(self, name: str) -> Rule:
        if name in self.declarations.field_rules:
            return self.declarations.field_rules[name]
        return self.declarations.rule(name, Place.whole(Snippet.whole("rule", name)))

    def program(self) -> Outcome[Program]:
        """The rules, checks and derived fields that are sound, and the faults of the others."""
        return self.declarations.program

    def renew(self) -> None:
        """Starts a new allowance of work, for a question asked after the game was loaded."""
        self.steps_left = limits.GAME_STEPS
        for compiled in self._compiled.values():
            compiled.is_refused = False


@frozen(slots=True)
class Expression:
    _evaluator: Evaluator
    source: Snippet
    _compiled: _SharedCode

    @property
    def formula(self) -> Formula:
        return self._compiled.formula

    @property
    def type(self) -> Type:
        return self.formula.body.type

    @property
    def rolls(self) -> bool:
        return self.formula.body.rolls

    @property
    def is_chance(self) -> bool:
        return isinstance(body := self.formula.body, Statistic) and body.function == "chance"

    def value(
        self, bindings: Mapping[str, object] = _NOTHING, about: str = "", blame: Blame | None = None
    ) -> object:
        """Raises Fault. `about` names the entry that the value is wanted for."""
        return self._run(lambda: self._call(bindings, ".rules"), about, blame)

    def odds(
        self, bindings: Mapping[str, object] = _NOTHING, about: str = ""
    ) -> dict[object, Fraction]:
        def chances() -> dict[object, Fraction]:
            odds: Odds[object] = self._call(bindings, ".odds")
            return odds.chances()

        return self._run(chances, about)

    def roll(self, source: DiceSource, bindings: Mapping[str, object] = _NOTHING) -> Rolled:
        from rulewright.runtime.log import Log

        log = Log(MeteredRandom(source) if isinstance(source, Random) else source)
        return Rolled(self._run(lambda: self._call(bindings, ".logged", log), ""), log)

    def _call(self, bindings: Mapping[str, object], module: Module, *log: Log) -> Any:
        compiled = self._compiled
        if module not in compiled.functions:
            link, body = self._evaluator.loader.function, compiled.formula.body
            compiled.functions[module] = link(compiled.needed, body, module)
        if not compiled.names <= bindings.keys():
            bindings = {identifier(name): value for name, value in bindings.items()}
        return compiled.functions[module](*log, *[bindings[v.name] for v in compiled.needed])

    def _run(self, work: Callable[[], T], about: str, blame: Blame | None = None) -> T:
        evaluator = self._evaluator
        if evaluator.steps_left is None or self._compiled.is_refused:
            if blame and blame.span and blame.is_for_player:
                # Each list gets a verdict of its own, and one that was not judged is not legal.
                raise Fault.at(blame.span, "limit", _TOO_MUCH)
            raise AlreadyReported
        if evaluator.steps_left < 0:
            evaluator.steps_left = None
            message = "this game's expressions are too much work in all"
            hint = (
                "the work ran out here; look for odds or loops that are repeated for many entries"
            )
            if blame and blame.span and blame.is_for_player:
                raise Fault.at(blame.span, "limit", _TOO_MUCH)
            raise Place.whole(self.source).fault("limit", message, hint)
        budget = Budget(limits.EVALUATION_STEPS)
        try:
            with evaluator.watchdog, budget:
                return work()
        except OutOfTime:
            evaluator.steps_left = None
            raise self._fault(TooLarge(), about, blame) from None
        except (RecursionError, SyntaxError, MemoryError):
            raise too_deep(Place.whole(self.source)) from None
        except FAILURES as error:
            raise self._fault(error, about, blame) from None
        except _NoValue as inner:
            # It comes from a derived field of a record or a copy that this expression made.
            if blame and blame.span and (blame.is_for_player or is_standard(self.source.span)):
                raise self._fault(inner.error, about, blame) from None
            raise
        finally:
            if evaluator.steps_left is not None:
                evaluator.steps_left -= limits.EVALUATION_STEPS - budget.left

    @contextmanager
    def blamed(self, about: str, blame: Blame) -> Iterator[None]:
        """For work that finds the values which the expression is given."""
        try:
            yield
        except FAILURES as error:
            raise self._fault(error, about, blame) from None

    def _fault(self, error: Exception, about: str, blame: Blame | None) -> Fault:
        place = Place.whole(self.source)
        problem = cannot_evaluate(blame.name if blame else place.brief, about, error)
        # One refusal stands for the other entries, which would each take as long to refuse.
        self._compiled.is_refused = problem.check == "limit"
        (found,) = place.fault(problem.check, problem.message, _hint(error)).diagnostics
        if blame and blame.span and blame.is_for_player:
            found = replace(found, span=blame.span, hint=None)
        elif blame and blame.span and is_standard(self.source.span):
            found = replace(found, span=blame.span)
        return _NoValue(found, error)


def _hint(error: Exception) -> str | None:
    import traceback

    from rulewright.language.odds.refusals import advice

    files = [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]
    rules = [file.removeprefix(RULE_FILE) for file in files if file.startswith(RULE_FILE)]
    hints = [f"this happens inside {rules[-1]}"] if rules else []
    if change := advice(error):
        hints.append(change)
    return "; ".join(hints) or None
