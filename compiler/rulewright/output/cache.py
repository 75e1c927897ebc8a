"""Finished work, stored under a hash of all that it depends on."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from rulewright.frozen import frozen
from rulewright.regex import regex

_DIGEST_BYTES = 32
_NAME = regex("[0-9a-f]{64}")


def digest(*parts: str | bytes) -> str:
    """A key for some content."""
    hasher = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        hasher.update(len(data).to_bytes(8))
        hasher.update(data)
    return hasher.hexdigest()


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@frozen
class Cache:
    """Bytes by key. Safe to share between processes; damage and full disks cost only time."""

    folder: Path | None
    """None keeps nothing."""
    toolchain: str = ""
    """A hash of Rulewright's own files and its libraries. It is added to every key."""

    def get(self, key: str) -> bytes | None:
        if self.folder is None:
            return None
        path = self.folder / digest(self.toolchain, key)
        try:
            stored = path.read_bytes()
            path.touch()
        except OSError:
            return None
        data = stored[_DIGEST_BYTES:]
        return data if stored[:_DIGEST_BYTES] == bytes.fromhex(digest(key, data)) else None

    def put(self, key: str, data: bytes) -> None:
        if self.folder is not None:
            with suppress(OSError):
                self.folder.mkdir(parents=True, exist_ok=True)
                path = self.folder / digest(self.toolchain, key)
                path.write_bytes(bytes.fromhex(digest(key, data)) + data)

    def trim(self, most_bytes: int = 200_000_000) -> None:
        """Drops what was used longest ago."""
        if self.folder is None:
            return
        with suppress(OSError), os.scandir(self.folder) as found:
            stats = [(item.stat(), item.path) for item in found if _NAME.fullmatch(item.name)]
            for stat, path in sorted(stats, key=lambda pair: -pair[0].st_mtime_ns):
                most_bytes -= stat.st_size
                if most_bytes < 0:
                    Path(path).unlink()
