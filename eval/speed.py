"""Whole-process times of the commands and the library, beside the peers in the same run.

python -m eval.speed

Run it on a quiet machine, with the models fetched and without torch. It takes about five minutes.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

QUESTION = "Why do people dislike the hotel?"
OTHER_QUESTIONS = {
    "an aspect": "What do people think about the breakfast of the hotel?",
    "suggestions": "What do people want from the hotel?",
}
SIZES = (100, 2_500, 10_000, 30_000, 300_000)
LUHN_SIZES = SIZES[:-1]
SLOW_SECONDS = 15
"""A program that takes longer is run once."""
LIBRARY = (
    "import sys, blogsum; blogsum.summarize(blogsum.read(sys.argv[1]), topic='hotel', question=sys.argv[2])"
)
EMPTY_TYPER = "import typer; app = typer.Typer(); app.command()(lambda: None); app()"
BARE_PARSE = """
import json, sys, sentencex, spacy
from blogsum.models.store import PARSER
texts = [json.loads(line)["text"] for line in open(sys.argv[1], encoding="utf-8")]
sentences = [sentence for text in texts for sentence in sentencex.segment("en", text)]
for _ in spacy.load(PARSER.locate(), exclude=["ner"]).pipe(sentences): pass
"""


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float


def measure(*arguments: object, runs: int) -> Timing:
    """The median of several runs of Python with these arguments."""
    timings = []
    for _ in range(runs):
        started = time.perf_counter()
        command = [sys.executable, *map(str, arguments)]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        timings.append(Timing(time.perf_counter() - started, usage.ru_maxrss / 1024))
        if timings[0].seconds > SLOW_SECONDS:
            break
    return sorted(timings, key=lambda timing: timing.seconds)[len(timings) // 2]


def row(work: str, own: Timing, peer_name: str = "", peer: Timing | None = None) -> list[str]:
    beside = [f"{peer_name} {peer.seconds:.2f} s", f"{peer.seconds / own.seconds:.2f}×"] if peer else ["", ""]
    return [work, f"{own.seconds:.2f} s", f"{own.megabytes:.0f} MB", *beside]


def rows(piles: dict[int, Path], runs: int) -> list[list[str]]:
    def blogsum(*arguments: object) -> Timing:
        return measure("-m", "blogsum", *arguments, runs=runs)

    def summarize(size: int, *options: str, question: str = QUESTION) -> Timing:
        return blogsum("summarize", "--topic", "hotel", "--question", question, *options, piles[size])

    def peer(name: str, size: int) -> Timing:
        return measure("-m", "eval.peers", name, "--question", QUESTION, piles[size], runs=runs)

    own, luhn = {size: summarize(size) for size in SIZES}, {size: peer("luhn", size) for size in LUHN_SIZES}
    found = [row(f"`summarize`, {size:,}", own[size], "Luhn", luhn.get(size)) for size in SIZES]
    for name in ("lexrank", "minilm-mmr"):
        found.append(row("`summarize`, 2,500", own[2_500], name, peer(name, 2_500)))
    for size in (2_500, 30_000):
        library = measure("-c", LIBRARY, piles[size], QUESTION, runs=runs)
        found.append(row(f"`blogsum.summarize`, {size:,}", library, "Luhn", luhn[size]))
    others = {name: summarize(10_000, question=question) for name, question in OTHER_QUESTIONS.items()}
    for option in ("--method=olist", "--method=blogsum", "--format=html"):
        others[f"`{option}`"] = summarize(10_000, option)
    found += [
        row(f"`summarize`, 10,000, {name}", timing, "Luhn", luhn[10_000]) for name, timing in others.items()
    ]
    parse = measure("-c", BARE_PARSE, piles[10_000], runs=runs)
    empty = measure("-c", EMPTY_TYPER, "--help", runs=5 * runs)
    return [
        *found,
        row("`aspects`, 10,000", blogsum("aspects", piles[10_000]), "spaCy parse", parse),
        row("`read`, 30,000", blogsum("read", piles[30_000])),
        row("`tag`, 1", blogsum("tag", "The room was clean but the staff were rude.")),
        row("`--help`", measure("-m", "blogsum", "--help", runs=5 * runs), "empty typer", empty),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder:
        piles = {size: Path(folder, f"reviews-{size}.jsonl") for size in SIZES}
        for size, path in piles.items():
            measure("-m", "eval.piles", path, size, runs=1)  # A child's peak memory starts at its parent's.
        table = [["Work, sentences", "Time", "Peak memory", "Peer", "As fast"], *rows(piles, runs)]
    table.insert(1, ["---"] * len(table[0]))
    print("\n".join(f"| {' | '.join(cells)} |" for cells in table))


if __name__ == "__main__":
    main()
