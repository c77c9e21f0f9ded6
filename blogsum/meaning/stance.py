"""Whether a sentence argues for a claim or against it.

A claim is for or against its subject ("legalize X", "ban X"). The models judge whether a sentence favours
that subject, which carries over from one topic to another as agreement with a claim does not.
"""

import re
from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from blogsum.meaning.geometry import apart_from, sigmoid
from blogsum.meaning.polarity import NEGATIVE, POSITIVE, Polarity
from blogsum.meaning.weights import Features
from blogsum.models.encoder import Vectors, encode
from blogsum.text.words import Floats, is_negator, listed_terms, stem, terms, words

RIDGE = 3.0
SAME_DOCUMENT = 0.3
PREDICATE_WORDS = 5
FEW = 20
STATED = 2
"""The column of the attitude that a sentence states outright."""
_CLAUSE_END = re.compile(r"\b(?:because|as|since|so|but|if|when|and|due)\b|[,.;:]", re.IGNORECASE)
_PRESCRIBES = frozenset({"should", "shouldn't", "shouldnt", "must", "ought", "need", "needs"})
_FIGHT_FOR = re.compile(r"\bfight(?:ing)? for\b", re.IGNORECASE)  # "fight for the abolition of X"


def agreement(polarity: Polarity, rows: Sequence[int], claim: str) -> Floats:
    """For each sentence, the probability that it is on the claim's side."""
    logits = polarity.weights.stance_among_others.logits(group_features(polarity, rows, claim))
    return sigmoid(logits[:, 0] * attitude(claim))


def attitude(claim: str) -> int:
    """1 for a claim in favour of its subject, -1 for one against it.

    What follows "should" decides: "X should be required to prevent Y" is for X.
    """
    found = words(_FIGHT_FOR.sub("", claim))
    modal = next((at for at, word in enumerate(found) if word in _PRESCRIBES), None)
    if modal is not None:
        after = found[modal + 1 + (found[modal] in ("ought", "need", "needs")) :][:PREDICATE_WORDS]
        found = [word for word in found[: modal + 1] if is_negator(word)] + list(
            takewhile("to".__ne__, after)
        )
    return -1 if _is_against(found) != any(map(is_negator, found)) else 1


def framing_terms(claim: str) -> set[str]:
    """The words by which an argument restates a claim before its reason: "we should ban … because"."""
    return {
        *stem(sorted(_PRESCRIBES)),
        *stem(["we", "be", "because"]),
        *listed_terms("against").intersection(terms(claim)),
    }


def own_vectors(polarity: Polarity, rows: Sequence[int], claim: str) -> Vectors:
    return apart_from(polarity.table.vectors(rows), encode([claim])[0])


def sentence_features(polarity: Polarity, rows: Sequence[int], claim: str) -> Features:
    texts = [polarity.table.texts[row] for row in rows]
    feeling = np.log(polarity.by_vectors(rows))
    return np.column_stack(
        [
            polarity.weights.stance_probe.logits(own_vectors(polarity, rows, claim)),
            feeling[:, POSITIVE] - feeling[:, NEGATIVE],
            [_stated_attitude(text, claim) for text in texts],
            [_is_against(words(text)) for text in texts],
            [any(map(is_negator, words(text))) for text in texts],
        ]
    )


def group_features(polarity: Polarity, rows: Sequence[int], claim: str) -> Features:
    """People on one side give the same reasons, so a sentence's neighbours tell its side too."""
    features = sentence_features(polarity, rows, claim)
    alone = polarity.weights.stance_alone.logits(features)[:, 0]
    vectors = apart_from(polarity.table.point_vectors(rows), encode([claim])[0])
    documents = polarity.table.document_of[list(rows)]
    kernel = np.maximum(vectors @ vectors.T, 0).astype(np.float64) ** 2
    kernel += SAME_DOCUMENT * (documents[:, None] == documents)
    # Kernel ridge regression's prediction for each sentence from all the others, in closed form.
    inverse = np.linalg.inv(kernel + RIDGE * np.eye(len(rows)))
    known = np.column_stack([alone, features[:, STATED]])
    from_others = known - inverse @ known / np.diag(inverse)[:, None]
    return np.column_stack([features, from_others, np.full(len(rows), alone.sum() / (len(rows) + FEW))])


def _stated_attitude(sentence: str, claim: str) -> int:
    """The attitude of a clause that restates the claim, or its opposite: "X should not be banned"."""
    subject = set(terms(claim)) - listed_terms("against")
    for clause in _CLAUSE_END.split(sentence):
        found = words(clause)
        if not _PRESCRIBES.isdisjoint(found) and 2 * len(subject.intersection(stem(found))) >= len(subject):
            return attitude(clause)
    return 0


def _is_against(found: list[str]) -> bool:
    return not listed_terms("against").isdisjoint(stem(found))
