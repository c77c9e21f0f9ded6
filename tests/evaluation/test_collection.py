import json

import pytest

from blogsum.errors import BlogsumError
from blogsum.evaluation.cases import load_points, load_sets

CASE = {"question": "Why?", "documents": ["It is dim."], "references": ["Too dim."]}


def test_each_side_with_a_question_is_a_case_whose_points_are_its_reference(lamp, save_points):
    lamp["questions"]["P"] = ["Why do people like the lamp?", "What is good about the lamp?"]
    against, praise = load_points(save_points(lamp), wording=1)
    assert (against.id, against.question, against.max_words) == ("lamp-N", lamp["questions"]["N"][1], 250)
    assert against.references == ("The hinge breaks\nToo dim\nIt hums",)
    assert (praise.references, praise.labels.people()) == (("Low price",), {"P1": {"c", "d"}})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_spans_count_the_same_characters_in_any_encoding(lamp, save_points, encoding):
    lamp |= {"documents": [{"id": 7, "text": " Café.\r\n\r\nIt’s dim."}], "labels": [[7, 10, 19, ["N2"]]]}
    [case] = load_points(save_points(lamp, encoding=encoding))
    [label] = case.labels.spans["7"]
    assert case.documents[0].text[label.start : label.end] == "It’s dim."


def test_the_points_of_one_folder_are_one_set_beside_other_cases(lamp, save_points):
    files = [save_points(lamp, f"posts/{name}.json") for name in ("desk", "floor")]
    others = [save_points(CASE, "posts/own.jsonl"), save_points(CASE, "old/lines.json")]
    save_points({"seed": 1}, "posts/settings.json")
    for paths in ([*files, *others], [files[0].parent, *files, others[1]]):
        ids = {name: [case.id for case in cases] for name, cases in load_sets(paths).items()}
        assert ids == {"posts": ["desk-N", "floor-N"], "own": ["1"], "lines": ["1"]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"topic": " "}, "topic: "),
        ({"questions": {}}, "questions: "),
        ({"questions": {"X": ["Why?"]}}, r'questions\["X"\]: .*\'P\', \'N\' or \'W\''),
        ({"questions": {"N": "Why?"}}, r'questions\["N"\]: .*list'),
        ({"questions": {"W": ["What do people want?"]}}, "side W has a question, but no label"),
        ({"documents": []}, "documents: "),
        ({"documents": [{"id": "a"}]}, r'documents\[0\]\["text"\]: Field required'),
        ({"documents": [{"id": "a", "text": "One."}] * 2}, "two documents have the id 'a'"),
        ({"points": {"N+": "Smells"}}, "names 'N\\+'"),
        ({"points": {"N1": "Петля", "N2": "Тусклая", "N3": "Гудит", "P1": "Цена"}}, "side N: .*a to z"),
        ({"labels": [["a", 0, 5]]}, r"labels\[0\]"),
        ({"labels": [["z", 0, 5, ["N1"]]]}, "'z', which is the id of no document"),
        ({"labels": [["a", 5, 5, ["N1"]]]}, "from 5 to 5"),
        ({"labels": [["a", -1, 5, ["N1"]]]}, "from -1 to 5"),
        ({"labels": [["a", 0, 40, ["N1"]]]}, "39 characters"),
        ({"labels": [["a", 0, 5, ["n1"]]]}, "a code such as"),
        ({"labels": [["a", 0, 5, ["N9~"]]]}, "does not name"),
    ],
)
def test_a_bad_file_is_refused_with_the_place_of_its_fault(lamp, save_points, change, cause):
    with pytest.raises(BlogsumError, match=rf"lamp\.json.*{cause}"):
        load_sets([save_points(lamp | change).parent])


@pytest.mark.parametrize("key", ["topic", "documents", "points", "labels", "questions"])
def test_a_missing_key_is_named(lamp, save_points, key):
    del lamp[key]
    with pytest.raises(BlogsumError, match=f"{key}: Field required"):
        load_sets([save_points(lamp).parent])


def test_a_file_that_is_no_whole_object_is_refused(lamp, tmp_path):
    for text, cause in ((json.dumps(lamp)[:-9], "cut short"), ("", "not valid JSON"), ("[]", "one object")):
        (tmp_path / "lamp.json").write_text(text)
        with pytest.raises(BlogsumError, match=cause):
            load_sets([tmp_path])


def test_a_wording_that_is_not_there_is_refused(lamp, save_points):
    for wording in (-1, 2):
        with pytest.raises(BlogsumError, match=f"side N: there is no wording {wording}"):
            load_sets([save_points(lamp)], wording=wording)
    with pytest.raises(BlogsumError, match="Only files of points"):
        load_sets([save_points(CASE, "own.jsonl")], wording=1)
