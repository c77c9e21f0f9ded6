"""Whether two sentences make the same point."""

from collections.abc import Sequence

import numpy as np

from blogsum.focus import topic_terms
from blogsum.inquiry import Inquiry
from blogsum.meaning.geometry import apart_from, sigmoid
from blogsum.meaning.weights import Features
from blogsum.models.encoder import Vectors, encode, unit
from blogsum.words import Floats

SAME = 0.5
"""The probability from which two sentences count as making one point."""
ARGUMENT_BONUS, SURELY_OPPOSED = 0.0, 0.5
"""Set so that about two in five of the people who make an argument are found (`python -m eval.support`)."""
ALIKE, ALIKE_SPREAD = 0.36, 0.04
TAKES_A_SIDE = 0.15
NEIGHBOURS = 8
NEAR_WALK, FAR_WALK = 0.5, 0.9
"""The chance that a walk from neighbour to neighbour goes on."""
FEW = 40
"""In a smaller pool, neighbours and averages say little."""


def same_point(inquiry: Inquiry, rows: Sequence[int], anchors: Sequence[int]) -> Floats:
    """The probability for each anchor, a place in `rows`, with each of the rows. Opposites get zero."""
    leaning = inquiry.leaning(rows)
    features = pair_features(inquiry, rows, anchors, leaning)
    own = leaning[list(anchors), None]
    with_it = np.where(own < 0, -leaning, leaning)
    weights = inquiry.polarity.weights
    if inquiry.question.claim:
        probability = sigmoid(weights.same_argument.logits(features)[..., 0] + ARGUMENT_BONUS)
        return np.where(with_it > -SURELY_OPPOSED, probability, 0)
    # Neighbours show that two opinions are on one subject; they must also be alike in themselves.
    alike = sigmoid((features[..., 0] - ALIKE) / ALIKE_SPREAD)
    probability = sigmoid(weights.same_opinion.logits(features)[..., 0]) * alike
    needed = np.where(np.abs(own) >= 2 * TAKES_A_SIDE, TAKES_A_SIDE, -TAKES_A_SIDE)
    return probability if inquiry.question.factual else np.where(with_it >= needed, probability, 0)


def pair_features(inquiry: Inquiry, rows: Sequence[int], anchors: Sequence[int], leaning: Floats) -> Features:
    pile = inquiry.pile
    vectors = apart_from(pile.point_vectors(rows), encode([inquiry.question.topic])[0])
    weights, columns = pile.tfidf.dense(rows)
    of_topic = [pile.tfidf.columns.get(term, -1) for term in topic_terms(inquiry.question)]
    weights = unit(weights * ~np.isin(columns, of_topic))
    related = unit(weights @ pile.term_vectors[columns])
    meaning, wording, gist = (view @ view.T for view in (vectors, weights, related))
    sides = np.outer(leaning, leaning).astype(np.float32)
    likeness = 0.5 * meaning + 0.25 * wording + 0.25 * gist + 0.1 * sides
    trust = len(rows) / (len(rows) + FEW)
    usual = likeness.mean(axis=0)
    background = trust * (usual[:, None] + usual - usual.mean())
    places = list(anchors)
    walks = [trust * (walk[places] @ walk.T) for walk in _walks(likeness - background)]
    return np.stack([view[places] for view in (meaning, wording, gist, sides, background)] + walks, axis=-1)


def _walks(likeness: Vectors) -> list[Vectors]:
    """Where short and long random walks from each sentence end. One point's sentences lead to each other."""
    np.fill_diagonal(likeness, 0)
    nearest = np.sort(likeness, axis=1)[:, -min(NEIGHBOURS, len(likeness)), None]
    links = np.where(likeness >= np.maximum(nearest, 0), likeness**2, 0)
    links += links.T
    degrees = links.sum(axis=1) + np.float32(1e-6)
    steps = links / degrees[:, None]
    stay = np.eye(len(steps), dtype=np.float32)
    return [
        unit(np.linalg.solve(stay - on * steps, steps) / np.sqrt(degrees)) for on in (NEAR_WALK, FAR_WALK)
    ]
