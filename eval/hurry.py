"""What hurrying costs: scores as shipped, and with every sentence read closely and finely encoded.

python -m eval.hurry [FOLDER...]
"""

import sys
from functools import partial
from pathlib import Path
from unittest.mock import patch

from blogsum.consensus.answers import answers_by_side
from blogsum.evaluation.cases import load_sets
from blogsum.evaluation.methods import method_systems, variants
from blogsum.evaluation.report import assess
from eval.data import DATA

MEASURES = ("precision", "coverage", "repeats", "people_f")
NO_LIMIT = 10**9


def show(name: str, folders: list[Path]) -> None:
    means = assess(load_sets(folders), method_systems(variants(["consensus"]))).means()
    print(name, *(f"{measure} {means[measure]:.3f}" for measure in MEASURES), sep="; ", flush=True)


def main() -> None:
    folders = [*map(Path, sys.argv[1:])] or [DATA / "points" / "posts"]
    show("As shipped", folders)
    with (
        patch("blogsum.consensus.judging.CLOSELY_READ", NO_LIMIT),
        patch("blogsum.consensus.points.answers_by_side", partial(answers_by_side, core=NO_LIMIT)),
    ):
        show("Unhurried", folders)


if __name__ == "__main__":
    main()
