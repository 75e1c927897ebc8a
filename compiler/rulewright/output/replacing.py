"""Replacing several files so that all of them change, or none."""

import shutil
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path


def replace_all(steps: Sequence[tuple[Path, bytes | None]], staging: Path) -> None:
    """Writes each file in turn, or removes it for None.

    `staging` is a folder on the same disk for unfinished files. It is made and removed here.
    """
    shutil.rmtree(staging, ignore_errors=True)
    try:
        staging.mkdir(parents=True)
        for number, (path, data) in enumerate(steps):
            if data is not None:
                (staging / f"{number}.new").write_bytes(data)
                path.parent.mkdir(parents=True, exist_ok=True)
                if path.is_file():
                    shutil.copymode(path, staging / f"{number}.new")
        _move_into_place(steps, staging)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _move_into_place(steps: Sequence[tuple[Path, bytes | None]], staging: Path) -> None:
    # Windows refuses to replace a file that is open, and only says so when it is tried.
    with _uninterrupted(), ExitStack() as undo:
        for number, (path, data) in enumerate(steps):
            old = shutil.copy2(path, staging / f"{number}.old") if path.exists() else None
            if data is None:
                path.unlink()
            else:
                (staging / f"{number}.new").replace(path)
            if old:
                undo.callback(Path(old).replace, path)
            else:
                undo.callback(path.unlink)
        undo.pop_all()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds back Ctrl-C and a request to terminate until the block is done."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    handlers = {
        one: signal.signal(one, lambda number, _: caught.append(number))
        for one in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])
