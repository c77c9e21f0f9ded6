"""Piles of a given number of distinct sentences, for timing.

python -m eval.piles FILE SENTENCES [reviews|posts]
"""

import json
import sys
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from random import Random

from blogsum.evaluation.cases import load_cases
from blogsum.evaluation.collection import read_collection
from blogsum.text.sentences import split
from eval.data import DATA

SEED = 0


def reviews() -> list[list[str]]:
    """The hotel reviews of SPACE, each as its sentences, with each sentence once in all."""
    seen: set[str] = set()
    found = []
    cases = load_cases(DATA / "summaries" / "space.jsonl")
    for document in dict.fromkeys(document for case in cases for document in case.documents):
        texts = dict.fromkeys(" ".join(sentence.text.split()) for sentence in split(document))
        if own := [
            text for text in texts if text not in seen and text[0].isupper() and text.endswith((".", "!"))
        ]:
            seen.update(own)
            found.append(own)
    return found


def spliced(real: list[list[str]]) -> Iterator[list[str]]:
    """Endless further reviews: each sentence is the first half of a real one and the second of another."""
    random = Random(SEED)
    sentences = [text.split() for review in real for text in review]
    seen = {text for review in real for text in review}
    while True:
        review = []
        for text in random.choice(real):
            first, second = text.split(), random.choice(sentences)
            joined = " ".join(first[: (len(first) + 1) // 2] + second[len(second) // 2 :])
            if joined not in seen:
                seen.add(joined)
                review.append(joined)
        yield review


def write_pile(path: Path, sentences: int) -> None:
    """A JSON Lines file of reviews: the real ones, and spliced ones when those run out."""
    real = reviews()
    with path.open("w", encoding="utf-8") as file:
        for review in filter(None, chain(real, spliced(real))):
            kept = list(islice(review, sentences))
            file.write(json.dumps({"text": " ".join(kept)}) + "\n")
            if not (sentences := sentences - len(kept)):
                return


def write_posts(path: Path, sentences: int) -> None:
    """Whole blog posts that name Netflix, up to about so many sentences."""
    (labelled,) = (DATA / "points" / "search").glob("*.json")
    with path.open("w", encoding="utf-8") as file:
        for post in read_collection(labelled).documents:
            file.write(json.dumps({"text": post.text, "author": post.author}) + "\n")
            if (sentences := sentences - len(split(post))) <= 0:
                return


if __name__ == "__main__":
    (write_posts if sys.argv[3:] == ["posts"] else write_pile)(Path(sys.argv[1]), int(sys.argv[2]))
