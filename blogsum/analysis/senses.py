"""Whether a name is also a common word, as Subway is, and which documents mean the word.

As in Yarowsky (1995), a few sure uses teach the rest, and a document keeps to one sense. The sure uses are
those that authors give a capital in mid-sentence, or none.
"""

import re

import numpy as np
from numpy.typing import NDArray

from blogsum.analysis.table import SentenceTable
from blogsum.counts import Z
from blogsum.models.word_vectors import rarity, term_vectors
from blogsum.text.words import Floats, Mask, is_content, stem, terms

FEWEST, MOST = 10, 300
"""People to learn from: of each spelling, and in all."""
DISTINCT = 0.7
"""How often context must rank the name above the word, beyond chance. Habits of writing reach this."""
REACH, WORDING, RIDGE = 25, 0.25, 4
"""The tokens read on either side of a mention, the weight of the very next ones, and the fit's penalty."""

Places = NDArray[np.intp]


def in_another_sense(table: SentenceTable, name: str) -> Mask:
    """For each document. None is, unless the name is one word with a capital and has two senses here."""
    nobody, index = np.zeros(len(table.documents), np.bool_), table.words
    if len(wanted := terms(name)) != 1 or (written := name.split()[-1]).islower():
        return nobody
    forms = [word for word in index.vocabulary if word[0] == wanted[0][0]]
    forms = [word for word, term in zip(forms, stem(forms), strict=True) if term == wanted[0]]
    places = np.flatnonzero(index.among(forms))
    places = places[np.argsort(table.luck[index.rows[places]], kind="stable")]
    sure, is_name = _sure_uses(table, index.rows[places].tolist(), written)
    if min(is_name.sum(), (~is_name).sum()) < FEWEST:
        return nobody
    contexts, documents = _Contexts(table, places, forms), table.document_of[index.rows[places]]
    scores, held_out = contexts.fit(sure, is_name)
    ranked = held_out[is_name, None] > held_out[~is_name]
    chance = np.sqrt((len(sure) + 1) / (12 * ranked.size))  # The standard error of Mann and Whitney's U.
    if ranked.mean() - Z * chance < DISTINCT:
        return nobody
    # Many give a brand no capital, so it learns again from what it made of whole documents.
    firsts = np.sort(np.unique(documents, return_index=True)[1])[:MOST]
    scores, _ = contexts.fit(firsts, np.bincount(documents, scores)[documents[firsts]] > 0)
    return np.bincount(documents, scores, len(nobody)) < 0


def _sure_uses(table: SentenceTable, rows: list[int], written: str) -> tuple[Places, Mask]:
    """One for each person, lest a style be learnt: its place among the rows, and whether it is the name."""
    # Capitals beside it make it part of a heading or of a longer name: "the Board of Education".
    alone = re.compile(rf" [a-z']+,? [a-z']+,? ((?i:{re.escape(written)}))(?![\w'’]| (of )?[A-Z][a-z])")
    found: dict[int, tuple[int, bool]] = {}
    for at, (row, person) in enumerate(zip(rows, table.person_of[rows].tolist(), strict=True)):
        if len(found) < MOST and person not in found and (use := alone.search(table.texts[row])):
            is_shouted = use[1].isupper() and not written.isupper()
            if use.string[0].isupper() and not is_shouted:
                found[person] = at, not use[1].islower()
    places, are_names = np.array(list(found.values()), np.intp).reshape(-1, 2).T
    return places, are_names > 0


class _Contexts:
    """Each mention, known by the meaning of the words round it, and by its own form and its neighbours."""

    def __init__(self, table: SentenceTable, places: Places, forms: list[str]) -> None:
        index, steps = table.words, np.arange(-REACH, REACH + 1)
        around = np.clip(places[:, None] + steps, 0, len(index.tokens) - 1)
        documents = table.document_of[index.rows[around]]
        self._tokens = np.where(documents == documents[:, [REACH]], index.tokens[around], 0)
        self._nearness = np.sqrt(1 / (3 + np.abs(steps)), dtype=np.float32)
        is_used = np.bincount(self._tokens.ravel()) > 0
        self._tokens = (np.cumsum(is_used) - 1)[self._tokens]
        said = [index.vocabulary[at] for at in np.flatnonzero(is_used).tolist()]
        stems = stem([word if is_content(word) and word not in forms else "" for word in said])
        self._vectors = term_vectors(stems) * rarity(stems)[:, None].astype(np.float32)

    def fit(self, chosen: Places, is_name: Mask) -> tuple[Floats, Floats]:
        """Ridge regression. Each mention's score, above 0 for the name; and the chosen ones' if left out."""
        meanings = self._nearness @ self._vectors[self._tokens[chosen]]
        meanings -= meanings.mean(axis=0)
        scaled = meanings / ((meanings**2).sum(axis=1).mean() or 1)
        beside = self._tokens[:, REACH - 1 : REACH + 2].T
        kernel = scaled @ meanings.T + WORDING * sum(own[chosen, None] == own[chosen] for own in beside)
        inverse = np.linalg.inv(kernel + RIDGE * np.eye(len(chosen)))
        weights = inverse @ (is_name - is_name.mean())
        scores = (self._vectors @ (weights @ scaled).astype(np.float32))[self._tokens] @ self._nearness
        scores += WORDING * sum(np.bincount(own[chosen], weights, len(self._vectors))[own] for own in beside)
        middle = np.mean([scores[chosen][is_name == side].mean() for side in np.unique(is_name)])
        return scores - middle, is_name - weights / inverse.diagonal()
