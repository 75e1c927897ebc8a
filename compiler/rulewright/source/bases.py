"""Finding the games that a game `extends`."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rulewright.diagnostics import Fault, Snippet, SourceFile
from rulewright.model.folder import USUAL_LAYERS, GameFolder, LayerOptions
from rulewright.regex import regex
from rulewright.source import nodes
from rulewright.source.discovery import SETTINGS_FILE, find_games, is_skipped

_MOST_GAMES = 100
_WANTED = regex(r"(?P<id>[A-Za-z0-9][\w-]*)(?:(?: *(?:@|==?) *| +)(?P<version>[^\s/\\<>]+))?")
_HOW = "write its id, as in extends: salt_march, or with a version: extends: salt_march 1.2"


class _Candidate(NamedTuple):
    folder: GameFolder
    version: nodes.Node | None


def with_bases(path: Path, options: LayerOptions = USUAL_LAYERS) -> GameFolder:
    """The game at a path. Raises a Fault."""
    folder = _Finder(options).layered(GameFolder.at(path), ())
    if folder.bases and options.bases:
        given = {game.resolve() for one in options.bases for game in find_games(one)}
        if given.isdisjoint(base.root for base in folder.all_bases):
            ids = " or ".join(f'"{base.id}"' for base in folder.all_bases)
            span = Snippet.whole("--base", str(options.bases[0])).span
            raise Fault.at(span, "missing-base", f"no game here has the id {ids}")
    return folder


class _Finder:
    def __init__(self, options: LayerOptions) -> None:
        self.options = options
        self.found: dict[str, GameFolder] = {}
        # Each layer of a chain looks among the same neighbours.
        self._games_in, self._read = cache(_games_in), cache(_settings_file)

    def layered(
        self, folder: GameFolder, above: tuple[tuple[GameFolder, Snippet], ...]
    ) -> GameFolder:
        """`above` holds each game that is waiting for this one, with the place that asks for it."""
        settings = _settings(self._read(folder), holding="" if above else "extends")
        folder = replace(folder, id=str(settings.get("id", "")))
        bases = []
        for typed in _listed(settings.get("extends")):
            if not (wanted := _WANTED.fullmatch(typed.strip())):
                is_path = re.search(r"[/\\]|^[.~]", typed)
                hint = f"{_HOW}; put the base beside this game, or name its folder with --base"
                message = f'"{typed}" is {"a path, and " if is_path else ""}not the id of a game'
                raise Fault.at(typed.span, "bad-base", message, hint)
            bases.append(
                self._base(typed, wanted["id"], wanted["version"], (*above, (folder, typed)))
            )
        return replace(folder, bases=tuple(bases), language=self.options.language)

    def _base(
        self,
        typed: Snippet,
        id_: str,
        version: str | None,
        above: tuple[tuple[GameFolder, Snippet], ...],
    ) -> GameFolder:
        ids = [one.id for one, _ in above]
        if id_ in ids:
            circle = " extends ".join([*ids[ids.index(id_) :], id_])
            message, start = f"a game cannot build on itself: {circle}", above[ids.index(id_)][1]
            hint = f"the circle starts at {start.span}"
            hint = "give an expansion an id of its own" if start is typed else hint
            raise Fault.at(typed.span, "circular", message, hint)
        if len(above) + len(self.found) >= _MOST_GAMES:
            raise Fault.at(typed.span, "limit", f"a game can have at most {_MOST_GAMES} layers")
        if id_ in self.found:
            known = self.found[id_]
            candidates = [_Candidate(known, _settings(self._read(known)).get("version"))]
        else:
            candidates = self._candidates(id_, [one for one, _ in above])
        chosen = _chosen(typed, id_, version, candidates)
        if id_ not in self.found:
            self.found[id_] = self.layered(chosen, above)
        return self.found[id_]

    def _candidates(self, id_: str, asking: list[GameFolder]) -> list[_Candidate]:
        given = (GameFolder.at(game) for path in self.options.bases for game in find_games(path))
        for folders in (given, self._beside(asking[-1]), self._beside(asking[0])):
            found = {}
            for folder in folders:
                if (settings := _settings(self._read(folder), holding=id_)).get("id") == id_:
                    found[folder.root] = _Candidate(folder, settings.get("version"))
            if found:
                return list(found.values())
        return []

    def _beside(self, folder: GameFolder) -> Iterator[GameFolder]:
        parent = Path(os.path.normpath(folder.shown / ".."))
        yield from self._games_in(
            parent if parent.resolve() == folder.root.parent else folder.root.parent
        )


def _chosen(typed: Snippet, id_: str, version: str | None, games: list[_Candidate]) -> GameFolder:
    if not games:
        hint = "put its folder beside this game's, or say where it is with --base PATH"
        raise Fault.at(typed.span, "missing-base", f'no game with the id "{id_}" was found', hint)
    fitting = [one.folder for one in games if not version or _fits(one.version, version)]
    if not fitting:
        folder, has = games[0]
        message = f'this game is for version {version} of "{id_}", but ' + (
            f"that is {has}, at {has.span}" if has else f"the one in {folder.shown} has none"
        )
        hint = "use that version of it, or change the version here once the two work together"
        raise Fault.at(typed.span, "wrong-version", message, hint)
    if len(fitting) > 1:
        message = f'the games in {fitting[0].shown} and {fitting[1].shown} both have the id "{id_}"'
        raise Fault.at(typed.span, "duplicate-id", message, "choose one with --base PATH")
    return fitting[0]


def _fits(has: nodes.Node | None, wanted: str) -> bool:
    """1.2 stands for 1.2.0, 1.2.1 and so on, and 1.2.0 for 1.2."""
    return f"{has}.0.0.".removeprefix("v").startswith(f"{wanted.removeprefix('v')}.")


def _games_in(parent: Path) -> list[GameFolder]:
    """A link is left out, since it could lead a stranger's game to any other."""
    names = sorted(next(os.walk(parent), ("", [], []))[1])
    paths = (parent / name for name in names if not is_skipped(name))
    games = (one for one in paths if not one.is_symlink() and os.path.lexists(one / SETTINGS_FILE))
    return list(map(GameFolder.at, games))


def _settings_file(folder: GameFolder) -> SourceFile | None:
    try:
        return folder.read(SETTINGS_FILE)
    except Fault:
        return None


def _settings(file: SourceFile | None, holding: str = "") -> dict[str, nodes.Node]:
    """Nothing unless the file holds that word, so a game with no base is not parsed twice.

    A fault in the file is reported when its game is read, unless it hides a base.
    """
    if file is None or holding not in file.text:
        return {}
    from rulewright.source.reader import read_mapping

    try:
        return read_mapping(file)
    except Fault:
        if holding in ("", "extends") and re.search(r"(?m)^extends\b", file.text):
            raise
        found = re.search(r"(?m)^id: *['\"]?([\w-]+)", file.text)
        return {"id": nodes.Scalar.of(found[1], file.at())} if found else {}


def _listed(node: nodes.Node | None) -> list[Snippet]:
    if node is None or nodes.is_blank(node) or nodes.is_null(node):
        return []
    if isinstance(node, nodes.Scalar):
        return [node.stripped(*found.span()) for found in re.finditer("[^,]+", node)]
    if isinstance(node, nodes.Sequence):
        return [one for item in node for one in _listed(item)]
    raise Fault.at(node.span, "bad-base", '"extends" names a game, or a list of them', _HOW)
