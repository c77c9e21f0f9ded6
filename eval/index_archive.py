"""Questions put to an index of a real archive: how good the answers are, and their time and memory.

    python -m eval.index_archive INDEX [--show] [--times]

INDEX holds the Blog Authorship Corpus (Schler et al. 2006), which is for measuring only.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from blogsum import Corpus, Document, Index, Quote
from blogsum.evaluation.citations import Citation, locate
from blogsum.evaluation.collection import Collection, read_collection
from blogsum.evaluation.points import Labels, point_scores
from eval.data import DATA
from eval.speed import QUESTION, measure

BASELINE_SENTENCES, RUNS = 2500, 3
TIMED = ("Netflix", "Starbucks", "school", "love")


def cited(quote: Quote, labelled: Sequence[Document]) -> Citation | None:
    """Its place in the labelled posts, which have other ids. Its supporters are given by their authors.

    The corpus has some posts twice, under two names, and reading may have cleaned a post's text.
    """
    if same := [post for post in labelled if post.text == quote.document.text]:
        found: Citation | None = Citation(quote.text, same[0].id, quote.start, quote.end)
    else:
        found = locate(quote.text, [post for post in labelled if post.author == quote.document.author])
    return found and replace(found, supporters=tuple(str(one.document.author) for one in quote.supporters))


def score(name: str, documents: Sequence[Document], collection: Collection, show: bool) -> None:
    corpus, rows = Corpus(documents), []
    authors = {str(document.author): str(document.author) for document in documents}
    for side, (question, *_) in collection.questions.items():
        labels = collection.labels_of(side)
        labels = Labels({**labels.authors, **authors}, labels.spans)
        quotes = corpus.summarize(topic=collection.topic, question=question).quotes
        citations = [cited(quote, collection.documents) for quote in quotes]
        rows.append(point_scores(citations, labels))
        if show:
            print(question)
            for quote, citation in zip(quotes, citations, strict=True):
                verdict = " ".join(sorted(labels.points_in(citation))) if citation else "not labelled"
                print(f"  [{verdict or 'no'}] ({quote.support}) {' '.join(quote.text.split())}")
    means = (f"{key} {mean(row[key] for row in rows):.2f}" for key in rows[0])
    print(f"{collection.topic}, {name}: {', '.join(means)}", flush=True)


def time_questions(index: Index) -> None:
    with TemporaryDirectory() as folder:
        pile = Path(folder, "pile.jsonl")
        measure("-m", "eval.piles", pile, BASELINE_SENTENCES, runs=1)
        baseline = measure("-m", "blogsum", "summarize", pile, "-t", "hotel", "-q", QUESTION, runs=RUNS)
    print(f"{BASELINE_SENTENCES:,} sentences: {baseline.seconds:.1f} s, {baseline.megabytes:.0f} MB")
    for topic in TIMED:
        question = f"Why do people dislike {topic}?"
        cost = measure("-m", "blogsum", "summarize", index.path, "-t", topic, "-q", question, runs=RUNS)
        print(
            f"{topic}: {cost.seconds:.1f} s ({cost.seconds / baseline.seconds:.2f} times that), "
            f"{cost.megabytes:.0f} MB. {index.retrieve(topic, question).description}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("index", type=Index)
    parser.add_argument("--show", action="store_true", help="print each quote with its verdict")
    parser.add_argument("--times", action="store_true", help="time whole processes, in place of scoring")
    arguments = parser.parse_args()
    if arguments.times:
        time_questions(arguments.index)
        return
    for collection in map(read_collection, sorted((DATA / "points" / "search").glob("*.json"))):
        score("from the labelled posts", collection.documents, collection, arguments.show)
        score("from the index", arguments.index.retrieve(collection.topic), collection, arguments.show)


if __name__ == "__main__":
    main()
