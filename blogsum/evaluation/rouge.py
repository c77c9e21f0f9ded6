"""ROUGE-2 and ROUGE-SU4 (Lin 2004), as ROUGE-1.5.5 computes them under NIST's TAC 2008 flags."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from blogsum.errors import BlogsumError
from blogsum.evaluation.stemming import PORTER, Stemmer

MAX_SKIP = 4
# The script reads bytes, so to it any other character parts two words: "café" is "caf".
_WORD = re.compile("[A-Za-z0-9]+")

Units = Counter[str | tuple[str, str]]


@dataclass(frozen=True, slots=True)
class Score:
    precision: float
    recall: float
    f: float


@dataclass(frozen=True, slots=True)
class Rouge:
    rouge_2: Score
    rouge_su4: Score


def rouge(
    summary: str, references: Sequence[str], *, max_words: int | None = None, stemmer: Stemmer = PORTER
) -> Rouge:
    """Score a summary, cut at `max_words`, against whole references, whose counts are pooled."""
    check_references(references)
    words = _words(" ".join(summary.split()[:max_words]), stemmer)
    reference_words = [_words(reference, stemmer) for reference in references]
    return Rouge(_score(_bigrams, words, reference_words), _score(_skip_bigrams, words, reference_words))


def check_references(references: Sequence[str]) -> None:
    """Refuse references against which even a perfect summary would score next to nothing."""
    if isinstance(references, str) or not references:
        raise BlogsumError("ROUGE needs a list of one or more reference summaries.")
    for reference in references:
        seen = sum(map(len, _WORD.findall(reference)))
        if not seen or (not reference.isascii() and 2 * seen < sum(map(str.isalnum, reference))):
            raise BlogsumError(
                f"ROUGE cannot score against the reference {reference[:40]!r}: like ROUGE-1.5.5, it reads "
                "only the letters a to z and digits. Give references in English, and no empty ones."
            )


def _words(text: str, stemmer: Stemmer) -> list[str]:
    return list(map(stemmer.stem, map(str.lower, _WORD.findall(text))))


def _bigrams(words: Sequence[str]) -> Units:
    return Counter(pairwise(words))


def _skip_bigrams(words: Sequence[str]) -> Units:
    """The pairs at most four words apart, and the words themselves but for the last, as in the script."""
    units: Units = Counter(words[:-1])
    for skip in range(MAX_SKIP + 1):
        units.update(zip(words, words[skip + 1 :], strict=False))
    return units


def _score(
    count: Callable[[Sequence[str]], Units], summary: Sequence[str], references: Sequence[Sequence[str]]
) -> Score:
    offered = count(summary)
    hits = wanted = 0
    for reference in map(count, references):
        hits += sum(min(offered[unit], reference[unit]) for unit in offered.keys() & reference.keys())
        wanted += reference.total()
    if not hits:
        return Score(0.0, 0.0, 0.0)
    precision, recall = hits / (offered.total() * len(references)), hits / wanted
    return Score(precision, recall, 2 * precision * recall / (precision + recall))
