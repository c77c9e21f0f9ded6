"""Each system's mean scores, with their intervals and their test against the baseline."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from statistics import fmean

import numpy as np

from blogsum.evaluation import statistics
from blogsum.evaluation.cases import Case
from blogsum.evaluation.files import digest
from blogsum.evaluation.harness import ANSWER_PRECISION, Result, Sets
from blogsum.evaluation.stemming import PORTER, Stemmer


@dataclass(frozen=True, slots=True)
class Estimate:
    mean: float
    low: float
    high: float
    p: float | None
    """Against the baseline, which itself has none."""


@dataclass(frozen=True, slots=True)
class Row:
    system: str
    cases: int
    failed: int
    words: float
    scores: dict[str, Estimate]


@dataclass(frozen=True, slots=True)
class Report:
    signature: str
    baseline: str
    overall: list[Row]
    """The geometric mean of the sets' ROUGE, and the mean of their answer precision."""
    sets: dict[str, list[Row]]
    results: Sequence[Result]


def report(results: Sequence[Result], *, baseline: str, signature: str, seed: int = 0) -> Report:
    """The means are of the cases that have something to be scored against."""
    scored = [result for result in results if result.scores]
    by_set: dict[str, list[Result]] = defaultdict(list)
    for result in scored:
        by_set[result.set].append(result)
    sets = {name: _rows(members, baseline, seed) for name, members in by_set.items()}
    overall = _rows(scored, baseline, seed) if len(sets) > 1 else next(iter(sets.values()))
    return Report(signature, baseline, overall, sets, results)


def sign(sets: Sets, settings: Mapping[str, str], *, stemmer: Stemmer = PORTER, seed: int = 0) -> str:
    """All that the figures depend on, in the manner of sacreBLEU (Post 2018)."""
    cases = [case for members in sets.values() for case in members]
    limits = {case.max_words for case in cases}
    fields = {
        "blogsum": version("blogsum"),
        "rouge": "1.5.5",
        "stem": stemmer.name,
        "refs": "pooled",
        "words": limits.pop() if len(limits) == 1 else "per-case",
        **settings,
        "bootstrap": statistics.RESAMPLES,
        "randomization": statistics.TRIALS,
        "seed": seed,
        "data": digest("".join(sorted(map(_case_digest, cases)))),
    }
    return "|".join(f"{key}:{value}" for key, value in fields.items())


def _case_digest(case: Case) -> str:
    texts = sorted(document.text for document in case.documents)
    return digest(
        json.dumps([case.topic, case.question, case.max_words, case.references, case.relevant, texts])
    )


def _rows(results: Sequence[Result], baseline: str, seed: int) -> list[Row]:
    by_system: dict[str, list[Result]] = {result.system: [] for result in results}
    # Sorted, so that the random draws do not depend on the order of files or lines.
    for result in sorted(results, key=lambda result: (result.set, result.case)):
        by_system[result.system].append(result)
    measures = dict.fromkeys(measure for result in results for measure in result.scores)
    rows = []
    for system, own in by_system.items():
        rival = None if system == baseline else by_system[baseline]
        scores = {measure: _estimate(measure, own, rival, seed) for measure in measures}
        failed = sum(result.error is not None for result in own)
        rows.append(Row(system, len(own), failed, fmean(result.words for result in own), scores))
    return rows


def _estimate(measure: str, own: Sequence[Result], rival: Sequence[Result] | None, seed: int) -> Estimate:
    # One set's ROUGE can be several times another's, and would rule an arithmetic mean.
    average = statistics.arithmetic if measure == ANSWER_PRECISION else statistics.geometric
    scores = _scores_by_set(measure, own)
    p = statistics.paired_test(scores, _scores_by_set(measure, rival), average, seed) if rival else None
    return Estimate(statistics.mean(scores, average), *statistics.interval(scores, average, seed), p)


def _scores_by_set(measure: str, results: Sequence[Result]) -> list[statistics.Scores]:
    by_set = defaultdict(list)
    for result in results:
        if measure in result.scores:
            by_set[result.set].append(result.scores[measure])
    return [np.array(scores) for scores in by_set.values()]
