"""Which folders a build may write to."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

from rulewright.model.folder import IMAGE_SUFFIXES, GameFolder
from rulewright.output import freshness
from rulewright.output.cache import Cache
from rulewright.output.own_names import WORK_FOLDER


class OutputRefusedError(Exception):
    """The output folder is one that a build must not write to."""


def inside(folder: Path, name: str) -> Path:
    return paths_inside(folder)(name)


def paths_inside(folder: Path) -> Callable[[str], Path]:
    """Like `inside`, for thousands of files: it follows the links to each sub-folder once."""
    real = cache(lambda path: Path(os.path.realpath(path)))
    is_within = cache(lambda parent: real(parent).is_relative_to(real(folder)))

    @cache
    def path_of(name: str) -> Path:
        path = folder / name
        is_plain = path.name != ".." and not path.is_symlink()
        if not is_within(path.parent if is_plain else real(path).parent):
            raise OutputRefusedError(
                f"{path} leads out of {folder}: remove it, or choose another --out"
            )
        return path

    return path_of


def cache_in(out: Path) -> Cache:
    return Cache(inside(out, f"{WORK_FOLDER}/cache"), freshness.toolchain())


def refuse_covering(out: Path, game: GameFolder) -> None:
    """An output folder inside a game is not read, so it must hold none of the game."""
    for layer in game.layers:
        _refuse_covering(out, layer)


def _refuse_covering(out: Path, game: GameFolder) -> None:
    real = Path(os.path.realpath(out))
    if real.is_relative_to(game.root):
        top = real.relative_to(game.root).parts[:1]
        is_new = not (real / WORK_FOLDER).is_dir() and any(real.glob("*"))
        holds_sources = any(
            path.suffix.lower() in (".yaml", ".yml") for path in real.rglob("*.[yY]*")
        )
        if (
            top in ((), ("schemas",), ("templates",), ("icons",))
            or holds_sources
            or (is_new and _has_assets(real))
        ):
            raise OutputRefusedError(f"{out} holds the game's own files: choose another --out")


def refuse_a_games_folder(game_output: Path, game: GameFolder) -> None:
    """The folder that a game's id names must hold neither that game nor another."""
    is_around_game = game.root.is_relative_to(os.path.realpath(game_output))
    if is_around_game or (game_output / "game.yaml").exists():
        raise OutputRefusedError(f"{game_output} holds a game's own files: choose another --out")


def _has_assets(folder: Path) -> bool:
    return any(path.suffix.lower() in (".md", *IMAGE_SUFFIXES) for path in folder.iterdir())
