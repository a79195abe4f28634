PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
PLAY := .venv-play
DEV := .venv
SITE := .venv-site

.PHONY: play site test lint bench

play: $(PLAY)/ready
	@$(PLAY)/$(BIN)/parlour $(ARGS)

site: $(SITE)/ready
	$(SITE)/$(BIN)/python -m tools.site

test: $(DEV)/ready
	$(DEV)/$(BIN)/python -m pytest -n auto --maxprocesses 4 $(ARGS)

lint: $(DEV)/ready
	$(DEV)/$(BIN)/ruff check .
	$(DEV)/$(BIN)/ruff format --check .
	$(DEV)/$(BIN)/mypy
	$(DEV)/$(BIN)/lint-imports

bench: $(DEV)/ready
	$(DEV)/$(BIN)/python -m benchmarks

$(PLAY)/ready: pyproject.toml
	@echo "Setting up Parlour in $(PLAY). This happens once."
	@$(PYTHON) -m venv $(PLAY)
	@$(PLAY)/$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(DEV)/ready: pyproject.toml
	$(PYTHON) -m venv $(DEV)
	$(DEV)/$(BIN)/python -m pip install --quiet --editable '.[test,lint,tools]'
	@touch $@

$(SITE)/ready: package.json
	$(PYTHON) -m venv $(SITE)
	npm install --no-package-lock --no-audit --no-fund --silent
	@touch $@
