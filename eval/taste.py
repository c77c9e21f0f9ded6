"""Every figure in taggers/tree-lstm.md.

python -m eval.taste [--split dev]
"""

import argparse
import operator
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from statistics import mean, pstdev
from typing import Literal

from blogsum.models.parser import parse
from blogsum.taste import paper, refined
from blogsum.taste.network import NEGATIVE, POSITIVE, load_network, node_sentiments
from blogsum.taste.triplets import Triplet
from eval import aste
from eval.triplet_scores import Score, gleus, match, overlaps, same_by_substring
from taggers.treebank import NEUTRAL_LABEL, read_trees

Split = Literal["dev", "test"]
Row = dict[str, str]
METHODS = ("HN", "SS", "HN & SS")

# For each set, in the order of aste.SETS. The paper gives no F in Table 5: it follows from P and R.
PUBLISHED = {
    "Table 1, targets": "849|475|426|444",
    "Table 1, P / R": "0.549 / 0.921|0.426 / 0.785|0.461 / 0.920|0.476 / 0.921",
    "Table 1, GLEU": "0.722|0.713|0.731|0.714",
    "Table 2, sentiment accuracy": "0.740|0.719|0.722|0.778",
    "Table 3, HN": "0.482|0.398|0.515|0.503",
    "Table 3, SS": "0.625|0.488|0.633|0.615",
    "Table 3, HN-3": "0.420|0.315|0.450|0.447",
    "Table 3, SS-3": "0.547|0.386|0.547|0.543",
    "Table 4, full sentence": "0.036 ± 0.049|0.041 ± 0.050|0.056 ± 0.079|0.056 ± 0.075",
    "Table 4, HN": "0.797 ± 0.342|0.736 ± 0.376|0.786 ± 0.344|0.778 ± 0.349",
    "Table 4, SS": "0.377 ± 0.381|0.377 ± 0.377|0.411 ± 0.362|0.398 ± 0.377",
    "Table 5, HN, P / R": "0.225 / 0.379|0.128 / 0.248|0.203 / 0.416|0.208 / 0.417",
    "Table 5, SS, P / R": "0.293 / 0.493|0.157 / 0.304|0.246 / 0.505|0.253 / 0.507",
    "Table 5, HN & SS, P / R": "0.323 / 0.543|0.182 / 0.353|0.269 / 0.552|0.273 / 0.549",
    "Table 5, HN & SS, F": "0.405|0.240|0.362|0.365",
}


def treebank_accuracy(split: Split) -> float:
    """Positive against negative, at the root of each sentence that is not neutral."""
    trees = [tree for tree in read_trees(split) if tree.label != NEUTRAL_LABEL]
    parses = parse([" ".join(tree.tokens) for tree in trees])
    roots = [rows[doc[:].root.i] for doc, rows in zip(parses, node_sentiments(parses), strict=True)]
    return mean(
        bool(root[POSITIVE] > root[NEGATIVE]) == (tree.label > NEUTRAL_LABEL)
        for root, tree in zip(roots, trees, strict=True)
    )


def scored_cases(version: aste.Version, name: str, split: Split) -> list[aste.Case]:
    """A development split is taken without the sentences that any set tests on."""
    barred = aste.held_out("test") if split == "dev" else set()
    return [c for c in aste.read_cases(version, name, split) if aste.letters(c.sentence) not in barred]


def terms(finding: paper.Finding, method: str) -> list[str]:
    """The opinion terms that a method offers. The union is right when either of its terms is."""
    texts = {"HN": finding.highest_node.text, "SS": " ".join(t.text for t in finding.sentiment_search)}
    return [texts[part] for part in method.split(" & ")]


def has_opinion(method: str, finding: paper.Finding, triplet: Triplet) -> bool:
    same_target = overlaps(finding.target.text, triplet.target)
    return same_target and any(overlaps(term, triplet.opinion) for term in terms(finding, method))


def has_triplet(method: str, finding: paper.Finding, triplet: Triplet) -> bool:
    return finding.sentiment is triplet.sentiment and has_opinion(method, finding, triplet)


def precision_recall(score: Score) -> str:
    return f"{score.precision:.3f} / {score.recall:.3f}"


def spread(pairs: Iterable[tuple[str, str]]) -> str:
    scores = gleus(pairs)
    return f"{mean(scores):.3f} ± {pstdev(scores):.3f}"


