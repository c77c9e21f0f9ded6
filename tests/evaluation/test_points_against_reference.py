"""The data comes with a scorer of its own, written apart from ours."""

import json
import random
import runpy
from statistics import fmean
from types import SimpleNamespace

import pytest

from blogsum.evaluation.cases import load_sets
from blogsum.evaluation.citations import Citation
from blogsum.evaluation.points import point_scores

ANSWERS = 20


@pytest.fixture(scope="module")
def reference(data):
    return SimpleNamespace(**runpy.run_path(str(data.parent / "tools" / "points.py")))


def made_up_answer(collection, chance):
    """Labelled spans of any side, some shifted or stretched, with supporters who are right and wrong."""
    ids = [document["id"] for document in collection["documents"]]
    quotes = []
    for document, start, end, codes in chance.choices(collection["labels"], k=chance.randrange(40)):
        if chance.random() < 0.5:
            start = max(0, start + chance.randint(start - end, end - start))
            end = start + chance.randint(1, 300)
        alike = [label[0] for label in collection["labels"] if set(label[3]) & set(codes)]
        supporters = chance.choices(alike, k=chance.randrange(5)) + chance.choices(ids, k=chance.randrange(3))
        quotes.append((document, start, end, supporters))
    return quotes


@pytest.mark.parametrize("name", ["posts", "search", "debates"])
def test_made_up_answers_score_exactly_the_same(data, reference, name):
    folder, chance, seen = data / "points" / name, random.Random(0), []
    for case, (collection, side) in zip(load_sets([folder])[name], reference.load(folder), strict=True):
        for _ in range(ANSWERS):
            quotes = made_up_answer(collection, chance)
            seen.append(point_scores([Citation("", *quote) for quote in quotes], case.labels))
            assert seen[-1] == reference.score(collection, side, quotes)
    assert all(any(0 < scores[measure] < 1 for scores in seen) for measure in reference.MEASURES)


def test_a_real_run_scores_exactly_the_same(data, reference, run):
    path = data / "points" / "posts" / "ipod.json"
    process = run("eval", path, "--method", "consensus", "--format", "json")
    assert process.returncode == 0, process.stderr
    report = json.loads(process.stdout)
    expected = [
        reference.score(collection, side, reference.ask(collection, collection["questions"][side][0]))
        for collection, side in reference.load(path)
    ]
    for measure in reference.MEASURES:
        scores = [each[measure] for each in expected]
        assert [result["scores"][measure] for result in report["results"]] == scores
        assert report["overall"][0]["scores"][measure]["mean"] == pytest.approx(fmean(scores), abs=1e-12)
    assert any(each["people_f"] for each in expected)
