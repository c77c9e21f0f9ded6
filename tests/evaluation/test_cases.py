import json

import pytest

from blogsum.errors import BlogsumError
from blogsum.evaluation.cases import load_cases, load_sets

CASE = {
    "id": "lamp",
    "topic": "lamp",
    "question": "Why do people like the lamp?",
    "documents": [{"id": "a", "text": "The café’s lamp costs €20.", "title": "Cheap"}],
    "references": ["It is cheap."],
    "max_words": 30,
}


def save(path, *cases, encoding="utf-8"):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(
        "".join(json.dumps(case, ensure_ascii=False) + "\r\n\r\n" for case in cases).encode(encoding)
    )
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_case_reads_the_same_in_any_encoding(tmp_path, encoding):
    [case] = load_cases(save(tmp_path / "a.jsonl", CASE, encoding=encoding))
    assert (case.id, case.max_words, case.references) == ("lamp", 30, ("It is cheap.",))
    assert (case.documents[0].text, case.documents[0].title) == ("The café’s lamp costs €20.", "Cheap")


def test_a_case_may_be_written_in_short(tmp_path):
    short = {"question": "q", "documents": ["One\u2028line.", "Two."], "relevant": "Two."}
    [case] = load_cases(save(tmp_path / "a.jsonl", short))
    assert (case.id, case.topic, case.max_words, case.relevant) == ("1", "", 250, ("Two.",))
    assert [document.id for document in case.documents] == ["1", "2"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"id": "lamp"}, "used twice"),
        ({"question": None}, '"question" is missing'),
        ({"references": []}, "nothing to score against"),
        ({"references": [3]}, "list of strings"),
        ({"references": ["Лампа яркая"]}, "a to z"),
        ({"max_words": 0}, "whole number"),
        ({"max_words": True}, "whole number"),
        ({"documents": [{"body": "x"}]}, 'document 1 has no "text"'),
        ({"documents": CASE["documents"] * 2}, "two documents"),
    ],
)
def test_a_bad_case_is_refused_by_its_line(tmp_path, change, cause):
    path = save(tmp_path / "a.jsonl", CASE, {**CASE, "id": "other", **change})
    with pytest.raises(BlogsumError, match=rf"a\.jsonl, line 3: .*{cause}"):
        load_cases(path)


@pytest.mark.parametrize(
    ("text", "cause"), [("", "no cases"), ("{", "not JSON"), ("[1]", "not a JSON object")]
)
def test_a_file_of_another_kind_is_refused(tmp_path, text, cause):
    (tmp_path / "a.jsonl").write_text(text)
    with pytest.raises(BlogsumError, match=cause):
        load_cases(tmp_path / "a.jsonl")


def test_two_files_of_one_name_are_two_sets_and_one_file_twice_is_one(tmp_path):
    first, second = (save(tmp_path / folder / "dev.jsonl", CASE) for folder in "ab")
    assert list(load_sets([first, second])) == [str(first), str(second)]
    assert list(load_sets([first, first.parent])) == ["dev"]
