"""Sentences laid end to end in rows of one length, so that training wastes nothing on padding."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

ROW = 66
UNSEEN = -1e4


class Packed(NamedTuple):
    pieces: Tensor
    places: Tensor
    """Of each piece, in its sentence."""
    apart: Tensor
    """For each two pieces of a row, `UNSEEN` unless they are of one sentence."""
    outside: Tensor
    """Likewise, for each sentence and each piece of any row."""


def packed(sentences: Sequence[Sequence[int]]) -> Packed:
    """The longest first, each in the first row that has room."""
    rows: list[list[tuple[int, int, int]]] = []
    for at in sorted(range(len(sentences)), key=lambda at: -len(sentences[at])):
        row = next((own for own in rows if len(own) + len(sentences[at]) <= ROW), None)
        if row is None:
            rows.append(row := [])
        row += [(piece, place, at + 1) for place, piece in enumerate(sentences[at])]
    pieces, places, owners = pad_sequence(list(map(torch.tensor, rows)), batch_first=True).unbind(-1)
    outside = torch.arange(1, len(sentences) + 1)[:, None] != owners.flatten()
    return Packed(pieces, places, (owners[:, :, None] != owners[:, None]) * UNSEEN, outside * UNSEEN)


class Pooling(nn.Linear):
    """The mean of a sentence's states, with a learned weight for each."""

    def __init__(self, width: int) -> None:
        super().__init__(width, 1)
        nn.init.zeros_(self.weight)

    def mean(self, states: Tensor, packing: Packed | None) -> Tensor:
        """With no packing, each row is a sentence."""
        weights = functional.linear(states, self.weight, self.bias).float()
        if packing is None:
            return (weights.transpose(1, 2).softmax(-1) @ states).float()[:, 0]
        return ((weights.flatten() + packing.outside).softmax(-1) @ states.flatten(0, 1)).float()
