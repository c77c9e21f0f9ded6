"""How far blogsum's ROUGE is from that of ROUGE-1.5.5, on an extract for every case of the public data.

python -m eval.rouge_agreement
"""

import tempfile
from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rouge_metric.perl_cmd import ROUGE_WORDNET_DIR

from blogsum.evaluation.cases import load_sets
from blogsum.evaluation.rouge import rouge
from blogsum.evaluation.stemming import PORTER, UNSTEMMED, Stemmer, choose_stemmer
from blogsum.evaluation.tables import markdown
from eval import perl_rouge
from eval.data import DATA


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


def main() -> None:
    sets = [perl_rouge.extracts(cases, len(cases)) for cases in load_sets([DATA / "summaries"]).values()]
    settings = {
        "No stemming, against `--no-stem`": (UNSTEMMED, False),
        "`-m` with an empty WordNet list, against the default": (PORTER, False),
        "`-m` with the full list, against `--wordnet`": (
            choose_stemmer(wordnet=Path(ROUGE_WORDNET_DIR)),
            True,
        ),
        "`-m` with the full list, against the default": (PORTER, True),
    }
    gaps = [
        [differences(pairs, stemmer, wordnet=wordnet) for pairs in sets]
        for stemmer, wordnet in settings.values()
    ]
    print(f"Largest difference over {sum(map(len, sets))} summaries in {len(sets)} sets\n")
    columns = [
        ["The script's setting", *settings],
        ["One summary", *(f"{max(abs(gap).max() for gap in row):.5f}" for row in gaps)],
        ["A set's mean", *(f"{max(abs(gap.mean(axis=0)).max() for gap in row):.6f}" for row in gaps)],
    ]
    print(markdown(columns))


if __name__ == "__main__":
    main()
