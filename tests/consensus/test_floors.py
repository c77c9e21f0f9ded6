"""Quality floors of the default method, a little under the figures in docs/evaluation.md."""

import pytest

from blogsum.evaluation.cases import load_sets
from blogsum.evaluation.methods import method_systems, variants
from blogsum.evaluation.report import assess


def means(*paths):
    report = assess(load_sets(paths), method_systems(variants(["consensus"])))
    assert not report.problems()
    return report.means()


def test_blog_posts(data):
    found = means(data / "points" / "posts")
    assert found["precision"] >= 0.85
    assert found["coverage"] >= 0.67
    assert found["repeats"] <= 0.17
    assert found["people_f"] >= 0.5


def test_raw_search_results(data):
    assert means(data / "points" / "search")["precision"] >= 0.7


@pytest.mark.parametrize(
    ("name", "measure", "floor"),
    [
        ("summaries/opinosis", "rouge_2_f", 0.1),
        ("summaries/oposum", "rouge_2_f", 0.225),
        ("summaries/techsumbench", "rouge_2_f", 0.345),
        ("answers/comparison", "answer_precision", 0.86),
        ("answers/stance", "answer_precision", 0.89),
        ("answers/suggestion", "answer_precision", 0.88),
    ],
)
def test_reviews_arguments_and_facts(data, name, measure, floor):
    assert means(data / f"{name}.jsonl")[measure] >= floor
