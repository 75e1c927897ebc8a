"""Putting a game's files in its output folder: all of them, or none."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Self

from rulewright.frozen import frozen
from rulewright.model.names import file_stem
from rulewright.output.cache import Cache, checksum
from rulewright.output.folders import OutputRefusedError, inside, paths_inside
from rulewright.output.own_names import MANIFEST, WORK_FOLDER

Parts = Mapping[str, Mapping[str, bytes]]
"""Files by path, for each part that was built. A part's earlier files are replaced or removed."""

_Manifest = dict[str, dict[str, str]]
"""For each part, each file's checksum."""


@frozen
class BuildFolder:
    out: Path
    game_id: str

    @property
    def folder(self) -> Path:
        return self.out / file_stem(self.game_id)

    def remember(self, cache: Cache, inputs: str, parts: Parts) -> None:
        """Notes the files that were built from `inputs`, a hash of the sources and options."""
        cache.put(inputs, json.dumps([self.game_id, _checksums(parts)]).encode())

    @classmethod
    def remembered(cls, out: Path, cache: Cache, inputs: str) -> Self | None:
        """Where these inputs were built before, if all their files are still there, unchanged."""
        if (noted := cache.get(inputs)) is None:
            return None
        game_id, made = json.loads(noted)
        destination = cls(out, game_id)
        manifest = destination._manifest() or {}
        intact = all(
            manifest.get(part) == files
            and all(_checksum_on_disk(destination.folder / name) == files[name] for name in files)
            for part, files in made.items()
        )
        return destination if intact else None

    def publish(self, parts: Parts, keeps: Callable[[str], bool] = lambda _: False) -> None:
        """After an OSError, such as a full disk or a file in use, the last output is unchanged.

        `keeps` says which of a part's earlier files stay, though they were not made again.
        """
        from filelock import FileLock

        work = inside(self.out, WORK_FOLDER)
        work.mkdir(parents=True, exist_ok=True)
        staging = inside(self.out, f"{WORK_FOLDER}/{self.folder.name}.new")
        with FileLock(inside(self.out, f"{WORK_FOLDER}/{self.folder.name}.lock")):
            self._publish(parts, keeps, staging)

    def _publish(self, parts: Parts, keeps: Callable[[str], bool], staging: Path) -> None:
        from rulewright.output.replacing import replace_all

        old = self._manifest()
        made = _checksums(parts)
        new = dict(old or {})
        for part, sums in made.items():
            new[part] = {name: one for name, one in new.get(part, {}).items() if keeps(name)} | sums
        changed = {
            name: data
            for part, files in parts.items()
            for name, data in files.items()
            if _checksum_on_disk(self._path(name)) != made[part][name]
        }
        self._refuse_others_files(changed, old)
        stale = {name for files in (old or {}).values() for name in files} - {
            name for files in new.values() for name in files
        }
        # If the build is killed midway, the next one still knows every file as its own.
        both = {part: (old or {}).get(part, {}) | files for part, files in new.items()}
        steps = [
            (self._path(MANIFEST), _encode(both)),
            *((self._path(name), data) for name, data in changed.items()),
            *((path, None) for path in self._removable(stale)),
            (self._path(MANIFEST), _encode(new)),
        ]
        replace_all(steps, staging)
        for path, data in steps:
            _drop_bytecode(path)
            if data is None:
                self._remove_empty_folders(path)

    def _refuse_others_files(self, changed: Mapping[str, bytes], old: _Manifest | None) -> None:
        own = {name for files in (old or {}).values() for name in files}
        is_damaged = old is None and (self.folder / MANIFEST).exists()
        for name in changed:
            path = self._path(name)
            if path.is_dir() or (path.exists() and name not in own and not is_damaged):
                raise OutputRefusedError(
                    f"{path} was not made by a build: move it, or choose another --out"
                )

    def _removable(self, names: set[str]) -> Iterator[Path]:
        for name in sorted(names):
            with suppress(OSError, OutputRefusedError):
                if (path := self._path(name)).is_file():
                    yield path

    def _remove_empty_folders(self, removed: Path) -> None:
        with suppress(OSError):
            for folder in list(removed.relative_to(self.folder).parents)[:-1]:
                (self.folder / folder).rmdir()

    @cached_property
    def _path(self) -> Callable[[str], Path]:
        return paths_inside(inside(self.out, self.folder.name))

    def _manifest(self) -> _Manifest | None:
        try:
            parts = json.loads((self.folder / MANIFEST).read_bytes())
            return {
                part: {name: str(noted) for name, noted in files.items()}
                for part, files in parts.items()
            }
        except (OSError, ValueError, AttributeError):
            return None


def refuse_a_builds_lists(folder: Path) -> None:
    """A player's lists must not go where a later build may want the same names."""
    real = folder.resolve()
    if real.name == "lists" and (real.parent / MANIFEST).exists():
        raise OutputRefusedError(f"{folder} holds the lists of a build: choose another --out")


def _encode(manifest: _Manifest) -> bytes:
    return json.dumps(manifest, indent=1, sort_keys=True).encode()


def _checksums(parts: Parts) -> _Manifest:
    return {
        part: {name: checksum(data) for name, data in files.items()}
        for part, files in parts.items()
    }


def _checksum_on_disk(path: Path) -> str | None:
    try:
        return checksum(path.read_bytes()) if path.is_file() else None
    except OSError:
        return None


def _drop_bytecode(path: Path) -> None:
    """Python trusts its bytecode if a source has the same size and the same second."""
    if path.suffix == ".py" and not (cached := path.parent / "__pycache__").is_symlink():
        for compiled in cached.glob(f"{path.stem}.*.pyc"):
            compiled.unlink(missing_ok=True)
