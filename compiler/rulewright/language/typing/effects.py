"""Puts the game's effects into the steps of one rule.

Each effect becomes a small rule of its own. The effects that do the same to the same step at the
same moment share an index, and the step's value is passed through those that are in play.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, get_args

from rulewright.diagnostics import Diagnostic, Fault, Snippet
from rulewright.frozen import frozen
from rulewright.language.syntax.places import Place
from rulewright.language.typing.access import check_choice
from rulewright.language.typing.bodies import (
    body_term,
    depth_of,
    if_present,
    refusal,
    unused_name,
    with_steps,
)
from rulewright.language.typing.checker import Checker
from rulewright.language.typing.effect_ambiguity import (
    check_input_or_field,
    check_other_steps,
    check_shared_test,
    spelling_of,
)
from rulewright.language.typing.inputs import spelt_out
from rulewright.language.typing.moments import holds_only, in_play
from rulewright.language.typing.relations import (
    BOOL,
    DICE,
    FRACTION,
    INT,
    NONE,
    NOTHING,
    STR,
    describe,
    join,
)
from rulewright.language.typing.terms import list_of
from rulewright.language.typing.world import Outline, World
from rulewright.model.names import identifier
from rulewright.model.program import (
    Affected,
    Applied,
    Arithmetic,
    Call,
    Choice,
    Constant,
    Input,
    Logic,
    Member,
    Node,
    Read,
    Rule,
    Variable,
)
from rulewright.model.rules import Action, EffectSource, RuleSource
from rulewright.model.types import Field, ListOf, Maybe, Named, Type, inner_types, titles_in

Scope = Mapping[str, Variable | None]


@frozen
class Step:
    """A `let`, the result or one of its fields, before any effect."""

    name: str
    spellings: frozenset[str]
    """What an effect may call it."""
    value: Node
    field: Field | None = None
    more_names: Callable[[Node], Mapping[str, Node]] | None = None
    """What else an effect sees, given the step's value so far: the result, or its fields."""


class _Change(NamedTuple):
    """What one effect does to one step."""

    effect: EffectSource
    step: Snippet
    expression: Snippet | None


class _Moment(NamedTuple):
    things: Variable
    changes: dict[str, list[tuple[int, _Change]]]
    """By the step's spelling, each with its place among the game's effects."""


def read(variable: Variable) -> Read:
    return Read(variable.type, variable)


