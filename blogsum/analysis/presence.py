"""Whether the documents are about the topic at all. If not, nothing answers the question."""

from collections import Counter

import numpy as np

from blogsum.analysis.focus import Focus
from blogsum.analysis.table import SentenceTable
from blogsum.models.encoder import encode
from blogsum.models.word_vectors import is_coined, rarity
from blogsum.question import Question
from blogsum.text.words import terms

CHECKED = 24
CLOSE, CLOSE_IF_FEW = 0.47, 0.2
"""How close to the topic the closest sentence must be (`python -m eval.refusals` measures the result)."""
FEW_SENTENCES = 20
OTHER_NAME = 0.15
"""A name in this share of the sentences is what they are about."""


def is_present(table: SentenceTable, question: Question, focus: Focus) -> bool:
    """If no document names it, they must be close to it in meaning, or the user's word is taken for it."""
    wanted = sorted(set(terms(question.topic)))
    if not table.tfidf.columns:
        return False
    if focus.is_named.any() or not wanted:
        return True
    rows = table.best_rows(table.tfidf.dot(table.related_terms(wanted) @ rarity(wanted)) + 1e-6, CHECKED)
    closeness = float(
        np.max(encode([table.texts[row] for row in rows]) @ encode([question.topic, question.text]).T)
    )
    if closeness >= CLOSE:
        return True
    is_plausible = is_coined(question.topic) or (len(table) <= FEW_SENTENCES and closeness >= CLOSE_IF_FEW)
    return not _speak_of_another(table, rows, is_plausible)


def _speak_of_another(table: SentenceTable, rows: list[int], could_be_its_parts: bool) -> bool:
    """Remarks such as "Too loud." may be about anything. Those that keep naming the Blix are about that."""
    things = [
        token
        for analysis in table.analyses(rows)
        for token in analysis.parse
        if token.pos_ in ("NOUN", "PROPN") and token.dep_ != "advmod"
    ]
    names = Counter(token.text for token in things if token.pos_ == "PROPN" and token.is_title and token.i)
    return bool(things) and (
        not could_be_its_parts or max(names.values(), default=0) >= OTHER_NAME * len(rows)
    )
