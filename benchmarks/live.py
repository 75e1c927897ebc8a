"""The time from a save to the new picture of a card, in `rulewright serve`."""

import json
import statistics
import subprocess
import time
from urllib.request import ProxyHandler, Request, build_opener

from timing import RULEWRIGHT

fetch = build_opener(ProxyHandler({})).open


def save_to_picture(folder, file, edits):
    """`edits` are the texts to save to `file`, one after another."""
    command = [RULEWRIGHT, "serve", "--port=0", "--no-open"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if "://" in word)
            with fetch(f"{address}events", timeout=120) as stream:
                asked = Request(
                    f"{address}games/0/cards", b"{}", {"content-type": "application/json"}
                )
                fetch(asked).close()
                events = (json.loads(line[6:]) for line in stream if line.startswith(b"data: "))
                return statistics.median(
                    _one_save(address, events, folder / file, text) for text in edits
                )
        finally:
            server.terminate()


def _one_save(address, events, path, text):
    time.sleep(0.3)
    start = time.perf_counter()
    path.write_text(text)
    face = next(event["face"] for event in events if event["kind"] == "face")
    with fetch(f"{address}games/0/cards/{face}/0") as picture:
        picture.read()
    taken = time.perf_counter() - start
    next(event for event in events if event["kind"] == "loaded")
    return taken
