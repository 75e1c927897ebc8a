"""One piece of layout: what it is given, what it gives, and how it runs in this process."""

from __future__ import annotations

import atexit
import gc
import json
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from rulewright import limits
from rulewright.emit.print.assets import Assets, own_templates
from rulewright.emit.print.complaints import Complaint
from rulewright.emit.print.overruns import OverrunError, words_underway
from rulewright.emit.print.pango import require_pango
from rulewright.emit.print.styles import Style
from rulewright.output.cache import Cache
from rulewright.watchdog import OutOfTime, OverLimit, Watchdog, allow_more

if TYPE_CHECKING:
    from rulewright.emit.print.press import Press

Job = Callable[..., tuple[bytes, Any]]
"""A module's function of a Press and JSON values. It gives a file, and notes that are JSON."""

_MOST_PRESSES = 4
_presses: dict[tuple[str, str], Press] = {}
# Neither Pango nor our listening to WeasyPrint's log can be shared between threads.
_turn = threading.RLock()


@atexit.register
def _drop_presses() -> None:
    """A press keeps its fonts in a temporary folder until it is collected."""
    if _presses:
        _presses.clear()
        gc.collect()


@dataclass(frozen=True)
class Made:
    data: bytes
    notes: Any
    complaints: tuple[Complaint, ...]
    files: dict[str, str]
    """The checksum of each file that went into it, by address."""

    def encode(self) -> bytes:
        return json.dumps([self.notes, self.complaints, self.files]).encode() + b"\n" + self.data

    @classmethod
    def decode(cls, stored: bytes) -> Self:
        about, _, data = stored.partition(b"\n")
        notes, complaints, files = json.loads(about)
        return cls(data, notes, tuple(Complaint(*one) for one in complaints), files)

    @classmethod
    def recalled(cls, cache: Cache, key: str, assets: Assets) -> Self | None:
        """Unless one of its files has changed."""
        if (stored := cache.get(key)) is None:
            return None
        made = cls.decode(stored)
        is_current = all(assets.digest(url) == checksum for url, checksum in made.files.items())
        return made if is_current else None


def write_document(press: Press, html: str) -> tuple[bytes, None]:
    """The simplest job: HTML to a PDF."""
    return press.write(press.lay_out(html)), None


def run(style: Style, job: Job, *arguments: object) -> Made:
    """Does a job here and now. The press stays warm for the next one."""
    return Made.decode(run_encoded(style, job, Cache(None), json.dumps(arguments)))


def run_encoded(style: Style, job: Job, cache: Cache, arguments: str) -> bytes:
    with _turn:
        press = _press_for(style)
        press.cache = cache
        press.begin_job()
        overrun = None
        try:
            with Watchdog(limits.LAYOUT_SECONDS, limits.LAYOUT_BYTES):
                allow_more(len(arguments) / limits.LAYOUT_CHARACTERS)
                data, notes = job(press, *json.loads(arguments))
        except (OverLimit, MemoryError) as error:
            resource = "time" if isinstance(error, OutOfTime) else "memory"
            overrun = OverrunError(resource, words_underway(error))
        except Exception as error:
            data, notes = b"", None
            press.complaints.append(_blame(error, style))
        if overrun:
            # Raised out here, it keeps no hold on all that the layout had made.
            gc.collect()
            raise overrun
        return press.made(data, notes).encode()


def _blame(error: Exception, style: Style) -> Complaint:
    """WeasyPrint fails on some unusual CSS. With only the standard templates, that is our bug."""
    if isinstance(error, RecursionError):
        return Complaint("limit", "this is nested too deeply to be laid out")
    if isinstance(error, OSError) or not own_templates(style.folder, ".html", ".css"):
        raise error
    message = f"this cannot be laid out with the game's own templates and CSS ({error!r:.100})"
    return Complaint("bad-template", message, "undo the last change to them")


def _press_for(style: Style) -> Press:
    require_pango()
    from rulewright.emit.print.press import Press

    key = str(style.folder.root), style.digest
    press = _presses.pop(key, None) or Press(style)
    _presses[key] = press
    if len(_presses) > _MOST_PRESSES:
        del _presses[next(iter(_presses))]
    return press
