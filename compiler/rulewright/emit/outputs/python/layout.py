"""Python values laid out as a careful person would: on one line if they fit, else one a line."""

import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from rulewright.language.values.python_text import quoted

WIDTH = 88


@dataclass(frozen=True, slots=True)
class Group:
    opening: str
    items: list[tuple[str, "Code"]]
    """Each with what goes before it, such as `name=`."""
    closing: str = ")"


@dataclass(frozen=True, slots=True)
class Text:
    value: str


Code: TypeAlias = str | Group | Text


def data_code(value: object) -> Code:
    """For texts, numbers, lists, tuples and dicts."""
    match value:
        case str():
            return Text(str(value))
        case list() | tuple():
            opening, closing = "[]" if isinstance(value, list) else "()"
            return Group(opening, [("", data_code(item)) for item in value], closing)
        case Mapping():
            items = [(f"{quoted(str(key))}: ", data_code(item)) for key, item in value.items()]
            return Group("{", items, "}")
    return repr(value)


def lay_out(code: Code, indent: int = 0, used: int = 0) -> str:
    """`used` is the width of what is on the line already, after the indent."""
    flat = _flat(code, WIDTH - indent - used - 1)
    if flat is not None:
        return flat
    margin = " " * (indent + 4)
    match code:
        case Group(opening, items, closing) if items:
            lines = (
                f"{margin}{lead}{lay_out(item, indent + 4, len(lead))},\n" for lead, item in items
            )
            return f"{opening}\n{''.join(lines)}{' ' * indent}{closing}"
        case Text(value) if len(value) > 40:
            pieces = re.findall(rf"(?s).{{1,{max(WIDTH - indent - 8, 30)}}}(?:\s|\Z)|\S+", value)
            return (
                "(\n"
                + "".join(f"{margin}{quoted(piece)}\n" for piece in pieces)
                + " " * indent
                + ")"
            )
    return _flat(code, None) or ""


def _flat(code: Code, room: int | None) -> str | None:
    """None if it needs more room."""
    if isinstance(code, Group):
        parts = []
        left = None if room is None else room - len(code.opening) - len(code.closing)
        for lead, item in code.items:
            if (part := _flat(item, left)) is None:
                return None
            parts.append(lead + part)
            left = None if left is None else left - len(parts[-1]) - 2
        lone_tuple = code.opening == "(" and len(parts) == 1
        flat = f"{code.opening}{', '.join(parts)}{',' * lone_tuple}{code.closing}"
    else:
        flat = code if isinstance(code, str) else quoted(code.value)
    return flat if room is None or len(flat) <= room else None


def docstring(text: str, indent: int = 0) -> str:
    """Any text as a docstring, indented."""
    safe = (
        repr(" ".join(text.split()) + "\"'")[1:-4].replace("\\'", "'").replace('"""', '\\"\\"\\"')
    )
    safe = re.sub(r'(?<!\\)((?:\\\\)*)"$', r'\1\\"', safe)
    margin = " " * indent
    lines = textwrap.wrap(safe, WIDTH - indent - 6, break_long_words=False, break_on_hyphens=False)
    if len(lines) <= 1:
        return f'{margin}"""{safe}"""'
    return f'{margin}"""' + f"\n{margin}".join([*lines, '"""'])
