"""How the documents speak of a thing: by a name, as "this film", or as "the ending"."""

import re
from dataclasses import dataclass

import numpy as np

from blogsum.analysis.focus import WHOLE_NAME
from blogsum.analysis.naming import find_naming
from blogsum.analysis.table import SentenceTable
from blogsum.text.words import Mask

CAPITALS = 1 / 3
OWNED = 1 / 3
"""A part follows "the" or "its" at least this often."""
_OWNING = ("the", "its", "their")


@dataclass(frozen=True, eq=False)
class Usage:
    documents: Mask
    """Those with all of its words in one sentence."""
    is_name: bool
    """Whether it often has a capital. Many people give a brand none."""
    owned: float
    """The share of its mentions that follow "the", "its" or "their"."""
    after_this: float
    """The share that follow "this"."""
    pointing: int
    """How many documents have one of those."""

    @property
    def share(self) -> float:
        return float(self.documents.sum() / max(len(self.documents), 1))


def usage_of(table: SentenceTable, phrase: str) -> Usage:
    """A mention that opens a sentence tells nothing, as any word has a capital there."""
    is_naming = find_naming(table, phrase).by_sentence > WHOLE_NAME
    mention = re.compile(rf"\b(\w+) ({re.escape(phrase)})\b", re.IGNORECASE)
    mentions = [
        (table.document_of[row], before.lower(), said)
        for row in np.flatnonzero(is_naming)
        for before, said in mention.findall(table.texts[row])
    ]
    pointing = [document for document, before, _ in mentions if before == "this"]
    small, total = sum(said.islower() for _, _, said in mentions), max(len(mentions), 1)
    return Usage(
        table.by_document(is_naming) > 0,
        len(mentions) - small > CAPITALS * total,
        sum(before in _OWNING for _, before, _ in mentions) / total,
        len(pointing) / total,
        len(set(pointing)),
    )
