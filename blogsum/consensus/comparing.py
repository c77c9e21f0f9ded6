"""How surely a sentence answers a question about two things."""

import numpy as np

from blogsum.analysis.candidate import Taggers
from blogsum.analysis.objects import Objects
from blogsum.text.words import Floats

PARSED = 140
BESIDE_A_COMPARISON = 0.3
"""What an opinion of one object is worth, against an outright comparison, in a text that names both."""


def as_comparisons(taggers: Taggers, objects: Objects, opinion: Floats) -> tuple[Floats, Floats]:
    """Each sentence's worth as an answer, and how far the first object wins in it.

    `opinion` is the judge's verdict on whether it takes the side asked for toward the first object.
    """
    table, question = taggers.table, taggers.question
    first, second = objects.named
    if question.factual:  # An explanation need not be a comparison, but it must speak of both things.
        near = [np.maximum(named, np.roll(named, 1) * ~table.opens_paragraph) for named in objects.named]
        worth = np.where(np.minimum(*near) > 0, 1, BESIDE_A_COMPARISON * 2)
    else:
        has_both = (table.by_document(first == 1) > 0) & (table.by_document(second == 1) > 0)
        worth = BESIDE_A_COMPARISON * opinion * has_both[table.document_of] * (first > 0)
    # The object that is named less is the one that tells a comparison: "brighter than the Blix".
    likely = (first * second + min(first, second, key=np.sum) / 4) * (1 + opinion)
    rows, wins = table.best_rows(likely, PARSED), np.zeros(len(table))
    for row, analysis in zip(rows, table.analyses(rows), strict=True):
        twins = table.rows_worded_as([row])
        wins[twins] = own = taggers.first_wins(analysis)
        if own < 0 and question.polarity.sign:
            worth[twins] = 0
        elif own:
            worth[twins] = max(abs(own) * (1 + opinion[row]) / 2, worth[row])
        elif objects.are_named(analysis) and not question.factual:
            worth[twins] = 0 if question.polarity.sign else 2 * BESIDE_A_COMPARISON
    return worth, wins
