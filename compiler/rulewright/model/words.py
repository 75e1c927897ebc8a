"""The table of words that we supply to readers, in English and the languages that we ship.

In a word, `{name}` stands for a value, and `{most|model|models}` for a number with its noun.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from rulewright import library
from rulewright.model.locales import language_of, list_words, plural_examples
from rulewright.regex import regex

PLACEHOLDER = regex(r"\{(\w+)((?:\|[^{}|]+)*)\}")

_KEY = regex(r'"?(\w+)"?:')


def nouns_of(placeholder: re.Match[str]) -> list[str]:
    """Empty if it has no noun. One noun serves for every number."""
    nouns = placeholder[2].split("|")[1:]
    return nouns * 2 if len(nouns) == 1 else nouns


@cache
def _read(folder: Path) -> dict[str, str]:
    # Layout workers import this file and never need the table.
    import yaml

    files = sorted(folder.glob("*.yaml"))
    tables = (yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in files)
    return {key: text for table in tables for key, text in table.items()}


def standard_words() -> dict[str, str]:
    """The English for each key, from every file of `schemas/words/`."""
    return _read(library.WORDS)


@cache
def shipped_languages() -> tuple[str, ...]:
    return tuple(sorted(path.name for path in library.WORDS.iterdir() if path.is_dir()))


def shipped_words(tag: str) -> dict[str, str]:
    """Those that we have in a language. For most, that is only CLDR's "and" and "or"."""
    language = language_of(tag)
    own = _read(library.WORDS / language) if language in shipped_languages() else {}
    return list_words(tag) | own


def words_in(tag: str) -> dict[str, str]:
    """Every word, in English where we have no other."""
    return standard_words() | shipped_words(tag)


def own_words(typed: Mapping[str, object]) -> dict[str, str]:
    """The words among an author's `words`. Theirs for `chance` also serves for `odds`."""
    own = {key: str(typed[key]) for key in standard_words() if typed.get(key)}
    return {"odds": own["chance"]} | own if "chance" in own else own


def word_notes(tag: str) -> dict[str, str]:
    """What a translator should know of each word: the comment above it, and how to count."""
    forms = "; then ".join(plural_examples(tag))
    counting = f"After each | comes the number's noun. Give its forms for {forms}."
    notes = {}
    for key, comment in _comments():
        counts = any(found[2] for found in PLACEHOLDER.finditer(standard_words()[key]))
        notes[key] = f"{comment} {counting}" if counts else comment
    return notes


def _comments() -> Iterator[tuple[str, str]]:
    """A comment is for the words below it, up to a blank line. The first is for the whole file."""
    for path in sorted(library.WORDS.glob("*.yaml")):
        topic, *lines = path.read_text("utf-8").splitlines()
        comment, is_open = "", False
        for line in (topic, *lines)[topic.startswith("#") :]:
            if line.startswith("#"):
                comment = (comment if is_open else "") + line[1:]
            elif not line:
                comment = ""
            elif key := _KEY.match(line):
                yield key[1], (comment or topic[1:]).strip()
            is_open = line.startswith("#")


def placeholder_fault(key: str, text: str, *, may_omit: bool = False) -> str | None:
    """What is wrong with the placeholders of a word in another language, if anything."""
    wanted = {found[1]: None for found in PLACEHOLDER.finditer(standard_words()[key])}
    given = {found[1]: None for found in PLACEHOLDER.finditer(text)}
    if extra := [name for name in given if name not in wanted]:
        has = ", ".join(f"{{{name}}}" for name in wanted) or "no placeholder"
        return f'nothing fills {{{extra[0]}}}, since "{key}" has {has}'
    if not may_omit and (lost := [name for name in wanted if name not in given]):
        return f"this lacks {{{lost[0]}}}"
    if wanted and re.search("[{}]", PLACEHOLDER.sub("", text)):
        return "a placeholder here is not complete; write it as {name}, or {name|one|several}"
    return None
