"""The taggers' CPU time beside the parser's, on EWT's web sentences: `python -m eval.tagger_speed`."""

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from blogsum.models.parser import load_parser, parse
from blogsum.tagging.attributive import attributive_relations
from blogsum.tagging.clauses import clause_relations
from blogsum.tagging.comparison import comparison_relations
from blogsum.tagging.linear import shipped_model
from blogsum.tagging.preference import preference
from blogsum.tagging.words import words_of
from taggers import ewt

if TYPE_CHECKING:
    from spacy.tokens import Doc

ROUNDS = 3
TAGGERS: dict[str, Callable[["Doc"], object]] = {
    "linking the words": words_of,
    "attributive": partial(attributive_relations, topic="food"),
    "comparison": comparison_relations,
    "clauses": clause_relations,
    "preference": partial(preference, first="food", second="service"),
}


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def tag_all(trees: list["Doc"], taggers: list[Callable[["Doc"], object]]) -> None:
    for tree in trees:
        for tagger in taggers:
            tagger(tree)


def main() -> None:
    texts = [*ewt.sentences("dev").values(), *ewt.sentences("test").values()]
    load_parser()
    loading = seconds(shipped_model, "clauses") + seconds(shipped_model, "comparison")
    parsing = min(seconds(parse, texts) for _ in range(ROUNDS))
    trees = parse(texts)

    def fastest(*taggers: Callable[["Doc"], object]) -> float:
        return min(seconds(tag_all, trees, list(taggers)) for _ in range(ROUNDS))

    # Each tagger links the words if none has yet, so that shared cost is taken off its own.
    linking = fastest(words_of)
    rows = {name: fastest(tagger) - (tagger is not words_of) * linking for name, tagger in TAGGERS.items()}
    rows |= {"all together": fastest(*TAGGERS.values()), "the parse": parsing}
    print(f"| {len(texts)} sentences | µs a sentence | Share of the parse |\n|---|---|---|")
    for name, spent in rows.items():
        print(f"| {name} | {spent / len(texts) * 1e6:.0f} | {spent / parsing:.1%} |")
    print(f"\nLoading the weights: {loading * 1000:.0f} ms")


if __name__ == "__main__":
    main()
