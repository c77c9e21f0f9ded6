"""How surely a sentence answers a question of fact (taggers/facts.md)."""

import numpy as np

from blogsum.consensus.judging import FACTS_FILE, Judgement
from blogsum.consensus.matching import Match
from blogsum.models.networks import run_network
from blogsum.text.vectors import Vectors, logit, sigmoid, unit
from blogsum.text.words import Floats


def as_facts(judgement: Judgement, match: Match) -> Floats:
    """The probability for each of the match's rows."""
    return sigmoid(run_network(FACTS_FILE, evidence(judgement, match))[0]) if len(match.rows) else np.zeros(0)


def evidence(judgement: Judgement, match: Match) -> Vectors:
    """The first feature is the logit of the match. The factors only bring the others to a like scale."""
    table, rows = judgement.sample.table, match.rows
    documents, chances, best = table.document_of[rows], np.zeros(len(table)), np.zeros(len(table.documents))
    chances[rows], follows = match.chances, np.diff(table.document_of, prepend=-1) == 0
    np.maximum.at(best, documents, chances[rows])
    place = 1 + rows - np.searchsorted(table.document_of, documents)
    features: list[np.ndarray] = [
        logit(chances[rows]),
        5 * match.cosines - 1,
        2 * match.by_words,
        (np.roll(chances, 1) * follows)[rows],
        np.roll(chances * follows, -1)[rows],
        best[documents],
        np.full(len(rows), 3 * best[np.unique(documents)].mean()),
        5 * _agreement(match, documents) - 1,
        1 / place,
        np.log(place) - 1,
        np.log(table.sentence_counts[documents]) - 2,
        np.log(table.lengths[rows].clip(1)) - 3,
        logit(judgement.verdicts[rows]) / 2,
        judgement.cues[rows],
    ]
    return np.column_stack(features).astype(np.float32)


def _agreement(match: Match, documents: np.ndarray) -> Vectors:
    """The cosine of each with what the other documents say on the subject."""
    firsts, own = np.unique(documents, return_index=True, return_inverse=True)[1:]
    said = np.add.reduceat(match.vectors * match.chances[:, None].astype(np.float32) ** 2, firsts)
    cosines: Vectors = np.einsum("ij,ij->i", unit(said.sum(axis=0) - said)[own], match.vectors)
    return cosines
