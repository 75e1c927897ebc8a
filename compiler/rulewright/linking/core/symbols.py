"""Symbols, whose codes, icons and colours are checked."""

from typing import Any

from rulewright.diagnostics import Fault, Span
from rulewright.kinds.typed import TypedRecord
from rulewright.linking.core.base import ComputeField, KindFields, Linking
from rulewright.regex import regex
from rulewright.runtime.symbols import NUMBER

_LONGEST_CODE = 20
_TAKEN = regex(r"\{\{|\[\[|^:.*:$|[\\`|\s]")
"""What means something else in a text."""


class SymbolFields(KindFields):
    def __init__(self, linker: Linking) -> None:
        super().__init__(linker)
        self._places: dict[str, Span] = {}
        self._icons = linker.game.folder.icons()

    def computed(self) -> dict[str, ComputeField]:
        return {"code": self._code, "icon": self._icon, "colour": _colour}

    def _code(self, _: Any, record: TypedRecord) -> str:
        code: str = record.get("code").strip()
        span = _place(record, "code")
        if not code or code.isalnum() or code == NUMBER:
            message = f'the code "{code}" would turn ordinary words or numbers into symbols'
            raise Fault.at(span, "bad-symbol", message, f'put it in braces: "{{{code or "C"}}}"')
        if taken := _TAKEN.search(code):
            message = f'a code cannot hold "{taken[0]}", which means something else in a text'
            raise Fault.at(span, "bad-symbol", message, 'write it as a letter in braces: "{C}"')
        if len(code) > _LONGEST_CODE or code.count(NUMBER) > 1:
            message = f"a code has at most {_LONGEST_CODE} characters, and one {NUMBER}"
            raise Fault.at(span, "bad-symbol", message)
        if (first := self._places.setdefault(code, span)) is not span:
            message = f'the symbol at {first} has the code "{code}" too'
            raise Fault.at(span, "bad-symbol", message, "give each symbol its own")
        return code

    def _icon(self, _: Any, record: TypedRecord) -> str | None:
        if not (typed := record.get("icon")):
            return None
        name: str = typed.strip(": ")
        self._icons.check(name, _place(record, "icon"))
        return name


def _colour(_: Any, record: TypedRecord) -> str | None:
    from PIL.ImageColor import colormap

    from rulewright.emit.present.colours import unknown_colour

    colour: str | None = record.get("colour")
    if colour and not colour.startswith("#") and colour.lower() not in colormap:
        raise Fault(unknown_colour(colour, _place(record, "colour")))
    return colour


def _place(record: TypedRecord, key: str) -> Span:
    return record.node.get(key, record.node).span
