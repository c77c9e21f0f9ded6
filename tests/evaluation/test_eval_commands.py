import json
import tarfile
from html import escape

import pytest


def succeeded(process):
    assert process.returncode == 0, process.stderr
    return process.stdout


def test_eval_tac_prints_the_papers_table_and_writes_the_summaries(run, examples, tmp_path):
    table = succeeded(run("eval-tac", examples / "tac", cwd=tmp_path))
    names = [line.split("|")[1].strip() for line in table.splitlines() if line.startswith("|")]
    assert names[2:5] == ["OList", "BlogSum without attributive", "BlogSum"]
    assert names[-1] == "first-paragraphs"
    assert "not TAC 2008 results" in table
    assert "Failed" not in table
    summary = (tmp_path / "blogsum-results" / "summaries" / "blogsum" / "9001.2.txt").read_text()
    assert "hinge" in summary
    assert len(summary.split()) <= 250
    assert json.loads((tmp_path / "blogsum-results" / "results.json").read_text())["signature"] in table


@pytest.mark.parametrize("arguments", [[], ["."], ["nowhere"]])
def test_without_the_data_eval_tac_says_where_to_get_it(run, tmp_path, arguments):
    process = run("eval-tac", *arguments, cwd=tmp_path)
    assert (process.returncode, process.stdout) == (2, "")
    assert "tac.nist.gov" in process.stderr
    assert not list(tmp_path.iterdir())


def test_eval_gives_both_measures_for_each_question_and_system(run, examples):
    options = ["--method", "blogsum", "--without", "attributive", "--baseline", "blogsum", "--format", "json"]
    report = json.loads(succeeded(run("eval", examples / "cases.jsonl", *options)))
    assert len(report["results"]) == 4
    assert all(result["scores"]["answer_precision"] > 0 for result in report["results"])
    without, whole = (row["scores"]["rouge_2_f"] for row in report["sets"]["cases"])
    assert whole["low"] <= whole["mean"] <= whole["high"]
    assert whole["p"] is None
    assert 0 < without["p"] <= 1


def test_eval_scores_points_beside_cases_and_runs(run, examples, lamp, save_points, tmp_path):
    save_points(lamp)
    (tmp_path / "peer").mkdir()
    (tmp_path / "peer" / "lamp-N.txt").write_text("The hinge broke. It hums.\nIt is made up.\nI hate it.")
    options = ["--method", "olist", "--run", "peer", "--wording", 1, "--output", "out"]
    process = run("eval", "posts", examples / "cases.jsonl", *options, cwd=tmp_path)
    assert all(heading in succeeded(process) for heading in ("People F", "ROUGE-2 F", "Answer precision"))
    assert "peer has 1 quote(s) that no document holds" in process.stderr
    report = json.loads((tmp_path / "out" / "results.json").read_text())
    assert report["results"][0]["question"] == "What is wrong with the lamp?"
    method, peer = (row["scores"] for row in report["sets"]["posts"])
    assert (peer["precision"]["mean"], peer["coverage"]["mean"]) == (2 / 4, 5 / 8)
    assert method.keys() - peer.keys() == {"people_precision", "people_recall", "people_f"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--method", "lsa"], "Choose from: olist"),
        (["--method", "none"], "nothing to score"),
        (["--baseline", "lsa"], "not being scored"),
        (["--schema", "absent.toml"], "absent.toml"),
        (["--run", "absent"], "absent"),
    ],
)
def test_bad_use_is_refused_before_any_work(run, examples, options, message):
    process = run("eval", examples / "cases.jsonl", *options)
    assert (process.returncode, process.stdout) == (2, "")
    assert message in process.stderr


def lay_out_as_tac(cases, folder):
    (folder / "references").mkdir(parents=True)
    records, targets = "", ""
    for case in cases:
        targets += f'<target id="T{case["id"]}" text="{escape(case["topic"])}">\n'
        targets += f'<qa><q id="{case["id"]}" type="SquishyList">{escape(case["question"])}</q></qa>\n'
        for document in case["documents"]:
            targets += f'<doc id="{document["id"]}"/>\n'
            body = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in document["text"].split("\n\n"))
            records += f"<DOC>\n<DOCNO>{document['id']}</DOCNO>\n<DOCHDR>\n</DOCHDR>\n"
            records += f"<html><body><article>{body}</article></body></html>\n</DOC>\n"
        targets += "</target>\n"
        for number, reference in enumerate(case["references"]):
            (folder / "references" / f"{case['id']}.{number}.txt").write_text(reference, encoding="utf-8")
    (folder / "OpSumm08_test_questions.xml.txt").write_text(f"<test>{targets}</test>", encoding="utf-8")
    (folder.parent / "permalinks-000").write_text(records, encoding="utf-8")
    with tarfile.open(folder / "OpSumm08_test_docs_files.tar.gz", "w:gz") as archive:
        archive.add(folder.parent / "permalinks-000", "permalinks-000")


def test_real_cases_score_the_same_from_either_command(run, data, tmp_path):
    lines = (data / "summaries" / "oposum.jsonl").read_text(encoding="utf-8").splitlines()[::7]
    cases = [json.loads(line) for line in lines]
    (tmp_path / "real.jsonl").write_text("\n".join(lines), encoding="utf-8")
    lay_out_as_tac(cases, tmp_path / "real")
    options = ["--words", cases[0]["max_words"], "--without", "attributive", "--format", "json"]
    plain = json.loads(succeeded(run("eval", "real.jsonl", *options, cwd=tmp_path)))
    tac = json.loads(succeeded(run("eval-tac", "real", *options, cwd=tmp_path)))
    assert all(row["scores"]["rouge_2_f"]["mean"] > 0 and not row["failed"] for row in plain["overall"])
    assert tac["results"] == plain["results"]
    assert tac["overall"] == plain["overall"]
