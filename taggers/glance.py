"""Train the judge's glance (taggers/judge.md), after its teacher and the point encoder.

python -m taggers.glance
"""

import json
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from blogsum.consensus.glance import GLANCE_FILE
from blogsum.consensus.windows import TOKENIZER_FILE
from blogsum.text.resources import resource
from taggers import point_encoder
from taggers.glance_network import Glance, Narrowing
from taggers.judge import export
from taggers.judge_batches import PIECES_A_SENTENCE, Batch, on_device
from taggers.judge_network import PRETRAINED, prune_pieces
from taggers.judge_teacher import ANSWERS, load_lessons, passes_over
from taggers.labelled import CACHE
from taggers.point_network import PointEncoder
from taggers.training import DEVICE, fine_tune
from taggers.transformer import ByteTable, pretrained_weights

SEED, PASSES, RATE = 0, 4, 2.5e-3
OPINION, OF_THE_REST = 0.2, 0.2
"""A sentence gets a vector to learn if it is this likely to be an answer, as does this share of others."""
COPYING, PLAIN = 6, 0.4
"""The weight of the loss on vectors, and the share of it for a sentence that is no answer."""
WEIGHTS = CACHE / "glance.pt"


def piece_vectors(encoder: PointEncoder) -> Tensor:
    """DeBERTa's, beside those that the point encoder gives them as texts."""
    deberta = pretrained_weights(PRETRAINED)["embeddings.word_embeddings.weight"][prune_pieces()]
    vocabulary = json.loads(resource("models", TOKENIZER_FILE).read_bytes())["model"]["vocab"]
    tables = deberta, encoder.encode([text.lstrip("▁") for text, _ in vocabulary]).float().cpu()
    return torch.cat([functional.layer_norm(own - own.mean(0), own.shape[1:]) for own in tables], 1) / 2**0.5


def vectors_to_learn(lessons: Sequence[Batch], encoder: PointEncoder) -> tuple[Tensor, list[np.ndarray]]:
    """A table whose first row is zeros; and for each sentence of each lesson, its row."""
    random, rows, found = np.random.default_rng(SEED), {"": 0}, []
    for lesson in lessons:
        is_answer = lesson.targets[..., ANSWERS].max(axis=2) > OPINION
        is_drawn = (random.random(is_answer.shape) < OF_THE_REST) & lesson.members.any(axis=2)
        found.append(np.zeros(is_answer.shape, np.int64))
        for window, at in np.argwhere(is_answer | is_drawn).tolist():
            found[-1][window, at] = rows.setdefault(lesson.texts[window][at], len(rows))
    vectors = encoder.encode(list(rows))
    vectors[0] = 0
    return vectors, found


def train(lessons: Sequence[Batch], encoder: PointEncoder) -> Glance:
    def loss_of(step: tuple[int, np.ndarray]) -> Tensor:
        at, windows = step
        batch, fine = lessons[at].only(windows), vectors[on_device(rows[at][windows])].float()
        logits, rough = glance(*batch.inputs()[:-1])
        apart = fine.square().sum(-1) - (rough * fine).sum(-1)
        copying: Tensor = (apart * on_device(batch.targets)[..., ANSWERS].amax(-1).clamp(min=PLAIN)).sum()
        return batch.loss(logits) + COPYING * copying * PIECES_A_SENTENCE / batch.pieces.size

    torch.manual_seed(SEED)
    vectors, rows = vectors_to_learn(lessons, encoder)
    glance = Glance(Narrowing(table := piece_vectors(encoder))).to(DEVICE)
    fine_tune(glance, passes_over(lessons, PASSES), loss_of, RATE, WEIGHTS, RATE)
    with torch.no_grad():
        glance.words = ByteTable(glance.cpu().words.eval()(torch.arange(len(table))))
    return glance


def main() -> None:
    encoder = PointEncoder().to(DEVICE)
    encoder.load_state_dict(torch.load(point_encoder.WEIGHTS, DEVICE))
    export(train(load_lessons(), encoder), GLANCE_FILE)


if __name__ == "__main__":
    main()
