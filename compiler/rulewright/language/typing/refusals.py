"""`refuse("...")`, which stops a rule with its author's own message."""

import ast
from collections.abc import Sequence

from rulewright.diagnostics import Snippet
from rulewright.language.syntax.parser import split_template
from rulewright.language.typing.context import Context
from rulewright.language.typing.literals import unescaped
from rulewright.language.typing.relations import NOTHING, STR
from rulewright.model.program import Arithmetic, Call, Constant, Node


def refusal(checker: Context, tree: ast.expr) -> Node:
    """It never gives a value, so it fits wherever any is needed."""
    message = checker.term(tree)
    text, place = message.to(STR), message.place
    if isinstance(tree, ast.Name) and "{{" in place.text:
        pieces = split_template(place.source.part(place.start + 1, place.end - 1))
        text = _joined([_piece(checker, piece) for piece in pieces])
    return Call(NOTHING, "refuse", (text,))


def _piece(checker: Context, piece: str | Snippet) -> Node:
    if not isinstance(piece, Snippet):
        return Constant(STR, unescaped(piece))
    value = checker.reading(piece).whole().node
    return value if value.type is STR else Call(STR, "show", (value,))


def _joined(pieces: Sequence[Node]) -> Node:
    """In halves, so that a long message is not deeply nested."""
    half = len(pieces) // 2
    return (
        Arithmetic(STR, "+", _joined(pieces[:half]), _joined(pieces[half:])) if half else pieces[0]
    )
