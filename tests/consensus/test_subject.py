from itertools import product

import numpy as np

from blogsum import Corpus, Document, analysis, read
from blogsum.analysis.table import SentenceTable
from blogsum.consensus.glance import Glance
from blogsum.consensus.judging import Judge
from blogsum.consensus.matching import FINELY_ENCODED
from blogsum.consensus.subject import on_subject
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


def test_what_hundreds_say_of_an_aspect_is_one_point(data):
    corpus = Corpus(read(data / "inputs" / "tables" / "amazon_alexa.tsv"))
    first, *others = corpus.points(topic="Alexa", question="What do people like about the sound?")
    assert first.people > 200
    assert all(point.people < first.people / 2 for point in others)


def test_a_prepared_corpus_encodes_no_more_for_an_aspect(examples, monkeypatch):
    encoded, encode = [], analysis.table.encode_points
    monkeypatch.setattr(analysis.table, "encode_points", lambda texts: encoded.extend(texts) or encode(texts))
    corpus = Corpus(read(examples / "posts"))
    list(corpus.prepare("Zorb"))
    encoded.clear()
    assert corpus.summarize(topic="Zorb", question="What do people think of the battery?").quotes
    assert not encoded
