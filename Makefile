PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint docs

demo: .venv/run.installed
	$(BIN)/blogsum summarize --topic Zorb --question "Why do people dislike the Zorb?" examples/posts

test: .venv/dev.installed
	$(BIN)/pytest

# mypy also reads the training recipes, so it needs torch.
lint: .venv/train.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

docs: .venv/dev.installed
	$(BIN)/typer blogsum.cli.app utils docs --name blogsum --title Commands --output docs/commands.md
	$(BIN)/python -m eval.pictures

run_EXTRAS := mpqa
dev_EXTRAS := mpqa,dask,dev
train_EXTRAS := mpqa,dask,dev,train

.venv/%.installed: pyproject.toml constraints.txt
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[$($*_EXTRAS)]"
	touch $@
