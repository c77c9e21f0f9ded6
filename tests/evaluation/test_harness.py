from dataclasses import replace

import pytest

import blogsum
from blogsum.errors import BlogsumError, ModelError
from blogsum.evaluation import output, tables
from blogsum.evaluation.cases import Case
from blogsum.evaluation.harness import System, evaluate
from blogsum.evaluation.methods import PAPER_ABLATION, method_systems, variants
from blogsum.evaluation.report import report, sign
from blogsum.evaluation.runs import run_system
from blogsum.evaluation.stemming import UNSTEMMED
from blogsum.text.document import Document

ANSWER = "The hinge broke."
CASE = Case("1", "lamp", "Why?", (Document("a", ANSWER),), (ANSWER,), (ANSWER,), max_words=3)
PERFECT = System("perfect", lambda set_name, case: [ANSWER])


def scored(sets, *systems):
    return report(evaluate(sets, systems), baseline=systems[0].name, signature=sign(sets, {}))


def test_a_failed_case_is_reported_and_scores_nothing():
    brittle = System("brittle", lambda set_name, case: {"1": [ANSWER]}[case.id])
    result = scored({"set": [CASE, replace(CASE, id="2")]}, PERFECT, brittle)
    assert [(row.failed, row.scores["rouge_2_f"].mean) for row in result.overall] == [(0, 1), (1, 0.5)]
    assert result.results[-1].error == "KeyError: '2'"
    assert "Failed" in tables.render(result)


def test_a_missing_model_stops_the_run():
    def summarize(set_name, case):
        raise ModelError("no parser")

    with pytest.raises(ModelError):
        evaluate({"set": [CASE]}, [System("offline", summarize)])


def test_words_past_the_limit_earn_nothing():
    [result] = evaluate({"set": [CASE]}, [System("long", lambda set_name, case: ["It is\ngreen.", ANSWER])])
    assert result.quotes == ("It is green.",)
    assert set(result.scores.values()) == {0}


def test_each_measure_is_the_mean_of_the_cases_that_have_its_labels():
    cases = [replace(CASE, relevant=()), replace(CASE, id="2", references=(), relevant=("Other.",))]
    [row] = scored({"set": [*cases, replace(CASE, id="3", references=(), relevant=())]}, PERFECT).overall
    assert (row.cases, row.scores["rouge_2_f"].mean, row.scores["answer_precision"].mean) == (2, 1, 0)


def test_the_order_of_the_cases_changes_no_figure():
    cases = [replace(CASE, id=str(number), references=(ANSWER + " so" * number,)) for number in range(9)]
    forward, backward = (scored({"set": order}, PERFECT) for order in (cases, cases[::-1]))
    assert (forward.overall, forward.signature) == (backward.overall, backward.signature)


def test_the_signature_tells_settings_and_data_apart():
    sets = {"set": [CASE]}
    other = {"set": [replace(CASE, references=("Other.",))]}
    signatures = [sign(sets, {}), sign(sets, {}, seed=1), sign(sets, {}, stemmer=UNSTEMMED), sign(other, {})]
    assert len(set(signatures)) == 4


def test_cases_with_the_same_documents_share_one_corpus(monkeypatch):
    built, asked = [], []

    class Corpus:
        quotes = ()

        def __init__(self, documents):
            built.append(documents)

        def summarize(self, **options):
            asked.append((options["method"], options["without"]))
            return self

    monkeypatch.setitem(vars(blogsum), "Corpus", Corpus)
    other = replace(CASE, id="2", documents=(Document("b", "Other."),))
    evaluate({"a": [CASE, other], "b": [CASE]}, method_systems(variants(["blogsum"], ["comparison"])))
    assert built == [CASE.documents, other.documents]
    assert asked == [("blogsum", ["comparison"]), ("blogsum", [])] * 3


def test_variants_are_in_the_papers_order():
    names = [variant.name for variant in variants(also=[PAPER_ABLATION])]
    assert names[:3] == ["OList", "BlogSum without attributive", "BlogSum"]
    with pytest.raises(BlogsumError, match="Choose from: attributive"):
        variants(without=["sarcasm"])


def test_written_summaries_score_the_same_as_a_run_whatever_their_ids(tmp_path):
    cases = [replace(CASE, id=name) for name in ("../up", "..", "a/b: c?", "1001.2", "é.txt")]
    sets = {"one": cases, "../two": cases}
    folder = tmp_path / "out"
    output.prepare(folder)
    output.write(scored(sets, PERFECT), folder)
    assert len(list((folder / "summaries" / "perfect").glob("*/*.txt"))) == 10
    run = run_system(folder / "summaries" / "perfect", "perfect", sets, pytest.fail)
    assert evaluate(sets, [run]) == evaluate(sets, [PERFECT])


def test_a_run_with_gaps_and_strays_says_so(tmp_path):
    sets, notices = {"set": [CASE, replace(CASE, id="2")]}, []
    (tmp_path / "7.txt").write_text(ANSWER)
    with pytest.raises(BlogsumError, match=r"like 1\.txt"):
        run_system(tmp_path, "run", sets, notices.append)
    (tmp_path / "1").write_text(ANSWER)
    found, missing = evaluate(sets, [run_system(tmp_path, "run", sets, notices.append)])
    assert found.scores["rouge_2_f"] == 1
    assert "2.txt" in missing.error
    assert "7.txt" in notices[0]
    with pytest.raises(BlogsumError, match="folder of its own"):
        run_system(tmp_path, "run", {"a": [CASE], "b": [CASE]}, notices.append)


def test_output_overwrites_nothing_but_earlier_results(tmp_path):
    (tmp_path / "results.json").write_text("{}")
    with pytest.raises(BlogsumError, match="not blogsum's"):
        output.prepare(tmp_path)
    output.write(scored({"set": [CASE]}, PERFECT), tmp_path)
    output.prepare(tmp_path)
    with pytest.raises(BlogsumError, match="The run"):
        output.prepare(tmp_path, [tmp_path / "summaries" / "perfect"])


def test_names_stay_text_in_the_table():
    text = tables.render(scored({"<b>": [CASE]}, replace(PERFECT, name="a|b\x1b[2J")))
    assert "\x1b" not in text
    assert r"a\|b" in text
    assert r"\<b\>" in text
