"""Which entries came from which sheet, so that the next import replaces only those."""

import json
import re
from dataclasses import asdict
from pathlib import Path

from rulewright.diagnostics import Fault
from rulewright.frozen import frozen
from rulewright.model.folder import GameFolder, read_source

FILE = ".imports.json"


@frozen
class PastImport:
    file: str
    """The YAML file, from the top of the game."""
    plural: str
    sheet: str
    keys: list[str]
    ids: list[str]


def sheet_name(file: Path, tab: str, game: GameFolder) -> str:
    """The same for a sheet that was downloaded again, as "cards (2).csv"."""
    folder = file.resolve().parent
    inside = folder.relative_to(game.root) if folder.is_relative_to(game.root) else Path()
    name = (inside / re.sub(r" ?\(\d+\)$", "", file.stem)).as_posix()
    return name if tab == file.stem else f"{name}: {tab}"


def read(game: GameFolder) -> list[PastImport]:
    if not game.has(FILE):
        return []
    file = read_source(game.root / FILE, (game.shown / FILE).as_posix())
    try:
        return [
            PastImport(
                str(one["file"]),
                str(one["plural"]),
                str(one["sheet"]),
                list(map(str, one["keys"])),
                list(map(str, one["ids"])),
            )
            for one in json.loads(file.text)
        ]
    except (ValueError, TypeError, KeyError, RecursionError):
        message = "this record of earlier imports is damaged"
        hint = "delete it: the next import then removes no entry, and writes a new record"
        raise Fault.at(file.at(), "unreadable", message, hint) from None


def as_bytes(imports: list[PastImport]) -> bytes:
    return f"{json.dumps(list(map(asdict, imports)), ensure_ascii=False, indent=1)}\n".encode()
