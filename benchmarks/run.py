"""Prints the tables of docs/speed.md: `run.py PEERS_BIN [cards] [generated] [growth] [edits]`."""

import sys
import tempfile
from pathlib import Path

import cards
import edits
import generated
import growth

SECTIONS = {"cards": cards, "generated": generated, "growth": growth, "edits": edits}

if __name__ == "__main__":
    peers, *wanted = sys.argv[1:]
    for name in wanted or SECTIONS:
        with tempfile.TemporaryDirectory(prefix="rulewright-") as scratch:
            SECTIONS[name].measure(Path(scratch), Path(peers).absolute())
