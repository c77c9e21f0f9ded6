from itertools import product

import numpy as np

import blogsum
from blogsum import Document, analysis
from blogsum.analysis.table import SentenceTable
from blogsum.consensus import glance
from blogsum.consensus.answers import LIKELY_ANSWER, MOST_IN_CORE
from blogsum.consensus.judging import Judge
from blogsum.consensus.verdicts import Verdict

BATTERY = ["The battery dies within an hour.", "It will not hold a charge for long."]
NOISE = ["The fan is far too loud.", "It makes an awful buzzing noise."]
OTHERS = ["The light is wonderfully warm and easy on the eyes.", "We drove north and stopped for the night."]


def judged(texts):
    table = SentenceTable(Document(str(at), text) for at, text in enumerate(texts))
    return table, Judge(table)("lamp")


def test_it_tells_complaints_from_praise_and_from_no_opinion():
    verdicts = judged(BATTERY + NOISE + OTHERS)[1].glance.verdicts()
    assert (verdicts[:, Verdict.REASON_AGAINST] > LIKELY_ANSWER).tolist() == [True] * 4 + [False] * 2
    assert (verdicts[:, Verdict.REASON_FOR] > LIKELY_ANSWER).tolist() == [False] * 4 + [True, False]


def test_a_rough_vector_is_nearest_its_own_fine_one_and_then_that_of_its_point():
    table, judgement = judged(BATTERY + NOISE + OTHERS)
    rows = np.array([3, 0, 5, 1, 2, 4])
    cosines = judgement.glance.vectors(rows) @ table.point_vectors(range(6)).T
    assert cosines.argmax(axis=1).tolist() == rows.tolist()
    assert np.argsort(-cosines)[[0, 1, 3, 4], 1].tolist() == [2, 1, 0, 3]


def test_it_learns_from_the_reader_what_counts_in_this_collection():
    said = ["We read by it for {} nights.", "We drove north for {} days."]
    table, judgement = judged([text.format(count) for count in range(2, 42) for text in said])
    is_use, is_close = np.array(["read" in text for text in table.texts]), np.arange(len(table)) < 60
    verdicts = judgement.glance.verdicts()
    assert verdicts[:, Verdict.REASON_FOR].max() < 0.5
    verdicts[is_close & is_use, Verdict.REASON_FOR] = 0.95
    corrected = judgement.glance.corrected(verdicts, is_close)
    assert np.array_equal(corrected[:, Verdict.REASON_FOR] > 0.5, is_use)
    assert np.array_equal(corrected[is_close], verdicts[is_close])


def test_a_small_collection_gets_no_glance_and_a_large_one_gets_one_for_all_questions(monkeypatch):
    glanced, run = [], glance.run_network
    monkeypatch.setattr(glance, "run_network", lambda *inputs: glanced.append(1) or run(*inputs))
    assert blogsum.summarize(BATTERY + NOISE, topic="lamp", question="What is wrong with it?").quotes
    assert not glanced
    faults = product(["The lamp's battery died after", "Its fan got very loud after"], range(MOST_IN_CORE))
    corpus = blogsum.Corpus([Document(f"{said}{days}", f"{said} {days} days.") for said, days in faults])
    for question in ("What is wrong with it?", "What do people dislike about the battery?"):
        assert corpus.summarize(topic="lamp", question=question).quotes
    assert len(glanced) == 2 * MOST_IN_CORE


def test_a_sentence_is_encoded_once_for_all_questions(monkeypatch):
    encoded, encode = [], analysis.table.encode_points
    monkeypatch.setattr(analysis.table, "encode_points", lambda texts: encoded.extend(texts) or encode(texts))
    corpus = blogsum.Corpus(BATTERY + NOISE + OTHERS)
    for question in ("What do people dislike about the battery?", "What is wrong with it?", "Pros and cons?"):
        assert corpus.summarize(topic="lamp", question=question).quotes
    assert set(NOISE) < set(encoded)
    assert len(encoded) == len(set(encoded))
