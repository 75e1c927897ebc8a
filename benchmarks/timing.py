"""Timing whole commands, and printing what was found."""

import ctypes
import os
import shutil
import statistics
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

RULEWRIGHT = Path(sys.executable).with_name("rulewright")

# An installed program has its bytecode, whatever this shell prefers.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Workers are not the command's own children. This hands them to us, to wait for and to measure.
PR_SET_CHILD_SUBREAPER = 36
ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def run(command, folder):
    """The seconds that a command takes, and the most memory of any one of its processes, in MB."""
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed in {folder}")
    kilobytes = [usage.ru_maxrss]
    with suppress(ChildProcessError):
        while True:
            kilobytes.append(os.wait4(-1, 0)[2].ru_maxrss)
    return time.perf_counter() - start, max(kilobytes) / 1024


def median(command, folder, before=lambda: None, runs=3):
    times = []
    for _ in range(runs):
        before()
        times.append(run(command, folder)[0])
    return statistics.median(times)


def cold(folder, *words, runs=3, program=(RULEWRIGHT,)):
    def forget():
        shutil.rmtree(folder / "build", ignore_errors=True)

    return median([*program, *words], folder, forget, runs)


def seconds(amount):
    for unit, scale in (("s", 1), ("ms", 1e3), ("µs", 1e6)):
        if amount * scale >= 0.9995 or unit == "µs":
            return f"{amount * scale:.3g} {unit}"


def heading(*columns):
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def versus(work, ours, other, against, most):
    """A row for a target of the form: ours takes at most `most` times as long as the other."""
    ratio = ours / other
    verdict = "" if most is None else "met" if ratio <= most else "missed"
    target = "" if most is None else f"{most:.3g}"
    row(work, seconds(ours), f"{against}: {seconds(other)}", f"{ratio:.3g}", target, verdict)


def versus_heading():
    heading("work", "Rulewright", "against", "ratio", "target", "")
