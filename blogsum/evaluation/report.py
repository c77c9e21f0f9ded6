"""Each system's mean scores, with their intervals and their test against the baseline."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from importlib.metadata import version
from statistics import fmean

import numpy as np

from blogsum.evaluation import statistics
from blogsum.evaluation.cases import Case
from blogsum.evaluation.files import digest
from blogsum.evaluation.harness import Result, Sets, System, choose_baseline, evaluate
from blogsum.evaluation.stemming import PORTER, Stemmer


@dataclass(frozen=True, slots=True)
class Estimate:
    mean: float
    low: float
    high: float
    p: float | None
    """Against the baseline, which itself has none; nor is there one for a measure that it lacks."""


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
    """The geometric mean of the sets' ROUGE, and the mean of their other scores."""
    sets: dict[str, list[Row]]
    results: Sequence[Result]

    def means(self, system: str | None = None) -> dict[str, float]:
        """The overall mean of each measure, for the system of that name or else the baseline."""
        row = {row.system: row for row in self.overall}[system or self.baseline]
        return {measure: estimate.mean for measure, estimate in row.scores.items()}

    def problems(self) -> list[str]:
        """What the user should be told: the failures, and the quotes that were not found."""
        unlocated: Counter[str] = Counter()
        for result in self.results:
            unlocated[result.system] += result.unlocated
        return [result.failure for result in self.results if result.failure] + [
            f"{system} has {count} quote(s) that no document holds. Against points, each is a miss."
            for system, count in unlocated.items()
            if count
        ]


def assess(
    sets: Sets,
    systems: Sequence[System],
    *,
    baseline: str | None = None,
    settings: Mapping[str, str] | None = None,
    stemmer: Stemmer = PORTER,
    seed: int = 0,
) -> Report:
    """Run and score the systems. The baseline is by default the first; `settings` go into the signature."""
    baseline = choose_baseline(systems, baseline)
    signature = sign(sets, settings or {}, stemmer=stemmer, seed=seed)
    return report(evaluate(sets, systems, stemmer=stemmer), baseline=baseline, signature=signature, seed=seed)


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
    content = [case.topic, case.question, case.max_words, case.references, case.relevant, texts]
    if case.labels:
        content.append(asdict(case.labels))
    return digest(json.dumps(content, sort_keys=True))


def _rows(results: Sequence[Result], baseline: str, seed: int) -> list[Row]:
    by_system: dict[str, list[Result]] = {result.system: [] for result in results}
    # Sorted, so that the random draws do not depend on the order of files or lines.
    for result in sorted(results, key=lambda result: (result.set, result.case)):
        by_system[result.system].append(result)
    rows = []
    for system, own in by_system.items():
        rival = [] if system == baseline else by_system[baseline]
        measures = dict.fromkeys(measure for result in own for measure in result.scores)
        scores = {measure: _estimate(measure, own, rival, seed) for measure in measures}
        failed = sum(result.error is not None for result in own)
        rows.append(Row(system, len(own), failed, fmean(result.words for result in own), scores))
    return rows


def _estimate(measure: str, own: Sequence[Result], rival: Sequence[Result], seed: int) -> Estimate:
    # One set's ROUGE can be several times another's, and would rule an arithmetic mean.
    average = statistics.geometric if measure.startswith("rouge") else statistics.arithmetic
    scores, others = _scores_by_set(measure, own), _scores_by_set(measure, rival)
    p = statistics.paired_test(scores, others, average, seed) if others else None
    return Estimate(statistics.mean(scores, average), *statistics.interval(scores, average, seed), p)


def _scores_by_set(measure: str, results: Sequence[Result]) -> list[statistics.Scores]:
    by_set = defaultdict(list)
    for result in results:
        if measure in result.scores:
            by_set[result.set].append(result.scores[measure])
    return [np.array(scores) for scores in by_set.values()]
