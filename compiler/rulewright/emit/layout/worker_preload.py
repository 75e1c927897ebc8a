"""Imported only by the process that workers are forked from, so that they start ready."""

import atexit
import gc
import os
from contextlib import suppress
from importlib import import_module

from rulewright.emit.layout.errors import PrintError
from rulewright.emit.layout.weasy.loading import require_pango

gc.disable()
# If Pango is missing, the first job reports it.
with suppress(PrintError):
    require_pango()
    import_module("psutil")
    for _module in ("workers", "weasy.card_fitting"):
        import_module(f"{__package__}.{_module}")
gc.freeze()
gc.enable()
# Exit at once: there is nothing to tidy, and a reader of the command's output waits for this.
atexit.register(os._exit, 0)
