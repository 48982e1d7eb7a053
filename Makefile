PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
RUN ?= runs/demo-$(shell date +%Y%m%d-%H%M%S)
PACKAGES := schemas generators services trainers cli

.PHONY: setup demo test test-bounds test-cluster lint docs

setup: $(VENV)/.installed

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@

# About three minutes on two cores. REAL=folder also scores those photographs.
demo: setup
	$(BIN)/glyphstream train aramaic-stone --out "$(RUN)" --samples 150000 --workers 2 --devices 2 \
		$(if $(REAL),--real "$(REAL)")

test: setup
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder $(ARGS)

# Random recipes with numba's bounds check on. It compiles every kernel anew, for two minutes.
test-bounds: setup
	NUMBA_BOUNDSCHECK=1 NUMBA_OPT=0 $(BIN)/pytest -W ignore tests/generators/test_any_recipe.py

# `ray up` against two machines made of namespaces. Needs root, iproute2, sshd, rsync and curl.
test-cluster: setup
	bash tests/deploy/cluster.sh $(VENV)

# mypy finds packages by folder name, so it needs one that is called glyphstream.
lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	mkdir -p build/types && ln -sfn ../.. build/types/glyphstream
	cd build/types && $(abspath $(BIN))/mypy --config-file ../../pyproject.toml \
		$(addprefix -p glyphstream.,$(PACKAGES))
	$(BIN)/lint-imports --no-cache

docs: setup
	$(BIN)/python docs/generate.py
