"""The YAML parser's complaints, in a designer's words."""

import re

import yaml

from rulewright import limits
from rulewright.diagnostics import Diagnostic, SourceFile, Span
from rulewright.regex import regex
from rulewright.source.indents import misplaced_line

QUOTE_IT = "put the text in quotes, or on its own lines below >-"

_LINE = regex(r"(?P<indent>[\s-]*)(?:[^\s:'\"\[{#][^:]*:[ \t]+)?(?P<value>.*)")
_SPACE_AFTER_KEY = regex(r"(?m)^[ -]*\w+:([^\S \t\n])")
_COMMENT_IN_BRACKETS = regex(r"[\[{][^\]}#]*[^\s,\[{] (#.*[\]}])")
_COMMENT_IN_TEXT = regex(r"\w (#.*)")
_CODES = regex(r"(?<=[:-] )(?:\{[^\s{}:,]{1,8}\})++")
_OPENERS = {
    "*": "text cannot start with * unless it is in quotes",
    "&": "text cannot start with & unless it is in quotes",
    "[": "YAML reads this [ as the start of a list, and the list does not end where the value does",
    "{": "YAML reads this { as the start of a set of keys, which does not end where the value does",
    "'": "YAML reads this ' as an opening quote, and no closing quote ends the value",
    '"': 'YAML reads this " as an opening quote, and no closing quote ends the value',
}


def explain(error: yaml.YAMLError, file: SourceFile) -> Diagnostic:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        # The reader counts bytes.
        index = len(file.text.encode()[: getattr(error, "position", 0)].decode(errors="ignore"))
        message = f"there is an invisible control character here ({file.text[index : index + 1]!r})"
        return _fault(Span(file, index, index + 1), message, "delete it, or type the line again")
    problem, context = error.problem or "", error.context or ""
    index = error.problem_mark.index
    if "nesting" in problem:
        return too_deep(Span(file, index, index + 1))
    if "escape" in problem or "hexdecimal" in problem:
        hint = "write \\\\ for a backslash, or use single quotes"
        return _fault(Span(file, index, index + 1), "a backslash in double quotes is a code", hint)
    if error.context_mark and re.search("quoted|flow (seq|map)|simple key", context):
        opened = Span(file, error.context_mark.index)
        return _explain_line(opened, problem, context)
    return _explain_line(Span(file, min(index, len(file.text.rstrip()))), problem, context)


def _explain_line(at: Span, problem: str, context: str) -> Diagnostic:
    file = at.file
    start = at.start - at.column + 1
    line = file.text[start:].partition("\n")[0]
    parts = _LINE.match(line)
    assert parts
    value = Span(file, start + parts.start("value"), start + len(line))
    opener = parts["value"][:1]
    if odd := re.search(r"[^ -]", parts["indent"]):
        return odd_indent(Span(file, start + odd.start(), start + odd.end()))
    if line.startswith("```"):
        return _fault(file.at(at.line), "this line of ``` is Markdown, not YAML", "delete it")
    above = file.text.rfind("\n", 0, max(start - 1, 0)) + 1
    if odd := _SPACE_AFTER_KEY.search(file.text, above, start + len(line)):
        message = "after this key is a special space, such as word processors make"
        return _fault(Span(file, *odd.span(1)), message, "type a plain space")
    if (codes := _CODES.search(line)) and not re.search("[\"'|>]", line[: codes.start()]):
        message = f"YAML reads the {{ of {codes[0]} as the start of a set of keys, not as a symbol"
        is_alone = line[codes.end() :].strip()[:1] in ("", ",", "}", "]")
        hint = f'put it in quotes: "{codes[0]}"' if is_alone else QUOTE_IT
        return _fault(Span(file, start + codes.start(), start + codes.end()), message, hint)
    if cut := _cut_by_comment(file, start, line, context):
        message = 'YAML drops everything from this "#" to the end of the line'
        return Diagnostic("lost-text", message, cut, QUOTE_IT)
    if "simple key" in context:
        hint = 'a key needs a colon and a space after it, and an item needs "- " before it'
        return _fault(file.at(at.line), "this line is neither a key nor part of a value", hint)
    if at.start >= value.start and (
        at.start > start + parts.end("indent") or "block" not in context
    ):
        if opener in _OPENERS:
            return _fault(
                value,
                _OPENERS[opener],
                f"close it; or, if it is text, {QUOTE_IT}" if opener in "[{" else QUOTE_IT,
            )
        if opener in "“‘" and opener:
            return _fault(value, "YAML does not take curly quotes as quotes", "use straight ones")
        if opener and opener in "@`%!|>-?,]}":
            return _fault(
                value, f"text cannot start with {opener} unless it is in quotes", QUOTE_IT
            )
        if "mapping values" in problem:
            colon = Span(file, at.start, at.start + 1)
            return _fault(colon, "a colon and a space inside text look like another key", QUOTE_IT)
    if quote := _runaway_quote(file, start):
        return _fault(quote, _OPENERS[file.text[quote.start]], QUOTE_IT)
    return _misaligned(file, at.line, problem)


def _cut_by_comment(file: SourceFile, start: int, line: str, context: str) -> Span | None:
    """A "#" that takes a closing bracket with it, or ends a text that goes on in this line."""
    if "flow" in context:
        found = _COMMENT_IN_BRACKETS.search(file.text, start, start + len(line))
        return Span(file, *found.span(1)) if found else None
    if "block" not in context or re.match(r" *(- |[\w-]+:|$)", line):
        return None
    above = file.text.rfind("\n", 0, max(start - 1, 0)) + 1
    found = _COMMENT_IN_TEXT.search(file.text, above, start)
    return Span(file, *found.span(1)) if found else None


def too_deep(span: Span) -> Diagnostic:
    message = f"this is nested deeper than the limit of {limits.NESTING} levels"
    return Diagnostic("limit", message, span)


def odd_indent(spot: Span) -> Diagnostic:
    is_tab = spot.file.text[spot.start] == "\t"
    what = "a tab" if is_tab else "a special space, such as word processors make"
    return _fault(spot, f"this line is indented with {what}", "indent with plain spaces")


def _runaway_quote(file: SourceFile, before: int) -> Span | None:
    """A quote that opens a value, as in 'Tis true, and closes at an apostrophe further down."""
    for quote in "'\"":
        found = file.text.rfind(quote, 0, before)
        if found >= 2 and file.text[found - 2 : found] in (": ", "- "):
            return Span(file, found, found + 1)
    return None


def _misaligned(file: SourceFile, line: int, problem: str) -> Diagnostic:
    lines = file.text.split("\n")
    above = lines[line - 2] if line > 1 else ""
    if "mapping values" in problem and re.fullmatch(r"[\s-]*\w[\w-]*(:\S.*| [^:]*)?", above):
        hint = "a key needs a colon and a space after it"
        return _fault(file.at(line - 1), "this line is not a key, but keys follow it", hint)
    return _fault(*misplaced_line(file, line))


def _fault(span: Span, message: str, hint: str) -> Diagnostic:
    return Diagnostic("yaml-syntax", message, span, hint)
