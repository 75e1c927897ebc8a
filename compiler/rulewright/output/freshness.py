"""What a build's result depends on, as hashes."""

import hashlib
import importlib.util
import os
import sys
from functools import cache
from pathlib import Path

from rulewright import library
from rulewright.model.folder import GameFolder
from rulewright.output.cache import digest

_LIBRARIES = (
    *("weasyprint", "pydyf", "fontTools", "pyphen", "tinycss2", "tinyhtml5", "cssselect2", "PIL"),
    *("pikepdf", "pypdfium2", "jinja2", "markdown_it", "yaml", "icepool", "jsonschema_rs"),
    "openpyxl",
)


@cache
def toolchain() -> str:
    """Changes when Rulewright or a library that shapes its output is installed again or edited."""
    found = (importlib.util.find_spec(name) for name in _LIBRARIES)
    files: list[Path | os.DirEntry[str]] = [Path(one.origin) for one in found if one and one.origin]
    for folder in (library.PACKAGE, library.SCHEMAS, library.TEMPLATES):
        files += _files_below(folder)
    stats = {os.fspath(file): file.stat() for file in files}
    lines = [f"{path} {stat.st_size} {stat.st_ctime_ns}" for path, stat in stats.items()]
    return digest(sys.version, "\n".join(sorted(lines)))


def _files_below(folder: Path | os.DirEntry[str]) -> list[os.DirEntry[str]]:
    files = []
    for one in os.scandir(folder):
        if not one.is_dir():
            files.append(one)
        elif one.name != "__pycache__":
            files += _files_below(one)
    return files


def sources(folder: GameFolder, files: list[str]) -> str:
    return digest(*(part for name in files for part in (name, _content(folder, name))))


def _content(folder: GameFolder, name: str) -> bytes:
    path = Path(os.path.realpath(folder.root / name))
    try:
        if not path.is_relative_to(folder.root) or not path.is_file():
            return os.fsencode(path)
        stat = path.stat()
        if stat.st_size > 1_000_000:
            # Reading all of a game's art would take longer than a build with nothing to do.
            return f"{stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns} {stat.st_ino}".encode()
        return hashlib.sha256(path.read_bytes()).digest()
    except OSError:
        return b"unreadable"
