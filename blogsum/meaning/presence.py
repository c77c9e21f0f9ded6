"""Whether the documents are about the topic at all. If not, nothing answers the question."""

import numpy as np

from blogsum.analysis.focus import announcing, topic_terms
from blogsum.analysis.inquiry import Inquiry
from blogsum.analysis.table import SentenceTable
from blogsum.meaning.subject import related_terms
from blogsum.models.encoder import encode
from blogsum.models.word_vectors import rarity

CHECKED = 24
NAMED = 0.4
"""The share of the topic's terms, rare ones counting more, that the documents must hold to name it."""
CLOSE_IF_NAMED, CLOSE_IF_UNNAMED, CLOSE_IF_FEW = 0.39, 0.47, 0.2
"""How close to the question the closest sentence must be (`python -m eval.refusals` measures the result)."""
FEW_SENTENCES = 20


def is_present(inquiry: Inquiry) -> bool:
    table, question = inquiry.table, inquiry.question
    wanted = sorted(topic_terms(question))
    if not table.tfidf.columns:
        return False
    if not wanted:
        return True
    weights = rarity(wanted) ** 2 + 0.05
    weights /= weights.sum()
    announced = [announcing(table, term).any() for term in wanted]
    if weights @ announced >= NAMED:
        return True
    named = weights @ [term in table.tfidf.columns for term in wanted] >= NAMED
    matches = table.tfidf.dot(related_terms(table, wanted) @ weights) + inquiry.subject / 2
    closeness = float(
        np.max(table.vectors(table.best_rows(matches + 1e-6, CHECKED)) @ encode([question.text])[0])
    )
    if len(table) > FEW_SENTENCES:
        return closeness >= (CLOSE_IF_NAMED if named else CLOSE_IF_UNNAMED)
    is_coined = bool(np.all(rarity(wanted) == 1))
    return (
        bool(named)
        or closeness >= CLOSE_IF_UNNAMED
        or _name_no_other(table, is_coined or closeness >= CLOSE_IF_FEW)
    )


def _name_no_other(table: SentenceTable, could_be_its_parts: bool) -> bool:
    """A few remarks such as "Too loud." may be about anything, so the user's word is taken for it."""
    parses = [analysis.parse for analysis in table.analyses(range(len(table)))]
    things = [
        (token, table.document_of[row])
        for row, parse in enumerate(parses)
        for token in parse
        if token.pos_ in ("NOUN", "PROPN") and token.dep_ != "advmod"
    ]
    names_one = any(token.pos_ == "PROPN" and token.is_title and token.i for token, _ in things)
    uses = {(token.lemma_.lower(), document) for token, document in things}
    shares_one = len(uses) > len({noun for noun, _ in uses})
    return not things or (could_be_its_parts and not names_one and not shares_one)
