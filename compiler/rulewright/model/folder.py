"""All of a game's files are read through here, and nothing outside it and its bases can be."""

import io
import json
import os
import posixpath
from collections.abc import Iterable
from dataclasses import field
from functools import cached_property
from pathlib import Path

from rulewright import limits
from rulewright.diagnostics import Fault, SourceFile, Span, did_you_mean
from rulewright.frozen import frozen
from rulewright.model.icons import IMAGE_SUFFIXES as IMAGE_SUFFIXES
from rulewright.model.icons import Icons

IMAGE_TYPES = "PNG, JPEG, WebP, GIF or SVG"
"""The suffixes, for messages."""


_CUSTOM = "templates/custom.css"
"""Every layer's is used."""
_OF_ENTRIES = (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".ods")
_OF_LAYER = "~"
"""`~salt_march/art/map.png` is the file of that layer, where a later one has the same path."""


@frozen
class LayerOptions:
    """What a command says about the layers of a game."""

    bases: tuple[Path, ...] = ()
    """Where to look for the games that it extends, before looking beside it."""
    language: str | None = None

    def output_name(self, game_id: str) -> str:
        """Of the game's folder in a build."""
        return f"{game_id}-{self.language}" if self.language else game_id


USUAL_LAYERS = LayerOptions()


@frozen
class GameFolder:
    """A game's folder, laid over those of the games that it extends."""

    root: Path
    """Resolved."""
    shown: Path
    """As the user named it, for messages."""
    id: str = field(default="", compare=False)
    """Known only if the game has a base, or is one."""
    bases: tuple["GameFolder", ...] = field(default=(), compare=False, repr=False)
    """Those that it names itself."""
    named_files: frozenset[tuple[Path, str]] = field(default=frozenset(), compare=False)
    """Files that a layer uses for its own entries, so they replace nothing. Each has its root."""
    language: str | None = None
    """If given, a file in a layer's `translations/LANGUAGE/` stands in for that of its path."""

    @classmethod
    def at(cls, path: Path) -> "GameFolder":
        """Without its bases, which `source/bases.py` finds."""
        return cls(path.resolve(), path)

    @cached_property
    def all_bases(self) -> tuple["GameFolder", ...]:
        return tuple(dict.fromkeys(layer for base in self.bases for layer in base.layers))

    @property
    def layers(self) -> tuple["GameFolder", ...]:
        """Each comes after all that it extends, so this one is last."""
        return (*self.all_bases, self)

    @cached_property
    def shared_base(self) -> "GameFolder":
        """The last game that all of its bases are or extend, or else the first of them."""
        first, *others = self.bases
        shared = (
            one for one in reversed(first.layers) if all(one in other.layers for other in others)
        )
        return next(shared, first)

    def builds_on(self, other: "GameFolder") -> bool:
        return other.root in self._roots_of_bases

    @cached_property
    def _roots_of_bases(self) -> frozenset[Path]:
        return frozenset(one.root for one in self.all_bases)

    def layer_of(self, span: Span) -> "GameFolder | None":
        """The layer that something was typed in."""
        path = (file := Path(span.file.path)).parts
        for length in reversed(range(len(path) + 1)):
            layer = self._by_shown.get(path[:length])
            # A game that is shown as "." holds neither "../base" nor "/base".
            if layer and path[length : length + 1] != ("..",) and (length or not file.anchor):
                return layer
        return None

    @cached_property
    def _by_shown(self) -> dict[tuple[str, ...], "GameFolder"]:
        return {one.shown.parts: one for one in self.layers}

    def has(self, relative: str) -> bool:
        return bool(self._having(relative))

    def locate(self, relative: str, asked_at: Span) -> Path:
        """The real path of a file in the game. Raises a Fault at the place that asked for it."""
        layer, relative = self._holder(relative, asked_at)
        return layer._locate_here(relative, asked_at, self.layers)

    def name_of(self, path: Path) -> str:
        """The path from the top of the game that leads to a file which `locate` gave."""
        holding = (one for one in self.layers if path.is_relative_to(one.root))
        layer = max(holding, key=lambda one: len(one.root.parts))
        relative = path.relative_to(layer.root).as_posix()
        is_plain = self._uncovered(self._having(relative)) == [layer]
        return relative if is_plain else f"{_OF_LAYER}{layer.id}/{relative}"

    def read(self, relative: str, asked_at: Span | None = None) -> SourceFile:
        asked_at = asked_at or Span(SourceFile((self.shown / relative).as_posix()))
        layer, relative = self._holder(relative, asked_at, is_typed=bool(asked_at.file.text))
        path = layer._locate_here(relative, asked_at, self.layers)
        return read_source(path, (layer.shown / relative).as_posix())

    def of_each_layer(self, relative: str) -> list[str]:
        """A path for each layer's own file of this name, the lowest first."""
        having = self._having(relative)
        is_plain = self._uncovered(having) == having[-1:]
        return [
            relative if is_plain and one is having[-1] else f"{_OF_LAYER}{one.id}/{relative}"
            for one in having
        ]

    def glob(self, pattern: str) -> list[str]:
        """What matches in any layer, from the top of the game."""
        found = (
            path.relative_to(top).as_posix()
            for one in self.layers
            for top in (one.root, *([one.root / self._translations] if self.language else ()))
            for path in sorted(top.glob(pattern))
        )
        return list(dict.fromkeys(found))

    def icons(self) -> Icons:
        """As they are now. What it has read, it keeps."""
        return Icons(self.glob, self.shown, self.locate)

    def _having(self, relative: str) -> list["GameFolder"]:
        paths = ((one, one._translated(relative)) for one in self.layers)
        return [one for one, path in paths if os.path.lexists(one.root / _tidied(path))]

    @property
    def _translations(self) -> str:
        return f"translations/{self.language}"

    def _translated(self, relative: str) -> str:
        """Entries are never read from a language's folder."""
        if not self.language or relative.lower().endswith(_OF_ENTRIES):
            return relative
        other = f"{self._translations}/{relative}"
        return other if os.path.lexists(self.root / _tidied(other)) else relative

    def _uncovered(self, having: list["GameFolder"]) -> list["GameFolder"]:
        last: list[GameFolder] = []
        for one in reversed(having):
            if not any(later.builds_on(one) for later in last):
                last.append(one)
        return last[::-1]

    def _holder(
        self, relative: str, asked_at: Span, is_typed: bool = True
    ) -> tuple["GameFolder", str]:
        """The last layer that has a file, and the file's path there."""
        if not self.bases:
            return self, self._translated(relative)
        first, _, rest = relative.partition("/")
        for layer in self.layers:
            if first == _OF_LAYER + layer.id:
                return layer, layer._translated(rest)
        having, name = self._having(relative), posixpath.normpath(_tidied(relative))
        if is_typed and (home := self.layer_of(asked_at)):
            seen = [
                one
                for one in having
                if one in home.layers or (one.root, name) not in self.named_files
            ]
            having = seen or having
        # A path that climbs out of one layer must not come down in another.
        if name.startswith(("../", "/")) or not (last := self._uncovered(having)):
            return self, relative
        differing = (one for one in last[:-1] if not one._has_the_file_of(last[-1], name, asked_at))
        if other := next(differing, None):
            message = f"{other.shown / name} and {last[-1].shown / name} both give this file"
            hint = f"put the one that you want at {self.shown / name}"
            raise Fault.at(asked_at, "conflicting-change", message, hint)
        return last[-1], last[-1]._translated(relative)

    def _has_the_file_of(self, other: "GameFolder", name: str, asked_at: Span) -> bool:
        import filecmp

        paths = [one._locate_here(one._translated(name), asked_at, ()) for one in (self, other)]
        return filecmp.cmp(paths[0], paths[1], shallow=False)

    def _locate_here(self, relative: str, asked_at: Span, others: Iterable["GameFolder"]) -> Path:
        path = Path(os.path.realpath(self.root / _tidied(relative)))
        if not path.is_relative_to(self.root):
            message = f'"{relative}" is outside the game'
            hint = "copy it into the game's folder"
            hint += ", or name a base's file as the base does" if self.bases else ""
            raise Fault.at(asked_at, "outside-game", message, hint)
        inside = path.relative_to(self.root)
        if any(part.startswith(".") for part in inside.parts):
            message = f'"{relative}" is hidden, so it is no part of the game'
            raise Fault.at(asked_at, "outside-game", message, "drop the dot from its name")
        if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a very long name
            beside = (name for one in others for name in one._files_in(inside.parent))
            meant = did_you_mean(relative, sorted(set(beside)))
            raise Fault.at(asked_at, "missing-file", f'there is no file "{relative}"', meant)
        _refuse_larger(path, limits.ASSET_FILE_BYTES, asked_at)
        return path

    def _files_in(self, folder: Path) -> list[str]:
        if not Path(os.path.realpath(self.root / folder)).is_relative_to(self.root):
            return []
        names = next(os.walk(self.root / folder), ("", [], []))[2]
        return [(folder / name).as_posix() for name in names]


