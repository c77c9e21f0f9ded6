"""Sentences laid end to end in rows of one length, so that training wastes little on padding."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

ROW = 128
UNSEEN = -1e4


class Packed(NamedTuple):
    pieces: Tensor
    places: Tensor
    """Of each piece, in its sentence."""
    apart: Tensor
    """For each two pieces of a row, `UNSEEN` unless they are of one sentence."""
    outside: Tensor
    """Likewise, for each sentence and each piece of any row."""


def packed(sentences: Sequence[Sequence[int]], device: torch.device) -> Packed:
    laid, start, counting = np.zeros((3, 2 * sum(map(len, sentences)) + ROW), np.int64), 0, np.arange(ROW)
    for number, own in enumerate(sentences, 1):
        if start % ROW + len(own) > ROW:
            start += -start % ROW
        cells = laid[:, start : (start := start + len(own))]
        cells[0], cells[1], cells[2] = own, counting[: len(own)], number
    rows = torch.from_numpy(laid[:, : start + -start % ROW].copy()).to(device, non_blocking=True)
    pieces, places, owners = rows.view(3, -1, ROW)
    outside = torch.arange(1, len(sentences) + 1, device=device)[:, None] != owners.flatten()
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
