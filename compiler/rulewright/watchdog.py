"""A last bound on processor time and memory, for work that cannot be counted beforehand.

Values can be contrived to share one hash, and CSS to take for ever. A thread of our own looks at
the work ten times a second and interrupts it, which works in any thread and on any system.
"""

import sys
import threading
import time
from dataclasses import dataclass
from functools import cache

from rulewright import limits

_PAUSE_SECONDS = 0.1


class OverLimit(BaseException):
    """No Exception, so that a library cannot take it for a fault of its own and carry on."""


class OutOfTime(OverLimit):
    pass


class OutOfMemory(OverLimit):
    pass


@dataclass
class _Watch:
    seconds: float
    more_bytes: float
    """0 leaves memory alone."""
    bytes_before: int
    depth: int = 1
    started: float | None = None
    """Processor time when the work was first seen, as reading it would slow every expression."""


_watches: dict[int, _Watch] = {}
"""By thread."""
_lock = threading.Lock()


class Watchdog:
    """Raises OverLimit in its block. If blocks are nested, the outermost sets the limits."""

    def __init__(self, seconds: float, more_bytes: float = 0) -> None:
        self._seconds = seconds
        self._more_bytes = more_bytes

    def __enter__(self) -> None:
        thread = threading.get_ident()
        if watch := _watches.get(thread):
            watch.depth += 1
            return
        _start_watching()
        before = _memory_in_use() if self._more_bytes else 0
        _watches[thread] = _Watch(self._seconds, self._more_bytes, before)
        if self._more_bytes:
            _cap_allocations(self._more_bytes)

    def __exit__(self, *error: object) -> None:
        thread = threading.get_ident()
        try:
            with _lock:
                if watch := _watches.get(thread):
                    watch.depth -= 1
                    if not watch.depth:
                        del _watches[thread]
        finally:
            if self._more_bytes:
                _cap_allocations(None)


def allow_more(seconds: float) -> None:
    """Gives this thread's work more time, and the memory that goes with it."""
    if watch := _watches.get(threading.get_ident()):
        watch.seconds += seconds
        if watch.more_bytes:
            watch.more_bytes += seconds * limits.LAYOUT_BYTES_A_SECOND
            _cap_allocations(watch.more_bytes)


@cache
def _start_watching() -> None:
    threading.Thread(target=_keep_watch, name="watchdog", daemon=True).start()


def _keep_watch() -> None:
    while True:
        time.sleep(_PAUSE_SECONDS)
        with _lock:
            for thread, watch in list(_watches.items()):
                if passed := _limit_passed(watch):
                    del _watches[thread]
                    _raise_in(thread, passed)


def _limit_passed(watch: _Watch) -> type[OverLimit] | None:
    now = time.process_time()
    watch.started = watch.started or now
    if watch.more_bytes and _memory_in_use() - watch.bytes_before > watch.more_bytes:
        return OutOfMemory
    return OutOfTime if now - watch.started > watch.seconds else None


def _raise_in(thread: int, error: type[OverLimit]) -> None:
    import ctypes

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(error))


def _memory_in_use() -> int:
    import psutil

    return psutil.Process().memory_info().rss


def _cap_allocations(more_bytes: float | None) -> None:
    """One huge allocation cannot be interrupted, but Linux can refuse it with a MemoryError.

    The cap is twice the allowance, so that steady growth is interrupted before it gets there:
    Pango ends the whole process if it is refused memory.
    """
    if sys.platform == "linux":
        import resource

        import psutil

        _, most = resource.getrlimit(resource.RLIMIT_DATA)
        cap = most
        if more_bytes and most == resource.RLIM_INFINITY:
            cap = psutil.Process().memory_info().data + 2 * int(more_bytes)
        resource.setrlimit(resource.RLIMIT_DATA, (cap, most))
