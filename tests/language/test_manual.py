"""The examples of docs/language.md."""

import re
import shlex

import pytest

from language.tools import compiled
from rulewright.language.typing.built_ins import FUNCTIONS
from support import REPOSITORY, load, run, write_game

PAGE = (REPOSITORY / "docs/language.md").read_text()


def lines_of(language):
    blocks = re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)
    return [line for block in blocks for line in block.splitlines()]


@pytest.fixture(scope="module")
def evaluator(tmp_path_factory):
    files = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", PAGE, re.DOTALL))
    return load(write_game(tmp_path_factory.mktemp("manual"), files)).evaluator


@pytest.mark.parametrize("example", lines_of("python"))
def test_each_example_is_true(evaluator, example):
    assert compiled(example, evaluator).value() is True


@pytest.mark.parametrize("line", lines_of("console"))
def test_each_command_runs(tmp_path, line):
    assert run(tmp_path, *shlex.split(line)[2:]).exit_code == 0


def test_every_function_is_named():
    assert [name for name in FUNCTIONS if not re.search(rf"`{name}\b", PAGE)] == []
