"""From text to Python's syntax tree, with faults worded for a game designer.

Every name, number, die and quoted text is masked by a name of the same length before Python
parses it. So `2d6` and `spell.class` parse, offsets count characters, and each ast.Name is read
back from the source.
"""

import ast
import re
from functools import lru_cache
from itertools import pairwise

from rulewright import limits
from rulewright.diagnostics import Fault, Snippet
from rulewright.frozen import frozen
from rulewright.language.syntax.long_runs import regrouped
from rulewright.language.syntax.places import Place
from rulewright.model.names import identifier
from rulewright.regex import regex

_TOKEN = regex(
    r"""(?P<space>\s+)
    |(?P<text>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[“„][^“”"]*[”“"]|‘[^’']*[’'])
    |(?P<word>[0-9]*[dD](?:[0-9]+|%)!(?!=(?!=))\w*|[0-9]*[dD]%(?:[kKdD][hHlL]\w*)?
        |[0-9]*\.[0-9]+\w*|\w+)
    |(?P<sign>\*\*|&&|\|\||=>|=<|<>|<<|>>|:=|===?|[<>!]=|//|.)""",
    re.VERBOSE | re.DOTALL,
)
_KEYWORDS = {"and", "or", "not", "in", "is", "if", "else", "for", "lambda"}
_SIGNS = {*"+-*/%<>=()[],.:|", "//", "==", "!=", "<=", ">="}
_SAME_SIGN = {"×": "*", "÷": "/", "−": "-", "–": "-"}
_IN_NUMBER = regex(r"(?<=\d),\d")
_CLOSERS = {"(": ")", "[": "]"}
_INSTEAD = {
    **dict.fromkeys(["**", "^"], "there are no powers: multiply instead, as in x * x"),
    **dict.fromkeys(["&&", "&"], 'write "and"'),
    **dict.fromkeys(["≥", "=>"], "write >="),
    **dict.fromkeys(["≤", "=<"], "write <="),
    **dict.fromkeys(["≠", "<>"], "write !="),
    **dict.fromkeys("{}", "lists go in [ ], and {{ }} is only for use inside text"),
    "||": 'write "or"',
    "!": 'write "not"',
    "===": "write ==",
    "?": "write: this if condition else that",
    ":=": "name a step under the rule's let",
    "#": "a comment cannot stand inside an expression",
}
_QUOTES = "\"'“”„‘’"


@frozen(slots=True)
class _Token:
    place: Place
    mask: str

    @property
    def is_value(self) -> bool:
        return self.mask.startswith("x")


@lru_cache(maxsize=4096)
def parse(source: Snippet) -> ast.expr:
    """Equal texts share a tree, so it must not be changed."""
    tokens = _tokens(source)
    if not tokens:
        raise Place.whole(source).fault("syntax", "this expression is empty")
    _check_brackets(tokens)
    _check_neighbours(tokens)
    masked = ""
    for token in tokens:
        masked = masked.ljust(token.place.start) + token.mask
    try:
        tree = ast.parse(f"({masked})", mode="eval").body
    except SyntaxError as error:
        raise _misplaced(tokens, error) from None
    except (RecursionError, MemoryError):
        raise too_deep(Place.whole(source)) from None
    # Each level takes at least one word or sign.
    if len(tokens) <= limits.EXPRESSION_DEPTH or _depth(tree) <= limits.EXPRESSION_DEPTH:
        return tree
    tree = regrouped(tree)
    if _depth(tree) > limits.EXPRESSION_DEPTH:
        raise too_deep(Place.whole(source))
    return tree


def too_deep(place: Place) -> Fault:
    return place.fault(
        "limit",
        "this expression has too many parts inside one another",
        f"the most is {limits.EXPRESSION_DEPTH} levels; split it into steps under a rule's let",
    )


def _tokens(source: Snippet) -> list[_Token]:
    tokens: list[_Token] = []
    for match in _TOKEN.finditer(source):
        if match["space"]:
            continue
        place = Place(source, *match.span())
        if len(tokens) == limits.EXPRESSION_WORDS:
            message = f"an expression may have {limits.EXPRESSION_WORDS:,} words and signs at most"
            raise place.fault("limit", message, "split it into several rules")
        if match["sign"]:
            tokens.append(_Token(place, _sign(place)))
        else:
            is_keyword = match[0] in _KEYWORDS and not (tokens and tokens[-1].mask == ".")
            tokens.append(_Token(place, match[0] if is_keyword else "x" * len(match[0])))
    return tokens


def _sign(place: Place) -> str:
    sign = _SAME_SIGN.get(place.text, place.text)
    if sign in _SIGNS:
        return sign
    if sign in _QUOTES:
        raise place.fault("syntax", "this quote is never closed")
    shown = sign if sign.isprintable() else f"the character U+{ord(sign):04X}"
    raise place.fault("syntax", f"{shown} cannot be used in an expression", _INSTEAD.get(sign))


