"""Search for the default method's constants, one at a time, and print those that do better.

python -m eval.tuning [MODULE.CONSTANT ...]

It reads the development topics, the labelled posts, and the development half of the other sets.
"""

import sys
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from importlib import import_module
from statistics import fmean, geometric_mean
from typing import Any

from blogsum import Corpus
from blogsum.consensus import points
from blogsum.evaluation.cases import Case, load_sets
from blogsum.evaluation.collection import Collection, Side
from blogsum.evaluation.harness import System, evaluate
from blogsum.evaluation.methods import cite
from eval.data import DATA
from eval.halves import half
from taggers.labelled import Kind, training_collections

CONSTANTS = {
    "matching": "MEANING WORDING BIAS",
    "points": "NEW SIZE NEWNESS STANDING QUALITY DOUBT UNLIKELY LIKELY AGAIN SURENESS CLARITY SHARP FRESH "
    "PURE SECOND_LOOK OVERLAP OVERLAP_ON_AN_ASPECT",
    "merits": "SURE SURE_SHARE SURE_OF_FEW WORTH CLEAR FIT LENGTH BREVITY",
    "selection": "NOVELTY ANY_POINT REPEAT MISS SMALLEST FILLER",
    "phrases": "WORD GAPPED_PAIR DAMPING COVERED POWER POWER_ON_A_SUBJECT",
}
STEP, GAIN = 1.3, 0.003
FEWEST_POINTS = 6
QUESTIONS: dict[Side, str] = {"P": "Why do people like {}?", "N": "Why do people dislike {}?"}


def development_topics() -> list[Case]:
    cases = []
    for own in training_collections():
        if own.is_development and own.kind is not Kind.WRITTEN:
            labels = [
                (key, start, end, codes) for key, spans in own.spans.items() for start, end, codes in spans
            ]
            stored = Collection.model_construct(documents=tuple(own.documents), labels=labels)
            for side, question in QUESTIONS.items():
                found = stored.labels_of(side)
                if sum(len(people) > 1 for people in found.people().values()) >= FEWEST_POINTS:
                    asked = question.format(own.topic)
                    cases.append(Case(f"{own.name}-{side}", own.topic, asked, stored.documents, labels=found))
    return cases


def measurer() -> Callable[[], dict[str, float]]:
    others = load_sets([DATA / "summaries", DATA / "answers"])
    sets = {name: half(cases, "development") for name, cases in others.items()}
    sets |= {"topics": development_topics(), **load_sets([DATA / "points" / "posts"])}
    corpus_of = cache(Corpus)

    def summarize(_: str, case: Case) -> list[Any]:
        corpus = corpus_of(case.documents)
        return list(
            map(
                cite,
                corpus.summarize(topic=case.topic, question=case.question, max_words=case.max_words).quotes,
            )
        )

    def measure() -> dict[str, float]:
        scores = defaultdict(list)
        for result in evaluate(sets, [System("default", summarize, lists_people=True)]):
            if result.failure:
                raise RuntimeError(result.failure)
            for name, score in result.scores.items():
                scores[f"{result.set} {name}"].append(score)
        means = {name: fmean(found) for name, found in scores.items()}
        return means | {
            "ROUGE-2": geometric_mean(
                means[f"{name} rouge_2_f"] for name in others if sets[name][0].references
            ),
            "answer precision": fmean(mean for name, mean in means.items() if "answer_precision" in name),
        }

    return measure


def merit(means: dict[str, float]) -> float:
    def on_points(name: str) -> float:
        precision, coverage, repeats, people = (
            means[f"{name} {measure}"] for measure in ("precision", "coverage", "repeats", "people_f")
        )
        return precision + 1.3 * coverage - repeats + 1.5 * people

    return (on_points("topics") + on_points("posts")) / 2 + 9 * means["ROUGE-2"] + means["answer precision"]


def search(measure: Callable[[], dict[str, float]], names: list[str]) -> None:
    best = merit(measure())
    for name in names:
        home, constant = name.split(".")
        module = import_module(f"{points.__package__}.{home}")
        kept = first = getattr(module, constant)
        for step in (STEP, 1 / STEP):
            while kept == first or (kept > first) == (step > 1):
                setattr(module, constant, kept * step)
                if (found := merit(measure())) < best + GAIN:
                    break
                best, kept = found, kept * step
        setattr(module, constant, kept)
        print(f"{name} = {kept:.3g}{'' if kept == first else f' (was {first:.3g})'}: {best:.3f}", flush=True)


if __name__ == "__main__":
    every = [f"{home}.{constant}" for home, constants in CONSTANTS.items() for constant in constants.split()]
    search(measurer(), sys.argv[1:] or every)
