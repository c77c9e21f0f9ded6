import numpy as np
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer

from blogsum import BlogsumError, Document
from blogsum.analysis.table import SentenceTable
from blogsum.paper.ranking import rank
from blogsum.question import analyze_question
from blogsum.text.subjectivity import load_lexicon, polarity_class
from blogsum.text.tfidf import TfIdf
from blogsum.text.words import WordIndex, terms

ENTRIES = """
type=strongsubj len=1 word1=love pos1=verb stemmed1=y priorpolarity=positive
type=strongsubj len=1 word1=like pos1=verb stemmed1=y priorpolarity=positive
type=weaksubj len=1 len=1 word1=bright pos1=adj stemmed1=n m priorpolarity=positive
type=strongsubj len=1 word1=bad pos1=adj stemmed1=n priorpolarity=negative
type=weaksubj len=1 word1=complaint pos1=noun stemmed1=1 priorpolarity=weakneg
type=strongsubj len=1 word1=plead pos1=verb stemmed1=n priorpolarity=both
type=strongsubj len=1 word1=feel pos1=verb stemmed1=n priorpolarity=neutral
type=weaksubj len=1 word1=just pos1=adj stemmed1=n priorpolarity=positive
"""


@pytest.fixture
def lexicon(tmp_path):
    (tmp_path / "own.tff").write_text(ENTRIES)
    return load_lexicon(tmp_path / "own.tff")


@pytest.mark.parametrize(
    ("sentence", "score"),
    [
        ("I loved it.", 1.25),
        ("It is bright.", 0.75),
        ("I love it, bright as it is.", 1.0),
        ("I love it, but the hinge is bad.", 0.0),
        ("I plead.", 0.5),
        ("I feel that it just glows.", 0.0),
        ("I don't love it.", -1.25),
        ("Not bad at all.", 1.25),
        ("No complaints.", 0.75),
        ("It is not heavy, and I love it.", 1.25),
        ("It looks like a crane.", 0.0),
        ("I really like it.", 1.25),
        ("It is likely to fall.", 0.0),
    ],
)
def test_subjectivity(lexicon, sentence, score):
    assert lexicon.subjectivity(WordIndex(["Not", sentence]))[1] == score


@pytest.mark.parametrize("choice", [None, "builtin"])
def test_the_installed_lexicons(choice):
    scores = load_lexicon(choice).subjectivity(WordIndex(["I don't love it.", "Not bad at all.", "A lamp."]))
    assert [polarity_class(score) for score in scores] == ["negative", "positive", "neutral"]


def test_the_mpqa_extra_holds_the_original_file(data):
    original = load_lexicon(data / "training" / "mpqa" / "subjclueslen1-HLTEMNLP05.tff")
    assert load_lexicon().name == "MPQA"
    assert load_lexicon().scores == original.scores


@pytest.mark.parametrize(("text", "message"), [("good\nbad\n", "line 1"), ("# none\n", "lists no")])
def test_a_bad_lexicon_is_refused(tmp_path, text, message):
    (tmp_path / "own.tff").write_text(text)
    with pytest.raises(BlogsumError, match=message):
        load_lexicon(tmp_path / "own.tff")


def test_tfidf_is_scikit_learns():
    sentences = ["The lamps are bright, very bright.", "A lamp broke.", "It is.", "Hinges break on lamps."]
    vectorizer = TfidfVectorizer(analyzer=terms)
    matrix = vectorizer.fit_transform(sentences).toarray()
    query = np.isin(vectorizer.get_feature_names_out(), ["lamp", "bright"]) / np.sqrt(2)
    assert TfIdf(WordIndex(sentences)).cosine("bright lamp") == pytest.approx(matrix @ query)


def test_the_score_is_the_papers_sum_for_sentences_of_the_questions_polarity(lexicon):
    table = SentenceTable([Document("1", "I love the Zorb. The Zorb is bad. The Zorb is a lamp.")])
    ranking = rank(table, analyze_question("Why do people dislike the Zorb?", "Zorb"), lexicon)
    by_question, by_topic = ranking.parts["question similarity"][1], ranking.parts["topic similarity"][1]
    assert ranking.scores[1] == pytest.approx(by_question + by_topic + 1.25)
    assert by_topic > by_question > 0
    assert list(ranking.scores[[0, 2]]) == [0, 0]
