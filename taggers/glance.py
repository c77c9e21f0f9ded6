"""Train the judge's glance (taggers/judge.md), after its close reader and the point encoder.

python -m taggers.glance
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from blogsum.consensus.glance import GLANCE_FILE
from blogsum.consensus.judging import read_closely
from blogsum.consensus.verdicts import Verdict
from blogsum.consensus.windows import TOKENIZER_FILE
from blogsum.models.point_encoder import DIMENSIONS, encode_points
from blogsum.text.resources import resource
from blogsum.text.vectors import Vectors
from blogsum.text.words import Floats
from taggers.glance_network import Glance, Narrowing
from taggers.judge import as_inputs, export, in_parts, padded, prune_pieces
from taggers.judge_examples import WORDINGS_A_PASS, Example, one_pass, worded
from taggers.judge_network import PRETRAINED
from taggers.labelled import CACHE, debates, training_collections
from taggers.training import fine_tune
from taggers.transformer import ByteTable, pretrained_weights
from taggers.unlabelled import unlabelled_collections

SEED, RATE, PIECES_A_STEP, SENTENCES_A_STEP = 0, 2e-3, 5000, 250
LESSON_PASSES, LABEL_PASSES = 5, 3
TAUGHT = 2 / 3
"""The part of a labelled sentence's target that is the reader's verdict."""
OPINION = 0.3
"""An unlabelled sentence gets a vector to learn if it is this likely to be an answer."""
COPYING, PLAIN = 6, 0.3
"""The weight of the loss on vectors, and the share of it for a sentence that is no answer."""
WEIGHTS = CACHE / "glance.pt"
_ANSWERS = slice(Verdict.PRAISE)


def lesson(example: Example, verdicts: Floats, is_labelled: bool) -> Example:
    """With the reader's verdicts in its targets."""
    weights = np.ones_like(example.weights)
    weights[:, [Verdict.PRAISE, Verdict.CRITICISM]] = 0.5
    weights[:, [Verdict.ALONE, Verdict.COMMON]] = verdicts[:, _ANSWERS].max(axis=1, keepdims=True) * [1, 0.5]
    of_labels = is_labelled * (1 - TAUGHT) * (example.weights > 0)
    targets = (of_labels * example.targets + (1 - of_labels) * verdicts).astype(np.float32)
    return replace(example, targets=targets, weights=weights * example.weights[:, :1])


def piece_vectors(pieces: list[int]) -> Tensor:
    """DeBERTa's, beside those that the point encoder gives them as texts."""
    vocabulary = json.loads(resource("models", TOKENIZER_FILE).read_bytes())["model"]["vocab"]
    tables = (
        pretrained_weights(PRETRAINED)["embeddings.word_embeddings.weight"][pieces],
        torch.from_numpy(encode_points([text.lstrip("▁") for text, _ in vocabulary])),
    )
    return torch.cat([functional.layer_norm(own - own.mean(0), own.shape[1:]) for own in tables], 1) / 2**0.5


def train(glance: Glance, passes: Sequence[Sequence[Example]], vectors: dict[str, Vectors]) -> None:
    random, unknown = Random(SEED), np.zeros(DIMENSIONS, np.float16)
    steps = [part for examples in passes for part in in_parts(examples, random, PIECES_A_STEP)]
    random.shuffle(steps)

    def loss_of(part: Sequence[Example]) -> Tensor:
        targets, weights = padded([own.targets for own in part]), padded([own.weights for own in part])
        fine = padded([np.stack([vectors.get(text, unknown) for text in own.texts]) for own in part]).float()
        logits, rough = glance(*as_inputs(part)[:-1])
        apart = fine.square().sum(-1) - (rough * fine).sum(-1)
        judging = functional.binary_cross_entropy_with_logits(logits, targets, weights, reduction="sum")
        copying: Tensor = (apart * targets[..., _ANSWERS].amax(-1).clamp(min=PLAIN)).sum()
        return (judging + COPYING * copying) / SENTENCES_A_STEP

    fine_tune(glance, steps, loss_of, RATE, WEIGHTS, RATE)


def save(glance: Glance, pieces: int) -> None:
    with torch.no_grad():
        glance.words = ByteTable(glance.words.eval()(torch.arange(pieces)))
    export(glance, GLANCE_FILE)


def main() -> None:
    torch.manual_seed(SEED)
    random, every = Random(SEED), training_collections()
    collections, claims = ([own for own in found if not own.is_development] for found in (every, debates()))
    labelled, *passes = (one_pass(collections, claims, random) for _ in range(1 + LABEL_PASSES))
    more = [own for c in unlabelled_collections(every, random) for own in worded(c, WORDINGS_A_PASS, random)]
    lessons = [
        lesson(example, verdicts, examples is labelled)
        for examples in (labelled, more)
        for example, verdicts in zip(examples, read_closely([own.window for own in examples]), strict=True)
    ]
    texts = [
        text
        for at, own in enumerate(lessons)
        for text, targets in zip(own.texts, own.targets, strict=True)
        if at < len(labelled) or targets[_ANSWERS].max() > OPINION
    ]
    vectors = dict(zip(texts, encode_points(texts).astype(np.float16), strict=True))
    glance = Glance(Narrowing(piece_vectors(pieces := prune_pieces())))
    train(glance, [*passes, *LESSON_PASSES * [lessons]], vectors)
    save(glance, len(pieces))


if __name__ == "__main__":
    main()
