"""How often a quote's supporters make its point, by ArgKP's key points.

python -m eval.support
"""

import json
from dataclasses import dataclass

from blogsum import Corpus
from blogsum.evaluation.cases import load_cases
from eval.data import DATA


@dataclass(frozen=True)
class Argument:
    """From ArgKP (Bar-Haim et al. 2020)."""

    topic: str
    text: str
    stance: int
    points: frozenset[str]


def arguments() -> list[Argument]:
    records = map(
        json.loads, (DATA / "training" / "same-point.jsonl").read_text(encoding="utf-8").splitlines()
    )
    return [Argument(r["topic"], r["text"], r["stance"], frozenset(r["points"])) for r in records]


def main() -> None:
    labelled = {(argument.topic, argument.text.strip()): argument for argument in arguments()}
    topics = {topic for topic, _ in labelled}
    right = judged = findable = opposed = supporters = 0
    for case in load_cases(DATA / "answers" / "stance.jsonl"):
        if case.topic not in topics:
            continue
        of = {document.id: labelled[case.topic, document.text.strip()] for document in case.documents}
        for quote in Corpus(case.documents).summarize(topic=case.topic, question=case.question).quotes:
            own, others = of[quote.document.id], [of[sentence.document.id] for sentence in quote.supporters]
            supporters += len(others)
            opposed += sum(other.stance != own.stance for other in others)
            if own.points:  # An argument with no key point is unknown, not wrong.
                right += sum(bool(own.points & other.points) for other in others)
                judged += sum(bool(other.points) for other in others)
                findable += sum(bool(own.points & other.points) for other in of.values()) - 1
    print(f"Precision {right / judged:.3f} of {judged} supporters, at recall {right / findable:.3f}")
    print(f"On the other side from their quote: {opposed / supporters:.1%} of {supporters}")


if __name__ == "__main__":
    main()