def _tidied(relative: str) -> str:
    return relative.replace("\\", "/").replace("\0", " ")


def read_source(path: Path, shown: str, encoding: str | None = None) -> SourceFile:
    """A text file in `encoding`, else in UTF-8 or UTF-16, with every line ending made `\\n`."""
    nowhere = Span(SourceFile(shown))
    try:
        _refuse_larger(path, limits.TEXT_FILE_BYTES, nowhere)
        data = path.read_bytes()
        return SourceFile(shown, _as_text(data, encoding or json.detect_encoding(data)))
    except OSError as error:
        raise Fault.at(nowhere, "unreadable", f"cannot read it: {error.strerror}") from None
    except UnicodeDecodeError as error:
        place = len(_as_text(error.object[: error.start], error.encoding))
        file = SourceFile(shown, _as_text(error.object, error.encoding, "replace"))
        hint = 'save it again with "Save as", and choose the encoding UTF-8'
        raise Fault.at(
            Span(file, place, place + 1), "encoding", "this file is not saved as UTF-8", hint
        ) from None


def _as_text(data: bytes, encoding: str, errors: str = "strict") -> str:
    return io.TextIOWrapper(io.BytesIO(data), encoding, errors).read()


def _refuse_larger(path: Path, most: int, span: Span) -> None:
    if path.stat().st_size > most:
        message = f'"{path.name}" is larger than the limit of {most // 1_000_000} MB'
        raise Fault.at(span, "limit", message)


def own_templates(folder: GameFolder, *suffixes: str) -> list[str]:
    """The files in a game's `templates/`, from the top of the game."""
    found = map(Path, folder.glob("templates/**/*"))
    return sorted(
        name
        for path in found
        if path.suffix in suffixes and not any(part.startswith((".", "#")) for part in path.parts)
        for name in (folder.of_each_layer(_CUSTOM) if path == Path(_CUSTOM) else [path.as_posix()])
    )
