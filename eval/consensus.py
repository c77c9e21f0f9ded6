"""The consensus method as systems for eval/quality.py: cross-validated, and with each signal switched off."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import Any
from unittest.mock import patch

import numpy as np

from blogsum.consensus import options, points
from blogsum.consensus.phrases import Phrases, weigh_phrases
from blogsum.corpus import Corpus
from blogsum.evaluation.cases import Case
from blogsum.evaluation.harness import System
from blogsum.evaluation.methods import Variant
from blogsum.meaning.polarity import Polarity
from blogsum.method import Method
from blogsum.text.document import Document
from blogsum.text.words import Floats
from eval.folds import unseen_corpus

Switch = Callable[[], AbstractContextManager[Any]]


def _equal_phrases(*arguments: Any) -> Phrases:
    phrases = weigh_phrases(*arguments)
    return replace(phrases, weights=np.ones_like(phrases.weights))


def _subject_by_words(table: object, rows: Sequence[int], question: object, by_words: Floats) -> Floats:
    return by_words[list(rows)]


def _without_subjectivity(self: Polarity, rows: Sequence[int], subjectivity: Floats) -> Floats:
    return _BY_PARSES(self, rows, np.zeros_like(subjectivity))


_BY_PARSES = Polarity.by_parses
SIGNALS: dict[str, Switch] = {
    "tf-idf similarity": lambda: patch("blogsum.consensus.relevance.WORDING", 0),
    "subjectivity": lambda: patch.object(Polarity, "by_parses", _without_subjectivity),
    "TASTE in polarity": lambda: patch.object(
        Polarity, "by_parses", lambda self, rows, _: self.by_vectors(rows)
    ),
    "learned polarity": lambda: patch.object(
        Polarity, "by_parses", lambda self, rows, _: self.by_words[rows]
    ),
    "stance": lambda: patch(
        "blogsum.analysis.inquiry.agreement", lambda polarity, rows, _: polarity.by_vectors(rows)[:, 2]
    ),
    "subject by meaning": lambda: patch("blogsum.consensus.shortlist.subject_by_vectors", _subject_by_words),
    "focus": lambda: patch("blogsum.analysis.inquiry.focus_on_topic", lambda table, _: np.ones(len(table))),
    "shared phrases": lambda: patch.object(points, "weigh_phrases", _equal_phrases),
    "agreement": lambda: patch.multiple(options, AGREEMENT_POWER=0, AGREEMENT_POWER_IN_A_DEBATE=0),
    "dropping repeats": lambda: patch.multiple(
        points, REPEAT=2, WORTH_REPEATING=0, REPEAT_IN_A_DEBATE=2, WORTH_IN_A_DEBATE=0
    ),
    "ease of reading": lambda: patch("blogsum.consensus.options.ease", lambda *_: 1.0),
}


def consensus_systems(chosen: Sequence[Variant], lexicon: str | None, with_signals: bool) -> list[System]:
    last: dict[tuple[Document, ...], Corpus] = {}

    def system(name: str, variant: Variant, switch: Switch = nullcontext) -> System:
        def summarize(set_name: str, case: Case) -> list[str]:
            if case.documents not in last:
                last.clear()
                last[case.documents] = unseen_corpus(case)
            with switch():
                summary = last[case.documents].summarize(
                    topic=case.topic,
                    question=case.question,
                    max_words=case.max_words,
                    lexicon=lexicon,
                    without=[variant.without] if variant.without else [],
                )
            return [quote.text for quote in summary.quotes]

        return System(name, summarize)

    whole = Variant(Method.CONSENSUS)
    lacking = [system(f"{whole.name} without {name}", whole, switch) for name, switch in SIGNALS.items()]
    return [*(lacking if with_signals else ()), *(system(variant.name, variant) for variant in chosen)]
