# Every target first installs what it needs into .venv.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: lab test test-package test-jupyter lint notebooks gallery figures bench check-all check-firefox check-notebooks check-solvers check-installs

lab: .venv/installed  # open the notebooks; in a container the only user is often root
	$(BIN)/jupyter lab --allow-root --notebook-dir=. notebooks/00_workbench.ipynb

# The tests, which execute every notebook, in two halves side by side. Each compiles into a cache of its own.
# The figures' tests go with Jupyter's, so that the halves take about as long as each other.
JUPYTER_TESTS := tests/browser tests/cli tests/plots tests/notebooks tests/test_install.py
PYTEST = NUMBA_CACHE_DIR="$(CURDIR)/.venv/cache/$@" $(BIN)/python -m pytest -q

test: .venv/installed-dev
	$(MAKE) -j2 test-package test-jupyter

test-package: .venv/installed-dev
	$(PYTEST) $(addprefix --ignore=,$(JUPYTER_TESTS))

test-jupyter: .venv/installed-dev
	$(PYTEST) $(JUPYTER_TESTS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx --yes @biomejs/biome@2.6.11 ci --error-on-warnings

notebooks: .venv/installed-dev  # refresh the committed outputs
	$(BIN)/python -m tools.notebooks

gallery: .venv/installed-dev  # redraw the pictures of docs/figures.md
	$(BIN)/python -m tools.gallery

figures: .venv/installed  # every figure of every notebook, into figures/
	$(BIN)/pokerkit-lab figures

bench: .venv/installed-bench  # a missed target fails it, once the rest have been measured
	status=0; for script in benchmarks/[a-z]*.py; do $(BIN)/python $$script || status=1; done; exit $$status

check-all: lint test check-firefox
	$(MAKE) -j2 check-notebooks check-solvers

check-firefox: .venv/installed-dev  # the browser tests again
	POKERKIT_LAB_BROWSER=firefox $(PYTEST) tests/browser

check-notebooks: .venv/installed-dev  # rerun them on more inputs
	$(PYTEST) -m thorough tests/notebooks

check-solvers: .venv/installed-dev  # solve more spots, and rebuild every table to compare it
	$(PYTEST) -m thorough tests/pushfold tests/histories
	$(BIN)/pokerkit-lab build --check

check-installs: .venv/installed-dev  # run the notebooks as users install them
	for source in wheel git; do for versions in lowest newest; do \
		$(BIN)/python -m tools.installs $$source $$versions || exit 1; \
	done; done

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-%: .venv/installed
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
