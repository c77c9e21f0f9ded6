"""Which documents are on the topic, which they need not name."""

from dataclasses import dataclass

import numpy as np

from blogsum.analysis.naming import Naming, find_naming, names_of, shares_in
from blogsum.analysis.table import SentenceTable
from blogsum.text.words import Floats, Mask

IN_FOCUS = 0.4
WHOLE_NAME = 0.99
USUAL_NAMING = 0.12
"""Reviews of one product name it about this often, or more: the rest say "it"."""
ALL_ON_TOPIC = 0.7
"""Where this share of the documents name the topic, the others are about it too, however long."""
SILENT_WORDS, SILENT_WORDS_OF_A_POST = 700, 80
"""A text that goes this long without the topic is probably about something else."""


@dataclass(frozen=True, eq=False)
class Focus:
    naming: Naming
    is_named: Mask
    """For each document, whether its text, title or file names the topic."""
    by_document: Floats
    """From 0 to 1."""


def find_focus(table: SentenceTable, *topics: str) -> Focus:
    naming = find_naming(table, *topics)
    is_named = naming.documents(table)
    # Where a column says which product each row is of, the others are on the topic only if they name it.
    names = [name for topic in topics for name in names_of(topic) if not name.islower()]
    for column in table.categories if names else ():
        if (is_filed := shares_in(column, names) > WHOLE_NAME).any():
            naming = Naming(naming.by_sentence, np.maximum(naming.by_heading, is_filed))
            return Focus(naming, is_named | is_filed, (is_named | is_filed).astype(np.float64))
    if not is_named.any():  # Nothing sets one document apart; `is_present` judges the whole.
        return Focus(naming, is_named, np.ones(len(is_named)))
    return Focus(naming, is_named, np.maximum(is_named, _by_neighbours(table, is_named)))


def _by_neighbours(table: SentenceTable, is_named: Mask) -> Floats:
    """How surely a document is on the topic because the others in its file or folder are."""
    groups = table.neighbourhoods
    # Among several files, a single mention says nothing of the rest of its file.
    naming = np.bincount(groups, is_named) - groups.any()
    share = np.maximum(naming / np.bincount(groups), 0)[groups]
    is_post = [bool(document.title and document.url) for document in table.documents]
    silence = np.exp(
        -table.by_document(table.lengths) / np.where(is_post, SILENT_WORDS_OF_A_POST, SILENT_WORDS)
    )
    likely = np.minimum(share / USUAL_NAMING, 1) * silence if groups.any() else silence
    sure: Floats = np.maximum(likely, (share / ALL_ON_TOPIC) ** 2)
    return np.minimum(sure, 1)
