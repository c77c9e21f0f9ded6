"""Which of two things each document is about."""

import numpy as np

from blogsum.analysis.naming import NAMED, find_naming, names_of, shares_in
from blogsum.analysis.table import SentenceTable
from blogsum.text.words import Floats, Ints

MAINLY = 3


def filed_under(table: SentenceTable, objects: tuple[str, str]) -> Ints:
    """1 for the first and -1 for the second, by a column, its folder, title or file. Else 0."""
    owners = np.zeros(len(table.documents), np.int32)
    for column in (*table.categories, table.headings):
        first, second = (shares_in(column, names_of(name)) for name in objects)
        owners += (
            np.sign(first - second).astype(np.int32) * (np.maximum(first, second) >= NAMED) * (owners == 0)
        )
    return owners


def written_about(table: SentenceTable, objects: tuple[str, str]) -> Ints:
    """Likewise; and where that says nothing, by which its file mainly names, or else it does itself."""
    first, second = (find_naming(table, name).by_sentence for name in objects)
    mentions = [
        table.by_document((own > other) & (own >= NAMED)) for own, other in ((first, second), (second, first))
    ]
    groups, owners = table.neighbourhoods, filed_under(table, objects)
    by_group = (
        _mainly(*(np.bincount(groups, own).astype(np.float64)[groups] for own in mentions)) * groups.any()
    )
    return np.where(owners, owners, np.where(by_group, by_group, _mainly(*mentions))).astype(np.int32)


def _mainly(first: Floats, second: Floats) -> Ints:
    is_clear = np.maximum(first, second) >= MAINLY * np.minimum(first, second)
    return (np.sign(first - second) * is_clear).astype(np.int32)
