"""Every icon that a game can name: its own files, then its sets, then the standard ones."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from rulewright import library
from rulewright.diagnostics import Fault, SourceFile, Span, did_you_mean

if TYPE_CHECKING:
    from rulewright.model.icon_sets import IconSet

IMAGE_SUFFIXES = (".svg", ".png", ".webp", ".gif", ".jpg", ".jpeg")
STANDARD_PREFIX = "std--"
"""Names a standard icon, whatever the game has of that name."""


class Icons:
    """Its methods raise a Fault if a set cannot be read."""

    def __init__(
        self, glob: Callable[[str], list[str]], shown: Path, locate: Callable[[str, Span], Path]
    ) -> None:
        self._glob = glob
        self._shown = shown
        self._locate = locate
        self._sound: set[str] = set()

    @cached_property
    def files(self) -> dict[str, str]:
        """The game's own, by name. Of several with one name, the SVG is taken."""
        listed = [Path(name) for name in self._glob("icons/*")]
        return {
            path.stem: f"icons/{path.name}"
            for suffix in reversed(IMAGE_SUFFIXES)
            for path in listed
            if path.suffix.lower() == suffix
        }

    @cached_property
    def sets(self) -> list[IconSet]:
        """In `icons/`, or in a folder there, as a package is unpacked."""
        paths = map(Path, [*self._glob("icons/*.json"), *self._glob("icons/*/*.json")])
        names = [one.as_posix() for one in paths if not any(p[0] in "._" for p in one.parts)]
        if not names:
            return []
        from rulewright.model.icon_sets import icon_sets

        try:
            return icon_sets({name: self._locate(name, self._whole(name)) for name in names})
        except ValueError as error:
            message, hint = "this set of icons is not valid JSON", "download it again"
            raise Fault.at(self._whole(str(error)), "bad-image", message, hint) from None

    @cached_property
    def _in_sets(self) -> dict[str, IconSet]:
        return {name: one for one in reversed(self.sets) for name in one.names}

    @cached_property
    def names(self) -> set[str]:
        """Without the long forms, such as `mdi--fire`."""
        return {*self.files, *self._in_sets, *_standard_names()}

    def __contains__(self, name: str) -> bool:
        is_standard = name.removeprefix(STANDARD_PREFIX) in _standard_names()
        return is_standard or name in self.names or self.in_set(name) is not None

    def for_templates(self, name: str) -> str:
        """A set that happens to have a "compass" must not change the standard cards' ornaments."""
        is_hidden = name in _standard_names() and self.in_set(name)
        return STANDARD_PREFIX + name if is_hidden else name

    def in_set(self, name: str) -> tuple[IconSet, str] | None:
        """The set that an icon is taken from, and its name there."""
        if name in self.files:
            return None
        if name in self._in_sets:
            return self._in_sets[name], name
        prefix, _, inner = name.partition("--")
        having = (one for one in self.sets if one.prefix == prefix and inner in one.names)
        return next(((one, inner) for one in having), None)

    def drawing(self, name: str, asked_at: Span) -> bytes | None:
        """The SVG of an icon from a set; None for any other."""
        if not (found := self.in_set(name)):
            return None
        try:
            return found[0].svg(found[1]).encode()
        except (ValueError, TypeError, OverflowError):
            message = f'the icon "{name}" is damaged in "{found[0].file}"'
            raise Fault.at(asked_at, "bad-image", message, "download the set again") from None

    def check(self, name: str, asked_at: Span, otherwise: str = "") -> None:
        """Raises a Fault unless it can be printed, with any credit that is due."""
        if name in self._sound:
            return
        if name not in self:
            advice = f"add icons/{name}.svg to the game{otherwise}"
            hint = did_you_mean(name, sorted(self.names), otherwise=advice)
            raise Fault.at(asked_at, "unknown-icon", f'there is no icon "{name}"', hint)
        if name in self.files:
            self._locate(self.files[name], asked_at)
        elif (found := self.in_set(name)) and found[0].info is None:
            message = "this set does not name its author and licence, so it cannot be credited"
            hint = (
                "copy the info.json that came with it into the same folder; for a set of your own,"
                ' add "info": {"name": "My icons"} to it'
            )
            raise Fault.at(self._whole(found[0].file), "missing-licence", message, hint)
        self.drawing(name, asked_at)
        self._sound.add(name)

    def _whole(self, name: str) -> Span:
        return Span(SourceFile((self._shown / name).as_posix()))


@cache
def _standard_names() -> frozenset[str]:
    return frozenset(path.stem for path in library.ICONS.glob("*.svg"))