def paper_figures(cases: Sequence[aste.Case]) -> Row:
    parses = parse([case.sentence for case in cases])
    analysed = list(zip(parses, node_sentiments(parses), strict=True))
    found = [list(paper.findings(*pair)) for pair in analysed]
    labelled = [case.triplets for case in cases]
    targets = [list({t.target_span: t for t in triplets}.values()) for triplets in labelled]
    score, pairs = match(found, targets, lambda a, b: overlaps(a.target.text, b.target))
    row = {
        "Table 1, targets": str(score.labelled),
        "Table 1, P / R": precision_recall(score),
        "Table 1, GLEU": f"{mean(gleus((a.target.text, b.target) for a, b in pairs)):.3f}",
        "Table 2, sentiment accuracy": f"{mean(a.sentiment is b.sentiment for a, b in pairs):.3f}",
        "Table 4, full sentence": spread((c.sentence, t.opinion) for c in cases for t in c.triplets),
    }
    for method in METHODS:
        opinions, opinion_pairs = match(found, labelled, partial(has_opinion, method))
        triplets, _ = match(found, labelled, partial(has_triplet, method))
        row[f"Table 3, {method}"] = f"{opinions.matched / score.matched:.3f}"
        row[f"Table 3, {method}-3"] = f"{triplets.matched / score.matched:.3f}"
        row[f"Table 4, {method}"] = spread((terms(a, method)[0], b.opinion) for a, b in opinion_pairs)
        row[f"Table 5, {method}, P / R"] = precision_recall(triplets)
        row[f"Table 5, {method}, F"] = f"{triplets.f:.3f}"
    with_pronouns = [list(paper.findings(*pair, pronouns=True)) for pair in analysed]
    diluted, _ = match(with_pronouns, labelled, partial(has_triplet, "HN & SS"))
    return {measure: row[measure] for measure in PUBLISHED} | {
        "The same F, pronouns kept": f"{diluted.f:.3f}"
    }


def refined_match(
    cases: Sequence[aste.Case], same: Callable[[Triplet, Triplet], bool]
) -> tuple[Score, list[tuple[Triplet, Triplet]]]:
    parses = parse([case.sentence for case in cases])
    found = [refined.triplets(*pair) for pair in zip(parses, node_sentiments(parses), strict=True)]
    return match(found, [case.triplets for case in cases], same)


def refined_figures(name: str, split: Split) -> Row:
    score, pairs = refined_match(scored_cases("v1", name, split), same_by_substring)
    exact, _ = refined_match(scored_cases("v2", name, split), operator.eq)
    return {
        "V1, substring, P / R": precision_recall(score),
        "V1, substring, F": f"{score.f:.3f}",
        "V1, GLEU of targets": f"{mean(gleus((a.target, b.target) for a, b in pairs)):.3f}",
        "V1, GLEU of opinions": f"{mean(gleus((a.opinion, b.opinion) for a, b in pairs)):.3f}",
        "V2, exact match, P / R": precision_recall(exact),
        "V2, exact match, F": f"{exact.f:.3f}",
    }


def cost(split: Split) -> float:
    """The CPU time of the network and the refined rules, as a share of the parse's."""
    sentences = [case.sentence for name in aste.SETS for case in aste.read_cases("v1", name, split)]
    load_network()
    start = time.process_time()
    parses = parse(sentences)
    parsed = time.process_time()
    for pair in zip(parses, node_sentiments(parses), strict=True):
        refined.triplets(*pair)
    return (time.process_time() - parsed) / (parsed - start)


def show(title: str, columns: Sequence[Row], published: Mapping[str, str]) -> None:
    print(f"\n| {title} | {' | '.join(aste.SETS)} |\n|{'---|' * (len(columns) + 1)}")
    for measure in columns[0]:
        cells = [column[measure] for column in columns]
        if measure in published:
            cells = [f"{a} ({b})" for a, b in zip(cells, published[measure].split("|"), strict=True)]
        print(f"| {measure} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the Tree-LSTM and both sets of triplet rules.")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    split = parser.parse_args().split
    print(f"Treebank accuracy, positive against negative: {treebank_accuracy(split):.3f}")
    reproduced = [paper_figures(scored_cases("v1", name, split)) for name in aste.SETS]
    show("The paper's rules (published)", reproduced, PUBLISHED if split == "test" else {})
    show("Refined rules", [refined_figures(name, split) for name in aste.SETS], {})
    print(f"\nCPU time of triplets, as a share of the parse's: {cost(split):.2f}")


if __name__ == "__main__":
    main()
