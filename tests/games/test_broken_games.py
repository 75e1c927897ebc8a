"""The shipped games, broken in small seeded ways."""

import re
import shutil
from random import Random

import pytest

from support import CONTENT, faults


def misspell_a_key(line):
    return re.sub(r"^([ -]*\w)(\w+:)", r"\1zq\2", line)


def misspell_a_link(line):
    return re.sub(r"(\[\[\w+:\w)", r"\1zq", line, count=1)


def misspell_a_field(line):
    return re.sub(r"(\{\{ \w+\.\w)", r"\1zq", line, count=1)


def swap_a_type(line):
    return re.sub(r"^( +\w+:) \d+$", r"\1 {many: [1]}", line)


def shift_an_indent(line):
    return re.sub(r"^( +\w+: )", r" \1", line)


def drop_a_key(line):
    return re.sub(r"^ +\w+: .*", "", line)


BREAKS = [
    misspell_a_key,
    misspell_a_link,
    misspell_a_field,
    swap_a_type,
    shift_an_indent,
    drop_a_key,
]


def broken_copies(folder, break_, seed, count):
    """Breaks one line at a time, and yields its file, its number and the faults."""
    texts = {
        path: path.read_text()
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".yaml", ".md")
    }
    places = [
        (path, number)
        for path, text in texts.items()
        for number, line in enumerate(text.split("\n"))
        if break_(line) != line and "#" not in line
    ]
    for path, number in Random(seed).sample(places, min(count, len(places))):
        lines = texts[path].split("\n")
        lines[number] = break_(lines[number])
        path.write_text("\n".join(lines))
        yield path.relative_to(folder).as_posix(), number + 1, faults(folder)
        path.write_text(texts[path])


@pytest.mark.parametrize("name", sorted(path.name for path in CONTENT.iterdir()))
def test_the_first_message_points_at_the_break(tmp_path, name):
    folder = shutil.copytree(CONTENT / name, tmp_path / name)
    caught = 0
    for break_ in BREAKS:
        # A break inside a block of text, or a dropped key that is optional, leaves a sound game.
        for file, line, (first, *_) in (
            one for one in broken_copies(folder, break_, 7, 3) if one[2]
        ):
            caught += 1
            is_at_break = (first["file"], first["line"]) == (file, line)
            # A name that the author chose is missed where it is used, and so is a dropped key.
            names_break = "zq" in f"{first['message']} {first['hint']}" or break_ is drop_a_key
            assert is_at_break or names_break, (file, line, first)
    assert caught >= 10
