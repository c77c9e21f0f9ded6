"""Score the comparison classifier: `python -m eval.comparison`. Takes about a minute."""

import re
from collections.abc import Callable, Sequence
from statistics import mean

from sklearn.model_selection import StratifiedKFold

from blogsum.models.parser import parse
from blogsum.tagging.comparison import comparison_relations
from blogsum.tagging.linear import LinearModel
from eval.tagger_scores import Scores, print_table, score
from taggers.comparatives import Example, camera, jindal_liu
from taggers.comparison import SPARSELY_LABELLED, Case, cases, everyday_cases, train

FOLDS = 10
# A form that is a comparison by anyone's definition, to see how fully each set is labelled.
_PLAIN = re.compile(
    r"\b(?:better|worse|faster|slower|cheaper|easier|bigger|smaller) than (?!\W*\d)", re.IGNORECASE
)


def cross_validate(labelled: Sequence[Case], fit: Callable[[list[Case]], LinearModel]) -> Scores:
    """Rules are mined, and weights fitted, inside each fold."""
    gold = [case.is_comparison for case in labelled]
    tagged = [False] * len(labelled)
    for training, held_out in StratifiedKFold(FOLDS, shuffle=True, random_state=0).split(gold, gold):
        model = fit([labelled[index] for index in training])
        for index in held_out:
            features = labelled[index].features
            tagged[index] = bool(features) and model.scores(features)[0] > 0
    return score(gold, tagged)


def shipped(examples: Sequence[Example]) -> Scores:
    texts, gold = zip(*examples, strict=True)
    return score(gold, (bool(comparison_relations(tree)) for tree in parse(texts)))


def main() -> None:
    examples = jindal_liu()
    theirs, others = cases(examples, SPARSELY_LABELLED), cases(camera("train")) + everyday_cases()
    rows = {
        "sequential rules, Naive Bayes": cross_validate(
            theirs, lambda fold: train(fold, only_rules=True, refit=False)
        ),
        "all features, Naive Bayes": cross_validate(theirs, lambda fold: train(fold, refit=False)),
        "the shipped recipe": cross_validate(theirs, lambda fold: train(fold + others)),
    }
    print_table(f"Jindal and Liu, {FOLDS} folds", rows)
    print_table("Camera dev", {"the shipped model": shipped(camera("dev"))})
    for name, each in (("Jindal and Liu", examples), ("camera train", camera("train"))):
        plain = [example.is_comparison for example in each if _PLAIN.search(example.text)]
        print(f'{name}: {mean(plain):.0%} of the {len(plain)} sentences like "better than" are marked')


if __name__ == "__main__":
    main()
