"""Whole-process times of the commands and the library, beside the peers in the same run.

python -m eval.speed [--runs N] [--bertopic PYTHON]

Run it on a quiet machine, with the models fetched and without torch. BERTopic needs torch, so it is run by
the Python of another environment.
"""

import argparse
import compileall
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

QUESTION = "Why do people dislike the hotel?"
FURTHER = {
    "The other side": "Why do people like the hotel?",
    "One side of an aspect": "Why do people dislike the staff?",
    "Both sides of an aspect": "What do people think of the rooms?",
}
ASKED = {"reviews": ("hotel", QUESTION), "posts": ("Netflix", "Why do people dislike Netflix?")}
SIZES = {"reviews": (100, 2_500, 10_000, 30_000, 300_000), "posts": (2_500, 9_000)}
MOST_FOR_LUHN = 30_000
SLOW_SECONDS = 8
"""A program that takes longer is run once."""
LIBRARY = """
import sys, time, blogsum
corpus = blogsum.Corpus(blogsum.read(sys.argv[1]))
for question in sys.argv[2:]:
    started = time.perf_counter()
    corpus.summarize(topic="hotel", question=question)
    print(time.perf_counter() - started)
"""


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float = 0


def measure(*arguments: object, runs: int, python: str = sys.executable) -> Timing:
    """The median of several runs of Python with these arguments."""
    timings = []
    for _ in range(runs):
        started = time.perf_counter()
        command = [python, *map(str, arguments)]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        timings.append(Timing(time.perf_counter() - started, usage.ru_maxrss / 1024))
        if timings[0].seconds > SLOW_SECONDS:
            break
    return sorted(timings, key=lambda timing: timing.seconds)[len(timings) // 2]


def show(work: str, own: Timing, peer_name: str = "", peer: Timing | None = None) -> None:
    beside = f"{peer_name} {peer.seconds:.1f} s | {peer.seconds / own.seconds:.1f}×" if peer else " | "
    memory = f"{own.megabytes:.0f} MB" if own.megabytes else ""
    print(f"| {work} | {own.seconds:.1f} s | {memory} | {beside} |", flush=True)


def show_all(piles: dict[tuple[str, int], Path], runs: int, bertopic: str | None) -> None:
    def blogsum(*arguments: object) -> Timing:
        return measure("-m", "blogsum", *arguments, runs=runs)

    def summarize(kind: str, size: int, *options: str) -> Timing:
        topic, question = ASKED[kind]
        return blogsum("summarize", "--topic", topic, "--question", question, *options, piles[kind, size])

    def peer(name: str, pile: Path, python: str = sys.executable) -> Timing:
        return measure("-m", "eval.peers", name, "--question", QUESTION, pile, runs=runs, python=python)

    own = {}
    for (kind, size), pile in piles.items():
        own[kind, size] = timing = summarize(kind, size)
        work = f"`summarize`, {size:,} of {kind}"
        show(work, timing, "Luhn", peer("luhn", pile) if size <= MOST_FOR_LUHN else None)
        if size == 2_500:
            show(work, timing, "LexRank", peer("lexrank", pile))
        if bertopic and (kind, size) == ("reviews", 2_500):
            show(work, timing, "BERTopic", peer("bertopic", pile, bertopic))
    pile, plain = piles["reviews", 10_000], own["reviews", 10_000]
    show("`points`, 10,000", blogsum("points", "--topic", "hotel", pile), "`summarize`", plain)
    show("The HTML report, 10,000", summarize("reviews", 10_000, "--format=html"), "`summarize`", plain)
    show("`aspects`, 10,000", blogsum("aspects", "--topic", "hotel", pile), "`summarize`", plain)
    show("`points`, 300,000", blogsum("points", "--topic", "hotel", piles["reviews", 300_000]))
    show(
        "`blogsum.summarize`, 10,000", measure("-c", LIBRARY, pile, QUESTION, runs=runs), "`summarize`", plain
    )
    for name, question in FURTHER.items():
        printed = subprocess.check_output([sys.executable, "-c", LIBRARY, pile, QUESTION, question])
        first, further = (Timing(float(seconds)) for seconds in printed.split())
        show(f"{name}, in the same `Corpus`", further, "The first", first)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--bertopic", metavar="PYTHON")
    options = parser.parse_args()
    # As pip has done for the peers. A clone may have no bytecode.
    compileall.compile_dir(Path(__file__).parents[1] / "blogsum", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        piles = {(kind, size): Path(folder, f"{kind}-{size}.jsonl") for kind in SIZES for size in SIZES[kind]}
        for (kind, size), path in piles.items():
            # In a process of its own, since a child's peak memory starts at its parent's.
            measure("-m", "eval.piles", path, size, kind, runs=1)
        print("| Work, sentences | Time | Peak memory | Beside | As fast |\n|---|---|---|---|---|")
        show_all(piles, options.runs, options.bertopic)


if __name__ == "__main__":
    main()
