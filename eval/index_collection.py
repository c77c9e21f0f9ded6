"""A large collection for the index's benchmark: spliced filler, with real posts and arguments among it."""

import json
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from pathlib import Path
from random import Random

from blogsum.evaluation.cases import load_cases
from blogsum.text.document import Document
from blogsum.text.sentences import split
from eval.data import DATA
from eval.piles import SEED, reviews

RUST_POSTS = DATA / "inputs" / "rust-posts"
STANCE = DATA / "answers" / "stance.jsonl"
SHUFFLED = "arguments.jsonl"
OTHER_SETS = ("summaries/opinosis", "summaries/oposum", "summaries/techsumbench", "answers/comparison")
HOTEL_SHARE = 0.9
"""So many are hotel reviews, which makes the topic "hotel" match about half of the collection."""
SENTENCES = range(2, 7)
PER_FILE = 100_000
AUTHORS, FIRST_DAY, DAYS = 300_000, date(2015, 1, 1), 3650


def write_collection(folder: Path, documents: int) -> None:
    """The arguments of all topics share one file, shuffled, with no titles."""
    folder.mkdir(parents=True, exist_ok=True)
    records = _filler()
    for first in range(0, documents, PER_FILE):
        with (folder / f"{first // PER_FILE:03}.jsonl").open("w", encoding="utf-8") as file:
            for _ in range(min(PER_FILE, documents - first)):
                file.write(json.dumps(next(records)) + "\n")
    arguments = list(dict.fromkeys(document for case in load_cases(STANCE) for document in case.documents))
    Random(SEED).shuffle(arguments)
    _write_arguments(folder / SHUFFLED, arguments)


def write_by_topic(folder: Path) -> dict[str, Path]:
    """The same arguments, in a file for each topic whose name does not tell it."""
    folder.mkdir(exist_ok=True)
    topics = {case.topic: case.documents for case in load_cases(STANCE)}
    files = {topic: folder / f"{number}.jsonl" for number, topic in enumerate(topics)}
    for topic, path in files.items():
        _write_arguments(path, topics[topic])
    return files


def _write_arguments(path: Path, arguments: Sequence[Document]) -> None:
    lines = (json.dumps({"id": argument.id, "text": argument.text}) + "\n" for argument in arguments)
    path.write_text("".join(lines), encoding="utf-8")


def _filler() -> Iterator[dict[str, str]]:
    """Each sentence is the first half of a real one and the second half of another from the same subject."""
    random = Random(SEED)
    hotels = [text.split() for review in reviews() for text in review]
    others = [
        sentences
        for name in OTHER_SETS
        for case in load_cases(DATA / f"{name}.jsonl")
        if (sentences := [found.text.split() for document in case.documents for found in split(document)])
    ]
    while True:
        subject = hotels if random.random() < HOTEL_SHARE else random.choice(others)
        pairs = (random.choices(subject, k=2) for _ in range(random.choice(SENTENCES)))
        halves = (first[: (len(first) + 1) // 2] + second[len(second) // 2 :] for first, second in pairs)
        yield {
            "author": f"writer{random.randrange(AUTHORS)}",
            "date": str(FIRST_DAY + timedelta(random.randrange(DAYS))),
            "text": " ".join(map(" ".join, halves)),
        }
