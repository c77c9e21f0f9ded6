"""The suggestion relation, which is ours and not the papers': the judge finds a wish or a tip."""

from collections.abc import Sequence

import numpy as np

from blogsum.analysis.table import SentenceTable
from blogsum.consensus.judging import Judge
from blogsum.consensus.verdicts import Verdict
from blogsum.tagging.relations import Category, Relation
from blogsum.text.document import Document
from blogsum.text.words import Floats

SUGGESTS = 0.4


def suggestion_in(text: str, verdicts: Floats) -> tuple[Relation, ...]:
    """One relation over the whole sentence, or none."""
    wish, advice = verdicts[Verdict.WISH], verdicts[Verdict.ADVICE]
    if wish + advice < SUGGESTS:
        return ()
    return (Relation(Category.SUGGESTION, "wish" if wish >= advice else "advice", 0, len(text)),)


def suggestions_in(texts: Sequence[str]) -> list[tuple[Relation, ...]]:
    """Each is read alone and with no topic, as the other taggers read it."""
    table = SentenceTable(Document(str(number), text) for number, text in enumerate(texts))
    verdicts = np.zeros((len(texts), len(Verdict)))
    numbers = [int(sentence.document.id) for sentence in table.sentences]
    np.maximum.at(verdicts, np.array(numbers, np.intp), Judge(table)("").verdicts)
    return list(map(suggestion_in, texts, verdicts))
