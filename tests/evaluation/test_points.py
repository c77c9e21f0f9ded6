from dataclasses import replace

import pytest

from blogsum.evaluation import tables
from blogsum.evaluation.cases import load_points
from blogsum.evaluation.citations import Citation, locate
from blogsum.evaluation.harness import System
from blogsum.evaluation.points import Label, Labels, point_scores
from blogsum.evaluation.report import assess, sign
from blogsum.text.document import Document


@pytest.fixture
def case(lamp, save_points):
    [case] = load_points(save_points(lamp))
    return case


def cited(case, text, *supporters):
    [document] = [document for document in case.documents if text in document.text]
    start = document.text.index(text)
    return Citation(text, document.id, start, start + len(text), supporters)


def saying(*quotes, name="system"):
    return System(name, lambda set_name, case: quotes, lists_people=isinstance(quotes[0], Citation))


def test_an_answer_worked_by_hand(case):
    quotes = [
        cited(case, "The hinge broke.", "a2", "b", "d"),  # Three people, of whom ann and bob are N1's.
        cited(case, "Its hinge snapped."),  # N1 again.
        cited(case, "Far too dim.", "a"),  # Both of N2's people.
        cited(case, "I hate it.", "b"),  # A bare verdict.
        cited(case, "It is cheap."),  # The other side.
    ]
    right, listed, makers = 2 + 1 + 2, 3 + 1 + 2 + 2 + 1, 3 + 3 + 2
    assert point_scores(quotes, case.labels) == {
        "precision": 3 / 5,
        "coverage": (3 + 2) / 8,
        "repeats": 1 / 3,
        "people_precision": right / listed,
        "people_recall": right / makers,
        "people_f": 2 * right / (listed + makers),
    }


def test_no_quotes_score_nothing(case):
    assert set(point_scores([], case.labels).values()) == {0}


def test_a_quote_of_two_points_stands_for_a_new_one_that_its_people_make(case):
    both, hums = cited(case, "It is dim and it hums.", "d"), cited(case, "It hums.")
    assert point_scores([both, hums], case.labels)["repeats"] == 1 / 2
    assert point_scores([hums, both], case.labels)["repeats"] == 0


def test_the_lone_reasons_of_one_person_are_one_point(case):
    scores = point_scores([cited(case, "It smells."), cited(case, "It leaks.")], case.labels)
    assert (scores["precision"], scores["coverage"], scores["repeats"]) == (1, 1 / 8, 1 / 2)


@pytest.mark.parametrize(("span", "hit"), [((0, 15), 1), ((0, 14), 0), ((18, 22), 1), ((19, 23), 0)])
def test_a_quote_and_a_label_must_share_half_of_the_shorter(span, hit):
    labels = Labels({"a": "ann"}, {"a": [Label(10, 20, "N1")]})
    assert point_scores([Citation("", "a", *span)], labels)["precision"] == hit


def test_coverage_counts_ten_points_at_most():
    authors = {name: name for name in "abcdefghijkl"}
    labels = Labels(authors, {name: [Label(0, 5, f"N+{name}")] for name in authors})
    quotes = [Citation("", name, 0, 5) for name in authors]
    assert [point_scores(quotes[:count], labels)["coverage"] for count in (3, 12)] == [0.3, 1]


def test_a_point_past_the_word_limit_earns_nothing(case):
    answer = saying(cited(case, "It came on Monday. It hums."))
    scores = [assess({"set": [replace(case, max_words=words)]}, [answer]).means() for words in (4, 6)]
    assert [each["precision"] for each in scores] == [0, 1]


def test_text_is_located_and_has_no_people_scores(case):
    text = saying("the HINGE\nbroke", "Far too dim .", "Its hinge is made up.", "…", name="text")
    placed = saying(cited(case, "It hums."), name="placed")
    for systems in ([text, placed], [placed, text]):
        scored = assess({"set": [case]}, systems)
        assert (scored.means("text")["precision"], scored.means("text")["coverage"]) == (2 / 4, 5 / 8)
        assert scored.means("placed")["people_f"] == 2 / 3
        assert not [measure for measure in scored.means("text") if measure.startswith("people")]
        assert "People F" in tables.render(scored)
        [problem] = scored.problems()
        assert problem.startswith("text has 2 quote(s)")
    assert "People F" not in tables.render(assess({"set": [case]}, [text]))


def test_words_in_several_places_are_found_where_they_are_a_sentence():
    texts = ["> Love it.\n\nYou would.", "It is small and I love it.", "A glove item. Love it!", "Love it."]
    documents = [Document(str(number), text) for number, text in enumerate(texts)]
    assert locate("Love it.", documents) == Citation("Love it.", "2", 14, 21)


def test_a_failure_scores_no_people_rather_than_leaving_the_mean(case):
    quotes = {case.id: [cited(case, "It hums.", "a")]}
    brittle = System("brittle", lambda set_name, case: quotes[case.id], lists_people=True)
    scored = assess({"set": [case, replace(case, id="other")]}, [brittle])
    assert scored.means()["people_f"] == 1 / 2
    assert "where it failed" in scored.problems()[0]


def test_over_sets_the_points_measures_are_arithmetic_means(case):
    quotes = {"good": ["It hums."], "bad": ["I hate it."]}
    scored = assess({"good": [case], "bad": [case]}, [System("s", lambda set_name, case: quotes[set_name])])
    assert (scored.means()["precision"], scored.means()["rouge_2_f"]) == (1 / 2, 0)


def test_the_signature_tells_labels_apart(case):
    other = replace(case, labels=replace(case.labels, spans={"a": [Label(0, 5, "N1")]}))
    assert sign({"set": [case]}, {}) != sign({"set": [other]}, {})
