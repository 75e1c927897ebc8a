"""Writes Python that works out a value, and rolls with `rng`."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import cache
from typing import assert_never

from rulewright.language.typing.relations import DICE, FRACTION
from rulewright.language.typing.terms import ABSENT
from rulewright.language.values.names import HOMES, Names
from rulewright.language.values.python_forms import (
    SEQUENCES,
    call_form,
    is_list_function,
    member_code,
    roll_forms,
)
from rulewright.language.values.python_text import Binding, Code, call_arguments, quoted
from rulewright.language.values.translated_text import in_own_words, text_code
from rulewright.model.program import (
    Affected,
    Applied,
    Arithmetic,
    Call,
    Changed,
    Choice,
    Comparison,
    Constant,
    Dispatch,
    Entries,
    Input,
    Items,
    Keep,
    Let,
    Logic,
    Loop,
    Member,
    Node,
    Ranked,
    Read,
    Record,
    Repeat,
    Roll,
    Rule,
    RuleCall,
    RuleIndex,
    Target,
    Variable,
    Yield,
)
from rulewright.model.translation import LITERAL
from rulewright.model.types import Maybe, Named, OneOf, Type, inner_types
from rulewright.runtime.entries import Number

_PLAIN_LOOPS = 4


class ValueWriter:
    """Writes the body of one function into `lines`."""

    first_input_at = 0
    """The number of parameters that come before a rule's own inputs."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.lines: list[str] = []
        self.scope: dict[Variable, str] = {}
        self.taken: set[str] = {"rng"}
        self.sequences: set[Variable] = set()
        """Inputs that a caller may give as any sequence."""
        self.is_strict = True
        """Whether what is being written is worked out exactly once by its statement."""
        self._lambdas = 0
        """The lambdas around what is being written, in which mypy forgets a test of a field."""
        self._loops = 0
        """The comprehensions around what is being written."""

    def bind(self, target: Target, body: Node) -> str:
        if not isinstance(target, Variable):
            inner = (self.bind(part, body) for part in target)
            parts = [f"({text})" if "," in text else text for text in inner]
            return ", ".join(parts) if len(parts) > 1 else f"{parts[0]},"
        if target not in body.reads:
            return "_"
        return self.name(target)

    def name(self, variable: Variable) -> str:
        self.scope[variable] = self.fresh("item" if variable.name == "n_" else variable.name)
        return self.scope[variable]

    def fresh(self, wanted: str) -> str:
        self.taken.add(name := self.names.new_local(wanted, self.taken))
        return name

    @contextmanager
    def nested(self, *, is_strict: bool = False) -> Iterator[None]:
        before = dict(self.scope), set(self.taken), self.is_strict
        self.is_strict = is_strict
        yield
        # A function that was defined meanwhile keeps its name.
        defined = {name for name in self.taken if name.startswith("given_")}
        self.scope, self.taken, self.is_strict = before[0], before[1] | defined, before[2]

    def lazily(self, node: Node, least: Binding = Binding.CHOICE) -> str:
        with self.nested():
            return self.value(node, least)

    def returning(self, body: Node, write: Callable[[Node], str] | None = None) -> None:
        result = (write or self.value)(body)
        self.lines.append(f"return {result}")

    def assign(self, step: Let) -> None:
        if isinstance(step.value, Affected) and isinstance(step.target, Variable):
            self.scope[step.target] = self.affected(step.value)
            return
        value = self.value(step.value)
        target = self.bind(step.target, step.body)
        if isinstance(step.target, Variable) and _needs_annotation(step.value.type):
            target += f": {self.annotation(step.value.type)}"
        self.lines.append(f"{target} = {value}")

    def annotation(self, type_: Type) -> str:
        return self.names.annotation(type_)

    def value(self, node: Node, least: Binding = Binding.CHOICE) -> str:
        return self.code(node).within(least)

    def code(self, node: Node) -> Code:
        code = self._code(node)
        return in_own_words(node, code, self.names) if self.names.translations.language else code

    def _code(self, node: Node) -> Code:
        if lazy := self.unlisted(node):
            text = lazy.text[1:-1] if isinstance(node, Loop) else lazy.text
            return Code(f"{self.names.helper('tuple')}({text})")
        match node:
            case Constant():
                return self._constant(node)
            case Read(_, variable):
                return Code(self.scope[variable])
            case Member(_, owner):
                return member_code(node, self.part_of(owner), self)
            case Items(_, items):
                inside = ", ".join(map(self.value, items))
                return Code(f"({inside},)" if len(items) == 1 else f"({inside})")
            case Record():
                return self._record(node)
            case Changed(_, original, attributes, values):
                given = [self.value(original), *self._named(attributes, values)]
                copy = self.names.helper("changed_entry" if node.is_entry else "replace")
                return Code(f"{copy}({', '.join(given)})")
            case Arithmetic(_, symbol, left, right):
                binding = Binding.SUM if symbol in "+-" else Binding.PRODUCT
                first, second = self.value(left, binding), self.value(right, Binding(binding + 1))
                return Code(f"{first} {symbol} {second}", binding)
            case Comparison():
                return self._comparison(node)
            case Logic(_, symbol, left, right):
                return self._logic(symbol, left, right, self.code)
            case Choice():
                return self.choice(node, self.code)
            case Call():
                return self.call(node)
            case Ranked():
                return self._ranked(node)
            case Roll():
                return self.roll(node)
            case RuleCall(_, rule, inputs, arguments):
                return Code(self.rule_call(rule, inputs, map(self.value, arguments)))
            case Repeat(_, rule):
                name = self.function_name(rule.name)
                return self.repeat(node, "repeat", name, *self.dice_arguments(rule, []))
            case Dispatch(_, index, key, arguments):
                function = f"{self.function_name(index.name)}[{self.value(key)}]"
                given = self.dice_arguments(index, map(self.value, arguments))
                return Code(f"{function}({', '.join(given)})")
            case Applied(_, value):
                return self.code(value)
            case Affected() if self.is_strict:
                return Code(self.affected(node))
            case Let() if self.is_strict:
                self.assign(node)
                return self.code(node.body)
        return self.planned(node)

    def planned(self, node: Node) -> Code:
        """Nodes that only come up where odds are worked out."""
        raise AssertionError(f"{type(node).__name__} needs the odds back end")

    def part_of(self, node: Node) -> str:
        """A value of which only one field or item is needed."""
        return self.value(node, Binding.ATOM)

    def unlisted(self, node: Node) -> Code | None:
        """A list that need not be made into a tuple just to be read."""
        match node:
            case Entries(_, plural):
                return Code(self.names.catalogue(plural))
            case Read(_, variable) if variable in self.sequences:
                return Code(self.scope[variable])
            case Loop():
                return Code(f"({self._generator(node)})")
            case Call(_, "reversed", (Call(_, "sorted", (items,)),)):
                return self.form("sorted(g, reverse=True)", (items,))
            case Call(_, function, arguments) if is_list_function(function):
                return self.form(call_form(function, len(arguments)), arguments)
            case Ranked(_, "sorted" | "sorted_down"):
                return self._ranked(node)
        return None

    def iterable(self, node: Node) -> str:
        """A list as the only argument of a call, where a generator needs no brackets."""
        if lazy := self.unlisted(node):
            return lazy.text[1:-1] if isinstance(node, Loop) else lazy.text
        return self.value(node)

    def sequence(self, node: Node, least: Binding = Binding.CHOICE) -> str:
        is_ready = isinstance(node, Read) or (isinstance(node, Call) and node.function in SEQUENCES)
        lazy = self.unlisted(node) if is_ready else None
        return lazy.text if lazy else self.value(node, least)

    def source(self, node: Node, work: int) -> str:
        """What a loop runs over. `work` is the size of what is done for each item."""
        lazy = None if isinstance(node, Loop) else self.unlisted(node)
        return lazy.text if lazy else self.value(node, Binding.OR)

    def form(self, form: str, arguments: Sequence[Node]) -> Code:
        waiting = list(arguments)

        def filled(match: re.Match[str]) -> str:
            word = match["word"]
            if word in ("V", "S"):
                rest = map(self.value if word == "V" else self.sequence, waiting)
                return match["comma"] + ", ".join(rest) if waiting else ""
            if len(word) == 1:
                return match["comma"] + self._argument(word, waiting.pop(0))
            return match["comma"] + (self.names.helper(word) if word in HOMES else word)

        return Code(re.sub(r"(?P<comma>, |)(?<![.\w])(?P<word>\w+)", filled, form))

    def _argument(self, letter: str, node: Node) -> str:
        match letter, node:
            case "e" | "l", Entries(_, plural):
                return self.names.catalogue(plural)
            case "w" | "l", _:
                return self.indexed(node, Binding.ATOM if letter == "w" else Binding.CHOICE)
            case "a", _:
                return self.value(node, Binding.ATOM)
            case "i", _:
                return self.iterable(node)
            case "g", _:
                return lazy.text if (lazy := self.unlisted(node)) else self.value(node)
            case "s", _:
                return self.sequence(node)
        return self.value(node)

    def indexed(self, node: Node, least: Binding) -> str:
        """A list of which only one item, or the length, is needed."""
        return self.sequence(node, least)

    def call(self, node: Call) -> Code:
        function, arguments, first = node.function, node.arguments, node.arguments[0]
        match function:
            case "not":
                return Code(f"not {self.test(first).within(Binding.NOT)}", Binding.NOT)
            case "negative":
                match first:
                    case Constant(_, int(number)):
                        return self._constant(Constant(node.type, -number))
                    case Call(_, "negative", (inner,)) if inner.type == node.type:
                        return self.code(inner)  # Linters take -(-x) for a slip.
                return Code(f"-{self.value(first, Binding.ATOM)}", Binding.SIGN)
            case "copies":
                items = self.value(first, Binding.PRODUCT)
                return Code(f"{items} * {self.value(arguments[1], Binding.SIGN)}", Binding.PRODUCT)
            case "slice":
                owner = self.value(first, Binding.ATOM)
                texts = ["" if bound == ABSENT else self.value(bound) for bound in arguments[1:]]
                return Code(f"{owner}[{':'.join(texts if texts[2] else texts[:2])}]")
            case "typed_row":
                assert isinstance(node.type, Named)
                given = f"{self.value(first)}, {self.names.record(node.type.title)}"
                return Code(f"{self.names.helper('typed_row')}({given})")
            case "present" if self.is_narrowed(first):
                return self.code(first)
            case "sum" if node.type is FRACTION:
                return self.form("Fraction(sum(i))", arguments)
            case "get" if arguments[2] == ABSENT:
                return self.form("a.get(v)", arguments[:2])
            case _:
                return self.form(call_form(function, len(arguments)), arguments)

    def is_narrowed(self, node: Node) -> bool:
        """Whether a type checker follows the test that the rule has made of a value."""
        while isinstance(node, Member) and not node.sides and not self._lambdas:
            node = node.owner
        return isinstance(node, Read)

    def roll(self, node: Roll) -> Code:
        match node:
            case Roll(_, "dice", (Constant(_, 1), Constant(_, int(faces)) as sides)) if faces > 0:
                return Code(f"rng.randint(1, {self.value(sides)})")
            case Roll(_, "table", (table,)):
                return self.form("a.roll(rng=rng)", (table,))
        return self.form(roll_forms(node.kind).value, node.arguments)

    def rule_call(self, rule: Rule, inputs: Sequence[Input], arguments: Iterable[str]) -> str:
        given = self.dice_arguments(rule, call_arguments(rule, inputs, arguments))
        return f"{self.function_name(rule.name)}({', '.join(given)})"

    def function_name(self, name: str) -> str:
        """How to refer to a rule's function, or to the dict for an index."""
        return self.names.from_rules(name, self.taken)

    def with_dice(self, rule: Rule, parameters: list[str]) -> list[str]:
        """A rule's parameters, and what it rolls with."""
        if not rule.rolls and not rule.accepts_rng:
            return parameters
        rng = f"rng: {self.names.helper('Random')}{'' if rule.rolls else ' | None = None'}"
        return [*parameters, rng] if "*" in parameters else [*parameters, "*", rng]

    def dice_arguments(self, callee: Rule | RuleIndex, arguments: Iterable[str]) -> list[str]:
        return [*arguments, "rng=rng"] if callee.rolls else [*arguments]

    def affected(self, node: Affected) -> str:
        """Writes a loop over the effects in play, and gives the name that then holds the value."""
        if isinstance(node.value, Affected):
            name = self.affected(node.value)
        else:
            first, name = self.value(node.value), self.fresh(node.name)
            self.lines.append(f"{name}: {self.annotation(node.type)} = {first}")
        owners, arguments = self.source(node.owners, 8), [*map(self.value, node.arguments)]
        owner, change = (
            self.scope.get(variable) or self.name(variable)
            for variable in (
                _loop_variable("owner", node.owners.type),
                _loop_variable("change", node.type),
            )
        )
        given = ", ".join(self.dice_arguments(node.index, [name, owner, *arguments]))
        self.lines += [
            f"for {owner} in {owners}:",
            f"    if {change} := {self.function_name(node.index.name)}[{owner}.effects]:",
            f"        {name} = {change}({given})",
        ]
        return name

    def repeat(self, node: Repeat, helper: str, rule: str, *more: str) -> Code:
        """The other inputs are worked out once, before the first round."""
        given = [*call_arguments(node.rule, node.inputs, map(self.value, node.arguments)), *more]
        step = f"{self.names.helper('partial')}({', '.join([rule, *given])})" if given else rule
        given = [self.stepping(step), *map(self.value, filter(None, [node.state, node.times]))]
        if node.variable and node.until:
            given.append(f"until={self._lambda(node.variable, node.until, self.stop_test)}")
        return Code(f"{self.names.helper(helper)}({', '.join(given)})")

    def _lambda(self, variable: Variable, body: Node, write: Callable[[Node], str]) -> str:
        self._lambdas += 1
        with self.nested():
            text = f"lambda {self.bind(variable, body)}: {write(body)}"
        self._lambdas -= 1
        return text

    def stop_test(self, test: Node) -> str:
        """What a repeat works out before each round."""
        return self.value(test)

    def stepping(self, step: str) -> str:
        """The function that a repeat calls in each round."""
        return step

    def test(self, node: Node) -> Code:
        match node:
            case Call(_, "bool", (inner,)):
                return self.code(inner)
            case Logic(_, symbol, left, right):
                return self._logic(symbol, left, right, self.test)
        return self.code(node)

    def choice(self, node: Choice, write: Callable[[Node], Code]) -> Code:
        test = self.test(node.test).within(Binding.OR)
        with self.nested():
            then, otherwise = write(node.then).within(Binding.OR), write(node.otherwise).text
        return Code(f"{then} if {test} else {otherwise}", Binding.CHOICE)

    def _logic(self, symbol: str, left: Node, right: Node, write: Callable[[Node], Code]) -> Code:
        binding = Binding.AND if symbol == "and" else Binding.OR

        def side(node: Node) -> str:
            code = write(node)
            return code.text if code.binding is binding else code.within(Binding.NOT)

        first = side(left)
        with self.nested():
            return Code(f"{first} {symbol} {side(right)}", binding)

    def _comparison(self, node: Comparison) -> Code:
        text = self.value(node.operands[0], Binding.SUM)
        for position, symbol in enumerate(node.symbols, 1):
            operand = node.operands[position]
            if symbol.endswith("in") and (lazy := self._sized(operand)):
                text += f" {symbol} {lazy}"
            else:
                write = self.value if position == 1 else self.lazily
                text += f" {symbol} {write(operand, Binding.SUM)}"
        return Code(text, Binding.COMPARISON)

    def _sized(self, node: Node) -> str | None:
        is_range = isinstance(node, Call) and node.function == "range"
        lazy = self.unlisted(node) if is_range or isinstance(node, Entries | Read) else None
        return lazy.text if lazy else None

    def _constant(self, node: Constant) -> Code:
        match node.value:
            case str(text) if node.type is DICE:
                return Code(f"{self.names.helper('Dice')}({quoted(text)})")
            case str(text):
                return Code(text_code(self.names.translations.known(LITERAL, text), self.names))
            case Number(typed=typed) if typed != str(Fraction(typed)):
                return Code(f"{self.names.helper('Number')}({quoted(typed)})")
            case Fraction(numerator=above, denominator=below):
                terms = f"{above}, {below}" if below > 1 else f"{above}"
                return Code(f"{self.names.helper('Fraction')}({terms})")
            case int(number) if number < 0:
                return Code(repr(number), Binding.SIGN)
        return Code(repr(node.value))

    def _record(self, node: Record) -> Code:
        given = [self.value(value) for value in node.values[: node.positional]]
        given += self._named(node.attributes[node.positional :], node.values[node.positional :])
        return Code(f"{self.names.record(node.title, self.taken)}({', '.join(given)})")

    def _named(self, attributes: Sequence[str], values: Sequence[Node]) -> list[str]:
        pairs = zip(attributes, values, strict=True)
        return [f"{attribute}={self.value(value)}" for attribute, value in pairs]

    def _ranked(self, node: Ranked) -> Code:
        items = self.source(node.items, 4 * node.key.size)
        key = self._lambda(node.variable, node.key, self.value)
        match node.function:
            case "sorted_down":
                function, more = "sorted", ", reverse=True"
            case "min" | "max" | "sorted":
                function = node.function
                more = "" if node.default is None else f", default={self.value(node.default)}"
            case _:
                assert_never(node.function)
        return Code(f"{self.names.helper(function)}({items}, key={key}{more})")

    def _generator(self, node: Loop) -> str:
        self._loops += 1
        text = self._comprehension(node)
        self._loops -= 1
        # Python 3.14 compiles a generator twice where it stands straight in tuple(), any() or
        # all(), so the work would double with each level.
        is_deep = self._loops >= _PLAIN_LOOPS
        return f"{self.names.imported('builtins', 'iter')}({text})" if is_deep else text

    def _comprehension(self, node: Node) -> str:
        clauses = []
        with self.nested():
            while isinstance(node, Loop | Keep):
                if isinstance(node, Keep):
                    clauses.append(f"if {self.test(node.test).within(Binding.OR)}")
                else:
                    source = self.source(node.source, node.body.size)
                    clauses.append(f"for {self.bind(node.target, node.body)} in {source}")
                node = node.body
            assert isinstance(node, Yield)
            return " ".join([self.value(node.item), *clauses])


@cache
def _loop_variable(name: str, over: Type) -> Variable:
    """Loops over the same type share a name. A type checker would not let others do so."""
    return Variable(name, over)


def _needs_annotation(type_: Type) -> bool:
    return any(isinstance(inner, Maybe | OneOf) for inner in inner_types(type_))
