"""The network that glances: two convolutions and an LSTM over a window."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from blogsum.consensus.verdicts import Verdict
from blogsum.consensus.windows import CUES
from blogsum.models.point_encoder import DIMENSIONS
from taggers.judge_network import MARKS

NARROW, MEMORY, REACHES, FORGOTTEN = 160, 128, (1, 2), 0.04
COMMON_PIECES = 16_000


class Narrowing(nn.Module):
    """Pretrained vectors of the pieces, made narrow, so that those which training never sees get one too.

    The commonest also learn a part of their own.
    """

    table: Tensor

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        self.register_buffer("table", table, persistent=False)
        self.narrow = nn.Linear(table.shape[1], NARROW)
        self.bend = nn.Sequential(nn.Linear(NARROW, 2 * NARROW), nn.ReLU(), nn.Linear(2 * NARROW, NARROW))
        self.own = nn.Embedding(COMMON_PIECES + 1, NARROW, padding_idx=COMMON_PIECES)
        nn.init.zeros_(self.own.weight)

    def forward(self, pieces: Tensor) -> Tensor:
        distinct, places = torch.unique(pieces, return_inverse=True)
        narrow = self.narrow(self.table[distinct])
        vectors = narrow + self.bend(narrow) + self.own(distinct.clamp(max=COMMON_PIECES))
        vectors = functional.embedding(places, vectors)
        return vectors * (torch.rand_like(vectors[..., :1]) > FORGOTTEN) if self.training else vectors


class Glance(nn.Module):
    """For each sentence, the logits of its verdicts, and a guess at its point vector."""

    def __init__(self, words: nn.Module) -> None:
        super().__init__()
        self.words, self.marks, self.cues = words, nn.Embedding(MARKS, NARROW), nn.Linear(CUES, NARROW)
        nn.init.zeros_(self.marks.weight)
        self.convolutions = nn.ModuleList(nn.Linear(3 * NARROW, NARROW) for _ in REACHES)
        self.norms = nn.ModuleList(nn.LayerNorm(NARROW) for _ in range(len(REACHES) + 1))
        self.lstm = nn.LSTM(NARROW, MEMORY, batch_first=True, bidirectional=True)
        self.signs, self.salience = nn.Linear(2 * MEMORY + NARROW, 2 * MEMORY), nn.Linear(2 * MEMORY, 1)
        self.head = nn.Sequential(
            nn.Linear(6 * MEMORY + CUES, 2 * MEMORY), nn.ReLU(), nn.Linear(2 * MEMORY, len(Verdict))
        )
        gist = 2 * MEMORY + 2 * NARROW
        self.direct = nn.Linear(gist, DIMENSIONS)
        self.point = nn.Sequential(nn.Linear(gist, 4 * MEMORY), nn.ReLU(), nn.Linear(4 * MEMORY, DIMENSIONS))

    def forward(self, pieces: Tensor, marks: Tensor, members: Tensor, cues: Tensor) -> tuple[Tensor, Tensor]:
        words = self.words(pieces)
        states = words + self.marks(marks) + members.transpose(1, 2) @ self.cues(cues)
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
        heed = (self.salience(signs).transpose(1, 2) + 1e4 * (members - 1)).softmax(-1)
        gist = torch.cat([heed @ words, heed @ states, heed @ signs], -1)
        return (
            self.head(torch.cat([means, strongest, whole, cues], -1)).float(),
            functional.normalize((self.direct(gist) + self.point(gist)).float(), dim=-1),
        )
