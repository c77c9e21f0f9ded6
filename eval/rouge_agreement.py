"""How far blogsum's ROUGE is from ROUGE-1.5.5 and rouge-score, on extracts for every public case.

python -m eval.rouge_agreement
"""

import tempfile
from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rouge_metric.perl_cmd import ROUGE_WORDNET_DIR
from rouge_score.rouge_scorer import RougeScorer

from blogsum.evaluation.cases import load_sets
from blogsum.evaluation.rouge import rouge
from blogsum.evaluation.stemming import PORTER, UNSTEMMED, Stemmer, choose_stemmer
from blogsum.evaluation.tables import markdown
from eval import perl_rouge
from eval.data import DATA

# The two stemmers part so seldom that one extract a case may show no difference at all.
ROUGE_SCORE_EXTRACTS = 10


def differences(
    pairs: Sequence[perl_rouge.Pair], stemmer: Stemmer, *, wordnet: bool = False
) -> NDArray[np.float64]:
    """Ours less the script's, for each pair, measure, and precision, recall and F."""
    flags = perl_rouge.NIST_FLAGS.replace(" -m", "") if stemmer is UNSTEMMED else perl_rouge.NIST_FLAGS
    with tempfile.TemporaryDirectory() as folder:
        perl_rouge.prepare(pairs, Path(folder), wordnet=wordnet)
        official = perl_rouge.run(Path(folder), flags)
    ours = [rouge(summary, references, stemmer=stemmer) for summary, references in pairs]
    return np.array([np.subtract(astuple(a), astuple(b)) for a, b in zip(ours, official, strict=True)])


def differences_from_rouge_score(pairs: Sequence[perl_rouge.Pair], stemmer: Stemmer) -> NDArray[np.float64]:
    """Our ROUGE-2 less the package's. It does not pool references, so each is scored alone."""
    scorer = RougeScorer(["rouge2"], use_stemmer=stemmer is not UNSTEMMED)
    alone = [(summary, reference) for summary, references in pairs for reference in references]
    ours = [astuple(rouge(summary, [reference], stemmer=stemmer).rouge_2) for summary, reference in alone]
    theirs = [scorer.score(reference, summary)["rouge2"] for summary, reference in alone]
    return np.array(ours, dtype=np.float64) - np.array(theirs, dtype=np.float64)


def main() -> None:
    case_sets = load_sets([DATA / "summaries"]).values()
    sets = [perl_rouge.extracts(cases, len(cases)) for cases in case_sets]
    more = [perl_rouge.extracts(cases, ROUGE_SCORE_EXTRACTS * len(cases)) for cases in case_sets]
    settings = {
        "No stemming, against `--no-stem`": (UNSTEMMED, False),
        "`-m` with an empty WordNet list, against the default": (PORTER, False),
        "`-m` with the full list, against `--wordnet`": (
            choose_stemmer(wordnet=Path(ROUGE_WORDNET_DIR)),
            True,
        ),
        "`-m` with the full list, against the default": (PORTER, True),
    }
    gaps = {
        name: [differences(pairs, stemmer, wordnet=wordnet) for pairs in sets]
        for name, (stemmer, wordnet) in settings.items()
    }
    for name, stemmer in (("unstemmed, against `--no-stem`", UNSTEMMED), ("against the default", PORTER)):
        gaps[f"rouge-score, {name}"] = [differences_from_rouge_score(pairs, stemmer) for pairs in more]
    print(f"Largest difference over {sum(map(len, sets))} summaries in {len(sets)} sets")
    print(f"For rouge-score, over {sum(map(len, more))}, against each reference in turn\n")
    columns = [
        ["Setting", *gaps],
        ["One summary", *(f"{max(abs(gap).max() for gap in row):.5f}" for row in gaps.values())],
        [
            "A set's mean",
            *(f"{max(abs(gap.mean(axis=0)).max() for gap in row):.6f}" for row in gaps.values()),
        ],
    ]
    print(markdown(columns))


if __name__ == "__main__":
    main()
