"""Whether a sentence is about the topic, which it need not name."""

import re

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.models.word_vectors import rarity
from blogsum.question import Question
from blogsum.text.words import Floats, Mask, terms

IN_FOCUS = 0.4
"""The focus from which a schema's constraint holds."""
USUAL_NAMING = 0.12
"""Reviews of one product name it about this often, or more: the rest say "it"."""
ALL_ON_TOPIC = 0.7
"""Where this share of the documents name the topic, the others are about it too, however long."""
SILENT_WORDS, SILENT_WORDS_OF_A_POST = 700, 80
"""A text that goes this long without the topic is probably about something else."""
DENSE_NAMING = 0.08
"""A post that names the topic in this share of its sentences is about it throughout."""
MEMORY = 4
"""For about this many sentences after a passing mention, "it" may still be the topic."""
WHOLE_NAME = 0.6
"""A file must hold this share of the name that the best file holds: "butter" is not "peanut butter"."""


def topic_terms(question: Question) -> set[str]:
    return set(terms(" ".join((question.topic, *(question.objects or ())))))


def focus_on_topic(table: SentenceTable, question: Question) -> Floats:
    """For each sentence, from 0 to 1: by its words, its title, the sentences before it and its source."""
    named, announced = _naming(table, question)
    if not (announced.any() or named.any()):
        return np.ones(len(table))  # Nothing sets one sentence apart; `is_present` judges the whole.
    times_named = table.by_document(named.astype(np.float64))
    by_density = times_named / np.maximum(table.sentence_counts, 1) / DENSE_NAMING
    by_document = np.maximum.reduce(
        [announced, by_density, _by_neighbours(table, announced | (times_named > 0))]
    )
    rows = np.arange(len(table))
    last_named = np.maximum.accumulate(np.where(named, rows, -1))
    recent = (last_named >= 0) & (table.document_of[last_named] == table.document_of)
    by_mention = np.where(recent, np.exp((last_named - rows) / MEMORY), 0)
    focus: Floats = np.maximum(np.minimum(by_document, 1)[table.document_of], by_mention)
    return focus


def announcing(table: SentenceTable, term: str) -> Mask:
    """Which documents have the term in their title or the name of their file, as in alexa.tsv."""
    places, index = table.headings
    return index.holding(term)[places]


def _naming(table: SentenceTable, question: Question) -> tuple[Mask, Mask]:
    """The sentences that name the topic, and the documents whose title or file does."""
    wanted = sorted(topic_terms(question))
    named, announced = np.zeros(len(table), np.bool_), np.zeros(len(table.documents), np.bool_)
    coverage = np.zeros(len(table.documents))
    for term, weight in zip(wanted, rarity(wanted), strict=True):
        in_text, in_heading = table.tfidf.holding(term), announcing(table, term)
        named |= in_text
        announced |= in_heading
        holds = in_heading | (table.by_document(_as_a_name(table, question.topic, term, in_text)) > 0)
        coverage += weight * (np.bincount(table.neighbourhoods, holds) > 0)[table.neighbourhoods]
    eligible = coverage >= WHOLE_NAME * coverage.max(initial=0)
    return named & eligible[table.document_of], announced & eligible


def _as_a_name(table: SentenceTable, topic: str, term: str, holding: Mask) -> Floats:
    """For the topic "Medium", the sentences that write it so, if any does, and not "medium heat"."""
    capitalized = next((word for word in re.findall(r"[A-Z]\w+", topic) if terms(word) == [term]), None)
    written = np.zeros(len(table))
    if capitalized and rarity([term])[0] < 1 and table.neighbourhoods.any():
        written[holding] = [capitalized in table.texts[row] for row in np.flatnonzero(holding)]
    return written if written.any() else holding.astype(np.float64)


def _by_neighbours(table: SentenceTable, naming_documents: Mask) -> Floats:
    """How surely a document is on the topic because the others in its file or folder are."""
    groups = table.neighbourhoods
    # Among several files, a single mention says nothing of the rest of its file.
    naming = np.bincount(groups, naming_documents) - groups.any()
    share = np.maximum(naming / np.bincount(groups), 0)[groups]
    is_post = [bool(document.title and document.url) for document in table.documents]
    silence = np.exp(
        -table.by_document(table.lengths) / np.where(is_post, SILENT_WORDS_OF_A_POST, SILENT_WORDS)
    )
    likely = np.minimum(share / USUAL_NAMING, 1) ** (1 if groups.any() else 0.5) * silence
    sure: Floats = np.maximum(likely, (share / ALL_ON_TOPIC) ** 2)
    return sure
