"""How long reading takes: many pages beside a plain trafilatura loop, and large tables and folders.

Usage: python -m eval.reading_speed

Each figure is the fastest of a few runs of a whole process, start-up included.
"""

import csv
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from eval.data import DATA

PAGES = 290
ROWS = 30_000
TEXT_FILES = 3000
RUNS = 3

BLOGSUM = "import sys, blogsum; blogsum.read(sys.argv[1])"
TRAFILATURA = """
import pathlib, sys, trafilatura
for page in sorted(pathlib.Path(sys.argv[1]).iterdir()):
    trafilatura.extract(page.read_bytes(), include_comments=True, with_metadata={metadata})
"""


def reviews() -> Iterator[dict[str, str]]:
    """Real reviews, each under a new name whenever they come round again, so that none is merged away."""
    with (DATA / "inputs" / "tables" / "amazon_alexa.tsv").open(encoding="utf-8-sig", newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    for number, row in enumerate(cycle(rows)):
        yield {"author": f"user{number}", "date": row["date"], "text": row["verified_reviews"]}


def write_inputs(folder: Path) -> None:
    (folder / "pages").mkdir()
    for number, page in enumerate(islice(cycle(sorted((DATA / "inputs" / "pages").glob("*.html"))), PAGES)):
        (folder / "pages" / f"{number}.html").write_bytes(page.read_bytes())
    rows = list(islice(reviews(), ROWS))
    with (folder / "rows.csv").open("w", encoding="utf-8", newline="") as table:
        writer = csv.DictWriter(table, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    (folder / "rows.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows), encoding="utf-8")
    (folder / "texts").mkdir()
    for number, row in enumerate(rows[:TEXT_FILES]):
        (folder / "texts" / f"{number}.txt").write_text(row["text"], encoding="utf-8")


def report(name: str, program: str, source: Path, **environment: str) -> None:
    timings = []
    for _ in range(RUNS):
        before, start = os.times(), time.perf_counter()
        command = [sys.executable, "-W", "ignore", "-c", program, str(source)]
        subprocess.run(command, check=True, env=os.environ | environment)
        wall, after = time.perf_counter() - start, os.times()
        cpu = after.children_user + after.children_system - before.children_user - before.children_system
        timings.append((wall, cpu))
    wall, cpu = min(timings)
    print(f"{name:55} {wall:6.2f} s  ({cpu:.2f} s of CPU)")


def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        write_inputs(folder)
        pages = folder / "pages"
        report(f"{PAGES} pages, blogsum on {os.cpu_count()} cores", BLOGSUM, pages)
        report(f"{PAGES} pages, blogsum on one core", BLOGSUM, pages, LOKY_MAX_CPU_COUNT="1")
        report(f"{PAGES} pages, trafilatura loop", TRAFILATURA.format(metadata=False), pages)
        report(
            f"{PAGES} pages, trafilatura loop with author and date", TRAFILATURA.format(metadata=True), pages
        )
        report(f"{ROWS:,} rows of CSV", BLOGSUM, folder / "rows.csv")
        report(f"{ROWS:,} lines of JSON Lines", BLOGSUM, folder / "rows.jsonl")
        report(f"{TEXT_FILES:,} text files", BLOGSUM, folder / "texts")


if __name__ == "__main__":
    main()
