PYTHON ?= python3
BIN := .venv/bin

.PHONY: build test lint lock pango chromium

build: .venv/installed pango
	$(BIN)/rulewright build

test: lint pango chromium
	$(BIN)/pytest -n auto

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lock: .venv/installed
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --group dev --output-file requirements.lock

.venv/installed: requirements.lock pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-deps --requirement requirements.lock
	$(BIN)/pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

pango: .venv/installed
	@$(BIN)/python -c "import weasyprint" >/dev/null 2>&1 || sh scripts/install.sh pango

# Only the preview's tests need a browser; outside CI they are skipped without one.
chromium:
	@command -v chromium >/dev/null || sh scripts/install.sh chromium || test -z "$$CI"
