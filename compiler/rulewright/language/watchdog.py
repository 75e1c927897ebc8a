"""A last bound on one evaluation, for work that counting steps cannot see.

Values can be contrived to share one hash, for instance, which makes each step slower than the
last. Only the main thread of a POSIX process has a timer; elsewhere steps are the only bound.
"""

import signal
import threading
from types import FrameType

from rulewright import limits


class OutOfTimeError(Exception):
    pass


def _interrupt(number: int, frame: FrameType | None) -> None:
    raise OutOfTimeError


class Watchdog:
    """Evaluations may run inside one another; the outermost holds the timer."""

    def __init__(self) -> None:
        self._depth = 0
        self._is_installed = False

    @staticmethod
    def _has_timer() -> bool:
        return (
            hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread()
        )

    def __enter__(self) -> None:
        if not self._has_timer():
            return
        if not self._is_installed:
            signal.signal(signal.SIGVTALRM, _interrupt)
            self._is_installed = True
        self._depth += 1
        if self._depth == 1:
            signal.setitimer(signal.ITIMER_VIRTUAL, limits.EVALUATION_SECONDS)

    def __exit__(self, *error: object) -> None:
        if self._has_timer():
            self._depth -= 1
            if self._depth == 0:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
