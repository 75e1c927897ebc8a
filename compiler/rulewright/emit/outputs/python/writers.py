"""The language's writers, as a package needs them."""

from collections.abc import Iterable
from dataclasses import replace

from rulewright import limits
from rulewright.frozen import frozen
from rulewright.language.odds.writer import OddsWriter
from rulewright.language.rule_functions import definition
from rulewright.language.values.names import Names
from rulewright.language.values.python_text import Code
from rulewright.language.values.writer import ValueWriter
from rulewright.model.declared import Formula
from rulewright.model.game import Game
from rulewright.model.program import Changed, Constant, Node, Record, Rule, RuleIndex, Variable
from rulewright.model.types import Named


class PackageNames(Names):
    def __init__(self, public: Iterable[str], game: Game) -> None:
        super().__init__(public, game.program)
        self.translations = game.translations
        self.choices = game.choices
        self._shapes = game.shapes

    def record(self, title: str, in_scope: Iterable[str] = ()) -> str:
        # `kinds.py` has no Row if every table names a schema for its rows.
        if title == "Row" and title not in self._shapes:
            return self.helper(title)
        return super().record(title, in_scope)


class BesideOddsNames(PackageNames):
    """In a module that takes its odds from `odds.py`."""

    def odds_of(self, rule: Rule | RuleIndex) -> str:
        return self.imported(".odds", super().odds_of(rule))


@frozen
class _Chosen(Node):
    """A computed value for a field that has an `enum`."""

    value: Node


class PackageWriter(ValueWriter):
    """To the language an enum is any text or number, but to a type checker it is a Literal."""

    names: PackageNames

    def code(self, node: Node) -> Code:
        if isinstance(node, _Chosen):
            return self.form("chosen(v)", (node.value,))
        if isinstance(node, Record | Changed) and isinstance(node.type, Named):
            choices = self.names.choices.get(node.type.title, {})
            values = tuple(
                _Chosen(value.type, value)
                if attribute in choices
                and not (isinstance(value, Constant) and value.value in choices[attribute])
                else value
                for attribute, value in zip(node.attributes, node.values, strict=True)
            )
            node = replace(node, values=values)
        return super().code(node)


class PackageOddsWriter(PackageWriter, OddsWriter):
    pass


def writer_for(names: PackageNames, *formulas: Formula) -> PackageWriter:
    uses_odds = any(formula.uses_odds for formula in formulas)
    return PackageOddsWriter(names) if uses_odds else PackageWriter(names)


def parameters(writer: PackageWriter, variables: Iterable[Variable]) -> str:
    return ", ".join(f"{writer.name(one)}: {writer.annotation(one.type)}" for one in variables)


def formula_function(names: PackageNames, name: str, formula: Formula, gives: str) -> list[str]:
    """A function of the formula's variables. `gives` is the annotation of its result."""
    writer = writer_for(names, formula)
    declared = parameters(writer, formula.variables)
    writer.returning(formula.body)
    return definition(f"def {name}({declared}) -> {gives}:", within_budget(writer, writer.lines))


def within_budget(writer: PackageWriter, body: list[str]) -> list[str]:
    """Puts code that needs odds under the same bound on work as in the compiler."""
    if not isinstance(writer, OddsWriter):
        return body
    return definition(f"with {writer.names.helper('Budget')}({limits.EVALUATION_STEPS:_}):", body)
