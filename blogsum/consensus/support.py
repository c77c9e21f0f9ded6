"""Who else makes a quote's point: a cheap search of every sentence, then a bounded check of the best."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from blogsum.analysis.candidate import Candidate, first_wins
from blogsum.analysis.focus import IN_FOCUS, topic_terms
from blogsum.analysis.inquiry import Inquiry
from blogsum.analysis.parses import Analysis
from blogsum.analysis.table import SentenceTable
from blogsum.meaning.polarity import NEGATIVE, POSITIVE
from blogsum.meaning.same_point import SAME, same_point
from blogsum.meaning.subject import related_terms
from blogsum.models.word_vectors import term_vectors
from blogsum.question import QuestionType
from blogsum.tagging.suggestion import suggestion_relations
from blogsum.text.words import Floats, terms

CHECKED = 150
"""How many sentences are encoded for all the quotes together, beyond those encoded to choose them."""
PARSED_FOR_A_QUOTE = 10
SAME_GROUND = 0.7
"""Two comparisons are about one quality if a term of each is this close."""
STRONG_MATCH, SEVERAL = 0.5, 5
"""The count is a minimum if an unchecked sentence matches this well, or as well as several supporters do."""


@dataclass(frozen=True)
class Support:
    rows: list[int]
    """One sentence for each other person, closest first."""
    is_minimum: bool


def find_support(
    inquiry: Inquiry, quoted: Sequence[Candidate], encoded: Sequence[int], parsed: Container[int]
) -> list[Support]:
    """`encoded` and `parsed` are the rows that were analysed to choose the quotes, and so cost nothing."""
    if not quoted:
        return []
    table = inquiry.table
    unchecked = np.ones(len(table), np.bool_)
    unchecked[table.rows_worded_as([*(candidate.row for candidate in quoted), *encoded])] = False
    searches = [_search(inquiry, candidate) for candidate in quoted]
    matches = []
    for scores in searches:
        matches += (found := table.best_rows(scores * unchecked, max(CHECKED // len(quoted), 1)))
        unchecked[table.rows_worded_as(found)] = False
    pool = list(dict.fromkeys([*(candidate.row for candidate in quoted), *encoded, *matches]))
    probabilities = same_point(inquiry, pool, range(len(quoted)), parsed)
    supports = []
    for candidate, scores, row_of_pairs in zip(quoted, searches, probabilities, strict=True):
        closest = [pool[at] for at in np.argsort(-row_of_pairs, kind="stable") if row_of_pairs[at] >= SAME]
        alike, cut_short = _of_its_kind(inquiry, candidate, closest, parsed)
        agreeing = [candidate.row, *alike]
        rows = [row for row in table.rows_worded_as(agreeing) if inquiry.focus[row] >= IN_FOCUS]
        found_by = scores[agreeing[1:]]
        strong = min(np.median(found_by), STRONG_MATCH) if len(found_by) >= SEVERAL else STRONG_MATCH
        left_some = cut_short or bool(np.any(scores[unchecked] >= max(strong, 1e-6)))
        supports.append(Support(_one_each(table, candidate.row, rows), left_some))
    return supports


def _search(inquiry: Inquiry, quoted: Candidate) -> Floats:
    """Each sentence's tf.idf cosine with the quote's terms and their relatives, less if on the other side."""
    table = inquiry.table
    own = set(terms(quoted.text))
    wanted = sorted(own - topic_terms(inquiry.question) or own)
    weights = table.tfidf.idf[[table.tfidf.columns[term] for term in wanted]]
    query = (related_terms(table, wanted) * weights / np.linalg.norm(weights)).max(axis=1, initial=0)
    scores = table.tfidf.dot(query) * inquiry.focus
    if quoted.polarity.sign and not inquiry.question.claim:
        scores *= 1 - inquiry.polarity.by_words[:, NEGATIVE if quoted.polarity.sign > 0 else POSITIVE]
    return scores


def _of_its_kind(
    inquiry: Inquiry, quoted: Candidate, rows: list[int], parsed: Container[int]
) -> tuple[list[int], bool]:
    """The comparisons that support a comparison, or suggestions a suggestion; and if any went unread."""
    if not quoted.preference and inquiry.question.type is not QuestionType.SUGGESTION:
        return rows, False
    unread = set([row for row in rows if row not in parsed][PARSED_FOR_A_QUOTE:])
    read = [row for row in rows if row not in unread]
    verdicts = (
        _compares_alike(inquiry, quoted, other) if quoted.preference else suggestion_relations(other.parse)
        for other in inquiry.table.analyses(read)
    )
    return list(compress(read, verdicts)), bool(unread)


def _compares_alike(inquiry: Inquiry, quoted: Candidate, other: Analysis) -> bool:
    """The same winner, on the same ground: to vectors, "A is cheaper than B" is "A is sturdier than B"."""
    named = topic_terms(inquiry.question)
    grounds = (
        terms(" ".join(token.lemma_ for token in analysis.parse if token.pos_ != "PROPN"))
        for analysis in (quoted.analysis, other)
    )
    own, others = (term_vectors([term for term in found if term not in named]) for found in grounds)
    same_ground = (own @ others.T).max(initial=0) >= SAME_GROUND
    return bool(same_ground and first_wins(other, inquiry) * quoted.preference > 0)


def _one_each(table: SentenceTable, quoted: int, rows: list[int]) -> list[int]:
    first = {table.person_of[quoted]: quoted}
    for row in rows:
        first.setdefault(table.person_of[row], row)
    return list(first.values())[1:]
