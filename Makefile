PYTHON ?= python3
# protograf, a peer in the benchmark, needs 3.13 or later.
PEER_PYTHON ?= python3.13
BIN := .venv/bin
# Each core takes a run of neighbouring tests, so what a file's tests share is mostly built once.
ALL_CORES := -n auto --dist worksteal
SIDE_BY_SIDE = +$(MAKE) --jobs --output-sync --no-print-directory

# With this set, each of the tests' many processes would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: build test test-versions lint types style bench docs lock pango chromium node

build: .venv/installed pango
	$(BIN)/rulewright build

# The checks and the installs share the cores. The system's packages come one at a time.
test: pango chromium node
	$(SIDE_BY_SIDE) lint .venv-newest/installed .venv-lowest/installed
	$(BIN)/pytest $(ALL_CORES)
	$(MAKE) test-versions

test-versions: pango
	$(SIDE_BY_SIDE) quick-newest quick-lowest

quick-%: .venv-%/installed
	.venv-$*/bin/pytest -m quick

lint: types style

types: .venv/installed
	$(BIN)/mypy

style: .venv/installed node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	node_modules/.bin/tsc

bench: .venv/installed .venv-peers/installed pango
	$(BIN)/python benchmarks/run.py .venv-peers/bin $(ONLY)

docs: build
	$(BIN)/python scripts/kinds_page.py > docs/kinds.md
	for script in scripts/*gallery.py scripts/*_picture*.py; do $(BIN)/python $$script || exit; done
	$(BIN)/python scripts/recipes.py

lock: .venv/installed
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --group dev --output-file requirements.lock
	npm install --package-lock-only --no-audit --no-fund

# Copies, since a link made by any other install changes a file's time, and so empties our caches.
.venv/installed: export UV_LINK_MODE = copy
.venv/installed: requirements.lock pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint requirements.lock uv
	$(BIN)/uv pip install --quiet --python .venv --no-deps --requirement requirements.lock
	$(BIN)/uv pip install --quiet --python .venv --no-deps --no-build-isolation --editable .
	touch $@

node_modules/installed: package.json package-lock.json | node
	npm ci --no-audit --no-fund --loglevel=error
	touch $@

.venv-newest/installed: requirements.lock pyproject.toml | .venv/installed
	$(BIN)/uv venv --quiet --clear --python "$$($(BIN)/python scripts/newest_python.py)" .venv-newest
	$(BIN)/uv pip install --quiet --python .venv-newest --constraint requirements.lock \
		--editable . --group test
	touch $@

# Each library at the lower bound that pyproject.toml gives it.
.venv-lowest/installed: requirements.lock pyproject.toml | .venv/installed
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv-lowest
	$(BIN)/uv pip install --quiet --python .venv-lowest --resolution lowest-direct --editable .
	$(BIN)/uv pip install --quiet --python .venv-lowest --group test
	touch $@

.venv-peers/installed: pyproject.toml | .venv/installed
	$(PEER_PYTHON) -m venv .venv-peers
	$(BIN)/uv pip install --quiet --compile-bytecode --python .venv-peers --group peers
	touch $@

pango: .venv/installed
	@$(BIN)/python -c "import weasyprint" >/dev/null 2>&1 || sh scripts/install.sh pango

# Only the checks of our JavaScript need Node. Building a game does not.
node:
	@command -v npm >/dev/null || sh scripts/install.sh npm

# Only the preview's tests need a browser; outside CI they are skipped without one.
chromium:
	@command -v chromium >/dev/null || sh scripts/install.sh chromium || test -z "$$CI"
