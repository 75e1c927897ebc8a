"""Writes Python that works out the odds of a planned tree."""

from collections.abc import Callable, Sequence
from typing import assert_never

from rulewright.language.odds.nodes import (
    Folded,
    Held,
    How,
    Kept,
    LookAlikes,
    PoolDice,
    Staged,
    Summed,
    Together,
    Unrolled,
    Unsigned,
    WithoutEffects,
    bound_within,
)
from rulewright.language.typing.relations import tuple_of
from rulewright.language.typing.rewriting import variables_in
from rulewright.language.values.names import Names
from rulewright.language.values.python_forms import roll_forms
from rulewright.language.values.python_text import Binding, Code, call_arguments, quoted
from rulewright.language.values.writer import ValueWriter
from rulewright.model.program import (
    Affected,
    Call,
    Choice,
    Dispatch,
    Let,
    Node,
    Repeat,
    Roll,
    RuleCall,
    Statistic,
    Target,
    Variable,
)
from rulewright.model.types import Type

INDENT = "    "
_LONGEST_LAMBDA = 70
_DEEPEST_CODE = 30
"""Python allows 200 brackets and 100 indents inside one another, and a level may take a few."""


class OddsWriter(ValueWriter):
    def __init__(self, names: Names) -> None:
        super().__init__(names)
        self._outermost: list[str] | None = None
        """The lines of the whole function, once its result is being written."""
        self._level = 0
        self._writing: Node | None = None

    def returning(self, body: Node, write: Callable[[Node], str] | None = None) -> None:
        self._outermost = self.lines
        super().returning(body, write)

    def code(self, node: Node) -> Code:
        return self._shallow(node, super().code, as_odds=False)

    def unlisted(self, node: Node) -> Code | None:
        if self._is_too_deep(node) and node is not self._writing:
            return None
        self._level += 1
        lazy = super().unlisted(node)
        self._level -= 1
        return lazy

    def _is_too_deep(self, node: Node) -> bool:
        if self._level <= _DEEPEST_CODE or node.depth <= 3 or self._outermost is None:
            return False
        # A list of odds has no type of its own, so it cannot be what a function gives.
        return node.rolls or not any(isinstance(n, Unrolled | PoolDice) for n in node.walk())

    def _shallow(self, node: Node, write: Callable[[Node], Code], *, as_odds: bool) -> Code:
        """A part that lies too deep becomes a function of its own, at the outermost level."""
        level, lines = self._level, self.lines
        if self._is_too_deep(node) and self._outermost is not None:
            self._level, self.lines = 0, self._outermost
            code = Code(self._apart(node, as_odds=as_odds))
        else:
            is_statement = isinstance(node, Let) and not (as_odds and node.value.rolls)
            if not (is_statement and self.is_strict):
                self._level += 1
            self._writing = node
            code = write(node)
        self._level, self.lines = level, lines
        return code

    def odds_annotation(self, type_: Type) -> str:
        return f"{self.names.helper('Odds')}[{self.annotation(type_)}]"

    def is_narrowed(self, node: Node) -> bool:
        # Planning may put a test and what follows from it in different functions.
        return False

    def odds_text(self, node: Node) -> str:
        return self.odds(node).text

    def odds(self, node: Node) -> Code:
        return self._shallow(node, self._odds, as_odds=True)

    def _odds(self, node: Node) -> Code:
        match node:
            case Staged(_, names, stages, result):
                for name, stage in zip(names, stages, strict=True):
                    text = self.odds_text(stage)
                    self.lines.append(
                        f"{self.name(name)}: {self.odds_annotation(name.type)} = {text}"
                    )
                return self.odds(result)
            case Held(_, stage):
                return Code(self.scope[stage])
            case Let(_, _, value, body) if not value.rolls and self.is_strict:
                self.assign(node)
                return self.odds(body)
            case _ if not node.rolls:
                return self.form("certain(v)", (node,))
            case Let():
                return self._bound(node)
            case Choice():
                return self.choice(node, self.odds)
            case Roll(_, kind, arguments):
                return self.form(roll_forms(kind).odds, arguments)
            case Kept(_, dice, variable, added, taken, face, worth):
                given = [self.sequence(dice)]
                given += [self.function([variable], some) for some in (added, taken) if some]
                given += [f"worth={self.function([face], worth)}"] if face and worth else []
                return Code(f"{self.names.helper('kept_total')}({', '.join(given)})")
            case Summed(_, count, variable, part):
                given = [self.odds_text(count), self.function([variable], part, as_odds=True)]
                return Code(f"{self.names.helper('summed')}({', '.join(given)})")
            case Together(_, rolled):
                each = ", ".join(map(self.odds_text, rolled))
                return Code(f"{self.names.helper('together')}({each})")
            case Folded():
                return self._fold(node)
            case RuleCall(_, rule, inputs, arguments):
                given = [*call_arguments(rule, inputs, map(self.value, arguments))]
                return Code(f"{self.names.odds_of(rule)}({', '.join(given)})")
            case Repeat():
                return self._rounds(node)
            case Dispatch(_, index, key, arguments):
                given = list(map(self.value, arguments))
                return Code(f"{self.names.odds_of(index)}[{self.value(key)}]({', '.join(given)})")
            case Affected(_, index):
                given = [self.names.odds_of(index), *map(self.value, node.parts)]
                return Code(f"{self.names.helper('after_effects')}({', '.join(given)})")
        raise AssertionError(f"{type(node).__name__} was not planned")

    def _rounds(self, node: Repeat) -> Code:
        rule, use = node.rule, self.names.helper
        step = (
            self.names.odds_of(rule) if rule.rolls else self.names.from_rules(rule.name, self.taken)
        )
        if others := [*call_arguments(rule, node.inputs, map(self.value, node.arguments))]:
            step = f"{use('partial')}({', '.join([step, *others])})"
        if not rule.rolls:
            step = f"{use('as_roll')}({step})"
        given = [self.stepping(step), *map(self.odds_text, filter(None, [node.state, node.times]))]
        if node.variable and node.until:
            given.append(f"until={self.function([node.variable], node.until)}")
        return Code(f"{use('after_rounds')}({', '.join(given)})")

    def planned(self, node: Node) -> Code:
        match node:
            case Statistic(_, function, of):
                return Code(f"{self._odds_apart(of)}.{function}()")
            case Unrolled(_, roll):
                is_plain = isinstance(roll, Roll) and not any(part.rolls for part in roll.parts)
                return self.odds(roll) if is_plain else Code(self._odds_apart(roll))
            case Unsigned(_, value, count):
                return self.form("unsigned(v, v)", (value, count))
            case WithoutEffects(_, owners, keys, count):
                given = [self.value(owners), self.value(count), *map(quoted, keys)]
                return Code(f"{self.names.helper('without_effects')}({', '.join(given)})")
            case PoolDice(_, count, sides):
                return self.form("pool_dice(v, v)", (count, sides))
            case LookAlikes(_, cards, attributes):
                given = [self.sequence(cards), *map(quoted, attributes)]
                return Code(f"{self.names.helper('look_alikes')}({', '.join(given)})")
            case Folded(_, how, _, (items,), variable, part):
                source = self.source(items, part.size)
                return Code(f"{self._how(how)}.over({source}, {self.function([variable], part)})")
        return Code(self._apart(node, as_odds=False))

    def _odds_apart(self, node: Node) -> str:
        from rulewright.language.odds.planning import plan

        return self._apart(plan(node), as_odds=True)

    def _apart(self, node: Node, *, as_odds: bool) -> str:
        """A call of a new function, for a part that needs statements where none can stand."""
        free = sorted(node.reads - bound_within(node), key=self.scope.__getitem__)
        arguments = ", ".join(self.scope[variable] for variable in free)
        return f"{self.function(free, node, as_odds=as_odds, is_named=True)}({arguments})"

    def _bound(self, node: Let) -> Code:
        target, value, body = node.target, node.value, node.body
        if not value.rolls:
            return Code(self._apart(node, as_odds=True))
        if isinstance(value, Together) and len(value.rolled) == 2 and not body.rolls:
            assert isinstance(target, tuple)
            first, second = map(self.odds, value.rolled)
            join = self.function(target, body)
            return Code(f"{first.within(Binding.ATOM)}.combine({second.text}, {join})")
        rolled = self.odds(value).within(Binding.ATOM)
        method = "then" if body.rolls else "map"
        return Code(f"{rolled}.{method}({self.function([target], body, as_odds=body.rolls)})")

    def _how(self, how: How) -> str:
        match how:
            case tuple():
                return f"{self.names.helper('jointly')}({', '.join(map(self._how, how))})"
            case (
                "TOTAL" | "ANY" | "ALL" | "IN_ORDER" | "SORTED" | "DISTINCT" | "HIGHEST" | "LOWEST"
            ):
                return self.names.helper(how)
        assert_never(how)

    def _fold(self, node: Folded) -> Code:
        how, variable, part = self._how(node.how), node.variable, node.part
        if node.over != "list":
            method = "pool" if node.over == "pool" else "hand"
            first = self.sequence if node.over == "draw" else self.value
            given = f"{first(node.arguments[0])}, {self.value(node.arguments[1])}"
            each = self.function([variable], part, as_odds=node.over == "pool")
            return Code(f"{how}.{method}({given}, {each})")
        (items,) = node.arguments
        if variable in part.reads:
            source = self.source(items, 1)
            return Code(f"{how}.each({source}, {self.function([variable], part, as_odds=True)})")
        is_count = isinstance(items, Call) and items.function == "range" and len(items.parts) == 1
        times = self.value(items.parts[0]) if is_count else self.form("len(l)", (items,)).text
        return Code(f"{how}.alike({times}, {self.function([], part, as_odds=True)})")

    def function(
        self,
        targets: Sequence[Target],
        body: Node,
        *,
        as_odds: bool = False,
        is_named: bool = False,
    ) -> str:
        """A lambda where a short one will do, or else the name of a function defined before."""
        outer, self.lines = self.lines, []
        with self.nested(is_strict=True):
            parameters = [self._parameter(target, body) for target in targets]
            result = self.metered(body, self.odds_text if as_odds else self.value)
        inner, self.lines = self.lines, outer
        if not inner and not is_named and len(result) <= _LONGEST_LAMBDA:
            names = ", ".join(name for name, _ in parameters)
            return f"lambda {names}: {result}" if names else f"lambda: {result}"
        name = self.fresh(f"given_{parameters[0][0] if parameters else 'nothing'}")
        declared = ", ".join(f"{name}: {self.annotation(type_)}" for name, type_ in parameters)
        gives = self.odds_annotation(body.type) if as_odds else self.annotation(body.type)
        block = [line and INDENT + line for line in [*inner, f"return {result}"]]
        self.lines += ["", f"def {name}({declared}) -> {gives}:", *block, ""]
        return name

    def metered(self, body: Node, write: Callable[[Node], str]) -> str:
        """The result of a function that is called once for each outcome."""
        return write(body)

    def _parameter(self, target: Target, body: Node) -> tuple[str, Type]:
        if isinstance(target, Variable):
            return self.name(target), target.type
        name = self.fresh("outcomes")
        if not body.reads.isdisjoint(variables_in(target)):
            self.lines.append(f"{self.bind(target, body)} = {name}")
        return name, _type_of(target)


def _type_of(target: Target) -> Type:
    return target.type if isinstance(target, Variable) else tuple_of(map(_type_of, target))
