"""The summarizers that blogsum is compared with. Each imports only what it needs, so it can be timed alone.

python -m eval.peers lexrank --question "Why do people like it?" --words 250 documents.jsonl
"""

import argparse
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from blogsum.text.vectors import Vectors

FULL_SHARE = 0.85
MMR_RELEVANCE = 0.7
NEAREST = 50

Sentences = tuple[str, ...]
Ranker = Callable[[Sentences, str], Iterable[str]]


class WordTokenizer:
    """Stands in for sumy's tokenizer, which needs a download from nltk. It keeps the same kind of word."""

    _WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|['-])*")

    def to_words(self, sentence: str) -> tuple[str, ...]:
        return tuple(self._WORD.findall(sentence))


# sumy never sees the question, so questions about the same documents share one ranking.
@lru_cache(8)
def _sumy(module: str, name: str, sentences: Sentences) -> list[str]:
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
    from sumy.nlp.stemmers import Stemmer
    from sumy.utils import get_stop_words

    summarizer = getattr(import_module(f"sumy.summarizers.{module}"), name)(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")
    tokenizer = WordTokenizer()
    document = ObjectDocumentModel([Paragraph([Sentence(text, tokenizer) for text in sentences])])
    ranking: list[str] = []

    def keep_ranking(rated: Sequence[Any]) -> tuple[()]:
        """sumy returns its choice in document order, and shows the rank order only to this callback."""
        ranking.extend(str(info.sentence) for info in rated)
        return ()

    summarizer(document, keep_ranking)
    return ranking


def lexrank(sentences: Sentences, question: str) -> list[str]:
    return _sumy("lex_rank", "LexRankSummarizer", sentences)


def sumbasic(sentences: Sentences, question: str) -> list[str]:
    return _sumy("sum_basic", "SumBasicSummarizer", sentences)


def luhn(sentences: Sentences, question: str) -> list[str]:
    return _sumy("luhn", "LuhnSummarizer", sentences)


@lru_cache(4)
def _vectors(sentences: Sentences) -> "Vectors":
    from blogsum.models.encoder import encode

    return encode(sentences)


def minilm_mmr(sentences: Sentences, question: str) -> Iterator[str]:
    """Maximal marginal relevance (Carbonell and Goldstein 1998)."""
    import numpy as np

    vectors = _vectors(sentences)
    relevance = vectors @ _vectors((question,))[0]
    redundancy = np.zeros_like(relevance)
    for _ in sentences:
        best = int(np.argmax(MMR_RELEVANCE * relevance - (1 - MMR_RELEVANCE) * redundancy))
        yield sentences[best]
        relevance[best] = -np.inf
        redundancy = np.maximum(redundancy, vectors @ vectors[best])


def minilm_lexrank(sentences: Sentences, question: str) -> list[str]:
    relevance = _vectors(sentences) @ _vectors((question,))[0]
    return lexrank(tuple(sentences[i] for i in (-relevance).argsort(kind="stable")[:NEAREST]), question)


def bertopic(sentences: Sentences, question: str) -> list[str]:
    """The most typical sentence of each topic, the largest first (Grootendorst 2022). It needs torch."""
    model = import_module("bertopic").BERTopic()
    model.fit(list(sentences))
    return [typical[0] for topic, typical in sorted(model.get_representative_docs().items()) if topic >= 0]


PEERS: dict[str, Ranker] = {
    "sumbasic": sumbasic,
    "lexrank": lexrank,
    "luhn": luhn,
    "minilm-lexrank": minilm_lexrank,
    "minilm-mmr": minilm_mmr,
}
TIMED = PEERS | {"bertopic": bertopic}


def summarize(peer: str, texts: Iterable[str], question: str, max_words: int) -> list[str]:
    """The peer's sentences, in rank order, that still fit, until most of the budget is used."""
    from sentencex import segment

    pieces = (" ".join(piece.split()) for text in texts for piece in segment("en", text))
    sentences = tuple(dict.fromkeys(filter(None, pieces)))
    quotes: list[str] = []
    words = 0
    for sentence in TIMED[peer](sentences, question):
        length = len(sentence.split())
        if words + length <= max_words:
            quotes.append(sentence)
            words += length
        if words >= FULL_SHARE * max_words:
            break
    return quotes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", choices=TIMED)
    parser.add_argument("file", type=Path, help='JSON Lines, each with a "text"')
    parser.add_argument("--question", required=True)
    parser.add_argument("--words", type=int, default=250)
    arguments = parser.parse_args()
    with arguments.file.open(encoding="utf-8") as lines:
        texts = [json.loads(line)["text"] for line in lines if line.strip()]
    print("\n".join(summarize(arguments.peer, texts, arguments.question, arguments.words)))


if __name__ == "__main__":
    main()
