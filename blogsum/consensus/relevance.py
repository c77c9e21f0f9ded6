"""How surely each shortlisted sentence answers the question."""

from collections.abc import Sequence
from dataclasses import replace
from math import prod

import numpy as np

from blogsum.candidate import Candidate
from blogsum.consensus.reading_alone import is_in_a_post
from blogsum.focus import topic_terms
from blogsum.inquiry import Inquiry
from blogsum.meaning.geometry import sigmoid
from blogsum.meaning.polarity import NEGATIVE, NEUTRAL, POSITIVE
from blogsum.question import QuestionType
from blogsum.question.wording import repeats
from blogsum.sentiment import Sentiment
from blogsum.tagging.mentions import mentions
from blogsum.tagging.relations import Category
from blogsum.tagging.suggestion import suggestion_strength
from blogsum.tagging.words import SUBJECTS, words_of
from blogsum.words import Floats, count_words, terms

TAKES_A_SIDE = 0.15
"""By how much one side must be likelier than the other for a sentence to be on it."""
BESIDE_A_COMPARISON = 0.3
"""What an opinion of one object is worth, against an outright comparison, in a text that names both."""
PLAIN_COMPARISON = 0.6
WORDING = 0.1
OUT_OF_FOCUS = 0.1
UNNAMED_IN_A_POST, OF_A_STRANGER = 0.7, 0.5
"""A long post strays: to other subjects, and to things that only its author names."""
KNOWN_NAME = 4
"""A name in this many sentences of other people is that of a part of the topic, or another name for it."""
SURE_UNVOICED, UNVOICED = 0.65, 0.3
"""Where TASTE finds no opinion of that side, a sentence must be this likely on it, or it is worth this."""
SURE_STANCE, SURE_STANCE_SPREAD = 0.75, 0.08
"""A quote from the wrong side of a debate is worse than none, so its side must be about this sure."""
ONE_ARGUMENT, PART_OF_AN_ARGUMENT = 250, 0.4
"""An argument runs to about this many characters; a sentence that is a small part of one is worth less."""
OTHER_KIND = 0.3
"""What advice is worth where wishes are asked for, and a wish where advice is."""
_ADVICE, _WISHES = {"advice", "imperative"}, {"wish", "request", "proposal"}
_TO_THE_READER = ("you", "your", "recommend")


def rescore(inquiry: Inquiry, candidates: Sequence[Candidate], subject: Floats) -> list[Candidate]:
    """The candidates, best first, each with the product of its parts as its score."""
    rows = [candidate.row for candidate in candidates]
    feeling = inquiry.polarity.by_parses(rows, inquiry.ranking.subjectivity)
    if inquiry.question.claim:
        agrees = (1 + inquiry.leaning(rows)) / 2
        feeling = np.column_stack([1 - agrees, np.zeros(len(rows)), agrees])
    scored = []
    for candidate, own, on_subject in zip(candidates, feeling, subject, strict=True):
        if not inquiry.question.objects and abs(candidate.preference) >= PLAIN_COMPARISON:
            own = _as_compared(own, candidate.preference)
        parts = {
            "focus": _focus(inquiry, candidate),
            "subject": float(on_subject),
            "wording": _wording(candidate),
            **_kind(inquiry, candidate, own),
        }
        lean = own[POSITIVE] - own[NEGATIVE]
        polarity = Sentiment.of(lean) if abs(lean) >= TAKES_A_SIDE else Sentiment.NEUTRAL
        scored.append(
            replace(candidate, score=prod(parts.values()), parts=candidate.parts | parts, polarity=polarity)
        )
    return sorted(scored, key=lambda candidate: -candidate.score)


def _as_compared(feeling: Floats, wins: float) -> Floats:
    """ "The Blix is nicer than the Zorb" sounds like praise, and is criticism of the Zorb."""
    lesser, greater = sorted(feeling[[NEGATIVE, POSITIVE]])
    return np.array([lesser, feeling[NEUTRAL], greater][:: 1 if wins > 0 else -1])


