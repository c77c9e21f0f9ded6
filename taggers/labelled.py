"""The collections that the judge and the point encoder learn from.

python -m taggers.labelled    rebuilds the text of our own labels, from the clones in taggers/sources.py
"""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np

from blogsum import Document
from blogsum.analysis.table import SentenceTable
from blogsum.text.vectors import Vectors
from blogsum.text.words import Mask
from eval.data import DATA
from taggers.sources import PERSPECTRUM, SOURCES

LABELS = Path(__file__).with_name("labels")
CACHE = Path(__file__).resolve().parents[1] / ".cache"
REBUILT = CACHE / "points"
ONE_IN_DEVELOPMENT = 9

Span = tuple[int, int, list[str]]
"""A start and an end in a document, with codes such as "N3~" (taggers/judge.md)."""


class Kind(StrEnum):
    POSTS = "posts"
    SEARCH = "search"
    """Only the sentences round a mention are to be read."""
    ARGUMENTS = "arguments"
    """Each document is one argument on a claim."""
    WRITTEN = "written"
    """By a model."""


@dataclass(frozen=True)
class Collection:
    name: str
    topic: str
    documents: list[Document]
    spans: dict[str, list[Span]]
    """By document id."""
    points: dict[str, str] = field(default_factory=dict)
    same: list[str] = field(default_factory=list)
    """Other wordings of the topic."""
    opposite: list[str] = field(default_factory=list)
    """Wordings under which its praise is criticism."""
    marks_advice: bool = False
    themes: dict[str, list[str]] = field(default_factory=dict)
    """For a part or quality, the codes of the points on it."""
    questions: dict[str, str] = field(default_factory=dict)
    """By code, those that ask for no opinion."""
    is_set_aside: bool = False
    kind: Kind = Kind.POSTS

    @property
    def is_development(self) -> bool:
        """Whether the judge and the encoder are kept from it, to learn grouping and set thresholds on."""
        return self.is_set_aside or self.is_unseen

    @property
    def is_unseen(self) -> bool:
        """Whether their teachers are, too."""
        return crc32(self.name.encode()) % ONE_IN_DEVELOPMENT == 0

    def codes(self, table: SentenceTable) -> list[list[str]]:
        """For each row, the codes of the spans that overlap half of it, or half of which it overlaps."""
        return [
            [
                code
                for start, end, codes in self.spans.get(own.document.id, ())
                if 2 * (min(end, own.end) - max(start, own.start)) >= min(end - start, own.end - own.start)
                for code in codes
            ]
            for own in table.sentences
        ]

    def reasons(self, table: SentenceTable, side: str) -> tuple[Mask, Vectors]:
        """Which rows give a reason on a side; and for each, a 1 under each shared point that it makes."""
        given = [
            {code.rstrip("~") for code in own if code[0] == side and code[1] != "0"}
            for own in self.codes(table)
        ]
        names = [name for name in self.points if name[0] == side]
        makes = np.array([[name in own for name in names] for own in given], np.float32)
        return np.array(list(map(bool, given))), makes


def load_collection(file: Path) -> Collection:
    stored = json.loads(file.read_text(encoding="utf-8"))
    spans = defaultdict(list)
    for document, start, end, codes in stored["labels"]:
        spans[document].append((start, end, codes))
    wordings = _wordings().get(file.stem, stored)
    return Collection(
        file.stem,
        stored["topic"],
        [Document(**document) for document in stored["documents"]],
        spans,
        stored["points"],
        wordings.get("same", []),
        wordings.get("opposite", []),
        marks_advice=file.parent == REBUILT,
        themes=wordings.get("themes", {}),
        questions=wordings.get("questions", {}),
        is_set_aside=stored.get("set_aside", False),
        kind=Kind.SEARCH if stored.get("search") else Kind.POSTS,
    )


def training_collections() -> list[Collection]:
    if not REBUILT.is_dir():
        rebuild()
    files = (*sorted((DATA / "training" / "points").glob("*.json")), *sorted(REBUILT.glob("*.json")))
    return [*map(load_collection, files), *map(_written, sorted((LABELS / "written").glob("*.txt")))]


