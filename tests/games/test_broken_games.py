"""The shipped games, broken in small seeded ways. Every break must be reported."""

import re
import shutil
from random import Random

import pytest
import yaml

from support import CONTENT, GAMES, faults, load

# A break finds its places with PyYAML's own parser, so that it never lands inside some text. It
# gives each as a start, an end and what to put there.


def records(node):
    """Each item of a list that is a set of keys. No author chooses the names of those."""
    if isinstance(node, yaml.MappingNode):
        for _, value in node.value:
            yield from records(value)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from [item] if isinstance(item, yaml.MappingNode) else []
            yield from records(item)


def pairs(tree):
    return (pair for record in records(tree) for pair in record.value if pair[0].value != "<<")


def misspell_a_key(text, tree, game):
    return [(key.start_mark.index + 1,) * 2 + ("zq",) for key, _ in pairs(tree)]


def misspell_a_link(text, tree, game):
    return [(found.end(), found.end(), "zq") for found in re.finditer(r"\[\[\w+:\w", text)]


def misspell_a_field(text, tree, game):
    return [(found.end(), found.end(), "zq") for found in re.finditer(r"\{\{ \w+\.\w", text)]


def swap_a_type(text, tree, game):
    numbers = (value for _, value in pairs(tree) if value.tag.endswith(":int"))
    return [(one.start_mark.index, one.end_mark.index, "{many: [1]}") for one in numbers]


def shift_an_indent(text, tree, game):
    later_keys = (key for one in records(tree) if not one.flow_style for key, _ in one.value[1:])
    return [(key.start_mark.index,) * 2 + (" ",) for key in later_keys]


def drop_a_required_key(text, tree, game):
    kinds = {shape.plural: shape for shape in game.kinds.values()}
    return [
        (key.start_mark.index, value.end_mark.index, "")
        for plural, entries in (tree.value if tree else ())
        if plural.value in kinds
        for entry in entries.value
        if not entry.flow_style and entry.value[0][0].value != "<<"
        for key, value in entry.value[1:]
        if (field := kinds[plural.value].by_key.get(key.value)) and field.required
        if value.end_mark.line == key.start_mark.line
    ]


BREAKS = [
    misspell_a_key,
    misspell_a_link,
    misspell_a_field,
    swap_a_type,
    shift_an_indent,
    drop_a_required_key,
]


@pytest.mark.parametrize("name", GAMES)
def test_the_first_message_points_at_the_break(tmp_path, name):
    folder = shutil.copytree(CONTENT / name, tmp_path / name)
    game = load(folder).game
    files = [
        (path, text := path.read_text(), yaml.compose(text) if path.suffix == ".yaml" else None)
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".yaml", ".md") and not path.parent.name.startswith("_")
    ]
    for break_ in BREAKS:
        places = [
            (path, text, start, end, new)
            for path, text, tree in files
            for start, end, new in break_(text, tree, game)
            if not text[text.rfind("\n", 0, start) + 1 :].lstrip().startswith("# ")
        ]
        for path, text, start, end, new in Random(7).sample(places, 3):
            path.write_text(text[:start] + new + text[end:])
            found = faults(folder)
            path.write_text(text)
            file, line = path.relative_to(folder).as_posix(), text.count("\n", 0, start) + 1
            assert found, (break_.__name__, file, line)
            first = found[0]
            assert (first["file"], first["severity"]) == (file, "error"), (line, first)
            if break_ is drop_a_required_key:
                # It is missed at the name of its entry.
                key = text[start:end].partition(":")[0]
                assert (f'needs "{key}"' in first["message"], first["line"] < line) == (True, True)
            else:
                assert first["line"] == line, (break_.__name__, first)
