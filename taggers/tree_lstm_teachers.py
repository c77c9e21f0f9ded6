"""Labels for phrases that the treebank lacks, from two pretrained sentiment models.

Neither model has a neutral class. So a linear probe on each one's last layer is fitted to labelled phrases,
and the probes' answers are averaged.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from taggers.tree_lstm_examples import Label

TEACHERS = {
    "distilbert/distilbert-base-uncased-finetuned-sst-2-english": "714eb0fa89d2f80546fda750413ed43d93601a13",
    "nlptown/bert-base-multilingual-uncased-sentiment": "8f6f4e3a8f70be4b65d3a4a8762b6d781cda240d",
}
BATCH_TOKENS = 1024
PROBE_C = 0.01


def teach(phrases: Sequence[str], labelled: Mapping[str, Label], work: Path) -> NDArray[np.float64]:
    """A row of probabilities for each phrase."""
    classes = np.argmax(list(labelled.values()), axis=1)
    answers = []
    for name in TEACHERS:
        states = _kept_states(name, [*labelled, *phrases], work)
        probe = make_pipeline(StandardScaler(), LogisticRegression(C=PROBE_C, max_iter=500))
        probe.fit(states[: len(labelled)], classes)
        answers.append(probe.predict_proba(states[len(labelled) :]))
    mean: NDArray[np.float64] = np.mean(answers, axis=0)
    return mean


def _kept_states(name: str, phrases: Sequence[str], work: Path) -> NDArray[np.float32]:
    """The teacher's states. They take most of the recipe's time, so they are kept for the next run."""
    path = work / f"{Path(name).name}.npz"
    known = {}
    if path.exists():
        with np.load(path) as kept:
            known = dict(zip(kept["phrases"].tolist(), kept["states"], strict=True))
    if missing := sorted(set(phrases) - set(known)):
        known |= _states(name, missing)
        np.savez(path, phrases=list(known), states=list(known.values()))
    return np.array([known[phrase] for phrase in phrases], dtype=np.float32)


@torch.inference_mode()
def _states(name: str, phrases: Sequence[str]) -> dict[str, NDArray[np.float16]]:
    """The last layer's state at [CLS]. A batch holds phrases of one length, and so needs no padding."""
    from transformers import AutoModel, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(name, revision=TEACHERS[name])
    model = AutoModel.from_pretrained(name, revision=TEACHERS[name], dtype=torch.bfloat16).eval()
    ids = dict(zip(phrases, tokenizer(list(phrases))["input_ids"], strict=True))
    states: dict[str, NDArray[np.float16]] = {}
    for length, group in groupby(sorted(phrases, key=lambda p: len(ids[p])), key=lambda p: len(ids[p])):
        alike, size = list(group), BATCH_TOKENS // length
        for start in range(0, len(alike), size):
            batch = alike[start : start + size]
            output = model(torch.tensor([ids[phrase] for phrase in batch])).last_hidden_state[:, 0]
            states.update(zip(batch, output.half().numpy(), strict=True))
    return states
