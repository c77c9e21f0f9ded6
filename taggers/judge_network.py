"""The network that reads closely: DeBERTa over a window."""

import torch
from torch import Tensor, nn

from blogsum.consensus.verdicts import Verdict
from blogsum.consensus.windows import CUES, LONGEST_WINDOW
from taggers.transformer import WIDTH, Distances, RelativeLayer, WordTable, pretrained_weights

PRETRAINED = ("cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24")
HEADS, LAYERS, HIDDEN, MARKS = 6, 12, 256, 4


class Reader(nn.Module):
    def __init__(self, kept_pieces: list[int]) -> None:
        super().__init__()
        weights = pretrained_weights(PRETRAINED)
        self.words = WordTable(weights, kept_pieces)
        self.marks, self.cues = nn.Embedding(MARKS, WIDTH), nn.Linear(CUES, WIDTH, bias=False)
        nn.init.zeros_(self.marks.weight)
        nn.init.zeros_(self.cues.weight)
        self.layers = nn.ModuleList(RelativeLayer(weights, number, HEADS) for number in range(LAYERS))
        self.distances = Distances(LONGEST_WINDOW)
        self.head = nn.Sequential(
            nn.Linear(2 * WIDTH + CUES, HIDDEN), nn.GELU(), nn.Linear(HIDDEN, len(Verdict))
        )

    def forward(
        self, pieces: Tensor, marks: Tensor, members: Tensor, cues: Tensor, padding: Tensor | None = None
    ) -> Tensor:
        states = self.words(pieces) + self.marks(marks) + members.transpose(1, 2) @ self.cues(cues)
        distances = self.distances(states)
        for layer in self.layers:
            states = layer(states, padding, distances)
        means = (members / members.sum(-1, keepdim=True).clamp(min=1)) @ states
        logits: Tensor = self.head(torch.cat([means, states[:, :1].expand_as(means), cues], -1)).float()
        return logits
