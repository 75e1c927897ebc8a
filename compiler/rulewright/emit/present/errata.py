"""What changed between two versions of a game, in a player's words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import partial
from typing import Literal

from rulewright.emit.present.entry_views import EntryViewer, Unquoted, Version, View, change_words
from rulewright.emit.present.words import Words
from rulewright.frozen import frozen
from rulewright.model.game import Game
from rulewright.model.names import snake_case
from rulewright.regex import regex

_NUMBER = regex(r"[-+−]?[\d.,/]+")
_LONGEST_WHOLE_LIST = 8
_CONTEXT_WORDS = 3
_ALIKE = 0.85
_MOST_COMPARED = 20
"""Keeps the comparison quick where thousands of entries have equal fields."""


@frozen
class Change:
    section: str
    subject: str
    words: str
    what: Literal["added", "removed", "changed"] = "changed"
    kind: str = ""
    id: str = ""


def errata(
    old: Game, new: Game, words: Words | None = None, *, for_players: bool = False
) -> list[Change]:
    """`for_players` quotes no expressions or chapters, and leaves out the name and version."""
    words = words or Words()
    was, now = (EntryViewer(game, words, for_players) for game in (old, new))
    comparer = _Comparer(words, 0 if for_players else _LONGEST_WHOLE_LIST)
    old_settings, new_settings = was.settings(), now.settings()
    if for_players:
        # A new constant alters nothing that a player knew, and is read in the texts that quote it.
        new_settings = {key: view for key, view in new_settings.items() if key in old_settings}
    settings = comparer.differences(old_settings, new_settings, "")
    changes = [Change(words["changes_game"], new.settings.name, said) for said in settings]
    for name, shape in (old.kinds | new.kinds).items():
        before, after = (
            {entry.id: one.version(entry) for entry in one.game.catalogues.get(name, ())}
            for one in (was, now)
        )
        change = partial(Change, words.heading(shape.plural or name), kind=name)
        # What an expansion removes is gone, however like a new entry it is.
        old_ids = {} if for_players else _renamed(before, after)
        for id_, (title, fields, _) in after.items():
            if (earlier := before.get(old_ids.get(id_, id_))) is None:
                changes.append(change(title, words["changes_added"], "added", id=id_))
                continue
            if earlier.name != title:
                changes.append(change(earlier.name, comparer.say("renamed", name=title), id=id_))
            found = comparer.differences(earlier.fields, fields, "")
            changes += (change(title, said, id=id_) for said in found)
        kept = {*after, *old_ids.values()}
        gone = ((id_, one.name) for id_, one in before.items() if id_ not in kept)
        changes += (
            change(title, words["changes_removed"], "removed", id=id_) for id_, title in gone
        )
    return changes


def _renamed(before: dict[str, Version], after: dict[str, Version]) -> dict[str, str]:
    """The old id of each renamed entry, by its new one: an id follows its name.

    Equal fields are not enough, since any two spells may cost 3. The names must be alike too, or
    the fields must be ones that no other entry has, or would have by chance.
    """
    gone: dict[str, list[str]] = defaultdict(list)
    come: dict[str, list[str]] = defaultdict(list)
    stay = set()
    for ids, versions, others in ((gone, before, after), (come, after, before)):
        for id_, version in versions.items():
            if id_ in others:
                stay.add(repr(version.fields))
            else:
                ids[repr(version.fields)].append(id_)
    old_ids = {}
    for content, new_ids in come.items():
        candidates = gone[content]
        is_only_pair = len(candidates) == len(new_ids) == 1 and content not in stay
        for id_ in new_ids:
            new = after[id_]
            for old_id in candidates[:_MOST_COMPARED]:
                if (is_only_pair and new.is_distinctive) or _alike(before[old_id].name, new.name):
                    old_ids[id_] = old_id
                    candidates.remove(old_id)
                    break
    return old_ids


def _alike(old: str, new: str) -> bool:
    """Whether one name is the other respelt, or with words added."""
    old, new = snake_case(old), snake_case(new)
    shorter, longer = sorted((set(old.split("_")), set(new.split("_"))), key=len)
    return shorter <= longer or SequenceMatcher(None, old, new).ratio() >= _ALIKE


class _Comparer:
    def __init__(self, words: Words, longest_whole_list: int) -> None:
        self.longest_whole_list = longest_whole_list
        self.say = partial(change_words, words)
        self.unsaid = (words["field_text"], "Of")
        """The labels that add nothing to the name of a row or an option."""

    def differences(self, old: View, new: View, path: str) -> Iterator[str]:
        if old == new:
            return
        if not (isinstance(old, dict) and isinstance(new, dict)):
            yield from (f"{path} {said}".strip() for said in self._of_values(old, new))
            return
        moved = _moved(old, new)
        for was, now in moved.items():
            yield f"{path} {self.say('from_to', old=was, new=now)}: {self._summary(new[now])}"
        for key in (key for key in old | new if key not in (*moved, *moved.values())):
            inner = path if key in self.unsaid and path else f"{path} {key}".strip()
            yield from self.differences(old.get(key), new.get(key), inner)

    def _summary(self, view: View) -> str:
        if isinstance(view, dict):
            parts = (
                (key, self._summary(inner))
                for key, inner in view.items()
                if isinstance(inner, str | list | dict)
            )
            return "; ".join(text if key in self.unsaid else f"{key} {text}" for key, text in parts)
        return ", ".join(view) if isinstance(view, list) else str(view)

    def _of_values(self, old: View, new: View) -> Iterator[str]:
        what = self.say("added" if old is None else "removed" if new is None else "changed")
        if isinstance(old, Unquoted) or isinstance(new, Unquoted):
            yield what
        elif isinstance(old, list) and isinstance(new, list) and self._is_long(old + new):
            yield self._list_change(old, new)
        elif old is None or new is None:
            yield f"{what}: {self._summary(new or old)}"
        elif isinstance(old, str) and isinstance(new, str) and len(f"{old} {new}".split()) > 6:
            yield from (self._quoted(*pair) for pair in _rewordings(old.split(), new.split()))
        elif isinstance(old, str) and isinstance(new, str) and re.search(r"[^\W\dd]| ", old + new):
            yield self._quoted(old, new)
        else:
            yield self.say("from_to", old=self._summary(old), new=self._summary(new))

    def _is_long(self, items: list[str]) -> bool:
        """Numbers are shown whole, since each means something by its place."""
        return len(items) > self.longest_whole_list and not all(map(_NUMBER.fullmatch, items))

    def _quoted(self, old: str, new: str) -> str:
        return self.say(
            "from_to", old=self.say("quoted", text=old), new=self.say("quoted", text=new)
        )

    def _list_change(self, old: list[str], new: list[str]) -> str:
        changed = {"gains": Counter(new) - Counter(old), "loses": Counter(old) - Counter(new)}
        said = {
            key: self.say(key, items=_counted(items)) for key, items in changed.items() if items
        }
        return (
            self.say("both", **said)
            if len(said) > 1
            else "".join(said.values()) or self.say("order")
        )


def _counted(items: Counter[str]) -> str:
    return ", ".join(item if count == 1 else f"{count} × {item}" for item, count in items.items())


def _moved(old: dict[str, View], new: dict[str, View]) -> dict[str, str]:
    """Rows and named records that differ only in their totals or their name."""
    added = {repr(new[key]): key for key in new if key not in old and isinstance(new[key], dict)}
    gone = (key for key in old if key not in new)
    return {key: added.pop(repr(old[key])) for key in gone if repr(old[key]) in added}


def _rewordings(old: list[str], new: list[str]) -> Iterator[tuple[str, str]]:
    for group in SequenceMatcher(None, old, new).get_grouped_opcodes(_CONTEXT_WORDS):
        (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = group[0], group[-1]
        yield _excerpt(old, old_start, old_end), _excerpt(new, new_start, new_end)


def _excerpt(words: list[str], start: int, end: int) -> str:
    before = "…" if start > 0 else ""
    after = "…" if end < len(words) else ""
    return f"{before}{' '.join(words[start:end])}{after}"
