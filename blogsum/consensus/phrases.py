"""What many people say, as a weight for each word and pair of words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from blogsum.analysis.candidate import Candidate
from blogsum.analysis.focus import topic_terms
from blogsum.analysis.inquiry import Inquiry
from blogsum.meaning.stance import framing_terms
from blogsum.question import Question, QuestionType
from blogsum.text.words import is_content, listed_terms, stem, verdict_terms, words

# Tuned on the development half of the cases (docs/evaluation.md).
WORD = 0.15
PAIRS = (0.1, 1.5, 1.0)
"""The weight of a pair with no content word, with one ("too loud"), and with two."""
GAPPED_PAIR, MAX_GAP = 0.3, 5
OF_TOPIC, OF_SUBJECT, OF_FORMULA = 0.5, 1.5, 0.05
_WISHING = ("see", "think", "make", "go", "lot", "year", "peopl", "…")
OWN_VOICE = 0.3
"""How much a phrase's best user counts. What only one person says is no consensus."""
DAMPING = 0.8

Phrase = tuple[str, ...]


@dataclass(frozen=True)
class Phrases:
    held: NDArray[np.float32]
    """A row for each candidate, with a 1 for each of its phrases."""
    weights: NDArray[np.float32]


def weigh_phrases(candidates: Sequence[Candidate], inquiry: Inquiry) -> Phrases:
    """A phrase weighs the summed relevance of the people who use it, each counted once."""
    used = [_phrases(candidate.text) for candidate in candidates]
    voices: defaultdict[Phrase, dict[int, float]] = defaultdict(dict)
    echoes: defaultdict[Phrase, float] = defaultdict(float)
    for candidate, phrases in zip(candidates, used, strict=True):
        person = int(inquiry.table.person_of[candidate.row])
        for phrase in phrases:
            voices[phrase].setdefault(person, candidate.score)  # Candidates come best first.
            echoes[phrase] += (candidate.people - 1) * candidate.score
    columns = {phrase: column for column, phrase in enumerate(voices)}
    held = np.zeros((len(candidates), len(columns)), np.float32)
    kinds = np.zeros(len(columns), np.float32)
    for row, phrases in zip(held, used, strict=True):
        own = [columns[phrase] for phrase in phrases]
        row[own], kinds[own] = 1, list(phrases.values())
    kinds *= _worth(list(columns), inquiry.question)
    said = [
        sum(voice.values()) + echoes[phrase] - (1 - OWN_VOICE) * max(voice.values())
        for phrase, voice in voices.items()
    ]
    return Phrases(held, kinds * np.array(said, np.float32) ** np.float32(DAMPING))


def _worth(phrases: list[Phrase], question: Question) -> list[float]:
    """Everyone names the topic, and words a wish or an argument alike, which makes no point."""
    of_topic = topic_terms(question)
    if question.claim:  # But an argument that does not name its subject cannot stand alone.
        framing = framing_terms(question.claim)
        named = (1 if of_topic.isdisjoint(phrase) else OF_SUBJECT for phrase in phrases)
        return [
            worth if framing.isdisjoint(phrase) else OF_FORMULA
            for phrase, worth in zip(phrases, named, strict=True)
        ]
    formula: set[str] = set()
    if question.type is QuestionType.SUGGESTION:
        formula = {
            *listed_terms("suggestion-hints"),
            *listed_terms("stop-words"),
            *verdict_terms(),
            *_WISHING,
        }
    return [
        OF_FORMULA if formula.issuperset(phrase) else 1 if of_topic.isdisjoint(phrase) else OF_TOPIC
        for phrase in phrases
    ]


def _phrases(text: str) -> dict[Phrase, float]:
    """Each phrase of a sentence, with the weight of its kind."""
    found = words(text)
    tokens = list(zip(stem(found), map(is_content, found), strict=True))
    phrases: dict[Phrase, float] = {(term,): WORD for term, content in tokens if content}
    for (first, one), (second, other) in pairwise(tokens):
        phrases[first, second] = PAIRS[one + other]
    for gap in range(2, MAX_GAP + 1):
        for (first, one), (second, other) in zip(tokens, tokens[gap:], strict=False):
            if one and other:
                phrases[first, "…", second] = GAPPED_PAIR
    return phrases
