PYTHON ?= python3
ifeq ($(OS),Windows_NT)
BIN := .venv/Scripts
else
BIN := .venv/bin
endif

.PHONY: build test bench bench-short docs

build: .venv/installed
	$(BIN)/questwright build

test:
	$(PYTHON) run_tests.py

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks

bench-short: .venv/installed-dev
	$(BIN)/python -m benchmarks --short

docs: .venv/installed-dev
	$(BIN)/python -m tests.rule_schemas
	$(BIN)/python -m tests.reference_docs

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[graphs]"
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[graphs,dev]"
	touch $@
