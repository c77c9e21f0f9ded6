"""Sentence vectors, by all-MiniLM-L6-v2 (Reimers and Gurevych 2019) on onnxruntime."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import numpy as np
from numpy.typing import NDArray

from blogsum.models.store import ENCODER, ENCODER_TOKENIZER, ENCODER_WEIGHTS
from blogsum.progress import track

Vectors = NDArray[np.float32]
DIMENSIONS = 384
MAX_TOKENS = 128


class Encoder:
    def __init__(self) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        folder = ENCODER.locate()
        tokenizer = Tokenizer.from_file(str(folder / ENCODER_TOKENIZER))
        tokenizer.padding = None
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(folder / ENCODER_WEIGHTS, options)

    def encode_one(self, sentence: str) -> Vectors:
        ids = np.array([self._tokenizer.encode(sentence).ids[:MAX_TOKENS]], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector: Vectors = self._session.run(None, inputs)[0][0].mean(axis=0)
        return vector / np.sqrt(vector @ vector)


@cache
def load_encoder() -> Encoder:
    return Encoder()


def encode(sentences: Sequence[str]) -> Vectors:
    """One unit vector for each sentence.

    Each sentence is a call of its own, since a quantized vector would otherwise depend on its batch.
    """
    with ThreadPoolExecutor(2) as threads:
        vectors = list(track(threads.map(load_encoder().encode_one, sentences), "Encoding", len(sentences)))
    return np.array(vectors, dtype=np.float32).reshape(-1, DIMENSIONS)
