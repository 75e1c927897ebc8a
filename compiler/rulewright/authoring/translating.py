"""Writes a game's PO file for a language, or brings it up to date."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

import polib

from rulewright import pipeline
from rulewright.diagnostics import Fault, Outcome, Span
from rulewright.diagnostics.span import line_starts
from rulewright.frozen import frozen
from rulewright.model.folder import GameFolder, LayerOptions
from rulewright.model.translation import Key, Wanted, key_of
from rulewright.output.sources import write_sources
from rulewright.source.po_files import po_path, read_po

_MOST_PLACES = 5
_MOST_SHARING = 50
"""Words that more old texts than this have say nothing of which one a new text was."""
_MOST_COMPARED = 10
"""Old texts, for each new one. Comparing all with all would take minutes in a large game."""
_ALIKE = 0.6
_ADVICE = """\
Translate the words. Keep each {{ value }}, [[kind:id]], :icon:, symbol and {slot} as it is.
Then build with: rulewright build --language"""


@frozen
class Written:
    path: Path
    counts: Counter[str]
    """How many texts are "translated", "fuzzy" and "untranslated"."""


def update_po(path: Path, layers: LayerOptions) -> Outcome[Written]:
    """Writes nothing if the game has an error, or its PO file cannot be read."""
    language = layers.language
    assert language
    loaded = pipeline.load_texts(path, layers)
    if loaded.value is None:
        return Outcome(None, loaded.diagnostics)
    game = loaded.value.game
    folder = game.folder
    try:
        old = read_po(folder, language)
        bases = {layer: read_po(layer, language) for layer in folder.all_bases}
    except Fault as fault:
        return Outcome(None, fault.diagnostics)
    po = old.entries if old else _new_file(language)
    po.metadata = _header(game.settings.id, language) | po.metadata | _ENCODING
    earlier = {key_of(one.msgctxt or "", one.msgid): one for one in reversed(po)}
    earlier |= {key_of(one.msgctxt or "", one.msgid): one for one in po if not one.obsolete}
    # A text that a base's file has already is translated there.
    inherited = {
        key_of(one.msgctxt or "", one.msgid)
        for file in bases.values()
        for one in (file.entries if file else ())
        if not one.obsolete
    }
    wanted = {
        key: text
        for key, text in _in_reading_order(game.translations.wanted)
        if key not in inherited or (key in earlier and earlier[key].msgstr)
    }
    po[:] = _merged(earlier, wanted, _Places(folder))
    name = po_path(folder, language)
    if old is None or old.file.text != str(po):
        write_sources(folder.root, {name: str(po).encode()}, replace=[name] if old else [])
    states = (_state(entry) for entry in po if not entry.obsolete)
    return Outcome(Written(folder.shown / name, Counter(states)), loaded.diagnostics)


_ENCODING = {"Content-Type": "text/plain; charset=UTF-8", "Content-Transfer-Encoding": "8bit"}


def _new_file(language: str) -> polib.POFile:
    po = polib.POFile(wrapwidth=79)
    po.header = f"{_ADVICE} {language}"
    return po


def _header(game_id: str, language: str) -> dict[str, str]:
    """gettext asks for all of these. A translator's editor fills in the empty ones."""
    blank = dict.fromkeys(("PO-Revision-Date", "Last-Translator", "Language-Team"), "")
    tag = language.replace("-", "_")
    return {"Project-Id-Version": game_id, **blank, "Language": tag, "MIME-Version": "1.0"}


def _state(entry: polib.POEntry) -> str:
    return "untranslated" if not entry.msgstr.strip() else "fuzzy" if entry.fuzzy else "translated"


def _in_reading_order(wanted: dict[Key, Wanted]) -> list[tuple[Key, Wanted]]:
    """File by file, and our own words last."""
    files: dict[str, int] = {}

    def place(pair: tuple[Key, Wanted]) -> tuple[bool, int, int]:
        if not (places := pair[1].places):
            return True, 0, 0
        return False, files.setdefault(places[0].file.path, len(files)), places[0].start

    return sorted(wanted.items(), key=place)


