"""Files that were meant as part of a game, and that their names or places keep from being read."""

import os
import re
from collections.abc import Collection, Iterator
from pathlib import PurePosixPath

from rulewright.diagnostics import Diagnostic, Fault, SourceFile, Span
from rulewright.model.folder import GameFolder
from rulewright.regex import regex
from rulewright.source import discovery
from rulewright.source.nodes import Mapping, Sequence
from rulewright.source.reader import read_documents

# What Notepad, TextEdit and Word add to a name, and a space at its end.
_ADDED_ENDING = regex(r"(?i)\.ya?ml(\.(txt|text|rtf|docx?|odt)|\s+|\.)$")
_DATA_ENDING = regex(r"(?i)\.(json[c5]?|[yaml]{2,5}|ya?ml .*)$")
_SCHEMA_KEY = regex(r"""\b(x-plural|x-extends)["']?\s*:""")


def unread_files(
    folder: GameFolder, files: list[str], plurals: Collection[str], entry_folders: tuple[str, ...]
) -> Iterator[Diagnostic]:
    """Reports them. In `entry_folders` any data file counts; elsewhere its text must show it."""
    for name in files:
        if name.endswith("/"):
            yield from _unread_folder(folder, name)
        elif not discovery.is_yaml(name) and _is_meant(folder, name, plurals, entry_folders):
            path = PurePosixPath(_ADDED_ENDING.sub(".yaml", name))
            hint = (
                f'save it as plain text named "{path.stem}.yaml"; '
                "if it is no part of the game, start its name with _"
            )
            message = "this file is not read, since its name does not end in .yaml"
            yield Diagnostic("unread-file", message, _place(folder, name), hint)


def _unread_folder(folder: GameFolder, name: str) -> Iterator[Diagnostic]:
    real = (folder.root / name).resolve()
    if not real.is_relative_to(folder.root):
        message = "this is a link to a folder outside the game"
        hint = "copy the folder into the game, or start its name with _"
        yield Diagnostic("outside-game", message, _place(folder, name), hint)
    elif not (folder.root / name).is_symlink():
        hint = "give yourself the right to read it, or start its name with _"
        yield Diagnostic("unreadable", "this folder cannot be opened", _place(folder, name), hint)
    elif discovery.is_skipped(real.relative_to(folder.root).as_posix()) and any(
        map(discovery.is_yaml, next(os.walk(real), ("", [], []))[2])
    ):
        message = "the YAML files in this linked folder are not read"
        hint = "put the folder itself here, or start the link's name with _"
        yield Diagnostic("unread-file", message, _place(folder, name), hint)


def _is_meant(
    folder: GameFolder, name: str, plurals: Collection[str], entry_folders: tuple[str, ...]
) -> bool:
    is_data = _DATA_ENDING.search(name) is not None
    if _ADDED_ENDING.search(name) or (is_data and name.startswith(entry_folders)):
        return True
    if name.endswith(("~", "#")):
        return False
    if not is_data and PurePosixPath(name).suffix.lower() not in ("", ".txt", ".text"):
        return False
    try:
        file = folder.read(name)
    except Fault:
        return False
    if name.startswith("schemas/"):
        return _SCHEMA_KEY.search(file.text) is not None
    return _lists_entries(file, plurals)


def _lists_entries(file: SourceFile, plurals: Collection[str]) -> bool:
    # A build's own data.json has "$game". The search spares parsing a large file of other data.
    keys = "|".join(map(re.escape, plurals))
    if '"$game"' in file.text or not re.search(rf'(?:{keys})"?:\s*[-\[#]', file.text):
        return False
    return any(
        isinstance(entry, Mapping) and ("name" in entry or "id" in entry)
        for document in read_documents(file).value or ()
        if isinstance(document, Mapping)
        for key, entries in document.items()
        if key in plurals and isinstance(entries, Sequence)
        for entry in entries
    )


def _place(folder: GameFolder, name: str) -> Span:
    return Span(SourceFile((folder.shown / name).as_posix()))
