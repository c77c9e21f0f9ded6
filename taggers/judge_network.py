"""The network that reads closely: DeBERTa over a window."""

import torch
from torch import Tensor, nn

from blogsum.consensus.verdicts import Verdict
from blogsum.consensus.windows import CUES, LONGEST_WINDOW
from taggers.transformer import WIDTH, Distances, RelativeLayer, WordTable, pretrained_weights

PRETRAINED = ("cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24")
HEADS, LAYERS, SHIPPED_LAYERS, HIDDEN, MARKS = 6, 12, 9, 256, 4


class Stage(nn.Module):
    """Some layers, and the verdicts that their states give."""

    def __init__(self, weights: dict[str, Tensor], numbers: range) -> None:
        super().__init__()
        self.layers = nn.ModuleList(RelativeLayer(weights, number, HEADS) for number in numbers)
        self.distances = Distances(LONGEST_WINDOW)
        self.head = nn.Sequential(
            nn.Linear(2 * WIDTH + CUES, HIDDEN), nn.GELU(), nn.Linear(HIDDEN, len(Verdict))
        )

    def forward(
        self, states: Tensor, members: Tensor, cues: Tensor, padding: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        distances = self.distances(states)
        for layer in self.layers:
            states = layer(states, padding, distances)
        means = (members / members.sum(-1, keepdim=True).clamp(min=1)) @ states
        return self.head(torch.cat([means, states[:, :1].expand_as(means), cues], -1)), states


class Reader(nn.Module):
    def __init__(self, weights: dict[str, Tensor], kept_pieces: list[int]) -> None:
        super().__init__()
        self.words = WordTable(weights, kept_pieces)
        self.marks, self.cues = nn.Embedding(MARKS, WIDTH), nn.Linear(CUES, WIDTH, bias=False)
        nn.init.zeros_(self.marks.weight)
        nn.init.zeros_(self.cues.weight)
        self.stage = Stage(weights, range(SHIPPED_LAYERS))

    def forward(
        self,
        pieces: Tensor,
        marks: Tensor,
        members: Tensor,
        cues: Tensor,
        padding: Tensor | None = None,
    ) -> tuple[Tensor, Tensor]:
        states = self.words(pieces) + self.marks(marks) + members.transpose(1, 2) @ self.cues(cues)
        result: tuple[Tensor, Tensor] = self.stage(states, members, cues, padding)
        return result


class Judge(nn.Module):
    """The reader, and DeBERTa's remaining layers, which only teach it."""

    def __init__(self, kept_pieces: list[int]) -> None:
        super().__init__()
        weights = pretrained_weights(PRETRAINED)
        self.reader = Reader(weights, kept_pieces)
        self.teacher = Stage(weights, range(SHIPPED_LAYERS, LAYERS))

    def forward(
        self, pieces: Tensor, marks: Tensor, members: Tensor, cues: Tensor, padding: Tensor
    ) -> tuple[Tensor, Tensor]:
        early, states = self.reader(pieces, marks, members, cues, padding)
        return early.float(), self.teacher(states, members, cues, padding)[0].float()
