"""Adds a sheet to `sheets` in game.yaml, and leaves every other character as it was."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress

from rulewright.authoring.importing.outline import Outline, OutlineNode
from rulewright.diagnostics import Fault, SourceFile
from rulewright.regex import regex
from rulewright.source.nodes import Mapping, is_blank, is_null
from rulewright.source.reader import read_mapping

_PLAIN = regex(r"[^\W\d][\w./-]*( [\w./-]+)*")
_NOT_TEXT_TO_EDITORS = ("yes", "no", "y", "n", "on", "off", "true", "false", "null")

Settings = dict[str, str | int | dict[str, str]]


def with_sheet(file: SourceFile, settings: Settings) -> str:
    """Raises a Fault that gives the entry, if the file is laid out in a way that has no room."""
    before = read_mapping(file)
    text = _with_entry(
        file.text if file.text.endswith("\n") else f"{file.text}\n", before, settings
    )
    # It is read back, since YAML can be laid out in more ways than are foreseen here.
    with suppress(Fault):
        after = read_mapping(SourceFile(file.path, text))
        listed = before.get("sheets")
        earlier: Iterable[object] = (
            [] if listed is None or is_blank(listed) or is_null(listed) else listed
        )
        (added,) = read_mapping(SourceFile("", f"sheets: {_typed(settings)}")).values()
        if after == {**before, "sheets": [*earlier, added]}:
            return text
    message = "the sheet cannot be added to this file as it is laid out"
    hint = f"add this to the list under sheets: {_typed(settings)}"
    raise Fault.at(file.at(), "import-refused", message, hint)


def _with_entry(text: str, before: Mapping, settings: Settings) -> str:
    outline = Outline(text)
    top = outline.documents[0]
    pairs = {outline.typed(key).strip("\"'"): (key, value) for key, value in top.pairs()}
    margin = outline.column(top.parts[0].start)
    key, listed = pairs.get("sheets", (None, None))
    if listed is None and top.is_bracketed:
        start = end = top.start + 1
        added = f"sheets: [{_typed(settings)}], "
    elif key is None or listed is None:
        # Blank lines after a block of text may be part of it, so they stay above.
        marker = re.compile(r"(?m)^(\.\.\.|---)( |$)").search(text, top.end)
        start = end = marker.start() if marker else len(text)
        added = f"{' ' * margin}sheets:\n{_item(settings, margin + 2)}"
    elif listed.kind == "list":
        start, added = _in_list(outline, listed, settings)
        end = start
    elif is_blank(before["sheets"]) and not top.is_bracketed:
        start = end = outline.line_end(key.end)
        added = _item(settings, margin + 2)
    else:
        start, end, added = listed.start, listed.end, f"[{_typed(settings)}]"
    return text[:start] + added + text[end:]


def _in_list(outline: Outline, listed: OutlineNode, settings: Settings) -> tuple[int, str]:
    if not listed.parts:
        return listed.end - 1, _typed(settings)
    if listed.is_bracketed:
        return listed.parts[-1].end, f", {_typed(settings)}"
    dash = outline.text.rindex("-", 0, listed.parts[0].start)
    return outline.line_end(listed.end), _item(settings, outline.column(dash))


def _item(settings: Settings, column: int) -> str:
    lines = (f"{key}: {_typed(value)}\n" for key, value in settings.items())
    return f"{' ' * column}- " + (" " * (column + 2)).join(lines)


def _typed(value: object) -> str:
    if isinstance(value, dict):
        pairs = (f"{_typed(key)}: {_typed(inner)}" for key, inner in value.items())
        return f"{{{', '.join(pairs)}}}"
    if (
        isinstance(value, str)
        and _PLAIN.fullmatch(value)
        and value.lower() not in _NOT_TEXT_TO_EDITORS
    ):
        return value
    return json.dumps(value, ensure_ascii=False)
