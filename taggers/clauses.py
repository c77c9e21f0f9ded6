"""Train the clause tagger on GUM: `python -m taggers.clauses`."""

from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from blogsum.models.parser import parse
from blogsum.tagging.clause_features import clause_features, clause_heads
from blogsum.tagging.linear import LinearModel
from blogsum.tagging.words import Word, words_of
from taggers import gum

WEIGHTS = Path(__file__).with_name("models") / "clauses.npz"
NO_RELATION = "none"
# A name describes the clause that carries it: if the other unit is the cause, this one is the result.
_CONVERSE = {"cause": "result", "result": "cause", "explanation": "result"}
MIN_COUNT = 3
REGULARIZATION = 0.1
"""scikit-learn's C. Chosen on the development documents."""


def train(sentences: Sequence[gum.Sentence]) -> LinearModel:
    features, labels = [], []
    for sentence, tree in zip(sentences, parse([sentence.text for sentence in sentences]), strict=True):
        words = words_of(tree)
        heads = clause_heads(words)
        names = {}
        for link in sentence.links:
            if carrier := _carrier(link, words, heads):
                names[carrier] = (
                    link.name if carrier.start in link.unit else _CONVERSE.get(link.name, link.name)
                )
        features += [clause_features(words, head) for head in heads]
        labels += [names.get(head, NO_RELATION) for head in heads]
    vectorizer = CountVectorizer(analyzer=list, binary=True, min_df=MIN_COUNT)
    fitted = LogisticRegression(C=REGULARIZATION, max_iter=300).fit(
        vectorizer.fit_transform(features), labels
    )
    rows = {feature: row for row, feature in enumerate(vectorizer.get_feature_names_out())}
    return LinearModel(
        fitted.classes_.tolist(),
        rows,
        fitted.coef_.T.astype(np.float32),
        fitted.intercept_.astype(np.float32),
    )


def _carrier(link: gum.Link, words: list[Word], heads: list[Word]) -> Word | None:
    """The clause head that stands for a link: the one by which the parse joins its two sides.

    RST and syntax may point opposite ways: "he said" is the satellite, but governs what was said.
    """

    def top(candidates: list[Word], characters: frozenset[int]) -> Word | None:
        inside = (word for word in candidates if word.start in characters and word.dep != "punct")
        return min(inside, key=lambda word: (len(word.ancestors()), word.first - word.last), default=None)

    unit, nucleus = top(words, link.unit), top(words, link.head)
    if unit and nucleus and unit in nucleus.ancestors():
        path = takewhile(lambda word: word.start not in link.unit, (nucleus, *nucleus.ancestors()))
        return next((word for word in reversed(list(path)) if word in heads), None) or top(heads, link.head)
    return top(heads, link.unit)


if __name__ == "__main__":
    train(gum.sentences("train", for_training=True)).save(WEIGHTS)
