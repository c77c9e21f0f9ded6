import gzip
import re
import shutil
import tarfile

import pytest

from blogsum.errors import BlogsumError
from blogsum.evaluation.tac import load_tac
from blogsum.evaluation.tac_layout import find_layout

QUESTIONS, NUGGETS, POSTS = "example_questions.xml.txt", "example_nuggets.pyramid", "example_docs_files"


@pytest.fixture
def tac(examples, tmp_path):
    return shutil.copytree(examples / "tac", tmp_path / "tac")


@pytest.fixture(scope="module")
def clean(examples):
    return contents(examples / "tac")


def load(folder, warn=pytest.fail):
    return load_tac(find_layout(folder), 250, warn)


def contents(folder, warn=pytest.fail):
    return [
        (case.id, case.topic, case.question, case.references, [document.text for document in case.documents])
        for case in load(folder, warn)
    ]


def edit(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text(), flags=re.MULTILINE)
    assert count
    path.write_text(text)


def test_a_question_has_its_targets_posts_and_comments_and_its_own_nuggets(examples):
    case = load(examples / "tac")[1]
    assert (case.id, case.topic, case.question) == (
        "9001.2",
        "Zorb lamp",
        "Why do people dislike the Zorb lamp?",
    )
    assert case.references[0].startswith("the hinge is flimsy and breaks within months\ncustomer service")
    assert {document.id.partition("#")[0] for document in case.documents} == {
        f"EXAMPLE-9001-00{number}" for number in range(1, 5)
    }
    assert any(document.text.startswith("Just wait for the hinge") for document in case.documents)
    assert not any("Archive" in document.text for document in case.documents)


def test_posts_may_be_tarred_beside_their_unpacked_copy_or_alone(tac, clean):
    with tarfile.open(tac / "OpSumm08_test_docs_files.tar.gz", "w:gz") as archive:
        archive.add(tac / POSTS, "docs")
    assert contents(tac) == clean
    shutil.rmtree(tac / POSTS)
    assert contents(tac) == clean


def test_posts_may_be_gzipped(tac, clean):
    for path in list((tac / POSTS).iterdir()):
        (tac / f"{path.name}.gz").write_bytes(gzip.compress(path.read_bytes()))
    shutil.rmtree(tac / POSTS)
    assert contents(tac) == clean


def test_bare_pages_may_lie_in_a_folder_for_each_target_with_no_list_of_them(tac, clean):
    for path in list((tac / POSTS).iterdir()):
        for name, target, page in re.findall(
            r"<DOCNO>(\w+-(\d+)-\d+).*?(<html>.*?</html>)", path.read_text(), re.S
        ):
            (tac / POSTS / target).mkdir(exist_ok=True)
            (tac / POSTS / target / name).write_text(page)
        path.unlink()
    assert contents(tac) == clean
    edit(tac / QUESTIONS, "<doc .*", "")
    assert contents(tac) == clean


@pytest.mark.parametrize(
    ("name", "pattern", "replacement"),
    [
        (QUESTIONS, r"(</?)(target|q|doc)\b", lambda match: match[0].upper()),
        (QUESTIONS, r'id="([^"]+)"', r"id = \1 "),
        (QUESTIONS, r'<doc id="([^"]+)"/>', r"<docs><doc>\n<docno> \1 </docno></doc></docs>"),
        (QUESTIONS, r'(<doc id="[^"]+")/>', r"\1>"),
        (QUESTIONS, r">(Why[^<]+)</q>", r">\n<![CDATA[\1]]>\n</q>"),
        (NUGGETS, r"^(\S+) (\S+) (\S+) ", r"\1\t\2\t\3\t"),
        (NUGGETS, r"^(\S+) (\S+) (\S+) ", r"\1,\2,\3,"),
        (NUGGETS, r"^(\S+) (\S+) (\d)\.(\d) ", r";;;\n\1;\2;\3,\4;"),
        (NUGGETS, r"^(\S+) (\S+) (\S+) ", r"# note\n\n  \1   \2  VITAL  "),
        (NUGGETS, r"^9002\.1 ", "9002 "),
    ],
)
def test_other_spellings_give_the_same_cases(tac, clean, name, pattern, replacement):
    edit(tac / name, pattern, replacement)
    assert contents(tac) == clean


def test_a_bare_ampersand_is_kept(tac):
    edit(tac / QUESTIONS, "Pellam Coffee", "A&E &amp; AT&T")
    case = load(tac)[2]
    assert (case.topic, case.question) == ("A&E & AT&T", "Why do people prefer A&E & AT&T to Brewgate?")


@pytest.mark.parametrize(
    ("name", "pattern", "replacement", "message"),
    [
        (QUESTIONS, ' text="Zorb lamp"', "", "line 4: this target has no text"),
        (QUESTIONS, ' id="9001.2"', "", "line 6: this question has no id"),
        (QUESTIONS, "9001.2", "9001.1", "line 6: the id 9001.1 is used twice"),
        (QUESTIONS, "<target ", "<subject ", "line 5: <q> is outside any <target>"),
        (QUESTIONS, "EXAMPLE", "OTHER", "line 7: the post OTHER-9001-001 was not found"),
        (NUGGETS, "9001.1 3 0.6", "9001.1 three", "line 3: '9001.1 three"),
        (NUGGETS, "whole week", "whole week\tchecked", "line 2: '9001.1 2"),
        (NUGGETS, "^9", "8", "line 1: 8001.1 is the id of no question"),
    ],
)
def test_a_mismatch_names_its_file_and_line(tac, name, pattern, replacement, message):
    edit(tac / name, pattern, replacement)
    with pytest.raises(BlogsumError, match=re.escape(f"{name}, {message}")):
        load(tac)


def test_what_is_missing_or_left_over_is_told(tac):
    edit(tac / QUESTIONS, "EXAMPLE-9001-002", "LOST")
    edit(tac / NUGGETS, r"^9003\.1", "9004.1")
    notices = []
    assert load(tac, notices.append)[-1].references == ()
    stray, lost, unscored = notices
    assert f"{NUGGETS}, line 16: 9004.1" in stray
    assert f"{QUESTIONS}, line 8: the post LOST" in lost
    assert "9003.1" in unscored


def test_references_may_be_files_named_by_question(tac):
    (tac / NUGGETS).unlink()
    (tac / "references" / "9003.1").mkdir(parents=True)
    for name in ("9001.1.A.txt", "9001.1.B.txt", "9001.2", "9002.1.txt", "9003.1/a", "9003.1/b", ".DS_Store"):
        (tac / "references" / name).write_text(f"text of {name}")
    assert [len(case.references) for case in load(tac)] == [2, 1, 1, 2]


def test_two_question_files_are_not_guessed_between(tac):
    shutil.copy(tac / QUESTIONS, tac / "sample_questions.xml")
    with pytest.raises(BlogsumError, match="Choose with --questions"):
        find_layout(tac)
    assert find_layout(tac, questions=tac / QUESTIONS).documents == [tac / POSTS]
