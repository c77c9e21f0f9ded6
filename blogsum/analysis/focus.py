"""Which documents are on the topic, which they need not name."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from blogsum.analysis.naming import Naming, find_naming, names_of, shares_in
from blogsum.analysis.senses import in_another_sense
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

_other_senses: WeakKeyDictionary[SentenceTable, dict[str, Mask]] = WeakKeyDictionary()
"""Each question finds its focus several times, so what was learnt of a name is kept as long as the table."""


@dataclass(frozen=True, eq=False)
class Focus:
    naming: Naming
    is_named: Mask
    """For each document, whether its text, title or file names the topic."""
    by_document: Floats
    """From 0 to 1."""
    is_namesake: Mask
    """Whether it has the name only in another sense, as a post on trains has "subway". It has no focus."""


def find_focus(table: SentenceTable, *topics: str) -> Focus:
    naming = find_naming(table, *topics)
    is_named, nobody = naming.documents(table), np.zeros(len(table.documents), np.bool_)
    names = [name for topic in topics for name in names_of(topic)]
    # Where a column says which product each row is of, the others are on the topic only if they name it.
    products = [name for name in names if not name.islower()]
    for column in table.categories if products else ():
        if (is_filed := shares_in(column, products) > WHOLE_NAME).any():
            naming = Naming(naming.by_sentence, np.maximum(naming.by_heading, is_filed))
            return Focus(naming, is_named | is_filed, (is_named | is_filed).astype(np.float64), nobody)
    if not is_named.any():  # Nothing sets one document apart; `is_present` judges the whole.
        return Focus(naming, is_named, np.ones(len(is_named)), nobody)
    is_namesake = nobody if _are_reviews(table, naming) else _namesakes(table, names)
    is_meant = ~is_namesake
    naming = Naming(naming.by_sentence * is_meant[table.document_of], naming.by_heading * is_meant)
    is_named = is_named & is_meant
    return Focus(
        naming, is_named, np.maximum(is_named, _by_neighbours(table, is_named) * is_meant), is_namesake
    )


def _are_reviews(table: SentenceTable, naming: Naming) -> bool:
    """Those were not gathered by a word: one that says "it caught fire" is still of the Fire."""
    return bool(
        max(np.mean(table.by_document(naming.sentences) > 0), _are_posts(table).mean()) < ALL_ON_TOPIC
    )


def _are_posts(table: SentenceTable) -> Mask:
    return np.array([bool(document.title and document.url) for document in table.documents])


def _namesakes(table: SentenceTable, names: list[str]) -> Mask:
    """A post on trains is still on "Subway or Quiznos" if it names Quiznos."""
    others = _other_senses.setdefault(table, {})
    others |= {name: in_another_sense(table, name) for name in set(names) - others.keys()}
    is_namesake: Mask = np.any([others[name] for name in names], axis=0)
    for name in names if is_namesake.any() else ():
        is_namesake &= others[name] | ~find_naming(table, name).documents(table)
    return is_namesake


def _by_neighbours(table: SentenceTable, is_named: Mask) -> Floats:
    """How surely a document is on the topic because the others in its file or folder are."""
    groups = table.neighbourhoods
    # Among several files, a single mention says nothing of the rest of its file.
    naming = np.bincount(groups, is_named) - groups.any()
    share = np.maximum(naming / np.bincount(groups), 0)[groups]
    silence = np.exp(
        -table.by_document(table.lengths) / np.where(_are_posts(table), SILENT_WORDS_OF_A_POST, SILENT_WORDS)
    )
    likely = np.minimum(share / USUAL_NAMING, 1) * silence if groups.any() else silence
    sure: Floats = np.maximum(likely, (share / ALL_ON_TOPIC) ** 2)
    return np.minimum(sure, 1)
