"""Time the scoring of 1,000 summaries, confidence intervals included, against ROUGE-1.5.5.

python -m eval.rouge_speed [--summaries 1000] [--words 250]

Each scorer is a whole process, which reads the same summaries and references from files.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from blogsum.evaluation.cases import load_sets
from blogsum.evaluation.tables import markdown
from eval import perl_rouge
from eval.data import DATA


def prepare_blogsum(pairs: Sequence[perl_rouge.Pair], folder: Path) -> list[str]:
    """Write the pairs as cases and a run; return the command that scores them."""
    (folder / "run").mkdir()
    with (folder / "cases.jsonl").open("w", encoding="utf-8") as cases:
        for number, (summary, references) in enumerate(pairs):
            (folder / "run" / f"{number}.txt").write_text(summary, encoding="utf-8")
            unused = {"question": "-", "documents": ["-"]}
            case = {"id": number, "references": references, "max_words": len(summary.split()), **unused}
            print(json.dumps(case), file=cases)
    arguments = [cases.name, "--method", "none", "--run", str(folder / "run"), "--format", "json"]
    return [sys.executable, "-m", "blogsum", "eval", *arguments]


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """The seconds on the clock, and the CPU seconds of the processes that the work started."""
    start, before = time.perf_counter(), os.times()
    work()
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return time.perf_counter() - start, cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--summaries", type=int, default=1000)
    parser.add_argument("--words", type=int, default=250)
    arguments = parser.parse_args()
    cases = [case for members in load_sets([DATA / "summaries"]).values() for case in members]
    pairs = perl_rouge.extracts(cases, arguments.summaries, arguments.words)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        perl_rouge.prepare(pairs, folder)
        ours = partial(subprocess.run, prepare_blogsum(pairs, folder), capture_output=True, check=True)
        times = {
            "blogsum eval": timed(ours),
            "ROUGE-1.5.5, NIST's flags": timed(partial(perl_rouge.run, folder)),
            "ROUGE-1.5.5, `-n 2 -x`": timed(partial(perl_rouge.run, folder, perl_rouge.LEAN_FLAGS)),
        }
    print(f"{len(pairs)} summaries of {arguments.words} words\n")
    columns = [
        ["Scorer", *times],
        ["Seconds", *(f"{wall:.2f}" for wall, _ in times.values())],
        ["CPU seconds", *(f"{cpu:.2f}" for _, cpu in times.values())],
        ["Times blogsum's", *(f"{wall / times['blogsum eval'][0]:.1f}" for wall, _ in times.values())],
    ]
    print(markdown(columns))


if __name__ == "__main__":
    main()
