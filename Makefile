# `make run` and `make test` need only Python 3.11 and make.
# Pass flags with ARGS, as in: make run ARGS="--host 0.0.0.0"

PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin
# A file's tests stay in one process, which builds their fixtures once.
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

# Without bytecode, each process that a test starts would compile Rollbook again.
unexport PYTHONDONTWRITEBYTECODE

# Trust the certificates that the system trusts, as pip does.
export UV_NATIVE_TLS ?= 1

.PHONY: run test test-slow test-wheel lint format screenshots bench wheel install

run: install
	@exec $(BIN)/rollbook serve $(ARGS)

# All that needs no browser and no separate server. A whole run must request every route.
test: install
	$(PYTEST) -m "not slow" $(or $(ARGS),--every-route)

test-slow: install
	$(PYTEST) -m slow $(ARGS)

# Installs the wheel, and the last commit by its git URL, and serves each outside the checkout.
test-wheel: install wheel
	$(BIN)/pytest -n 2 tests/hosting/installed.py

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint --lint --check --quiet $(wildcard */templates)
	data=$$(mktemp -d) && trap 'rm -rf "$$data"' EXIT && \
		DATABASE_URL= ROLLBOOK_DATA=$$data $(BIN)/python manage.py makemigrations --check --dry-run

format: install
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	-$(BIN)/djlint --reformat --quiet $(wildcard */templates)

screenshots: install
	$(BIN)/python -m tests.screenshots

bench: install
	$(BIN)/python -m benchmarks $(ARGS)

wheel: $(UV)
	$(UV) build --quiet --wheel --clear

install: .venv/.installed

.venv/.installed: pyproject.toml uv.lock | $(UV)
	@echo "Installing Rollbook's libraries into .venv"
	@$(UV) sync --quiet --frozen --compile-bytecode --python "$$($(PYTHON) -c 'import sys; print(sys.executable)')"
	@touch $@

# Debian's Python comes with pip or with venv or with both, so either will do.
.tools/bin/uv:
	@echo "Fetching uv into .tools"
	@if $(PYTHON) -m pip --version >/dev/null 2>&1; \
	then $(PYTHON) -m pip install --quiet --upgrade --target .tools uv; \
	else $(PYTHON) -m venv .tools && .tools/bin/pip install --quiet uv; fi
