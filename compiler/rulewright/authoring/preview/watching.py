"""Keeps one game up to date with its files, and starts its build after each save."""

import asyncio
import gc
import os
import traceback
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

import watchfiles

from rulewright.authoring.preview.background_build import BackgroundBuild
from rulewright.authoring.preview.previewed_game import OutdatedError, PreviewedGame
from rulewright.model.folder import LayerOptions
from rulewright.output.folders import cache_in
from rulewright.output.own_names import MANIFEST
from rulewright.source.discovery import SETTINGS_FILE, is_temporary, is_yaml

T = TypeVar("T")

_MOST_GIVEN_WAY = 5
_LOOK_SECONDS = 0.5
"""So often it looks whether a folder is still the same one."""


class Work(Protocol):
    """Runs a function on the one thread that may lay out and draw."""

    def __call__(self, function: Callable[..., T], *arguments: object) -> Awaitable[T]: ...


class WatchedGame:
    def __init__(
        self,
        path: Path,
        scratch: Path,
        layers: LayerOptions,
        work: Work,
        announce: Callable[[dict[str, Any]], None],
    ) -> None:
        self.game = PreviewedGame(path, announce, layers, cache_in(scratch))
        self.build = BackgroundBuild(path, scratch, layers, self._built)
        self.folder = path.resolve()
        self.was_loaded = asyncio.Event()
        self.is_loading = True
        self._is_looked_at = False
        self._unloaded: set[Path] = set()
        """The files that were saved since the game last had no errors."""
        self._given_way = 0
        self._work = work
        self._started_in = Path.cwd()

    @property
    def name(self) -> str:
        return self.game.linked.game.settings.name if self.game.linked else self.folder.name

    def look_at(self) -> None:
        """A game is built only once a browser has asked for it."""
        self._is_looked_at = True
        if not (self.is_loading or self.game.is_broken):
            self.build.start()

    def _built(self) -> None:
        self.game.pdf_paths = self.build.paths()
        self.game.announce({"kind": "built"})

    async def watch(self, step: int) -> None:
        """It looks for saves every `step` milliseconds."""
        while True:
            try:
                # The current folder may be the one that was replaced.
                with suppress(OSError):
                    os.chdir(self._started_in)
                self.folder.stat()
                await self._watch_folders(await self._work(self.game.roots), step)
            except OSError as error:
                self._stop_at(f"Cannot watch {self.folder}: {error.strerror or error}")
                await asyncio.sleep(_LOOK_SECONDS)

    async def _watch_folders(self, roots: list[Path], step: int) -> None:
        """Returns when the game comes to have other bases, or a folder is replaced."""
        watched = _identities(roots)
        saves = watchfiles.awatch(
            *roots,
            watch_filter=partial(_is_source, roots),
            step=step,
            rust_timeout=int(_LOOK_SECONDS * 1000),
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )

        async def next_save() -> set[Path] | None:
            async for changes in saves:
                # A new folder may be given the number of the one that was just deleted.
                is_gone = any((watchfiles.Change.deleted, str(one)) in changes for one in roots)
                if is_gone or _identities(roots) != watched:
                    break
                if changes:
                    return {Path(name) for _, name in changes}
            return None

        # The watch begins before the first load, so that no save falls between them.
        upcoming = asyncio.create_task(next_save())
        try:
            await asyncio.sleep(0)
            await self._reload(set(), upcoming.done)
            while paths := await upcoming:
                # A base that was missing may have come.
                may_move = self.game.is_broken or any(one.name == SETTINGS_FILE for one in paths)
                if may_move and await self._work(self.game.roots) != roots:
                    return
                upcoming = asyncio.create_task(next_save())
                await self._reload(paths, upcoming.done)
        finally:
            if not upcoming.cancel():
                await saves.aclose()

    async def _reload(self, saved: set[Path], is_outdated: Callable[[], bool]) -> None:
        game, self.is_loading = self.game, True
        self.build.outdate()
        game.announce({"kind": "saved"})
        self._unloaded |= saved
        # A file that never stops changing must not keep the game from ever being loaded.
        gives_way = is_outdated if self._given_way < _MOST_GIVEN_WAY else bool
        try:
            changed = await self._work(game.load, set(self._unloaded), gives_way)
            if not game.is_broken:
                self._unloaded.clear()
            self._loaded()
            # One by one, so that what the page asks for can go between them.
            for digest in changed if self._is_looked_at else ():
                if not is_outdated():
                    await self._work(game.draw, digest)
            # Or the collection that is due would come while the next save is being drawn.
            await self._work(gc.collect, 0)
        except OutdatedError:
            self._given_way += 1
        except Exception:
            # A bug must not leave the page looking up to date, nor end the watch.
            self._stop_at(f"Rulewright failed on this save:\n{traceback.format_exc()}")

    def _stop_at(self, trouble: str) -> None:
        if self.game.trouble != trouble or self.is_loading:
            self.game.trouble, self.game.is_broken = trouble, True
            self.build.outdate()
            self._loaded()

    def _loaded(self) -> None:
        self.is_loading, self._given_way = False, 0
        self.was_loaded.set()
        if self._is_looked_at:
            self.look_at()
        self.game.announce({"kind": "loaded"})


def _identities(roots: list[Path]) -> list[int]:
    """Raises OSError if one is missing."""
    return [root.stat().st_ino for root in roots]


def _is_source(roots: list[Path], _: watchfiles.Change, changed: str) -> bool:
    path = Path(changed)
    root = max(filter(path.is_relative_to, roots))
    parts = path.relative_to(root).parts
    if any(part.startswith(".") or part.endswith(("~", "#")) for part in parts) or (
        parts and is_temporary(path.name)
    ):
        return False
    inner = (folder for folder in (path, *path.parents) if root in folder.parents)
    return is_yaml(path.name) or not any((folder / MANIFEST).exists() for folder in inner)
