"""Sentence vectors, by all-MiniLM-L6-v2 (Reimers and Gurevych 2019) on onnxruntime."""

from collections.abc import Sequence

import numpy as np

from blogsum.models.loading import once
from blogsum.models.networks import on_threads
from blogsum.models.runtime import open_session
from blogsum.models.store import ENCODER, ENCODER_TOKENIZER, ENCODER_WEIGHTS
from blogsum.text.vectors import Vectors, unit

DIMENSIONS = 384
VOCABULARY = 30_522
MAX_PIECES = 128


class Encoder:
    def __init__(self) -> None:
        from tokenizers import Tokenizer

        folder = ENCODER.locate()
        tokenizer = Tokenizer.from_file(str(folder / ENCODER_TOKENIZER))
        tokenizer.padding = None
        self._tokenizer = tokenizer.compile()
        self._session = open_session(folder / ENCODER_WEIGHTS)

    def pieces(self, text: str) -> list[int]:
        return self._tokenizer.encode(text).ids[:MAX_PIECES]

    def states(self, sentence: str) -> tuple[list[int], Vectors]:
        """Its word pieces, and a vector for each.

        Each sentence is a call of its own, since a quantized vector would otherwise depend on its batch.
        """
        pieces = self.pieces(sentence)
        ids = np.array([pieces], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return pieces, self._session.run(None, inputs)[0][0]


@once
def load_encoder() -> Encoder:
    return Encoder()


def encode(sentences: Sequence[str]) -> Vectors:
    """One unit vector for each sentence."""
    return encode_pooled(sentences, np.ones((1, VOCABULARY), np.float32))[:, 0]


def encode_pooled(sentences: Sequence[str], poolings: Vectors) -> Vectors:
    """For each sentence, a unit vector for each row of `poolings`, which weighs every word piece."""
    encoder = load_encoder()

    def pooled(sentence: str) -> Vectors:
        pieces, states = encoder.states(sentence)
        return poolings[:, pieces] @ states

    sums = on_threads(pooled, sentences, "Encoding")
    return unit(np.array(sums, dtype=np.float32).reshape(-1, len(poolings), DIMENSIONS))
