"""Imports run one way."""

import ast
from pathlib import Path

import blogsum

LAYERS = [
    ["errors", "progress", "method", "counts"],
    ["cores", "text"],
    ["models", "index_file"],
    ["reading"],
    ["question", "taste"],
    ["tagging"],
    ["analysis"],
    ["paper"],
    ["consensus", "index"],
    ["results", "tally", "sentence_tags"],
    ["pipeline"],
    ["tallying", "side_by_side"],
    ["corpus"],
    ["session", "evaluation"],
    ["render"],
    ["viewer"],
    ["cli"],
    ["__init__", "__main__"],
]
JUPYTER_DISPLAY = {("results", "render"), ("tally", "render")}


def imports():
    root = Path(blogsum.__file__).parent
    for file in root.rglob("*.py"):
        own = file.relative_to(root).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            names = [node.module] if isinstance(node, ast.ImportFrom) else []
            names += [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            yield from ((own, name.split(".")[1]) for name in names if name.startswith("blogsum."))


def test_a_package_imports_only_those_below_it():
    level = {name: number for number, layer in enumerate(LAYERS) for name in layer}
    upward = {(own, used) for own, used in imports() if own != used and level[used] >= level[own]}
    assert upward == JUPYTER_DISPLAY
