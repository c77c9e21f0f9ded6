from itertools import product

import numpy as np

from blogsum import Document, analysis
from blogsum.analysis.table import SentenceTable
from blogsum.consensus.glance import Glance
from blogsum.consensus.judging import Judge
from blogsum.consensus.subject import FINELY_ENCODED, on_subject
from blogsum.models.point_encoder import encode_subjects
from blogsum.question import Question, QuestionType
from blogsum.text.vectors import apart_from


def test_a_few_fine_vectors_mend_rough_ones_that_miss_the_aspect(monkeypatch):
    encoded, encode, rough = [], analysis.table.encode_points, Glance.vectors
    aspect = encode_subjects(["battery life"])[0]
    monkeypatch.setattr(analysis.table, "encode_points", lambda texts: encoded.extend(texts) or encode(texts))
    monkeypatch.setattr(Glance, "vectors", lambda glance, rows: apart_from(rough(glance, rows), aspect))
    said = product(["It would not hold a charge after", "It looked ugly after"], range(FINELY_ENCODED + 100))
    table = SentenceTable(Document(f"{days} {start}", f"{start} {days} days.") for start, days in said)
    question = Question("", "lamp", QuestionType.OPEN, aspect="battery life")
    found = on_subject(Judge(table)("lamp"), question, np.ones(len(table)))
    assert len(encoded) == FINELY_ENCODED
    assert (found > 0.5).tolist() == ["charge" in text for text in table.texts]
