"""A short command's time is mostly imports, so each may load only what its game uses."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

from support import run, write_game

PROGRAM = """
import sys
from rulewright.cli.main import main
main(sys.argv[1:], standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""
CARDS = {
    "schemas/relic.yaml": "x-plural: relics\nproperties: {power: {type: integer}}",
    "relics.yaml": """
        relics: [{name: Lamp, power: 1, text: It shines.}]
        decks: [{name: Relics, cards: relics}]
    """,
}

FEATURES = (
    "source.sheets",
    "linking.translating",
    "linking.balance",
    "emit.present.errata",
    "emit.present.box_nets",
    "authoring",
)
PRINTING = ("emit.html", "emit.layout", "emit.pdf", "jinja2", "tinycss2", "weasyprint", "pikepdf")
READING = ("kinds", "linking", "checks", "yaml", "jsonschema_rs")
WRITING = ("output.cache", "output.publishing")


def loaded(folder, *words):
    """Ours are named without `rulewright.`, and a library by its top module alone."""
    command = [sys.executable, "-c", PROGRAM, *words]
    names = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stderr
    ours = {name.partition(".")[2] for name in names.split() if name.startswith("rulewright.")}
    return ours, {name.partition(".")[0] for name in names.split()}


@pytest.mark.parametrize(
    ("words", "files", "most", "unused"),
    [
        (["--help"], None, 2, ()),
        (["odds", "3d6 >= 14"], None, 150, (*FEATURES, *PRINTING, *READING, *WRITING)),
        (["check"], CARDS, 240, (*FEATURES, *PRINTING, *WRITING, "language.odds.planning")),
        (["build", "--only", "data"], CARDS, 50, (*READING, "language", "emit.outputs")),
    ],
    ids=["help", "odds", "check", "a build with nothing to do"],
)
def test_a_short_command_loads_little(tmp_path, words, files, most, unused):
    if files:
        assert run(write_game(tmp_path, files), *words).exit_code == 0
    ours, libraries = loaded(tmp_path, *words)
    assert (ours | libraries) & set(unused) == set()
    assert len(ours) <= most


def test_each_feature_that_is_named_here_exists():
    """Or a renamed one would pass for ever."""
    for name in (*FEATURES, *PRINTING, *READING, *WRITING):
        assert ("." not in name and find_spec(name)) or find_spec(f"rulewright.{name}"), name
