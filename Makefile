# `make play` sets up and starts the game. CONTRIBUTING.md describes the other targets.

BIN := .venv/bin
PIP_INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
JOBS ?= 2
FLOORS := .venv/floors
FLOORS_TEST_TOOLS := dominoes hatchling httpx httpx2 hypothesis pytest pytest-timeout pytest-xdist zxing-cpp
# A virtual environment holds absolute paths, so its stamps are good only in the folder where they were made.
STAMP := .venv/.stamp-$(firstword $(shell pwd -P | cksum))

.PHONY: play site test quick format lint lint-python lint-web floors tools clean
MAKEFLAGS += --no-print-directory
# The tests start hundreds of processes, and with this set each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

play: $(STAMP)-play
	@$(BIN)/allfives

# `make site SERVER=https://…` names a server for playing friends.
site: $(STAMP)-play node_modules/.stamp
	@$(BIN)/python scripts/tools.py lld
	@$(BIN)/python -m scripts.site

test: tools
	@$(MAKE) quick
	$(BIN)/pytest -n $(JOBS) --dist worksteal -m slow

quick: lint
	$(BIN)/pytest -n $(JOBS) --quick

format: $(STAMP)-dev node_modules/.stamp
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	node_modules/.bin/eslint --fix

lint: $(STAMP)-dev node_modules/.stamp
	@$(MAKE) -j 2 lint-python lint-web

lint-python: $(STAMP)-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-web: $(STAMP)-dev node_modules/.stamp
	node_modules/.bin/eslint --max-warnings 0
	$(BIN)/python -m scripts.openapi | npm run --silent types
	node_modules/.bin/tsc

tools: $(STAMP)-dev
	@$(BIN)/python scripts/tools.py

# Runs the tests with each direct dependency at the lowest version that pyproject.toml allows and that has a wheel.
# The browser's tests and the fuzzer stay out: the fuzzer itself needs newer versions.
floors:
	@sh scripts/make-venv.sh
	@$(BIN)/python scripts/tools.py postgres
	$(PIP_INSTALL) uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(FLOORS)
	$(BIN)/uv pip compile pyproject.toml --quiet --python $(FLOORS) --resolution lowest-direct --only-binary :all: \
		--extra cluster --extra openspiel --extra pettingzoo --extra postgres --output-file $(FLOORS)/pins.txt
	$(BIN)/uv pip install --quiet --python $(FLOORS) --requirement $(FLOORS)/pins.txt --editable . $(FLOORS_TEST_TOOLS)
	$(FLOORS)/bin/pytest -n $(JOBS) --ignore tests/browser --ignore tests/js --ignore tests/server/test_any_request.py

clean:
	rm -rf .venv node_modules dist .*_cache .hypothesis

# A link to the system's Python: when an upgrade breaks it, the environment is made again.
$(BIN)/python:

$(STAMP)-play: pyproject.toml $(BIN)/python
	@sh scripts/make-venv.sh
	@echo "Installing allfives into .venv"
	@$(BIN)/python scripts/install.py
	@touch $@

# uv is several times quicker than pip. It ignores pip's settings, such as a mirror, so pip is tried if it fails.
$(STAMP)-dev: pyproject.toml $(BIN)/python
	@sh scripts/make-venv.sh
	@echo "Installing allfives and its test tools into .venv"
	@$(PIP_INSTALL) uv
	@$(BIN)/uv pip install --quiet --python $(BIN)/python --editable ".[dev]" || $(PIP_INSTALL) --editable ".[dev]"
	@touch $@ $(STAMP)-play

node_modules/.stamp: package.json package-lock.json | $(STAMP)-play
	@$(BIN)/python scripts/tools.py node
	npm ci
	@touch $@
