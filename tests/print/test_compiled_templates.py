"""Compiled standard templates are stored for later commands, and a game's own never are."""

import sys

import pytest
from jinja2 import Environment

from rulewright import library
from rulewright.emit.html.templating import sandbox
from rulewright.emit.html.templating.compiled_templates import CompiledTemplates
from rulewright.emit.html.templating.templates import Templates
from rulewright.output.freshness import toolchain
from support import load, write_game


@pytest.fixture
def compiled(tmp_path, monkeypatch):
    """Gives the names that a new command would compile, to read some templates."""
    toolchain()
    game = load(write_game(tmp_path / "game", {"templates/card/own.html": "Secret"})).game
    monkeypatch.setattr(library, "PACKAGE", tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    real, names = Environment.compile, []

    def noting(self, source, name, *rest):
        names.append(name)
        return real(self, source, name, *rest)

    def command():
        names.clear()
        monkeypatch.setattr(sandbox, "COMPILED", CompiledTemplates())
        environment = Templates(game, "card").environment
        assert environment.get_template("card/own.html").render() == "Secret"
        assert "title" in environment.get_template("card/default.html").blocks
        return list(names)

    monkeypatch.setattr(Environment, "compile", noting)
    return command


def test_only_standard_templates_are_stored(compiled, tmp_path):
    assert compiled() == ["card/own.html", "card/default.html"]
    assert compiled() == ["card/own.html"]
    (stored,) = (tmp_path / "__pycache__" / "templates").iterdir()
    stored.write_bytes(stored.read_bytes()[:-9])
    assert compiled() == ["card/own.html", "card/default.html"]


def test_a_folder_that_cannot_be_written_costs_only_time(compiled, tmp_path):
    (tmp_path / "__pycache__").write_text("")
    assert compiled() == compiled() == ["card/own.html", "card/default.html"]
