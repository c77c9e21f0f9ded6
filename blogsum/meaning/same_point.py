"""Whether two sentences make the same point."""

from collections.abc import Container, Sequence

import numpy as np

from blogsum.analysis.focus import topic_terms
from blogsum.analysis.inquiry import Inquiry
from blogsum.analysis.parses import Analysis
from blogsum.meaning.contradiction import contradicts
from blogsum.meaning.geometry import apart_from, sigmoid
from blogsum.meaning.polarity import NEGATIVE, POSITIVE
from blogsum.meaning.weights import Features
from blogsum.models.encoder import Vectors, encode, unit
from blogsum.question import Question, QuestionType
from blogsum.text.words import Floats, Ints, Mask, terms, verdict_terms

SAME = 0.5
"""The probability from which two sentences count as making one point."""
SURELY_OPPOSED = 0.5
"""Stance is often unsure, so an argument is ruled out only if it leans this far to the other side."""
ARGUMENT_BIAS = -0.17
"""Set so that two in five of the people who make an argument are found (`python -m eval.support`)."""
OPINION_BIAS = 1.0
"""The reviews' labels give one feature many names, so they show fewer pairs on one point than there are."""
ALIKE, PARAPHRASE, SPREAD = 0.36, 0.72, 0.04
"""Cosines: the least for one point, and that from which two sentences surely make one."""
TAKES_A_SIDE = 0.15
MEANING, WORDING, TARGET = 0, 1, -1
"""Three columns of the features."""
SAME_TARGET, RELATED_TARGET = 0.12, 0.6
NEIGHBOURS = 8
NEAR_WALK, FAR_WALK = 0.5, 0.9
"""The chance that a walk from neighbour to neighbour goes on."""
FEW = 40
"""In a smaller pool, neighbours and averages say little."""


def same_point(
    inquiry: Inquiry, rows: Sequence[int], anchors: Sequence[int], parsed: Container[int]
) -> Floats:
    """The probability for each anchor, a place in `rows`, with each of the rows. Opposites get zero.

    `parsed` holds the rows of the shortlist, whose side is better known.
    """
    texts = [inquiry.table.texts[row] for row in rows]
    return _alike(inquiry, rows, anchors, parsed) * ~contradicts(
        texts, anchors, topic_terms(inquiry.question)
    )


def _alike(inquiry: Inquiry, rows: Sequence[int], anchors: Sequence[int], parsed: Container[int]) -> Floats:
    question, weights = inquiry.question, inquiry.polarity.weights
    leaning = inquiry.leaning(rows)
    features = pair_features(inquiry, rows, anchors, leaning)
    if not question.claim and (places := [at for at, row in enumerate(rows) if row in parsed]):
        feeling = inquiry.polarity.by_parses([rows[at] for at in places], inquiry.ranking.subjectivity)
        leaning[places] = feeling[:, POSITIVE] - feeling[:, NEGATIVE]
    own = leaning[list(anchors), None]
    with_it = np.where(own < 0, -leaning, leaning)
    # The models weigh what sets a sentence apart, and so overlook two that are the same but for a detail.
    plain = apart_from(inquiry.table.vectors(rows), _common_ground(question))
    paraphrase = sigmoid(
        (np.maximum(plain[list(anchors)] @ plain.T, features[..., WORDING]) - PARAPHRASE) / SPREAD
    )
    if question.claim:
        learned = sigmoid(weights.same_argument.logits(features)[..., 0] + ARGUMENT_BIAS)
        return np.where(with_it > -SURELY_OPPOSED, np.maximum(learned, paraphrase), 0)
    # Neighbours show that two opinions are on one subject; they must also be alike in themselves.
    alike = sigmoid((features[..., MEANING] + SAME_TARGET * features[..., TARGET] - ALIKE) / SPREAD)
    learned = sigmoid(weights.same_opinion.logits(features)[..., 0] + OPINION_BIAS) * alike
    needed = np.where(np.abs(own) >= 2 * TAKES_A_SIDE, TAKES_A_SIDE, -TAKES_A_SIDE)
    has_sides = question.type in (QuestionType.REASON, QuestionType.OPEN) and not question.factual
    return np.maximum(learned, paraphrase) * ((with_it >= needed) | (not has_sides))


def pair_features(inquiry: Inquiry, rows: Sequence[int], anchors: Sequence[int], leaning: Floats) -> Features:
    table = inquiry.table
    vectors = apart_from(table.point_vectors(rows), _common_ground(inquiry.question))
    weights, columns = table.tfidf.dense(rows)
    of_topic = [table.tfidf.columns.get(term, -1) for term in topic_terms(inquiry.question)]
    weights = unit(weights * ~np.isin(columns, of_topic))
    related = unit(weights @ table.term_vectors[columns])
    meaning, wording, gist = (view @ view.T for view in (vectors, weights, related))
    sides = np.outer(leaning, leaning).astype(np.float32)
    likeness = 0.5 * meaning + 0.25 * wording + 0.25 * gist + 0.1 * sides
    trust = len(rows) / (len(rows) + FEW)
    usual = likeness.mean(axis=0)
    background = trust * (usual[:, None] + usual - usual.mean())
    places = list(anchors)
    walks = [trust * (walk[places] @ walk.T) for walk in _walks(likeness - background)]
    direct = [view[places] for view in (meaning, wording, gist, sides, background)]
    held = (weights > 0, table.term_vectors[columns], columns)
    return np.stack([*direct, *walks, _on_the_target(inquiry, [rows[at] for at in places], *held)], axis=-1)


def _common_ground(question: Question) -> Vectors:
    """What all the answers share, whatever their point."""
    text = f"{question.aspect} of {question.topic}" if question.aspect else question.topic
    if question.objects:
        text = "{} is better than {}".format(*question.objects)
    vector: Vectors = encode([text])[0]
    return vector


def _on_the_target(
    inquiry: Inquiry, anchors: list[int], holds: Mask, vectors: Vectors, columns: Ints
) -> Floats:
    """For each anchor, how nearly each sentence names a thing that the anchor has an opinion of."""
    found = np.zeros((len(anchors), len(holds)))
    for row, analysis in zip(found, inquiry.table.analyses(anchors), strict=True):
        targets = _targets(analysis, inquiry.question)
        own = np.isin(columns, [inquiry.table.tfidf.columns.get(term, -1) for term in targets])
        nearness = np.maximum((vectors @ vectors[own].T).max(axis=1, initial=0), own)
        near = np.flatnonzero(nearness >= RELATED_TARGET)
        row[:] = (holds[:, near] * nearness[near]).max(axis=1, initial=0)
    return found


def _targets(analysis: Analysis, question: Question) -> set[str]:
    """The terms of what a sentence judges or asks for, apart from what the question itself names."""
    names = [triplet.target for triplet in analysis.triplets]
    if question.type is QuestionType.SUGGESTION:
        names = [token.text for token in analysis.parse if token.pos_ == "NOUN"]
    return set(terms(" ".join(names))) - set(terms(f"{question.text} {question.topic}")) - verdict_terms()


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
