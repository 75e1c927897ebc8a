"""A last bound on processor time, for work that cannot be counted beforehand.

Values can be contrived to share one hash, and CSS to take for ever. Only the main thread of a
POSIX process has a timer; elsewhere this bounds nothing.
"""

import signal
import threading
from functools import cache
from types import FrameType


class OutOfTime(BaseException):
    """No Exception, so that a library cannot take it for a fault of its own and carry on."""


def _interrupt(number: int, frame: FrameType | None) -> None:
    raise OutOfTime


@cache
def _install() -> None:
    signal.signal(signal.SIGPROF, _interrupt)


def _has_timer() -> bool:
    return hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread()


class Watchdog:
    """Raises OutOfTime in its block. If blocks are nested, the outermost holds the timer."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._depth = 0

    def __enter__(self) -> None:
        if _has_timer():
            _install()
            self._depth += 1
            if self._depth == 1:
                signal.setitimer(signal.ITIMER_PROF, self._seconds)

    def __exit__(self, *error: object) -> None:
        if _has_timer():
            self._depth -= 1
            if self._depth == 0:
                signal.setitimer(signal.ITIMER_PROF, 0)


def allow_more(seconds: float) -> None:
    """Puts back the running timer, if there is one."""
    if _has_timer() and (left := signal.getitimer(signal.ITIMER_PROF)[0]):
        signal.setitimer(signal.ITIMER_PROF, left + seconds)
