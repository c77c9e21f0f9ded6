"""The figures in the question model's card.

python -m eval.questions [development|test]
"""

import sys
from collections.abc import Sequence
from statistics import fmean

from blogsum.question import Question
from blogsum.question.analysis import interpret
from blogsum.question.labelling import label
from blogsum.text.words import terms
from taggers.question_data import Example, development_questions, final_questions

SETS = {"development": development_questions, "test": final_questions}
UNDERSTOOD = "Kind, side and aspect"
UNNAMED = "Zorb"
"""The topic that is given with a question that names none."""


def _names(question: Question) -> list[object]:
    said = question.topic, question.claim, question.excluded, *(question.objects or ())
    return [question.top, *(set(terms(text or "")) for text in said)]


def check(example: Example, is_topic_given: bool) -> dict[str, bool]:
    """Two stretches are the same if they have the same terms."""
    text, wanted = example.text, example.labels
    topic = (interpret(text, "", wanted).topic or UNNAMED) if is_topic_given else ""
    found = label(text, topic)
    ours, theirs = (interpret(text, topic, labels) for labels in (found, wanted))
    right = {
        "Kind": found.kind is wanted.kind,
        "Side": found.side is wanted.side,
        "Aspect": set(terms(ours.aspect or "")) == set(terms(theirs.aspect or "")),
    }
    is_understood = all(right.values())
    return right | {
        UNDERSTOOD: is_understood,
        "Every part too": is_understood and _names(ours) == _names(theirs),
    }


def measure(examples: Sequence[Example], is_topic_given: bool) -> dict[str, float]:
    checks = [check(example, is_topic_given) for example in examples]
    return {name: fmean(own[name] for own in checks) for name in checks[0]}


def main(name: str = "development") -> None:
    examples = SETS[name]()
    rows = {"No topic given": measure(examples, False), "Topic given": measure(examples, True)}
    headings = list(rows["Topic given"])
    print(f"| {len(examples)} {name} questions | {' | '.join(headings)} |\n|---|{'---|' * len(headings)}")
    for row, shares in rows.items():
        print(f"| {row} | {' | '.join(f'{share:.1%}' for share in shares.values())} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
