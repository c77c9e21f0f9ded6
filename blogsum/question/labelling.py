"""Running the model, and reading a question's labels off its scores."""

from itertools import groupby

import numpy as np

from blogsum.models.networks import run_network
from blogsum.question.features import features
from blogsum.question.labels import CLASSES, Labels, Part, parts_of
from blogsum.text.words import Floats

MODEL_FILE = "question.onnx"


def label(text: str, topic: str) -> Labels:
    found = features(text, topic)
    inputs = (np.array(values, np.int64) for values in (found.pieces, found.marks))
    classes, by_part, changes = run_network(MODEL_FILE, *inputs)
    kind, side = CLASSES[classes.argmax()]
    scores = np.where([part in parts_of(kind) for part in Part], by_part[found.starts], -np.inf)
    path = best_path(scores, changes[found.starts])
    stretches: dict[Part, list[tuple[float, str]]] = {}
    for number, run in groupby(range(len(path)), path.__getitem__):
        places = list(run)
        said = text[found.spans[places[0]][0] : found.spans[places[-1]][1]]
        stretches.setdefault(list(Part)[number], []).append((np.exp(scores[places, number]).sum(), said))
    parts = {
        # Only an aspect may come in two places: "Why is the room service so slow?"
        part: " ".join(said for _, said in own) if part is Part.ASPECT else max(own)[1]
        for part, own in stretches.items()
        if part
    }
    return Labels(kind, side, parts)


def best_path(scores: Floats, changes: Floats) -> list[int]:
    """The likeliest part for each word (Viterbi), given the log odds that the part changes at each."""
    is_change = 1 - np.eye(scores.shape[1])
    totals, origins = scores[0], []
    for own, change in zip(scores[1:], changes[1:], strict=True):
        steps = totals[:, None] + change * is_change
        origins.append(steps.argmax(axis=0))
        totals = steps.max(axis=0) + own
    path = [int(totals.argmax())]
    for origin in reversed(origins):
        path.append(int(origin[path[-1]]))
    return path[::-1]
