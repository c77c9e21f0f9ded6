"""Vectors of general meaning, by all-MiniLM-L6-v2 (Reimers and Gurevych 2019) on onnxruntime."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from blogsum.models.loading import once
from blogsum.models.networks import on_threads
from blogsum.models.point_encoder import DIMENSIONS, END, START, load_pieces
from blogsum.models.runtime import open_session
from blogsum.models.store import ENCODER, ENCODER_WEIGHTS
from blogsum.text.vectors import Vectors, unit

MAX_PIECES = 126


@once
def load_encoder() -> Any:
    return open_session(ENCODER.locate() / ENCODER_WEIGHTS)


def encode(sentences: Sequence[str]) -> Vectors:
    """A unit vector for each. Each is a call of its own, since a quantized vector depends on its batch."""
    session = load_encoder()

    def pooled(pieces: list[int]) -> Vectors:
        ids = np.array([[START, *pieces, END]], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        total: Vectors = session.run(None, inputs)[0][0].sum(axis=0)
        return total

    sums = on_threads(pooled, load_pieces()(sentences, MAX_PIECES), "Encoding")
    return unit(np.array(sums, np.float32).reshape(-1, DIMENSIONS))