def _check_brackets(tokens: list[_Token]) -> None:
    opened: list[_Token] = []
    for token in tokens:
        if (
            token.mask == ","
            and not opened
            and _IN_NUMBER.match(token.place.source, token.place.start)
        ):
            hint = "write 1000 with no comma, and 1.5 with a point"
            raise token.place.fault("syntax", "this comma makes two numbers", hint)
        if token.mask in _CLOSERS:
            opened.append(token)
            if len(opened) > limits.EXPRESSION_DEPTH:
                raise too_deep(token.place)
        elif token.mask in _CLOSERS.values():
            if not opened:
                raise token.place.fault("syntax", f"this {token.mask} closes nothing")
            if (wanted := _CLOSERS[opened.pop().mask]) != token.mask:
                raise token.place.fault("syntax", f"a {wanted} is needed before this {token.mask}")
    if opened:
        raise opened[-1].place.fault("syntax", f"this {opened[-1].mask} is never closed")


def _check_neighbours(tokens: list[_Token]) -> None:
    for before, token in pairwise(tokens):
        if token.is_value and (before.is_value or before.mask in _CLOSERS.values()):
            message = f"something is missing between {before.place.brief} and {token.place.brief}"
            raise token.place.fault("syntax", message, _between(before.place, token.place))


def _between(before: Place, after: Place) -> str:
    if re.fullmatch(r"[dD][0-9]*", after.text):
        return "write dice as 2d6, or as roll(count, 6) where the count is worked out"
    if before.text == "f" and after.text[0] in _QUOTES:
        return 'join texts with +, as in "rank " + str(rank)'
    if after.text.lower() in _KEYWORDS:
        return f'write "{after.text.lower()}" in small letters'
    if after.text in ("then", "elif"):
        return _INSTEAD["?"]
    return "put a comma or a sign such as + between them; text goes in quotes"


def _misplaced(tokens: list[_Token], error: SyntaxError) -> Fault:
    offset = (error.offset or 0) - 2
    rest = [token for token in tokens if token.place.end > offset]
    equals = next((token for token in rest if token.mask == "="), None)
    test = next((token for token in rest if token.mask == "if"), None)
    if test and not equals and "'else'" in error.msg:
        return test.place.fault("syntax", 'this "if" has no "else"', _INSTEAD["?"])
    if equals and (equals is rest[0] or "=" in error.msg or "'else'" in error.msg):
        return equals.place.fault("syntax", "one = does not compare", "write ==")
    if "Generator" in error.msg and rest:
        message = 'a "for" beside other values needs brackets of its own'
        return rest[0].place.fault("syntax", message, "write max([x for x in xs], default=0)")
    if "follows keyword" in error.msg:
        message = "values given by name must come after the others"
        return (rest or tokens[-1:])[0].place.fault("syntax", message)
    if not rest:
        last = tokens[-1].place
        hint = "write a percentage as a fraction, such as 50/100" if last.text == "%" else None
        return last.fault("syntax", f"something is missing after {last.brief}", hint)
    return rest[0].place.fault("syntax", f"{rest[0].place.brief} does not belong here")


def _depth(tree: ast.AST) -> int:
    deepest, waiting = 0, [(tree, 0)]
    while waiting:
        node, depth = waiting.pop()
        deepest = max(deepest, depth)
        waiting += ((child, depth + _levels(node)) for child in ast.iter_child_nodes(node))
    return deepest


def _levels(node: ast.AST) -> int:
    """How many levels a node puts around its parts: one for each call, sign, `for` or `if`."""
    match node:
        case ast.Name():
            return 0
        case ast.BoolOp(_, values):
            return len(values) - 1
        case ast.Compare(_, signs):
            return len(signs)
        case ast.ListComp(_, clauses) | ast.GeneratorExp(_, clauses):
            return sum(1 + len(clause.ifs) for clause in clauses)
    return int(isinstance(node, ast.expr))


def free_names(source: Snippet) -> set[str]:
    """The names whose values an expression needs from outside. Raises Fault."""

    def names(tree: ast.AST) -> set[str]:
        match tree:
            case ast.Name() | ast.arg():
                return {identifier(Place.of(source, tree).text)}
            case ast.Lambda(parameters, body):
                return names(body) - names(parameters)
            case ast.ListComp(item, clauses) | ast.GeneratorExp(item, clauses):
                found = names(item)
                for clause in reversed(clauses):
                    found = found.union(*map(names, clause.ifs)) - names(clause.target)
                    found |= names(clause.iter)
                return found
            case ast.Call(ast.Name(), arguments, keywords):
                return set().union(*map(names, arguments), *map(names, keywords))
        return set().union(*map(names, ast.iter_child_nodes(tree)))

    return names(parse(source))


def split_template(text: Snippet) -> list[str | Snippet]:
    """The plain pieces of a text, and the expressions that stand in it between {{ and }}."""
    pieces: list[str | Snippet] = []
    position = 0
    while (start := text.find("{{", position)) >= 0:
        end = text.find("}}", start)
        if end < 0:
            raise Place(text, start, start + 2).fault("syntax", "this {{ is never closed")
        if not text[start + 2 : end].strip():
            raise Place(text, start, end + 2).fault("syntax", "this expression is empty")
        if start > position:
            pieces.append(text[position:start])
        pieces.append(text.part(start + 2, end))
        position = end + 2
    return [*pieces, text[position:]] if position < len(text) else pieces
