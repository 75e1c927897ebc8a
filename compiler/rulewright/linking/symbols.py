"""The codes of symbols, as they are typed in a `format: symbols` field and in prose."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from rulewright.diagnostics import AlreadyReported, Diagnostic, Fault, Snippet
from rulewright.linking.core.base import Linking
from rulewright.model.core_kinds import SYMBOL
from rulewright.regex import regex
from rulewright.runtime.symbols import NUMBER, SymbolCodes, Symbols, UnknownSymbolError

_MARKDOWN = regex(r"[*_~<>\[\]&]")
_MOST_LISTED = 16


class SymbolReader:
    def __init__(self, linker: Linking, warn: Callable[[Diagnostic], None]) -> None:
        self.linker = linker
        self.warn = warn
        self._rows: dict[str, Symbols] = {}

    @cached_property
    def codes(self) -> SymbolCodes:
        """Of the symbols that are not at fault."""
        sound: list[Any] = []
        for symbol, _ in self.linker.entries_of(SYMBOL):
            with suppress(Fault):
                sound += [symbol] if symbol.code else []
        return SymbolCodes(sound)

    @cached_property
    def look_like_markdown(self) -> bool:
        """Whether some code, such as `{*}`, has to be kept from Markdown's parser."""
        return any(_MARKDOWN.search(one.code) for one in self.codes.symbols)

    @property
    def _knows_all(self) -> bool:
        whole = len(self.codes.symbols) == len(self.linker.entries_of(SYMBOL))
        return whole and not self.linker.game.lost

    def row(self, text: Snippet) -> Symbols:
        """Raises a Fault."""
        if text not in self._rows:
            try:
                self._rows[text] = self.codes.row(text)
            except UnknownSymbolError as error:
                if not self._knows_all:
                    raise AlreadyReported from None
                span, hint = text.locate(error.start, error.end), self._hint(text, error)
                raise Fault.at(span, "unknown-symbol", str(error), hint) from None
        return self._rows[text]

    def warn_if_unknown(self, text: Snippet, found: re.Match[str]) -> None:
        """In a game whose codes are in braces, "{Q}" in some prose is very likely a slip."""
        in_braces = any(one.code.startswith("{") for one in self.codes.symbols)
        if in_braces and not self.codes.pattern.match(text, found.start()) and self._knows_all:
            error = UnknownSymbolError(text, *found.span())
            hint = f"{self._hint(text, error)} To print it as it is, write \\{found[0]}"
            span = text.locate(*found.span())
            self.warn(Diagnostic("unknown-symbol", str(error), span, hint, "warning"))

    def _hint(self, text: str, error: UnknownSymbolError) -> str:
        typed = text[error.start : error.end]
        if not self.codes.symbols:
            return f'list it under "symbols", as in {{name: Coal, code: "{typed}", icon: fire}}.'
        for guess in self._guesses(typed):
            with suppress(UnknownSymbolError):
                if row := self.codes.row(guess):
                    return f'did you mean "{row}"?'
        known = [one.code for one in self.codes.symbols]
        known.sort(key=lambda code: -len(set(code.casefold()) & set(typed.casefold())))
        return f"the nearest codes are {', '.join(known[:_MOST_LISTED])}."

    def _guesses(self, typed: str) -> Iterator[str]:
        """The same in other capitals or brackets, by a symbol's name, or "2CW" as three codes."""
        inner = re.sub(r"^\W|\W$", "", typed).casefold()
        for one in self.codes.symbols:
            if inner in (one.name.casefold(), re.sub(r"^\W|\W$", "", one.code).casefold()):
                yield one.code.replace(NUMBER, "1")
        yield re.sub(r"\d+|\w", r"{\g<0>}", inner.upper())