class RuleEffects:
    def __init__(self, world: World, source: RuleSource) -> None:
        self.world = world
        self.source = source
        self.lets: list[tuple[Variable, Node]] = []
        """The moments and the steps so far, in order."""
        self.faults: list[Fault] = []
        self.let_names = [identifier(name) for name, _ in source.lets]
        self._moments: dict[str, _Moment] = {}
        self._inputs_that_are_fields: set[str] = set()

    def bind(self, name: str, value: Node, type_: Type | None = None) -> Variable:
        self.lets.append((variable := Variable(name, type_ or value.type), value))
        return variable

    def add_moment(self, name: Snippet, checker: Checker) -> None:
        things = in_play(checker)
        titles = set(titles_in(things.type))
        moment = _Moment(self.bind(identifier(name), things), {})
        for place, effect in enumerate(self.world.effects_at.get(identifier(name), ())):
            for step, expression in effect.changes if effect.owner in titles else ():
                change = _Change(effect, step, expression)
                moment.changes.setdefault(spelling_of(step), []).append((place, change))
        self._moments[identifier(name)] = moment

    def finish(self, steps: list[str]) -> None:
        """Notes what effects can name in this rule, so that those that miss can be reported."""
        owners = {name: tuple(titles_in(m.things.type)) for name, m in self._moments.items()}
        self.world.outlines[self.source.id] = Outline((*self.let_names, *steps), owners)
        inputs = {identifier(one.name) for one in self.source.inputs}
        self._inputs_that_are_fields = inputs & set(steps)

    def field_names(self, name: str) -> frozenset[str]:
        """A `let` of the same name as a field of the result keeps that name."""
        is_taken = name in self.let_names or name == "result"
        return frozenset({f"result.{name}"} if is_taken else {name, f"result.{name}"})

    def on(self, step: Step, *actions: Action) -> list[_Change]:
        groups = (self._groups(step, action) for action in actions or get_args(Action))
        return [change for group in groups for _, changes in group for change in changes]

    def _groups(self, step: Step, action: Action) -> Iterator[tuple[Variable, list[_Change]]]:
        for things, changes in self._moments.values():
            found = [one for name in step.spellings for one in changes.get(name, ())]
            found.sort(key=lambda one: one[0])
            if group := [change for _, change in found if change.effect.action == action]:
                yield things, group

    def affected(self, step: Step, scope: Scope) -> Variable:
        """Works out a step with its effects, and gives the variable that then holds it."""
        type_ = self.type_of(step, scope)
        kept = self.rerolled(step, step.value, type_, scope)
        return self.bind(step.name, self.changed(step, kept, type_, scope), type_)

    def type_of(self, step: Step, scope: Scope) -> Type:
        """A step that starts as `[]` or `None` takes its type from what effects put in it."""
        type_ = step.value.type
        if type_ is not NONE and NOTHING not in inner_types(type_):
            return type_
        inner = {**scope, step.name: Variable(step.name, type_)}
        for effect, _, expression in self.on(step, "add", "set"):
            assert expression is not None
            # Any fault is found again when the effect itself is checked.
            with suppress(Fault):
                given = self._test(effect, self._own_names(effect, inner), inner)[1]
                found = body_term(replace(given, source=expression)).type
                is_item = effect.action == "add" and not isinstance(found, ListOf)
                type_ = join(type_, ListOf(found) if is_item else found)
        return type_

    def rerolled(self, step: Step, value: Node, type_: Type, scope: Scope) -> Node:
        if not self.on(step, "reroll"):
            return value
        first = self.bind(step.name, value, type_)
        scope = {**scope, step.name: first}
        again = Variable(unused_name("again", scope), BOOL)
        test = self._passed(step, "reroll", Constant(BOOL, False), again, scope)
        return Choice(type_, read(self.bind(f"reroll_{step.name}", test)), step.value, read(first))

    def changed(self, step: Step, value: Node, type_: Type, scope: Scope) -> Node:
        so_far = Variable(step.name, type_)
        scope = {**scope, step.name: so_far}
        return self._passed(
            step, "set", self._passed(step, "add", value, so_far, scope), so_far, scope
        )

    def _passed(
        self, step: Step, action: Action, value: Node, so_far: Variable, scope: Scope
    ) -> Node:
        for things, changes in self._groups(step, action):
            bodies: dict[EffectSource, tuple[Variable, Node]] = {}
            for change in changes:
                try:
                    if change.effect in bodies:
                        message = f"this effect names {step.name} twice"
                        raise Place.whole(change.step).fault("duplicate-id", message)
                    bodies[change.effect] = self._body(change, step, so_far, scope)
                except Fault as fault:
                    self._report(fault, step)
            reads = frozenset().union(*(body.reads for _, body in bodies.values()))
            known = dict.fromkeys([*scope.values(), *(variable for variable, _ in self.lets)])
            shared = [one for one in known if one and one in reads and one is not so_far]
            rolls = any(body.rolls for _, body in bodies.values())
            rules = {
                effect.key: self._rule(effect, (so_far, owner, *shared), body, rolls)
                for effect, (owner, body) in bodies.items()
            }
            wanted = f"{self.source.id}_{things.name}_{action}_{step.name}"
            index = self.world.add_index(wanted, so_far.type, rules, holds_effects=True)
            name = f"reroll_{step.name}" if action == "reroll" else step.name
            value = Affected(so_far.type, index, value, read(things), (*map(read, shared),), name)
        return value

    def _rule(
        self,
        effect: EffectSource,
        inputs: tuple[Variable, ...],
        body: Node,
        accepts_rng: bool,
    ) -> Rule:
        source = RuleSource(effect.key, effect.span, (), (), effect.when)
        return Rule(
            self.world.python_name(f"{effect.key}_in_{self.source.id}"),
            source,
            tuple(map(Input, inputs)),
            body,
            depth=depth_of(body, source),
            is_indexed=True,
            accepts_rng=accepts_rng,
            description=f"{effect.owner_name}, when {effect.when}: {effect.description}",
        )

    def _own_names(self, effect: EffectSource, scope: Scope) -> dict[str, Variable]:
        """The owner by its kind's name, and then a keyword's `x`. They hide the rule's names."""
        types = {identifier(self.world.vocabulary.shapes[effect.owner].name): Named(effect.owner)}
        own = {**types, "x": effect.x} if effect.x else types
        taken = [*scope, unused_name("again", scope)]
        return {name: Variable(unused_name(name, taken), type_) for name, type_ in own.items()}

    def _test(self, effect: EffectSource, own: Scope, scope: Scope) -> tuple[Node | None, Checker]:
        """The effect's `if`, and a checker that knows it to hold."""
        name = identifier(self.source.id)
        checker = Checker(self.world, effect.test or effect.when, {**scope, **own}, name)
        if effect.test is None:
            return None, checker
        test = body_term(checker, BOOL).as_truth()
        return test, checker.knowing(test, True)

    def _body(
        self, change: _Change, step: Step, so_far: Variable, scope: Scope
    ) -> tuple[Variable, Node]:
        """The variable for the effect's owner, and the next value of `so_far`."""
        effect, before = change.effect, scope[step.name]
        assert before is not None
        more = step.more_names(read(before)) if step.more_names else {}
        lets = [
            (Variable(name, node.type), node) for name, node in more.items() if name != step.name
        ]
        scope = {**scope, **{variable.name: variable for variable, _ in lets}}
        own = self._own_names(effect, scope)
        owner, *values = own.values()
        lets += [(x, _keyword_value(effect, owner)) for x in values]
        test, checker = self._test(effect, own, scope)
        if test:
            check_shared_test(effect, test)
        if change.expression is None:
            self._check_reroll(change, step)
            value: Node = Constant(BOOL, True)
            not_yet = Call(BOOL, "not", (read(so_far),))
            test = Logic(BOOL, "and", not_yet, test) if test else not_yet
        else:
            value = _new_value(change, step, so_far, replace(checker, source=change.expression))
            check_other_steps(effect, change.step, change.expression, value, self.let_names)
        if step.name not in self.let_names or step.field:
            both = self._inputs_that_are_fields - {step.name}
            check_input_or_field(effect.test, test, both)
            check_input_or_field(change.expression, value, both)
        body: Node = Applied(so_far.type, value, effect, step.name, read(owner), read(before))
        if test:
            body = Choice(so_far.type, test, body, read(so_far))
        if owner in value.reads or (test and owner in test.reads):
            self._check_hidden(effect, scope.get(next(iter(own))))
        return owner, with_steps(lets, body)

    def _check_hidden(self, effect: EffectSource, hidden: Variable | None) -> None:
        """The owner's name is only clear if the rule's variable of that name is what is in play."""
        things = dict(self.lets)[self._moments[identifier(effect.when)].things]
        if hidden is None or holds_only(things, hidden, effect.owner):
            return
        name = hidden.name
        message = (
            f'{name} here is {effect.owner_name}, not the {name} of the rule "{self.source.id}"'
        )
        hint = f"rename {name} in that rule, so that an effect can name either"
        self.world.warnings.append(
            Diagnostic("hidden-input", message, effect.span, hint, "warning")
        )

    def _check_reroll(self, change: _Change, step: Step) -> None:
        if step.value.rolls:
            return
        rolled = (
            one.name for one, value in self.lets if one.name in self.let_names and value.rolls
        )
        names = " or ".join(dict.fromkeys(rolled))
        message = f"{step.name} rolls no dice of its own, so a reroll would change nothing"
        hint = f"reroll the step that has the dice{f': {names}' if names else ''}"
        raise Place.whole(change.step).fault("wrong-type", message, hint)

    def _report(self, fault: Fault, step: Step) -> None:
        """An effect is checked in each rule that has its moment, but a fault is told once."""
        new = [found for found in fault.diagnostics if found.span not in self.world.effect_faults]
        self.world.effect_faults.update(found.span for found in new)
        self.faults.append(Fault.of([self._explained(found, step) for found in new]))

    def _explained(self, found: Diagnostic, step: Step) -> Diagnostic:
        """An effect is typed far from its rule, so its faults name the rule."""
        hint = found.hint
        if found.code == "unknown-name":
            name = identifier(found.span.file.text[found.span.start : found.span.end])
            if name in self.let_names:
                hint = f"{name} is worked out after {step.name}, so this effect cannot see it"
            elif name == "x":
                hint = "only a keyword with takes: int or takes: dice has an x"
        return replace(found, message=f'in the rule "{self.source.id}", {found.message}', hint=hint)


def _new_value(change: _Change, step: Step, so_far: Variable, checker: Checker) -> Node:
    type_ = so_far.type
    if change.effect.action == "set":
        if type_ is BOOL and checker.source.strip() not in checker.variables:
            checker = checker.reading(spelt_out(checker.world, checker.source, BOOL))
        term = body_term(checker, type_)
        if step.field:
            check_choice(step.field, term)
        return term.to(type_)
    if type_ not in (INT, FRACTION, STR) and not isinstance(type_, ListOf):
        message = f"{step.name} is {describe(type_)}, so nothing can be added to it"
        raise Place.whole(change.step).fault("wrong-type", message, "use set in place of add")
    term = body_term(checker, type_)
    if isinstance(type_, ListOf) and term.world.fits(term.type, type_.item):
        term = term.holding(list_of([term.node]))
    return Arithmetic(type_, "+", read(so_far), term.to(type_))


def _keyword_value(effect: EffectSource, owner: Variable) -> Node:
    assert effect.x is not None
    held = Member(Maybe(effect.x), read(owner), "dice" if effect.x is DICE else "number")
    return if_present(held, refusal(f"{effect.owner_name} is in play without its value"))
