"""Compiled templates are kept, since compiling them is a large part of a short build."""

import marshal
import sys
from types import CodeType

from jinja2 import BytecodeCache
from jinja2.bccache import Bucket

from rulewright import library
from rulewright.output.cache import Cache
from rulewright.output.freshness import toolchain

STANDARD_PREFIX = "std:"

_MOST_BYTES = 5_000_000


class CompiledTemplates(BytecodeCache):
    """All are kept in memory. The standard ones are also stored beside Python's own bytecode.

    They are not stored in an output folder, where a stranger's game could bring code of its own.
    """

    def __init__(self) -> None:
        self._kept: dict[str, tuple[str, CodeType | None]] = {}

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        return f"{filename} {name}"

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._kept.get(bucket.key, ("", None))
        if checksum == bucket.checksum:
            bucket.code = code
        elif stored := _store(bucket).get(bucket.key + bucket.checksum):
            bucket.code = marshal.loads(stored)
            self._kept[bucket.key] = bucket.checksum, bucket.code

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key] = bucket.checksum, bucket.code
        if not sys.dont_write_bytecode:
            store = _store(bucket)
            store.put(bucket.key + bucket.checksum, marshal.dumps(bucket.code))
            store.trim(_MOST_BYTES)


def _store(bucket: Bucket) -> Cache:
    if not bucket.key.startswith(STANDARD_PREFIX):
        return Cache(None)
    return Cache(library.PACKAGE / "__pycache__" / "templates", toolchain())


COMPILED = CompiledTemplates()
