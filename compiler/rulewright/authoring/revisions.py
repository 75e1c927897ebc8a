"""A game as it was at a git revision."""

import io
import subprocess
import tarfile
from pathlib import Path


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
