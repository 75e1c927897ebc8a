"""Layout on all cores, and never twice: a job's result is cached under all that it depends on."""

from __future__ import annotations

import gc
import json
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Self

from rulewright.emit.print import jobs
from rulewright.emit.print.assets import Assets
from rulewright.emit.print.jobs import Job, Made
from rulewright.emit.print.options import PrintError, Progress
from rulewright.emit.print.pango import require_pango
from rulewright.emit.print.styles import Style
from rulewright.output.cache import Cache, digest

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

_MOST_WORKERS = 16
_pools_started = count()
_KILLED = (
    "a process that was laying out pages was killed, perhaps for lack of memory. "
    "Nothing was written: build again"
)


@dataclass(eq=False)
class Pending:
    """A job that was submitted."""

    _workers: Workers
    _key: str
    _cost: int
    _wait: Callable[[], bytes] | None = None
    _made: Made | None = None

    def result(self) -> Made:
        """Waits for it. Raises PrintError."""
        if self._made is None:
            self._made = self._workers._finish(self)
            self._wait = None
        return self._made


class Workers:
    """A context manager. Processes start with the first job that the cache lacks."""

    def __init__(self, cache: Cache, progress: Progress | None = None) -> None:
        self.cache = cache
        self._progress = progress
        self._assets: dict[object, Assets] = {}
        self._pool: ProcessPoolExecutor | None = None
        self._cleanup = ExitStack()
        self._done = self._known = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def submit(self, style: Style, job: Job, *arguments: object, cost: int = 100) -> Pending:
        """Submit all that you can before asking for a result. A card costs 1, a book page 10."""
        encoded = json.dumps(arguments)
        key = digest(job.__module__, job.__qualname__, style.digest, encoded)
        assets = self._assets.setdefault(style.folder, Assets(style.folder))
        if (stored := self.cache.get(key)) and (made := Made.decode(stored)).is_current(assets):
            return Pending(self, key, cost, _made=made)
        self._known += cost
        work = partial(jobs.run_encoded, style, job, encoded)
        if _cores() == 1:
            return Pending(self, key, cost, work)
        self._pool = self._pool or self._start()
        with _noticing_deaths():
            return Pending(self, key, cost, self._pool.submit(work).result)

    def _finish(self, pending: Pending) -> Made:
        if self._progress:
            self._progress(self._done, self._known)
        assert pending._wait
        with _noticing_deaths():
            stored = pending._wait()
        self.cache.put(pending._key, stored)
        self._done += pending._cost
        return Made.decode(stored)

    def _start(self) -> ProcessPoolExecutor:
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        # The first workers import WeasyPrint while this process goes on with its templates.
        # For the games after that, it is cheaper to import it here, once.
        if next(_pools_started):
            require_pango()
        context = multiprocessing.get_context(_start_method())
        context.set_forkserver_preload(["rulewright.emit.print.press"])
        scratch = self._cleanup.enter_context(
            tempfile.TemporaryDirectory(prefix="rulewright-", ignore_cleanup_errors=True)
        )
        others = set(multiprocessing.active_children())
        pool = ProcessPoolExecutor(_cores(), context, _prepare_worker, (scratch,))

        def stop() -> None:
            # Waiting for a long book would make Ctrl-C seem to do nothing.
            if self._done < self._known:
                for worker in set(multiprocessing.active_children()) - others:
                    worker.kill()
            pool.shutdown(cancel_futures=True)

        self._cleanup.callback(stop)
        return pool


@contextmanager
def _noticing_deaths() -> Iterator[None]:
    from concurrent.futures import BrokenExecutor

    try:
        yield
    except BrokenExecutor:
        raise PrintError(_KILLED) from None


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(usable or 1, _MOST_WORKERS)


def _start_method() -> str:
    """A fork is quickest, but is safe only with no other thread, and Pango starts its own."""
    if sys.platform != "linux":
        return "spawn"
    return "forkserver" if jobs.has_run_here() or threading.active_count() > 1 else "fork"


def _prepare_worker(scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # Layout makes many objects that all live to the end of the job.
    gc.freeze()
    gc.set_threshold(200_000)


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
