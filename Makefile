PYTHON ?= python3
BIN := .venv/bin
BIOME := .venv/biome/node_modules/.bin/biome
# Many containers turn bytecode off, and then each worker and each server compiles the project again.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses auto --dist worksteal

.PHONY: run test quick check words site bench screenshots pictures browser

run: .venv/app
	$(BIN)/cats-and-rats $(ARGS)

test: .venv/dev browser
	$(PYTEST) -rfEs $(ARGS)

quick: check
	WALK_SHARE=0.3 $(PYTEST) -m 'not browser and not slow' $(ARGS)

check: .venv/dev $(BIOME)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) lint --error-on-warnings .

words: .venv/dev
	$(BIN)/python -m tools.words

site: .venv/app
	$(BIN)/cats-and-rats build-site site

bench: .venv/dev browser
	$(BIN)/python -m tests.bench $(ARGS)

screenshots: .venv/dev browser
	$(BIN)/python -m tests.browser.tour $(ARGS)

pictures: .venv/dev browser
	$(BIN)/python -m tests.browser.pictures

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Cats & Rats needs Python 3.11 or later: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/app: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@ .venv/app

$(BIOME): | $(BIN)/python
	npm install --silent --no-save --no-package-lock --prefix .venv/biome @biomejs/biome@2.6.11

# The system's Chromium if there is one or we may install it; otherwise Playwright's own.
browser: .venv/dev
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null || command -v google-chrome >/dev/null \
		|| { [ "$$(id -u)" = 0 ] && [ -f /etc/debian_version ] && apt-get update -qq \
			&& DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium; } \
		|| $(BIN)/playwright install chromium
