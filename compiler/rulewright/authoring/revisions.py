"""A game as it was at a git revision."""

import io
import subprocess
import tarfile
from pathlib import Path

from rulewright.source.discovery import SETTINGS_FILE


class RevisionError(Exception):
    """git could not give the folder at that revision."""


def unpack(revision: str, folder: Path, into: Path) -> Path:
    """Copies a folder of a repository, as it was, without touching the working tree."""
    command = [
        "git",
        "-C",
        str(folder),
        "archive",
        "--format=tar",
        "--end-of-options",
        revision,
        ".",
    ]
    try:
        ran = subprocess.run(command, capture_output=True, check=False)
    except OSError:
        raise RevisionError(f'"{revision}" is not a folder, and git is not installed') from None
    if ran.returncode:
        reason = ran.stderr.decode(errors="replace").strip().removeprefix("fatal: ")
        raise RevisionError(
            f'"{revision}" is neither a folder nor a revision of {folder.resolve()} (git: {reason})'
        )
    try:
        with tarfile.open(fileobj=io.BytesIO(ran.stdout)) as archive:
            archive.extractall(into, filter="data")
    except tarfile.TarError as error:
        raise RevisionError(f"cannot unpack {revision}: {error}") from None
    return into


def narrowed(old: str, new: str, game: Path) -> tuple[str, str, Path]:
    """A revision beside a folder is taken of the same place, if one holds the other."""
    folders = [Path(name) for name in (old, new) if Path(name).is_dir()]
    if len(folders) != 1:
        return old, new, game
    (folder,) = folders
    if game.resolve().is_relative_to(folder.resolve()):
        return (str(game), new, game) if Path(old).is_dir() else (old, str(game), game)
    is_part = (
        folder.resolve().is_relative_to(game.resolve()) and not (game / SETTINGS_FILE).exists()
    )
    return old, new, folder if is_part else game
