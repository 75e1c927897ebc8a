"""Compiles the deck in the current folder; with --live, prints the seconds for each rebuild."""

import json
import sys
import time
from pathlib import Path

import typst

compiler = typst.Compiler("cards.typ", ignore_system_fonts=True)
compiler.compile(output="cards.pdf", pdf_tags=False)

if "--live" in sys.argv:
    data = Path("cards.json")
    cards = json.loads(data.read_text())
    for edit in range(9):
        cards[len(cards) // 2]["speed"] = 10 + edit
        data.write_text(json.dumps(cards))
        start = time.perf_counter()
        compiler.compile(output="cards.pdf", pdf_tags=False)
        print(time.perf_counter() - start)
