# Every target first installs what it needs into .venv.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: lab test lint notebooks gallery figures site bench check-all check-firefox check-site check-notebooks check-package check-installs

lab: .venv/installed  # open the notebooks; in a container the only user is often root
	$(BIN)/jupyter lab --allow-root --notebook-dir=. notebooks/00_workbench.ipynb

# The tests share one cache of kernels. Their many processes keep their bytecode, and OpenBLAS's
# idle threads sleep at once, where they would spin on the core that another test needs.
PYTEST = NUMBA_CACHE_DIR="$(CURDIR)/.venv/cache" PYTHONDONTWRITEBYTECODE= OPENBLAS_THREAD_TIMEOUT=4 \
	$(BIN)/python -m pytest -q

# `make test` runs two groups at a time. The long ones are first and the last are short, so that
# both cores are busy to the end. `make test-browser` runs one.
GROUPS := arguments solvers notebooks browser display histories rest manual core cli install
arguments := tests/arguments
solvers := tests/pushfold tests/betting tests/husng
notebooks := tests/notebooks
browser := tests/browser
display := tests/plots tests/widgets
histories := tests/histories
manual := tests/test_docstrings.py tests/test_recipes.py pokerkit_lab docs README.md
core := tests/_core
cli := tests/cli
install := tests/test_install.py
rest := tests $(foreach group,$(filter-out rest,$(GROUPS)),$(addprefix --ignore=,$($(group))))

test: .venv/installed-dev
	$(MAKE) --keep-going -j2 $(addprefix test-,$(GROUPS))

test-%: .venv/installed-dev
	$(PYTEST) $($*)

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

# From nothing each time, since Sphinx does not repeat a warning about a page that has not changed.
site: .venv/installed-site .venv/mathjax/installed  # the book and the manual, into _site/html
	rm -rf _site
	$(BIN)/python -m website.pages _site/source
	$(BIN)/sphinx-build --quiet --fail-on-warning --conf-dir website \
		--doctree-dir _site/doctrees _site/source _site/html
	cp .venv/mathjax/node_modules/mathjax/LICENSE _site/html/_static/mathjax.LICENSE.txt

# Fails on a wrong answer or a regression, once the rest have been measured, but not on a missed
# target. `make bench RECORD=1` stores this run's figures, for later runs to be compared with.
bench: .venv/installed-bench .venv/installed-dev
	status=0; for script in benchmarks/[a-z]*.py; do $(BIN)/python $$script || status=1; done; exit $$status

check-all: lint test check-firefox check-site
	$(MAKE) -j2 check-notebooks check-package

check-firefox: .venv/installed-dev  # the browser tests again
	POKERKIT_LAB_BROWSER=firefox $(PYTEST) tests/browser

check-site: .venv/installed-dev site  # read it in a browser
	$(PYTEST) -m thorough tests/test_site.py

check-notebooks: .venv/installed-dev  # rerun them on more inputs
	$(PYTEST) -m thorough tests/notebooks

check-package: .venv/installed-dev  # every other thorough test, and every table rebuilt and compared
	$(PYTEST) -m thorough tests --ignore=tests/notebooks --ignore=tests/test_site.py
	$(BIN)/pokerkit-lab build --check

# All three sources install the same files, so the notebooks are run from one.
check-installs: .venv/installed-dev
	$(BIN)/python -m tools.wheels
	for versions in lowest newest; do \
		$(BIN)/python -m tools.installs wheel $$versions --notebooks && \
		$(BIN)/python -m tools.installs sdist $$versions && \
		$(BIN)/python -m tools.installs git $$versions || exit 1; \
	done

# CI imports few of the files that it installs, so it compiles them as they are needed.
INSTALL = $(BIN)/python -m pip install --quiet $(if $(CI),--no-compile) --editable

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	touch $@

.venv/installed-%: .venv/installed
	$(INSTALL) ".[$*]"
	touch $@

# MathJax 3 has a build that is a single script, fonts included. In 4 the fonts load separately.
.venv/mathjax/installed: .venv/installed
	npm install --silent --no-audit --no-save --prefix $(@D) mathjax@3.2.2
	touch $@
