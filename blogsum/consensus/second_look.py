"""Whether an answer is one, given what is said round it and by others (taggers/grouping.md)."""

import numpy as np

from blogsum.consensus.answers import Answers
from blogsum.consensus.same_point import Pairs
from blogsum.consensus.verdicts import Verdict
from blogsum.consensus.weighing import Grid
from blogsum.text.vectors import logit


def describe_answers(answers: Answers, pairs: Pairs) -> Grid:
    """One row, with a column for each answer in the core."""
    table, relevance, rows = answers.table, answers.relevance, answers.rows[answers.core]
    verdicts, own = relevance.judgement.verdicts, relevance.parts["answers"]
    opposite = verdicts[:, Verdict.REASON_AGAINST if answers.side > 0 else Verdict.REASON_FOR]
    follows = np.diff(table.document_of, prepend=-1) == 0
    around = [opposite]
    for said in (own, opposite):
        elsewhere = (table.by_document(said)[table.document_of] - said) / table.sentence_counts[
            table.document_of
        ]
        around += [elsewhere, np.roll(said, 1) * follows, np.roll(said * follows, -1)]
    by_others = (
        pairs.same
        * answers.sure[answers.seeds, None]
        * (answers.persons[answers.seeds, None] != table.person_of[rows])
    )
    echoes = [by_others.max(axis=0), np.log1p(by_others.sum(axis=0))]
    of_answers = np.column_stack(
        [
            pairs.grid.of_columns[:, 1:],
            *echoes,
            relevance.judgement.cues[rows],
            *(one[rows] for one in around),
        ]
    )
    of_all = np.array([[answers.side == 0, 1 / np.sqrt(len(answers.seeds))]], np.float32)
    return Grid(of_all, of_answers.astype(np.float32), [logit(own[rows])[None]])
