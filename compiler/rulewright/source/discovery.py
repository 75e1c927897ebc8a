"""Which folders are games, and which files belong to one."""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from rulewright.diagnostics import Diagnostic, Fault, Snippet
from rulewright.model.folder import GameFolder
from rulewright.output.own_names import MANIFEST, WORK_FOLDER
from rulewright.regex import regex

SETTINGS_FILE = "game.yaml"
_YAML = (".yaml", ".yml")
_SKIPPED = (".", "_", "~$")
# Hidden files, Office's lock on an open file, and what Office and LibreOffice write as they save.
_TEMPORARY = regex(r"\..*|~\$.*|.*\.(?i:tmp)|[0-9A-F]{8}|.*\.sb-\w{8}-\w{6}", re.DOTALL)
_NEARLY_SETTINGS = regex(r"(?i)game\.ya?ml(\.txt|\.ya?ml)?")


def find_games(path: Path) -> list[Path]:
    """The game at a path, or the games below it."""
    if path.is_file() and _NEARLY_SETTINGS.fullmatch(path.name):
        return [path.parent]
    _, subfolders, names = next(os.walk(path), ("", [], []))
    if SETTINGS_FILE in names:
        return [path]
    inner = (path / name for name in sorted(subfolders) if not name.startswith(_SKIPPED))
    games = [game for folder in inner if not folder.is_symlink() for game in find_games(folder)]
    # Reading a game whose game.yaml is misnamed reports that.
    return games or ([path] if any(map(is_misnamed_settings, names)) else [])


def is_misnamed_settings(name: str) -> bool:
    return name != SETTINGS_FILE and _NEARLY_SETTINGS.fullmatch(name) is not None


def repeated_ids(games: list[Path]) -> dict[Path, Diagnostic]:
    """The games that would be built into the folder of an earlier one."""
    if len(games) < 2:
        return {}
    from rulewright.source.reader import read_mapping

    first: dict[str, Path] = {}
    clashes = {}
    for path in games:
        # A game.yaml with a fault is reported when its game is read.
        with suppress(Fault):
            id_ = read_mapping(GameFolder.at(path).read(SETTINGS_FILE)).get("id")
            if isinstance(id_, Snippet) and first.setdefault(id_.casefold(), path) != path:
                message = f'the game in {first[id_.casefold()]} has the id "{id_}" too'
                clashes[path] = Diagnostic(
                    "duplicate-id", message, id_.span, "give each game its own"
                )
    return clashes


def all_files(folder: GameFolder, out: Path | None = None) -> list[str]:
    """Every file that a build might read, from the top of the game.

    A link to a folder, and a folder that cannot be opened, is listed with "/" at its end.
    """
    return list(_walk(folder.root, "", out and out.resolve()))


def _walk(folder: Path, prefix: str, out: Path | None) -> Iterator[str]:
    if (listing := next(os.walk(folder), None)) is None:
        yield from filter(None, [prefix])
        return
    _, subfolders, names = listing
    yield from (prefix + name for name in sorted(names) if not is_temporary(name))
    for name in sorted(subfolders):
        inner = folder / name
        if name.startswith(".") or inner == out:
            continue
        if inner.is_symlink():
            # A link to an output folder elsewhere is no part of the game.
            if not os.path.isdir(inner / WORK_FOLDER):  # noqa: PTH112 - Path.is_dir may raise
                yield f"{prefix}{name}/"
        elif os.path.lexists(inner / MANIFEST):
            # A build's files are no input, but it writes no YAML, so that is an author's.
            yield from filter(is_yaml, _walk(inner, f"{prefix}{name}/", out))
        else:
            yield from _walk(inner, f"{prefix}{name}/", out)


def own_files(
    folder: GameFolder, files: list[str], plurals: Collection[str], entry_folders: tuple[str, ...]
) -> list[str]:
    """Leaves out the files that are skipped on purpose, and the games inside this game."""
    kept = [name for name in files if not is_skipped(name)]
    inner_games = tuple(
        name.removesuffix(SETTINGS_FILE)
        for name in kept
        if name.endswith(f"/{SETTINGS_FILE}")
        and not name.startswith(("schemas/", *entry_folders))
        and _holds_settings(folder, name, plurals)
    )
    return [name for name in kept if not name.startswith(inner_games)]


def _holds_settings(folder: GameFolder, name: str, plurals: Collection[str]) -> bool:
    """Whether a file called game.yaml holds a game's settings, and not entries."""
    from rulewright.source.reader import read_mapping

    try:
        file = folder.read(name)
    except Fault:
        return False
    try:
        keys = read_mapping(file).keys()
    except Fault:
        # Its faults are reported when that game is read.
        return re.search(r"(?m)^id:", file.text) is not None
    return "id" in keys and keys.isdisjoint(plurals)


def content_files(own: list[str]) -> list[str]:
    return [
        name
        for name in filter(is_yaml, own)
        if name != SETTINGS_FILE and not name.startswith("schemas/")
    ]


def schema_files(files: list[str]) -> list[str]:
    return [
        name
        for name in files
        if name.startswith("schemas/") and is_yaml(name) and not is_skipped(name)
    ]


def is_yaml(name: str) -> bool:
    return name.lower().endswith(_YAML)


def is_temporary(file_name: str) -> bool:
    return _TEMPORARY.fullmatch(file_name) is not None


def is_skipped(name: str) -> bool:
    return any(part.startswith(_SKIPPED) for part in name.split("/"))
