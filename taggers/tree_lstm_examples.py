"""What the Tree-LSTM learns from: dependency trees, with a label on each node whose phrase has one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc, Span, Token

from blogsum.models.parser import parse
from blogsum.taste.levels import Indices, heads_of
from eval import aste
from eval.data import DATA
from taggers.treebank import NEUTRAL_LABEL, Tree

Label = Sequence[float]
"""The probabilities of negative, neutral and positive."""

NO_LABEL = (0.0, 0.0, 0.0)
# Five grades as three classes. The mild grades lean to neutral, so that strength survives as probability.
GRADES = ((1.0, 0.0, 0.0), (0.8, 0.2, 0.0), (0.0, 1.0, 0.0), (0.0, 0.2, 0.8), (0.0, 0.0, 1.0))
LISTED_WORDS = Path(__file__).with_name("tree_lstm_words.txt")


@dataclass(frozen=True)
class Example:
    words: list[str]
    heads: Indices
    labels: NDArray[np.float32]
    """A row for each node. A row of zeros adds no loss."""


def phrase_key(words: Iterable[str]) -> str:
    """The same for a phrase however it is cut into tokens."""
    return "".join(words).lower().replace(" ", "")


def phrase_of(token: Token) -> Span:
    return token.doc[token.left_edge.i : token.right_edge.i + 1]


def treebank_phrases(trees: Sequence[Tree]) -> dict[str, Label]:
    return {phrase_key(t.tokens[start:end]): GRADES[grade] for t in trees for start, end, grade in t.spans}


def parse_trees(trees: Sequence[Tree]) -> list[Doc]:
    return parse([" ".join(tree.tokens) for tree in trees])


def sentence_example(doc: Doc, phrases: Mapping[str, Label]) -> Example:
    """Each node takes the label of the phrase that its subtree spans."""
    labels = [phrases.get(phrase_key([phrase_of(token).text]), NO_LABEL) for token in doc]
    return Example([token.lower_ for token in doc], heads_of(doc), np.array(labels, dtype=np.float32))


def word_example(word: str, label: Label) -> Example:
    return Example([word], np.zeros(1, dtype=np.int64), np.array([label], dtype=np.float32))


def part_examples(tree: Tree, doc: Doc) -> Iterator[Example]:
    """The treebank's phrases that are a head with only some of its dependents, such as "is not funny".

    No subtree spans them, yet they hold most of what the treebank says about composition.
    """
    offsets = np.cumsum([0, *(len(token) + 1 for token in tree.tokens)]).tolist()
    heads = heads_of(doc)
    for start, end, grade in tree.spans:
        span = doc.char_span(offsets[start], offsets[end] - 1)
        if span is None or len(span) == 1 or span == phrase_of(span.root):
            continue
        inner = heads[span.start : span.end] - span.start
        root = span.root.i - span.start
        inner[root] = root
        if inner.min() >= 0 and inner.max() < len(span):
            labels = np.zeros((len(span), 3), dtype=np.float32)
            labels[root] = GRADES[grade]
            yield Example([token.lower_ for token in span], inner, labels)


def listed_words() -> dict[str, Label]:
    lines = [line.split() for line in LISTED_WORDS.read_text(encoding="utf-8").splitlines() if line[0] != "#"]
    return {word: GRADES[int(grade) + NEUTRAL_LABEL] for grade, *words in lines for word in words}


def unlabelled_sentences() -> list[str]:
    """Sentences of reviews and blogs, without their labels, and none that triplets are scored on."""
    folder = DATA / "training"
    sentences = [case.sentence for name in aste.SETS for case in aste.read_cases("v2", name, "train")]
    for name in ("reviews-train", "weblog-train"):
        lines = (folder / "ewt" / f"{name}.conllu").read_text(encoding="utf-8").splitlines()
        sentences += [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]
    lines = (folder / "camera-comparisons" / "train.txt").read_text(encoding="utf-8").splitlines()
    sentences += [line.partition("\t")[0].strip() for line in lines if "\t" in line]
    scored = aste.held_out("dev") | aste.held_out("test")
    return [sentence for sentence in dict.fromkeys(sentences) if aste.letters(sentence) not in scored]
