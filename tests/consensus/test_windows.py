import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from blogsum import Document
from blogsum.analysis.naming import find_naming
from blogsum.analysis.table import SentenceTable
from blogsum.consensus import judging
from blogsum.consensus.windows import LONGEST_WINDOW, cut_windows, find_cues, load_pieces

SENTENCES = st.builds(
    lambda word, times, end: " ".join([word] * times).capitalize() + end,
    st.sampled_from(["Zorb", "lamp", "[SEP]", "ǅ😀", "antidisestablishment"]),
    st.integers(1, 90),
    st.sampled_from([". ", ".\n\n"]),
)


def windows_of(documents, topic="Zorb"):
    table = SentenceTable(documents)
    return table, list(
        cut_windows(table, topic, find_cues(table, find_naming(table, topic)), table.stretches)
    )


@given(
    st.lists(st.lists(SENTENCES, max_size=12).map("".join), max_size=3), st.sampled_from(["", "Long " * 200])
)
def test_each_sentence_is_read_once_with_its_own_document(texts, more):
    table, windows = windows_of(
        [Document(str(n), text, title=more) for n, text in enumerate(texts)], f"Zorb {more}"
    )
    assert [row for window in windows for row in window.rows] == list(range(len(table)))
    for window in windows:
        assert len(window.pieces) <= LONGEST_WINDOW
        assert len(set(table.document_of[window.rows])) == 1
        assert window.members.any(axis=1).all()
        assert window.members.sum(axis=0).max() == 1


def test_a_topic_is_named_however_it_is_joined():
    table = SentenceTable([Document("1", "Walmart is cheap. So is WAL MART. The mall is not.")])
    assert find_naming(table, "Wal-Mart").sentences.tolist() == [True, True, False]


def test_a_plus_sign_parts_two_words_but_may_end_a_name():
    table = SentenceTable(
        [Document("1", "The Zorb+charger set is dear. I write C++ and C."), Document("2", "C.")]
    )
    assert find_naming(table, "Zorb").sentences.tolist() == [True, False, False]
    assert find_naming(table, "C++").sentences.tolist() == [False, True, False]


def test_a_label_is_read_before_its_sentences_in_every_window():
    label = "What did you dislike?"
    table, windows = windows_of(
        [Document("1", f"{label}\n\n" + "The lamp is heavy.\n\n" * 70, labels=(label,))]
    )
    pieces = str(load_pieces()([label], 20)[0])[1:-1]
    assert set(table.texts) == {"The lamp is heavy."}
    assert len(windows) > 2
    assert all(pieces in str(window.pieces.tolist()) for window in windows)


def test_the_close_reading_goes_to_the_likely_answers(monkeypatch):
    diary = [Document(f"a{n}", f"We drove north for {n} hours and stopped for the night.") for n in range(30)]
    answer = Document("b", "The Zorb is far too dim to read by.")
    (alone,) = judging.Judge(SentenceTable([answer]))("Zorb").verdicts
    monkeypatch.setattr(judging, "CLOSELY_READ", 50)
    assert np.array_equal(judging.Judge(SentenceTable([*diary, answer]))("Zorb").verdicts[-1], alone)