class _Places:
    """As an editor of PO files takes them: from the top of the game, and with no spaces."""

    def __init__(self, folder: GameFolder) -> None:
        self.folder = folder
        self._line_starts = cache(line_starts)

    def of(self, span: Span) -> tuple[str, str]:
        layer, path = self.folder.layer_of(span), Path(span.file.path)
        if layer:
            path = Path("" if layer == self.folder else layer.id, path.relative_to(layer.shown))
        line = bisect_right(self._line_starts(span.file.text), span.start)
        return path.as_posix().replace(" ", "_"), str(line)


def _merged(
    earlier: dict[Key, polib.POEntry], wanted: dict[Key, Wanted], places: _Places
) -> list[polib.POEntry]:
    """No work is lost: what the game no longer has is kept at the end, as gettext keeps it."""
    gone = [
        one for key, one in earlier.items() if key not in wanted and (one.msgstr or one.tcomment)
    ]
    forerunners, entries = _Forerunners(gone), []
    for key, text in wanted.items():
        entry = earlier.get(key) or polib.POEntry(msgctxt=key[0])
        notes = [*text.notes][:_MOST_PLACES]
        lines = [*dict.fromkeys(map(places.of, text.places[:_MOST_PLACES]))]
        if key not in earlier and (before := forerunners.of(key, notes, lines)):
            entry.msgstr, entry.tcomment = before.msgstr, before.tcomment
            entry.flags = [*dict.fromkeys(["fuzzy", *before.flags])] if before.msgstr else []
            entry.previous_msgid = (before.fuzzy and before.previous_msgid) or before.msgid
        entry.msgid, entry.obsolete, entry.comment = text.text, False, "\n".join(notes)
        entry.occurrences = lines
        # gettext refuses a translation that starts or ends with a new line if the text does not.
        entry.msgstr = entry.msgstr.strip("\n")
        if not entry.fuzzy:
            entry.previous_msgid = entry.previous_msgctxt = None
        entries.append(entry)
    for entry in gone:
        entry.obsolete, entry.occurrences = True, []
    return [*entries, *reversed(gone)]


class _Forerunners:
    """Finds the text that a new one was before its author changed it."""

    def __init__(self, gone: list[polib.POEntry]) -> None:
        self.by_text = {key_of("", one.msgid): one for one in gone}
        self.by_place: dict[tuple[str | None, object], list[polib.POEntry]] = {}
        for one in gone:
            for note in (None, *one.comment.split("\n"), *one.occurrences, *_clues(one.msgid)):
                self.by_place.setdefault((one.msgctxt, note), []).append(one)

    def of(self, key: Key, notes: list[str], lines: list[tuple[str, str]]) -> polib.POEntry | None:
        context, text = key
        if moved := self.by_text.get(("", text)):
            return moved
        same_entry = self._sharing(context, notes)
        if len(same_entry) == 1:
            return same_entry[0]
        # An entry that is renamed has another id, but often its old line or some of its old words.
        sharing = [*self._sharing(context, [*_clues(text), *lines, None]), *same_entry]
        shared = Counter(map(id, sharing))
        others = sorted(
            {id(one): one for one in sharing}.values(), key=lambda one: -shared[id(one)]
        )
        words = text.split() if len(text) > 200 else text

        def likeness(old: polib.POEntry) -> float:
            matcher = SequenceMatcher(
                None, words, old.msgid.split() if words != text else old.msgid
            )
            return matcher.ratio() if matcher.quick_ratio() >= _ALIKE else 0

        best = max(others[:_MOST_COMPARED], key=likeness, default=None)
        return best if best and likeness(best) >= _ALIKE else None

    def _sharing(self, context: str, clues: Iterable[object]) -> list[polib.POEntry]:
        groups = (self.by_place.get((context, clue), ()) for clue in clues)
        return [one for group in groups if len(group) <= _MOST_SHARING for one in group]


def _clues(text: str) -> list[tuple[str, ...]]:
    """Its words, alone and in runs of two and three."""
    words = text.casefold().split()
    runs = (tuple(words[at : at + size]) for size in (1, 2, 3) for at in range(len(words)))
    return [*dict.fromkeys(runs)]
