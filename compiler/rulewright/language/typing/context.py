"""What the code that checks a call needs from the checker of the whole expression."""

import ast
from dataclasses import dataclass, field
from typing import Protocol, Self

from rulewright.diagnostics import Snippet
from rulewright.language.syntax.places import Place
from rulewright.language.typing.modifiers import Fixed
from rulewright.language.typing.terms import Term
from rulewright.language.typing.world import World
from rulewright.model.program import Node, Variable
from rulewright.model.types import Type


@dataclass
class Findings:
    """Where an expression rolls and where it needs odds, for the places that allow neither."""

    rolls: list[Place] = field(default_factory=list)
    odds: list[Place] = field(default_factory=list)


class Context(Protocol):
    @property
    def world(self) -> World: ...

    @property
    def own_rule(self) -> str: ...

    @property
    def present(self) -> frozenset[Node]: ...

    @property
    def findings(self) -> Findings: ...

    @property
    def steps(self) -> Fixed: ...

    def place(self, tree: ast.expr | ast.keyword | ast.arg) -> Place: ...

    def term(self, tree: ast.expr, wanted: Type | None = None) -> Term: ...

    def condition(self, tree: ast.expr) -> Term: ...

    def whole(self) -> Term: ...

    def reading(self, source: Snippet) -> Self:
        """The same names, for another piece of text."""

    def binding(self, *variables: Variable) -> Self: ...
