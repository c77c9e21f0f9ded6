"""Draw taggers/models/word_vectors.npz from MiniLM: one small vector for each whole word that it knows.

python -m taggers.word_vectors
"""

import json
from pathlib import Path

import numpy as np

from blogsum.models.encoder import encode
from blogsum.models.point_encoder import TOKENIZER_FILE
from blogsum.models.word_vectors import FILE, SCALE
from blogsum.text.resources import resource
from blogsum.text.words import is_content, stem

DIMENSIONS = 128


def main() -> None:
    pieces = json.loads(resource("models", TOKENIZER_FILE).read_text(encoding="utf-8"))["model"]["vocab"]
    words = [
        word for word in pieces if word.isascii() and word.isalpha() and len(word) > 1 and is_content(word)
    ]
    # The vocabulary is in order of frequency, so each stem is stood for by its commonest word.
    spellings: dict[str, str] = {}
    for word, term in zip(words, stem(words), strict=True):
        spellings.setdefault(term, word)
    vectors = encode(list(spellings.values()))
    vectors -= vectors.mean(axis=0)
    axes = np.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -DIMENSIONS:]
    reduced = vectors @ axes
    reduced /= np.linalg.norm(reduced, axis=1, keepdims=True)
    np.savez(
        Path(__file__).parent / "models" / FILE,
        terms=np.frombuffer("\n".join(spellings).encode(), np.uint8),
        vectors=np.clip(np.round(reduced * SCALE), -127, 127).astype(np.int8),
    )
    print(f"{len(spellings)} terms in {FILE}")


if __name__ == "__main__":
    main()
