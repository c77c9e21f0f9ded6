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
AT_ONCE = 400
"""Pieces in a batch. For one sentence, most of the time would go on reading the weights."""


@cache
def load_pieces() -> Pieces:
    return Pieces(resource("models", TOKENIZER_FILE))


def numbered(texts: Sequence[str]) -> list[list[int]]:
    return [[START, *pieces, END] for pieces in load_pieces()(texts, MAX_PIECES)]


def encode_points(texts: Sequence[str]) -> Vectors:
    """A unit vector for each, which does not depend on the others."""
    pieces, by_length = numbered(texts), defaultdict(list)
    for at, own in enumerate(pieces):
        by_length[len(own)].append(at)
    batches = [
        alike[first : first + AT_ONCE // length]
        for length, alike in sorted(by_length.items(), reverse=True)
        for first in range(0, len(alike), AT_ONCE // length)
    ]
    vectors = np.zeros((len(texts), DIMENSIONS), np.float32)

    def encode(batch: list[int]) -> None:
        vectors[batch] = run_batch(ENCODER_FILE, np.array([pieces[at] for at in batch], np.int64))[0]

    on_threads(encode, batches, "Grouping")
    return vectors


def encode_subjects(subjects: Sequence[str]) -> Vectors:
    """For parts, such as "battery life", and for plain questions."""
    return encode_points([ASKING + subject for subject in subjects])


def speak_of(cosines: Vectors) -> Floats:
    """The probabilities that sentences are on subjects, from the cosines of their vectors."""
    return sigmoid((cosines - MIDPOINT) / SPREAD)