def _wording(candidate: Candidate) -> float:
    """The paper's two similarities. Its third signal, subjectivity, is part of the polarity."""
    similarity = min(candidate.parts["question similarity"] + candidate.parts["topic similarity"], 1)
    return 1 - WORDING * (1 - similarity)


def _focus(inquiry: Inquiry, candidate: Candidate) -> float:
    pile, question, row = inquiry.pile, inquiry.question, candidate.row
    focus = float(inquiry.focus[row]) * (1 if candidate.in_focus else OUT_OF_FOCUS)
    if question.factual or question.claim or not topic_terms(question).isdisjoint(terms(candidate.text)):
        return focus
    if is_in_a_post(candidate, pile) and not question.aspect:
        focus *= UNNAMED_IN_A_POST
    words = words_of(candidate.analysis.parse)
    subject = next((words[word.first : word.last + 1] for word in words if word.dep in SUBJECTS), [])
    for term in terms(" ".join(word.text for word in subject if word.pos == "PROPN")):
        if np.count_nonzero(pile.person_of[pile.tfidf.holding(term)] != pile.person_of[row]) < KNOWN_NAME:
            return focus * OF_A_STRANGER
    return focus


def _kind(inquiry: Inquiry, candidate: Candidate, feeling: Floats) -> dict[str, float]:
    """How surely it is the kind of sentence that the question asks for."""
    question = inquiry.question
    if question.type is QuestionType.SUGGESTION:
        return {"suggestion": _suggestion(candidate, question.advice)}
    if question.objects:
        return {"comparison": _comparison(inquiry, candidate, question.objects, feeling)}
    if question.polarity.sign:
        side = feeling[POSITIVE if question.polarity is Sentiment.POSITIVE else NEGATIVE]
        if not question.claim:
            is_voiced = (
                question.polarity in candidate.analysis.voiced
                or side >= SURE_UNVOICED
                or candidate.preference
            )
            return {"polarity": float(side) * (1 if is_voiced else UNVOICED)}
        share = candidate.length / count_words(
            inquiry.pile.sentences[candidate.row].document.text[:ONE_ARGUMENT]
        )
        return {
            "stance": float(sigmoid((side - SURE_STANCE) / SURE_STANCE_SPREAD)),
            "wholeness": min(1, share + PART_OF_AN_ARGUMENT),
        }
    return {} if question.factual else {"opinion": float(1 - feeling[NEUTRAL])}


def _suggestion(candidate: Candidate, advice: bool) -> float:
    kinds = {relation.name for relation in candidate.relations if relation.category is Category.SUGGESTION}
    if not kinds:
        return 0.0
    said = {word.lemma for word in words_of(candidate.analysis.parse)}
    to_the_reader = kinds <= _ADVICE and ("imperative" in kinds or not said.isdisjoint(_TO_THE_READER))
    is_other_kind = kinds <= _WISHES if advice else to_the_reader
    return suggestion_strength(candidate.analysis.parse) * (OTHER_KIND if is_other_kind else 1)


def _comparison(inquiry: Inquiry, candidate: Candidate, objects: tuple[str, str], feeling: Floats) -> float:
    question, pile = inquiry.question, inquiry.pile
    wins = candidate.preference if question.polarity.sign else abs(candidate.preference)
    first, second = inquiry.objects_named
    if wins < 0:
        return 0.0
    if question.factual:  # An explanation need not be a comparison, but it must speak of both things.
        named = min(max(side[max(candidate.row - 1, 0) : candidate.row + 1]) for side in (first, second))
        return max(wins, 1.0 if named or repeats(question.topic, question.text) else BESIDE_A_COMPARISON / 2)
    if wins or (candidate.names_objects and question.polarity.sign):
        return wins
    if candidate.names_objects:
        return 2 * BESIDE_A_COMPARISON
    document = pile.document_of == pile.document_of[candidate.row]
    if not (first[document].max() == second[document].max() == 1):
        return 0.0
    one, other = (bool(mentions(candidate.analysis.parse, name)) for name in objects)
    side = one * feeling[POSITIVE] if question.polarity.sign else (one or other) * (1 - feeling[NEUTRAL])
    return BESIDE_A_COMPARISON * float(side)
