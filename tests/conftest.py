"""Which tests are the quick ones, and which lay pages out in worker processes."""

import pytest

from rulewright.emit.layout import worker_startup, workers

pytest.register_assert_rewrite("support")

# Between them, these call on every library that we use.
QUICK = (
    "tests/authoring/test_import.py",
    "tests/authoring/test_preview_views.py::test_it_serves_none",
    "tests/language/test_commands.py",
    "tests/language/test_manual.py",
    "tests/language/test_values.py",
    "tests/print/test_book_layout.py::test_a_booklet_folds",
    "tests/print/test_exports.py::test_the_cut_falls",
    "tests/released/",
    "tests/source/test_yaml.py",
    "tests/test_limits.py::test_layout_past_a_limit",
    "tests/test_manual.py::test_the_tutorial",
    "tests/test_names.py",
)

# These keep the real workers, as does any test that starts the command in a process of its own.
WITH_WORKERS = (
    "tests/games/",
    "tests/output/",
    "tests/print/test_layout_engine.py",
    "tests/print/test_parts_together.py",
    "tests/released/",
)


@pytest.fixture(scope="session", autouse=True)
def one_cache_for_mypy(tmp_path_factory):
    """Most of a cold run goes on the standard library, and on the runtime of every package."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MYPY_CACHE_DIR", str(tmp_path_factory.mktemp("mypy")))
        yield


@pytest.fixture(scope="module", autouse=True)
def layout_in_this_process(request):
    """As on a computer with one core. Starting workers would be most of a tiny game's build."""
    with pytest.MonkeyPatch.context() as patch:
        if not request.node.nodeid.startswith(WITH_WORKERS):
            patch.setattr(workers, "cores", lambda: 1)
            patch.setattr(worker_startup, "cores", lambda: 1)
        yield


def pytest_ignore_collect(collection_path, config):
    """For the quick tests, the other files are not even imported."""
    name = collection_path.relative_to(config.rootpath).as_posix()
    if config.getoption("markexpr") == "quick" and collection_path.is_file():
        return not any(name.startswith(one.partition("::")[0]) for one in QUICK) or None
    return None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.nodeid.startswith(QUICK):
            item.add_marker("quick")
    if config.getoption("markexpr") == "quick" and config.args == config.getini("testpaths"):
        gone = [name for name in QUICK if not any(item.nodeid.startswith(name) for item in items)]
        assert gone == [], "these quick tests have been renamed"
