# uv is used if it is installed, and is otherwise put in .tools.
UV := $(or $(shell command -v uv 2>/dev/null),.tools/bin/uv)
BENCHMARK_FILES := $(wildcard benchmarks/*.py benchmarks/*/*.py)
BENCHMARK_MODULES := $(subst /,.,$(basename $(BENCHMARK_FILES)))

.PHONY: run setup doctor test lint coverage hooks

run: $(UV)
	@$(UV) run --frozen --no-dev echoes

setup doctor: $(UV)
	@$(UV) run --frozen --no-dev echoes $@

test: $(UV)
	$(UV) run --frozen --all-extras pytest --numprocesses 2

coverage: $(UV)
	$(UV) run --frozen --all-extras pytest --numprocesses 2 --cov --cov-report=term --cov-report=html

hooks: $(UV)
	$(UV) run --frozen pre-commit install

lint: $(UV)
	$(UV) lock --check
	$(UV) run --frozen ruff check
	$(UV) run --frozen ruff format --check
	$(UV) run --frozen mypy
	$(UV) run --frozen lint-imports
	$(UV) run --frozen python -c "$(BENCHMARK_MODULES:%=import %;)"

.tools/bin/uv:
	@# Outside the checkout, because a pyenv shim would obey .python-version, and 3.14 may not be installed yet.
	cd / && python3 -m venv "$(CURDIR)/.tools"
	.tools/bin/pip install --quiet uv
