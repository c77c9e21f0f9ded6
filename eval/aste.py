"""The SemEval triplet sets: V1 (Peng et al. 2020) and V2 (Xu et al. 2020)."""

from ast import literal_eval
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

from blogsum.taste.triplets import Triplet
from blogsum.text.sentiment import Sentiment
from eval.data import DATA

Version = Literal["v1", "v2"]
Split = Literal["train", "dev", "test"]
VERSIONS: tuple[Version, ...] = ("v1", "v2")
SETS = ("14res", "14lap", "15res", "16res")
_SENTIMENTS = {"NEG": Sentiment.NEGATIVE, "NEU": Sentiment.NEUTRAL, "POS": Sentiment.POSITIVE}


@dataclass(frozen=True)
class Case:
    sentence: str
    triplets: tuple[Triplet, ...]


def read_case(line: str) -> Case:
    """One line of the form `Good tea .####[([1], [0], 'POS')]`, whose numbers count words."""
    sentence, labels = line.split("####")
    starts = [0, *accumulate(len(word) + 1 for word in sentence.split(" "))]
    triplets = []
    for target_words, opinion_words, polarity in literal_eval(labels):
        target, opinion = ((starts[w[0]], starts[w[-1] + 1] - 1) for w in (target_words, opinion_words))
        texts = sentence[slice(*target)], sentence[slice(*opinion)]
        triplets.append(Triplet(texts[0], _SENTIMENTS[polarity], texts[1], target, opinion))
    return Case(sentence, tuple(triplets))


def read_cases(version: Version, name: str, split: Split) -> list[Case]:
    path = DATA / "training" / f"aste-{version}" / name / f"{split}_triplets.txt"
    return [read_case(line) for line in path.read_text(encoding="utf-8").splitlines()]


def letters(sentence: str) -> str:
    """The sentence less its case, spacing and punctuation, in which the versions differ."""
    return "".join(filter(str.isalnum, sentence.lower()))


def held_out(split: Literal["dev", "test"]) -> set[str]:
    """The letters of every sentence in that split of any set. The sets' splits overlap one another."""
    return {letters(c.sentence) for v in VERSIONS for name in SETS for c in read_cases(v, name, split)}
