"""Vectors that lie close when two sentences make the same point (taggers/point-encoder.md)."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np

from blogsum.models.networks import on_threads, run_batch
from blogsum.models.pieces import Pieces
from blogsum.text.resources import resource
from blogsum.text.vectors import Vectors, sigmoid
from blogsum.text.words import Floats

ENCODER_FILE, TOKENIZER_FILE = "point_encoder.onnx", "point_pieces.json"
START, END, MAX_PIECES, DIMENSIONS = 101, 102, 64, 384
ASKING, MIDPOINT, SPREAD = "? ", 0.45, 0.07
"""What marks a text as a subject, and how a cosine with its vector gives a probability."""
AT_ONCE = 200
"""Pieces in a batch. For one sentence, most of the time would go on reading the weights."""


@cache
def load_pieces() -> Pieces:
    return Pieces(resource("models", TOKENIZER_FILE))


def encode_points(texts: Sequence[str]) -> Vectors:
    """A unit vector for each. It depends a little on the others given, though not on their order."""
    distinct = sorted(set(texts))
    by_length = defaultdict(list)
    for text, pieces in zip(distinct, load_pieces()(distinct, MAX_PIECES), strict=True):
        by_length[len(pieces) + 2].append((text, [START, *pieces, END]))
    batches = [
        dict(alike[first : first + AT_ONCE // length])
        for length, alike in sorted(by_length.items(), reverse=True)
        for first in range(0, len(alike), AT_ONCE // length)
    ]

    def encode(batch: dict[str, list[int]]) -> Vectors:
        return run_batch(ENCODER_FILE, np.array(list(batch.values()), np.int64))[0]

    found = zip(batches, on_threads(encode, batches, "Grouping"), strict=True)
    vectors = {text: vector for batch, own in found for text, vector in zip(batch, own, strict=True)}
    return np.array([vectors[text] for text in texts], np.float32).reshape(-1, DIMENSIONS)


def encode_subjects(subjects: Sequence[str]) -> Vectors:
    """For parts, such as "battery life", and for plain questions."""
    return encode_points([ASKING + subject for subject in subjects])


def speak_of(sentences: Vectors, subjects: Vectors) -> Floats:
    """The probability that each sentence is on each subject."""
    return sigmoid((sentences @ subjects.T - MIDPOINT) / SPREAD)
