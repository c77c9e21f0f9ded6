"""Questions put to an index of a million documents: their time and memory, and how good the answers are.

Usage: python -m eval.index_scale [FOLDER]

The collection and its index take 1.2 GB. They are kept in FOLDER if one is given, and then made only once.
"""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from operator import sub
from pathlib import Path
from statistics import mean, stdev
from tempfile import TemporaryDirectory

import blogsum
from blogsum.evaluation.cases import Case, load_cases
from blogsum.evaluation.precision import answer_precision
from blogsum.index import Index, build, remove
from blogsum.text.document import Document
from eval.index_collection import RUST_POSTS, SHUFFLED, STANCE, write_by_topic, write_collection
from eval.piles import write_pile

DOCUMENTS = 1_000_000
BASELINE_SENTENCES = 2500
RUNS = 3
TIMED = (
    ("hotel", "Why do people dislike the hotel?"),
    ("hotel", "What do people think of the breakfast?"),
    ("Rust", "What do people want from Rust?"),
    ("Python", "Why do people prefer Python to Java?"),
    ("We should legalize cannabis", "Why do people oppose the view that we should legalize cannabis?"),
    (
        "We should subsidize space exploration",
        "Why do people support the view that we should subsidize space exploration?",
    ),
)
RUST_QUESTIONS = (
    "What do people want from Rust?",
    "Why do people like Rust?",
    "Why do people dislike Rust?",
    "What do people think of Rust?",
    "What do people think of Rust's compile times?",
    "What should the Rust community do next?",
)


def run(*arguments: object) -> tuple[float, float, float]:
    """The command's seconds, its CPU seconds, and the peak memory of its largest process in MB."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "blogsum", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000


def report(name: str, cost: tuple[float, float, float], baseline: float | None = None) -> None:
    ratio = f", {cost[0] / baseline:.2f} times the baseline" if baseline else ""
    print(f"{name}: {cost[0]:.1f} s ({cost[1]:.1f} s of CPU), {cost[2]:.0f} MB{ratio}", flush=True)


def make(folder: Path) -> None:
    write_collection(folder / "collection", DOCUMENTS)
    write_pile(folder / "pile.jsonl", BASELINE_SENTENCES)


def time_indexing(folder: Path) -> None:
    for name in ("Indexing", "Indexing again, with nothing changed"):
        report(name, run("index", folder / "index.db", folder / "collection", RUST_POSTS))


def time_questions(folder: Path) -> None:
    def fastest(source: str, topic: str, question: str) -> tuple[float, float, float]:
        return min(run("summarize", folder / source, "-t", topic, "-q", question) for _ in range(RUNS))

    report(f"Baseline, {BASELINE_SENTENCES:,} sentences", baseline := fastest("pile.jsonl", *TIMED[0]))
    for topic, question in TIMED:
        report(question, fastest("index.db", topic, question), baseline[0])
        print(f"  {Index(folder / 'index.db').retrieve(topic, question).description}")


def quotes(documents: Sequence[Document], case: Case) -> Sequence[blogsum.Quote]:
    return blogsum.summarize(
        documents, topic=case.topic, question=case.question, max_words=case.max_words
    ).quotes


def check_rust(index: Index) -> None:
    cases = (Case("", "Rust", question, ()) for question in RUST_QUESTIONS)
    found = [quote for case in cases for quote in quotes(index.retrieve(case.topic, case.question), case)]
    own = sum((quote.document.source or "").startswith(str(RUST_POSTS)) for quote in found)
    print(f"Rust: {own} of {len(found)} quotes ({own / len(found):.1%}) are from the Rust posts", flush=True)


def precision(found: Sequence[blogsum.Quote], case: Case) -> float:
    return answer_precision([quote.text for quote in found], case.relevant, case.max_words)


def check_stance(index: Index, layout: str, cases: Sequence[Case], from_files: Sequence[float]) -> None:
    scores, own = [], []
    for case in cases:
        found = quotes(index.retrieve(case.topic, case.question), case)
        scores.append(precision(found, case))
        texts = {document.text.strip() for document in case.documents}
        own += [quote.document.text in texts for quote in found]
    error = stdev(map(sub, scores, from_files)) / len(cases) ** 0.5 / mean(from_files)
    print(
        f"Stance, {layout}: {sum(own)} of {len(own)} quotes ({mean(own):.1%}) are the topic's own arguments; "
        f"precision {mean(scores):.3f} against {mean(from_files):.3f} from each topic's file "
        f"({mean(scores) / mean(from_files) - 1:+.1%}, standard error {error:.1%})",
        flush=True,
    )


def check_stances(folder: Path) -> None:
    """With the arguments shuffled in one file, and then with a file for each topic."""
    database, shuffled, by_topic = folder / "index.db", folder / "collection" / SHUFFLED, folder / "topics"
    cases = load_cases(STANCE)
    files = write_by_topic(by_topic)
    from_files = [precision(quotes(blogsum.read(files[case.topic]), case), case) for case in cases]
    check_stance(Index(database), "one shuffled file", cases, from_files)
    remove(database, shuffled)
    build(database, by_topic)
    check_stance(Index(database), "a file for each topic", cases, from_files)
    remove(database, by_topic)
    build(database, shuffled)


def main() -> None:
    with TemporaryDirectory() as temporary:
        folder = Path(sys.argv[1] if sys.argv[1:] else temporary)
        if not (folder / "index.db").exists():
            make(folder)
            time_indexing(folder)
        time_questions(folder)
        index = Index(folder / "index.db")
        print(f"{len(index):,} documents in {index.path.stat().st_size / 1e6:.0f} MB")
        check_rust(index)
        check_stances(folder)


if __name__ == "__main__":
    main()
