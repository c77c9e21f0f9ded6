"""How well paragraphs are split, against the gold sentences of the English Web Treebank.

Usage: python -m eval.sentences
"""

import re
from collections.abc import Iterator
from itertools import accumulate

from blogsum.text.document import Document
from blogsum.text.sentences import split
from eval.data import DATA


def paragraphs(pattern: str) -> Iterator[list[str]]:
    for path in sorted((DATA / "training/ewt").glob(f"{pattern}.conllu")):
        for paragraph in path.read_text(encoding="utf-8").split("# newpar")[1:]:
            yield re.findall(r"^# text = (.+)", paragraph, re.MULTILINE)


def scores(pattern: str) -> tuple[float, float, float]:
    """Precision, recall and F. A sentence is right if both its ends are."""
    right = found = expected = 0
    for sentences in paragraphs(pattern):
        starts = accumulate((len(sentence) + 1 for sentence in sentences), initial=0)
        gold = {(start, start + len(sentence)) for start, sentence in zip(starts, sentences, strict=False)}
        ours = {(sentence.start, sentence.end) for sentence in split(Document("", " ".join(sentences)))}
        right, found, expected = right + len(gold & ours), found + len(ours), expected + len(gold)
    return right / found, right / expected, 2 * right / (found + expected)


def main() -> None:
    for pattern in ("weblog-train", "reviews-train", "*-dev", "*-test", "*"):
        print("{:14} P {:.3f}, R {:.3f}, F {:.3f}".format(pattern, *scores(pattern)))


if __name__ == "__main__":
    main()
