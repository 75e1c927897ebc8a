"""The formatter of generated Python: what fits stays on one line, and the rest is indented."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias

from rulewright.emit.outputs.python.tokens import Tokens
from rulewright.frozen import frozen
from rulewright.language.values.python_text import quoted
from rulewright.regex import regex

WIDTH = 88
_STATEMENT = regex(r"(return |if |[\w, ()]+(?::[^=]+)? = )(.*?)(:?)")
_BULLET = r"(?:[-*+]|\d+[.)])[ ]+"
_AS_TYPED = r"(?:.*\||[ ]*(?:\#+[ ]|:::|```|~~~|[-=*_]{3,}$))"
"""The start of a table's row, a heading, a fence or a dividing line."""
_BLOCK = regex(
    rf"""[ ]*(?P<fence>```|~~~)(?s:.*?)\n[ ]*(?P=fence).*\n?
    |{_AS_TYPED}.*\n?
    |(?P<lead>[ >]*(?:{_BULLET})?)(?P<words>\S.*(?:\n(?!{_AS_TYPED}|[ ]*(?:>|{_BULLET})).+)*)\n?
    |\n""",
    re.VERBOSE | re.MULTILINE,
)


@frozen(slots=True)
class Group:
    """Items between brackets. Data is given like this, which is quicker than parsing it."""

    opening: str
    items: Sequence[tuple[str, "Fragment"]]
    """Each with what goes before it, such as `name=`."""
    closing: str = ")"


@frozen(slots=True)
class StringLiteral:
    value: str


Fragment: TypeAlias = str | Group | StringLiteral | Tokens


def unnamed_group(opening: str, items: Iterable[Fragment], closing: str = ")") -> Group:
    """A group whose items have no names or keys."""
    return Group(opening, [("", item) for item in items], closing)


def data_code(value: object) -> Fragment:
    """The literal for a text, number, list, tuple or dict."""
    match value:
        case str():
            return StringLiteral(str(value))
        case list() | tuple():
            opening, closing = "[]" if isinstance(value, list) else "()"
            return unnamed_group(opening, map(data_code, value), closing)
        case Mapping():
            items = [(f"{quoted(str(key))}: ", data_code(item)) for key, item in value.items()]
            return Group("{", items, "}")
    return repr(value)


def lay_out(code: Fragment, indent: int = 0, used: int = 0) -> str:
    """`used` is the width of what is on the line already, after the indent."""
    flat = _flat(code, WIDTH - indent - used - 1)
    if flat is not None:
        return flat
    match code:
        case Group(opening, items, closing) if items:
            lines = (f"{lead}{lay_out(item, indent + 4, len(lead))}," for lead, item in items)
            return _indented(opening, lines, closing, indent)
        case StringLiteral(value) if len(value) > 40:
            pieces = re.findall(rf"(?s).{{1,{max(WIDTH - indent - 8, 30)}}}(?:\s|\Z)|\S+", value)
            return _indented("(", map(quoted, pieces), ")", indent)
        case Tokens() if len(operands := code.operands()) > 1:
            return f"\n{' ' * indent}".join(lay_out(part, indent) for part in operands)
        case Tokens():
            return _opened(code, indent)
    return _flat(code, None) or ""


def lay_out_statement(line: str) -> str:
    """One indented line of Python, broken into several if it is too long."""
    if len(line) <= WIDTH:
        return line
    statement = line.lstrip()
    indent = len(line) - len(statement)
    if not statement.startswith("def ") and (parts := _STATEMENT.fullmatch(statement)):
        lead, value, colon = parts[1], Tokens.of(parts[2]), parts[3]
        if len(value.operands()) > 1 or not value.ends_in_brackets:
            lines = [lay_out(value, indent + 4)]
            return " " * indent + _indented(f"{lead}(", lines, f"){colon}", indent)
    return " " * indent + _opened(Tokens.of(statement), indent)


def _opened(tokens: Tokens, indent: int) -> str:
    """Breaks only inside brackets, which is allowed even where no brackets are around it."""
    room = WIDTH - indent
    if len(str(tokens)) < room or not (parts := tokens.around_brackets(room)):
        return str(tokens)
    before, inside, after = parts
    items, closing = inside.items(), _opened(after, indent)
    if len(items) == 1 or len(str(inside)) + 4 < room:
        return _indented(before, [lay_out(inside, indent + 4)], closing, indent)
    lines = (f"{lay_out(item, indent + 4)}," for item in items if item.pieces)
    return _indented(before, lines, closing, indent)


def _indented(opening: str, lines: Iterable[str], closing: str, indent: int) -> str:
    margin = "\n" + " " * indent
    return f"{opening}{margin}    {f'{margin}    '.join(lines)}{margin}{closing}"


def _flat(code: Fragment, room: int | None) -> str | None:
    """The code on one line, or None if that needs more than `room` characters."""
    if isinstance(code, Group):
        parts = []
        left = None if room is None else room - len(code.opening) - len(code.closing)
        for lead, item in code.items:
            if (part := _flat(item, left)) is None:
                return None
            parts.append(lead + part)
            left = None if left is None else left - len(parts[-1]) - 2
        comma = "," if code.opening == "(" and len(parts) == 1 else ""
        flat = f"{code.opening}{', '.join(parts)}{comma}{code.closing}"
    else:
        flat = quoted(code.value) if isinstance(code, StringLiteral) else str(code)
    return flat if room is None or len(flat) <= room else None


def docstring(text: str, indent: int = 0) -> str:
    """Any text as a docstring, indented. Markdown's paragraphs, lists and tables are kept."""
    first, *others = list(_wrapped(_escaped(text.strip()), WIDTH - indent - 6)) or [""]
    margin = " " * indent
    if not others:
        closed = re.sub(r'(?<!\\)((?:\\\\)*)"$', r'\1\\"', first)
        return f'{margin}"""{closed}"""'
    return "\n".join(line and margin + line for line in [f'"""{first}', *others, '"""'])


def _escaped(text: str) -> str:
    lines = (re.sub(r"\s", " ", line.expandtabs(4).rstrip()) for line in text.splitlines())
    # With both quotes added, `repr` always picks the same one to escape.
    safe = (repr(line + "\"'")[1:-4].replace("\\'", "'") for line in lines)
    return "\n".join(safe).replace('"""', '\\"\\"\\"')


def _wrapped(markdown: str, width: int) -> Iterator[str]:
    """Only running text is filled to the width, under the bullet or number that it follows."""
    for block in _BLOCK.finditer(markdown):
        if not block["words"]:
            yield from block[0].removesuffix("\n").split("\n")
            continue
        lead = block["lead"]
        yield from textwrap.wrap(
            " ".join(block["words"].split()),
            width,
            initial_indent=lead,
            subsequent_indent=re.sub("[^>]", " ", lead),
            break_long_words=False,
            break_on_hyphens=False,
        )
