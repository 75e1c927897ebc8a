"""The PO files of one language, with the line of every translation."""

import re

import polib

from rulewright.diagnostics import Fault, Snippet, SourceFile, Span
from rulewright.diagnostics.span import line_starts
from rulewright.frozen import frozen
from rulewright.model.folder import GameFolder, read_source
from rulewright.model.translation import Key, Translations, key_of, on_plain_lines, same_language
from rulewright.regex import regex

FOLDER = "translations"

_STRING = r'"(?:[^"\\]|\\[\\"ntrvbf])*"'
_KEYWORD = r"(?:msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])"
_LINE = regex(rf"\s*(?:#(?!~ ).*|(?:#~ +)?(?:{_KEYWORD}\s+)?{_STRING}|#~|)\s*")
_MSGSTR = regex(rf"^[ \t]*msgstr(?:\[0\])?\s+(?P<text>{_STRING}(?:\s*{_STRING})*)", re.M)
_STARTS = regex(r"^[ \t]*(msgctxt|msgid|msgstr)\b", re.MULTILINE)
_MAY_FOLLOW = {"": "msgctxt msgid", "msgctxt": "msgid", "msgid": "msgstr"}


@frozen
class PoFile:
    path: str
    """From the top of its game."""
    file: SourceFile
    entries: polib.POFile
    finished: dict[Key, Snippet]
    listed: dict[Key, Span]


def po_path(layer: GameFolder, language: str) -> str:
    same = (one for one in languages_in(layer) if same_language(one, language))
    return f"{FOLDER}/{next(same, language)}.po"


def languages_in(layer: GameFolder) -> list[str]:
    return sorted(path.stem for path in (layer.root / FOLDER).glob("[!.]*.po"))


def read_po(layer: GameFolder, language: str) -> PoFile | None:
    """One game's own file, without those of its bases. Raises a Fault."""
    alone, path = GameFolder(layer.root, layer.shown), po_path(layer, language)
    if not alone.has(path):
        return None
    shown = (layer.shown / path).as_posix()
    file = read_source(alone.locate(path, Span(SourceFile(shown))), shown)
    text = on_plain_lines(file.text)
    _check_lines(file, text)
    try:
        entries = polib.pofile(f"{text}\n", wrapwidth=79)
    except OSError as error:
        line = re.search(r"\(line (\d+)\)", str(error))
        raise _broken(file.at(int(line[1]) if line else 1), "this line is out of place") from None
    return PoFile(path, file, entries, *_finished(file, text, entries))


def _broken(span: Span, message: str, hint: str | None = None) -> Fault:
    return Fault.at(span, "bad-translation", message, hint)


def _check_lines(file: SourceFile, text: str) -> None:
    """polib would read a line that lacks its last quote, and drop its last letter."""
    for number, line in enumerate(text.split("\n"), 1):
        if not _LINE.fullmatch(line):
            hint = (
                "finish merging this file"
                if line.startswith(("<<<<", "====", ">>>>"))
                else 'put each line in "quotes"; inside them write \\" for " and \\\\ for \\'
            )
            raise _broken(file.at(number), "this line of the PO file cannot be read", hint)
    last = None
    for start in _STARTS.finditer(text):
        wanted = _MAY_FOLLOW.get(last[1] if last else "", "msgctxt msgid msgstr").split()
        is_second = last and last[1] == start[1] == "msgstr" and text[start.end()] != "["
        if start[1] not in wanted or is_second:
            hint = "each text has a msgctxt, a msgid and a msgstr, in that order"
            raise _broken(Span(file, *start.span(1)), f"this {start[1]} is out of place", hint)
        last = start
    if last and last[1] != "msgstr":
        raise _broken(Span(file, *last.span(1)), "this text has no msgstr after it")


def _finished(
    file: SourceFile, text: str, entries: polib.POFile
) -> tuple[dict[Key, Snippet], dict[Key, Span]]:
    """The finished translations, and the places of all."""
    starts = line_starts(text)
    finished, seen = {}, dict[Key, Span]()
    for entry in entries:
        typed = _MSGSTR.search(text, starts[max((entry.linenum or 1) - 1, 0)])
        if entry.obsolete or not typed:
            continue
        key = key_of(entry.msgctxt or "", entry.msgid)
        span = Span(file, typed.start("text") + 1, typed.end("text") - 1)
        if key in seen:
            message = f"this text is translated already, at line {seen[key].line}"
            raise _broken(span, message, "delete one of the two")
        seen[key] = span
        if entry.msgstr.strip() and not entry.fuzzy:
            finished[key] = Snippet.of(entry.msgstr, span).stripped()
    return finished, seen


def read_translations(folder: GameFolder, language: str) -> Translations:
    """An expansion's lie over its base's. Raises a Fault."""
    files = [po for layer in folder.layers if (po := read_po(layer, language))]
    if not files:
        known = [one for layer in folder.layers for one in languages_in(layer)]
        advice = f"start one with: rulewright translate {language}"
        missing = Span(SourceFile((folder.shown / po_path(folder, language)).as_posix()))
        hint = f"it has {', '.join(dict.fromkeys(known))}; {advice}" if known else advice
        message = f'this game has no translation into "{language}"'
        raise Fault.at(missing, "missing-file", message, hint)
    finished = {key: text for po in files for key, text in po.finished.items()}
    listed = {key: span for po in files for key, span in po.listed.items()}
    return Translations(language, finished, files[-1].file.at(), listed)