def _written(file: Path) -> Collection:
    """Model-written reviews: a head of names, then a block a review, with a line a sentence."""
    head, *blocks = re.split(r"\n\s*\n", file.read_text(encoding="utf-8").strip())
    names = dict(line.split(" = ", 1) for line in head.splitlines())
    documents, spans = [], defaultdict(list)
    for number, block in enumerate(blocks):
        text = ""
        for codes, sentence in (line.split(" | ", 1) for line in block.splitlines()):
            if codes != "-":
                spans[str(number)].append((len(text), len(text) + len(sentence), codes.split()))
            text += sentence + (" " if sentence.endswith((".", "!", "?")) else "\n\n")
        documents.append(Document(str(number), text.strip()))
    topic, same = names.pop("TOPIC"), names.pop("SAME").split(" | ")
    return Collection(
        f"written-{file.stem}", topic, documents, spans, names, same, marks_advice=True, kind=Kind.WRITTEN
    )


def written_reasons() -> list[Collection]:
    """Model-written sentences on one side of a topic (#), under the name of each point (=).

    The short reviews are set aside. Only their files tell the side, so all others count as criticism.
    """
    found = []
    for file in sorted((LABELS / "reasons").glob("*.txt")):
        side, is_short = "P" if "praise" in file.stem else "N", file.stem.startswith("short")
        for block in re.split(r"^# ", file.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]:
            topic, *points = block.split("\n= ")
            names, documents, spans = {}, list[Document](), {}
            for number, point in enumerate(points, 1):
                names[f"{side}{number}"], *sentences = filter(None, point.splitlines())
                for sentence in sentences:
                    documents.append(Document(str(len(documents)), sentence))
                    spans[documents[-1].id] = [(0, len(sentence), [f"{side}{number}"])]
            name = f"{file.stem} {topic.strip()}"
            found.append(
                Collection(
                    name, topic.strip(), documents, spans, names, is_set_aside=is_short, kind=Kind.WRITTEN
                )
            )
    return found


def _lines(name: str) -> list[dict[str, Any]]:
    return list(map(json.loads, (LABELS / name).read_text(encoding="utf-8").splitlines()))


@cache
def _wordings() -> dict[str, dict[str, Any]]:
    return {line["name"]: line for line in _lines("wordings.jsonl")}


def origins_of(collection: Collection) -> list[tuple[str, str]]:
    """For each document that is from one of `SOURCES`, which that is, and its id there."""
    return [(source, key) for source, key, *_ in _origins().get(collection.name, [])]


@cache
def _origins() -> dict[str, list[list[Any]]]:
    return {line["name"]: line["documents"] for line in _lines("points.jsonl")}


def debates() -> list[Collection]:
    """Perspectrum's claims. Each argument is a document, and its paraphrases make one point."""
    files = {Path(path).name: json.loads(data) for path, data in PERSPECTRUM.files()}
    texts = {entry["pId"]: entry["text"] for entry in files["perspective_pool_v1.0.json"]}
    found = []
    for claim in files["perspectrum_with_answers_v1.0.json"]:
        spans = {
            str(at): [(0, len(texts[at]), [f"{side}{number}"])]
            for number, argument in enumerate(claim["perspectives"], 1)
            if (side := {"SUPPORT": "P", "UNDERMINE": "N"}.get(argument["stance_label_3"]))
            for at in argument["pids"]
        }
        documents = [Document(at, texts[int(at)]) for at in spans]
        if documents and (worded := _wordings().get(name := f"perspectrum-{claim['cId']}")):
            same, opposite = worded["same"], worded["opposite"]
            found.append(
                Collection(name, claim["text"], documents, spans, {}, same, opposite, kind=Kind.ARGUMENTS)
            )
    return found


def rebuild() -> None:
    collections = _lines("points.jsonl")
    wanted = defaultdict(set)
    for collection in collections:
        for source, key, *_ in collection["documents"]:
            wanted[source].add(key)
    posts = {
        (source, post.id): post
        for source, keys in wanted.items()
        for post in SOURCES[source].documents({key.partition("#")[0] for key in keys})
        if post.id in keys
    }
    for collection in collections:
        documents = []
        for number, (source, key, start, end, check) in enumerate(collection["documents"]):
            post = posts[source, key]
            if crc32((text := post.text[start:end]).encode()) != check:
                raise ValueError(f"{key} in {SOURCES[source].repository} is not the text that was labelled.")
            documents.append({"id": str(number), "text": text, "title": post.title, "author": post.author})
        collection["documents"] = documents
    REBUILT.mkdir(parents=True, exist_ok=True)
    for collection in collections:
        (REBUILT / f"{collection['name']}.json").write_text(json.dumps(collection), encoding="utf-8")


if __name__ == "__main__":
    rebuild()
