"""The word lists, schemata and weights that are installed with blogsum."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Literal


def resource(folder: Literal["lexicons", "models", "schemata"], name: str) -> Path:
    return Path(str(files(f"blogsum_data.{folder}") / name))


@cache
def word_list(name: str) -> frozenset[str]:
    """The words of lexicons/NAME.txt, which white space separates; `#` starts a comment."""
    lines = resource("lexicons", f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())
