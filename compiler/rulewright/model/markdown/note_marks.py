"""The marks of footnotes: `[^oil]` in a sentence, and `[^oil]:` at the start of its note."""

import re
from collections.abc import Iterator

from rulewright.diagnostics import Diagnostic, Snippet
from rulewright.model.markdown.scanning import MARKUP
from rulewright.regex import regex

CALL = regex(r"\[\^([\w-]{1,40})\]")
NOTE = regex(rf"{CALL.pattern}:[ \t\xa0]*")
_LINE_START = regex(r"[ \t>]*")


def note_faults(text: Snippet) -> list[Diagnostic]:
    """Finds each mark with no note, and each note that would never be read."""
    return sorted(_faults(text), key=lambda one: one.span.start) if "[^" in text else []


def _faults(text: Snippet) -> Iterator[Diagnostic]:
    # A mark in code, in a comment or after a backslash is only text.
    seen = MARKUP.sub(lambda markup: "x" * len(markup[0]), text)
    calls, notes = [], dict[str, re.Match[str]]()
    for mark in CALL.finditer(seen):
        line = text.rfind("\n", 0, mark.start()) + 1
        if not (NOTE.match(seen, mark.start()) and _LINE_START.fullmatch(text, line, mark.start())):
            calls.append(mark)
        elif notes.setdefault(mark[1].casefold(), mark) is not mark:
            message, hint = f"there is already a footnote {mark[0]}", "give each its own name"
            yield Diagnostic("bad-footnote", message, text.locate(*mark.span()), hint)
    # In a text with no footnotes at all, such brackets print as they were typed.
    for mark in calls if notes else ():
        if mark[1].casefold() not in notes:
            hint = f'add a line "{mark[0]}: Its words."; to print the brackets, write \\{mark[0]}'
            message = f"the footnote {mark[0]} has no words"
            yield Diagnostic("bad-footnote", message, text.locate(*mark.span()), hint)
    called = {mark[1].casefold() for mark in calls}
    for name, mark in notes.items():
        if name not in called:
            hint = f"put {mark[0]} after the words that it explains"
            message = f"nothing in this text points to the footnote {mark[0]}"
            yield Diagnostic("bad-footnote", message, text.locate(*mark.span()), hint)
