"""Which folders are games, and which files belong to one."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rulewright.diagnostics import Diagnostic, Fault, Snippet
from rulewright.model.folder import GameFolder
from rulewright.output.cache import WORK_FOLDER

SETTINGS_FILE = "game.yaml"
_YAML = (".yaml", ".yml")
# Skipped on purpose, or left by an editor.
_SKIPPED = (".", "_", "~", "#")


def find_games(path: Path) -> list[Path]:
    """The game at a path, or the games below it."""
    if path.is_file() and path.name == SETTINGS_FILE:
        return [path.parent]
    games = []
    for folder, subfolders, names in os.walk(path):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith(_SKIPPED))
        if SETTINGS_FILE in names:
            games.append(Path(folder))
            subfolders.clear()
    return games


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
    """Every file that a build might read, and every link to a folder, from the top of the game."""
    return list(_walk(folder.root, "", out and out.resolve()))


def _walk(folder: Path, prefix: str, out: Path | None) -> Iterator[str]:
    _, subfolders, names = next(os.walk(folder), ("", [], []))
    yield from (prefix + name for name in sorted(names) if not name.startswith("."))
    for name in sorted(subfolders):
        inner = folder / name
        if name.startswith(".") or inner == out or (inner / WORK_FOLDER).is_dir():
            continue
        if inner.is_symlink():
            yield f"{prefix}{name}/"
        else:
            yield from _walk(inner, f"{prefix}{name}/", out)


def content_files(files: list[str]) -> list[str]:
    """The YAML files that hold entries; a game inside the game keeps its own."""
    inner_games = [
        name.removesuffix(SETTINGS_FILE) for name in files if name.endswith(f"/{SETTINGS_FILE}")
    ]
    elsewhere = ("schemas/", "templates/", *inner_games)
    return [
        name for name in _yaml(files) if name != SETTINGS_FILE and not name.startswith(elsewhere)
    ]


def schema_files(files: list[str]) -> list[str]:
    return [name for name in _yaml(files) if name.startswith("schemas/")]


def linked_folders(files: list[str]) -> list[str]:
    return [name for name in files if name.endswith("/") and not _is_skipped(name)]


def _yaml(files: list[str]) -> list[str]:
    return [name for name in files if name.lower().endswith(_YAML) and not _is_skipped(name)]


def _is_skipped(name: str) -> bool:
    return any(part.startswith(_SKIPPED) for part in name.split("/"))
