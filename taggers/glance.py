"""Train the judge's glance (taggers/judge.md), after its close reader.

python -m taggers.glance
"""

import pickle
from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor, nn
from torch.nn import functional

from blogsum.consensus.judging import GLANCE_FILE
from blogsum.consensus.verdicts import Verdict
from blogsum.consensus.windows import CUES
from taggers.judge import LESSONS, as_inputs, export, in_parts, padded, prune_pieces
from taggers.judge_examples import Example, one_pass
from taggers.judge_network import MARKS, PRETRAINED
from taggers.labelled import CACHE, debates, training_collections
from taggers.training import fine_tune
from taggers.transformer import WIDTH, ByteTable, pretrained_weights

SEED, RATE, PIECES_A_STEP, SENTENCES_A_STEP = 0, 2e-3, 4000, 200
LESSON_PASSES, LABEL_PASSES = 3, 2
NARROW, MEMORY, REACHES, FORGOTTEN = 128, 96, (1, 2), 0.07
WEIGHTS = CACHE / "glance.pt"


class Narrowing(nn.Module):
    """DeBERTa's vectors of the pieces, made narrow. Pieces that training never sees get one too."""

    def __init__(self, pieces: list[int]) -> None:
        super().__init__()
        table = functional.layer_norm(
            pretrained_weights(PRETRAINED)["embeddings.word_embeddings.weight"][pieces], (WIDTH,)
        )
        self.table = table - table.mean(0)
        self.narrow = nn.Linear(WIDTH, NARROW)
        self.bend = nn.Sequential(nn.Linear(NARROW, 2 * NARROW), nn.ReLU(), nn.Linear(2 * NARROW, NARROW))

    def forward(self, pieces: Tensor) -> Tensor:
        narrow = self.narrow(self.table[pieces])
        vectors: Tensor = narrow + self.bend(narrow)
        return vectors * (torch.rand(*pieces.shape, 1) > FORGOTTEN) if self.training else vectors


class Glance(nn.Module):
    """Two convolutions and an LSTM over a window."""

    def __init__(self, words: nn.Module) -> None:
        super().__init__()
        self.words, self.marks, self.cues = words, nn.Embedding(MARKS, NARROW), nn.Linear(CUES, NARROW)
        nn.init.zeros_(self.marks.weight)
        self.convolutions = nn.ModuleList(nn.Linear(3 * NARROW, NARROW) for _ in REACHES)
        self.norms = nn.ModuleList(nn.LayerNorm(NARROW) for _ in range(len(REACHES) + 1))
        self.lstm = nn.LSTM(NARROW, MEMORY, batch_first=True, bidirectional=True)
        self.signs = nn.Linear(2 * MEMORY + NARROW, 2 * MEMORY)
        self.head = nn.Sequential(
            nn.Linear(6 * MEMORY + CUES, 2 * MEMORY), nn.ReLU(), nn.Linear(2 * MEMORY, len(Verdict))
        )

    def forward(self, pieces: Tensor, marks: Tensor, members: Tensor, cues: Tensor) -> Tensor:
        states = self.words(pieces) + self.marks(marks) + members.transpose(1, 2) @ self.cues(cues)
        for reach, convolution, norm in zip(REACHES, self.convolutions, self.norms, strict=False):
            own = norm(states)
            round_it = functional.pad(own, (0, 0, reach, reach))
            three = torch.cat([round_it[:, : -2 * reach], own, round_it[:, 2 * reach :]], -1)
            states = states + convolution(three).relu()
        states = self.norms[-1](states)
        read = self.lstm(states)[0]
        signs = self.signs(torch.cat([read, states.to(read.dtype)], -1)).relu()
        means = (members / members.sum(-1, keepdim=True).clamp(min=1)) @ read
        strongest = (members @ signs.square() + 1e-3).sqrt()
        whole = read.mean(1, keepdim=True).expand_as(means)
        logits: Tensor = self.head(torch.cat([means, strongest, whole, cues], -1)).float()
        return logits


def train(glance: Glance) -> None:
    """On the labels, and on the verdicts that the close reader gave as it learned."""
    random = Random(SEED)
    collections, claims = (
        [own for own in found if not own.is_development] for found in (training_collections(), debates())
    )
    lessons: list[Example] = pickle.loads(LESSONS.read_bytes())
    passes = [one_pass(collections, claims, random) for _ in range(LABEL_PASSES)] + LESSON_PASSES * [lessons]
    steps = [part for examples in passes for part in in_parts(examples, random, PIECES_A_STEP)]
    random.shuffle(steps)

    def loss_of(part: Sequence[Example]) -> Tensor:
        targets, weights = padded([own.targets for own in part]), padded([own.weights for own in part])
        logits = glance(*as_inputs(part)[:-1])
        return (
            functional.binary_cross_entropy_with_logits(logits, targets, weights, reduction="sum")
            / SENTENCES_A_STEP
        )

    fine_tune(glance, steps, loss_of, RATE, WEIGHTS, RATE)


def save(glance: Glance, pieces: int) -> None:
    with torch.no_grad():
        glance.words = ByteTable(glance.words.eval()(torch.arange(pieces)))
    export(glance, GLANCE_FILE)


def main() -> None:
    torch.manual_seed(SEED)
    glance = Glance(Narrowing(pieces := prune_pieces()))
    train(glance)
    save(glance, len(pieces))


if __name__ == "__main__":
    main()
