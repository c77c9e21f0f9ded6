"""The labelled sentences that the consensus ranker learns from."""

import json
import re
from dataclasses import dataclass

from blogsum.text.document import Document
from blogsum.text.sentiment import Sentiment
from blogsum.text.words import terms
from eval.data import DATA
from taggers.treebank import NEUTRAL_LABEL, read_trees

TRAINING = DATA / "training"
UNTITLED_REVIEW_SENTENCES = 12
_MARK = re.compile(r"([^,\[\]]*)\[([+-])\d?\]")


@dataclass(frozen=True)
class Product:
    """Reviews with feature-level opinions (Ding, Liu and Yu 2008)."""

    name: str
    reviews: list[Document]
    sentiments: dict[str, Sentiment]
    """By sentence. One that both praises and criticises is left out."""
    points: dict[str, frozenset[str]]
    """By sentence: each feature with its sign, such as "battery-"."""


@dataclass(frozen=True)
class Argument:
    """From ArgKP (Bar-Haim et al. 2020)."""

    topic: str
    text: str
    stance: int
    points: frozenset[str]


def products() -> list[Product]:
    found = []
    for path in sorted((TRAINING / "product-reviews").glob("*.txt")):
        if path.stem == "README":
            continue
        sentiments, points, reviews = {}, {}, []
        blocks = path.read_text(encoding="utf-8").split("[t]")
        for block in blocks:
            lines = [line.partition("##") for line in block.splitlines() if "##" in line]
            for marks, _, sentence in lines:
                opinions = _MARK.findall(marks)
                points[sentence.strip()] = frozenset(" ".join(terms(name)) + sign for name, sign in opinions)
                signs = {int(sign + "1") for _, sign in opinions}
                if len(signs) < 2:
                    sentiments[sentence.strip()] = Sentiment.of(sum(signs))
            step = max(len(lines), 1) if len(blocks) > 2 else UNTITLED_REVIEW_SENTENCES
            for first in range(0, len(lines), step):
                reviews.append("\n\n".join(line[2].strip() for line in lines[first : first + step]))
        documents = [Document(str(number), text) for number, text in enumerate(reviews)]
        found.append(Product(path.stem, documents, sentiments, points))
    return found


def lone_sentences() -> dict[str, Sentiment]:
    """Sentences with no review round them: films from the treebank, restaurants and laptops from SemEval."""
    labelled = {
        " ".join(tree.tokens): Sentiment.of(tree.label - NEUTRAL_LABEL) for tree in read_trees("train")
    }
    for path in sorted(TRAINING.glob("aste-v2/*/train_triplets.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            sentence, _, triplets = line.partition("####")
            if not ("POS" in triplets and "NEG" in triplets):
                labelled[sentence] = Sentiment.of(("POS" in triplets) - ("NEG" in triplets))
    return {re.sub(r" (?=[,.!?;:)]|n't|'\w)", "", text): sentiment for text, sentiment in labelled.items()}


def arguments() -> list[Argument]:
    records = map(json.loads, (TRAINING / "same-point.jsonl").read_text(encoding="utf-8").splitlines())
    return [Argument(r["topic"], r["text"], r["stance"], frozenset(r["points"])) for r in records]
