"""The processes that do layout. Games that are built at the same time share them."""

from __future__ import annotations

import gc
import os
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rulewright.emit.layout.errors import PrintError
from rulewright.emit.layout.worker_startup import cores, launcher, starting_python

if TYPE_CHECKING:
    from concurrent.futures import Future

    _Sent = Future[Future[bytes]]

Send = Callable[[Callable[[], bytes]], Callable[[], bytes]]
"""Starts some work, and gives a function that waits for it. That may raise PrintError."""

_KILLED = (
    "a process that was laying out pages was killed, perhaps for lack of memory. "
    "Nothing was written: build again"
)


class _Pool:
    shared: _Pool | None = None

    def __init__(self) -> None:
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

        self.users = 0
        self.has_unwanted_work = False
        self._scratch = tempfile.TemporaryDirectory(
            prefix="rulewright-", ignore_cleanup_errors=True
        )
        self._others = set(multiprocessing.active_children())
        with starting_python():
            self._processes = ProcessPoolExecutor(
                cores(), launcher(), _prepare_worker, (self._scratch.name,)
            )
        # Starting a worker waits for WeasyPrint to load, and templates can be filled meanwhile.
        self._sender = ThreadPoolExecutor(1)

    def send(self, work: Callable[[], bytes]) -> _Sent:
        def submit() -> Future[bytes]:
            with starting_python():
                return self._processes.submit(_after_tidying, work)

        return self._sender.submit(submit)

    def stop(self) -> None:
        import multiprocessing

        with self._scratch:
            self._sender.shutdown(cancel_futures=True)
            # Waiting for a long book would make Ctrl-C seem to do nothing.
            if self.has_unwanted_work:
                for worker in set(multiprocessing.active_children()) - self._others:
                    worker.kill()
            self._processes.shutdown(cancel_futures=True)


@contextmanager
def sending() -> Iterator[Send]:
    """At the end, work that nobody waited for is dropped. The last user stops the processes."""
    pool = _Pool.shared = _Pool.shared or _Pool()
    unawaited: set[_Sent] = set()

    def send(work: Callable[[], bytes]) -> Callable[[], bytes]:
        def wait() -> bytes:
            from concurrent.futures import BrokenExecutor

            try:
                result = sent.result().result()
            except BrokenExecutor:
                raise PrintError(_KILLED) from None
            unawaited.discard(sent)
            return result

        unawaited.add(sent := pool.send(work))
        return wait

    pool.users += 1
    try:
        yield send
    finally:
        pool.users -= 1
        pool.has_unwanted_work |= bool(unawaited)
        if pool.users:
            for sent in unawaited:
                sent.add_done_callback(_cancel)
        else:
            _Pool.shared = None
            pool.stop()


def _cancel(sent: _Sent) -> None:
    if not sent.cancelled() and not sent.exception():
        sent.result().cancel()


def _prepare_worker(scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    threading.Thread(target=_end_with_parent, daemon=True).start()
    gc.freeze()
    gc.set_threshold(500_000)


def _after_tidying(work: Callable[[], bytes]) -> bytes:
    """What layout makes lives to the end of its job, so garbage is best collected between jobs."""
    if gc.get_count()[0] > 50_000:
        gc.collect()
    return work()


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
