"""Vectors that lie close when two sentences make the same point (taggers/point-encoder.md)."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from blogsum.models.networks import on_threads, run_network
from blogsum.models.pieces import Pieces
from blogsum.text.resources import resource
from blogsum.text.vectors import Vectors

ENCODER_FILE, TOKENIZER_FILE = "point_encoder.onnx", "point_pieces.json"
START, END, MAX_PIECES = 101, 102, 64


@cache
def _pieces() -> Pieces:
    return Pieces(resource("models", TOKENIZER_FILE))


def encode_points(texts: Sequence[str]) -> list[Vectors]:
    def encode(pieces: list[int]) -> Vectors:
        return run_network(ENCODER_FILE, np.array([START, *pieces, END], np.int64))[0]

    return on_threads(encode, _pieces()(texts, MAX_PIECES), "Grouping")
