"""The point encoder's teacher: MPNet (Song et al. 2020), which is four times too slow to ship."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from blogsum.models.pieces import Pieces
from blogsum.models.point_encoder import MAX_PIECES
from taggers.packing import ROW, Pooling, packed
from taggers.transformer import Layer, pretrained_file, pretrained_weights

PRETRAINED = ("sentence-transformers/all-mpnet-base-v2", "e8c3b32edf5434bc2275fc9bab85f82640a19130")
WIDTH, LAYERS, FROZEN_LAYERS, HEADS = 768, 12, 3, 12
START, END, FIRST_PLACE = 0, 2, 2
_AS_IN_BERT = {
    "attn.q": "self.query",
    "attn.k": "self.key",
    "attn.v": "self.value",
    "attn.o": "output.dense",
    "attention.LayerNorm": "attention.output.LayerNorm",
}


def _buckets() -> Tensor:
    """MPNet has a bias for each distance up to 8, and then for ever wider ranges, on each side."""
    distances = torch.arange(ROW)[:, None] - torch.arange(ROW)
    far = 8 + (distances.abs().clamp(min=8).div(8).log() / math.log(16) * 8).long()
    return 16 * (distances < 0) + torch.where(distances.abs() < 8, distances.abs(), far.clamp(max=15))


class Teacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stored = pretrained_weights(PRETRAINED)
        for theirs, berts in _AS_IN_BERT.items():
            self.stored = {name.replace(theirs, berts): part for name, part in self.stored.items()}
        self.pieces = Pieces(pretrained_file(PRETRAINED, "tokenizer.json"))
        self.by_distance = self.stored["encoder.relative_attention_bias.weight"][_buckets()].permute(2, 0, 1)
        self.layers = nn.ModuleList(Layer(self.stored, number, HEADS) for number in range(LAYERS))
        self.layers[:FROZEN_LAYERS].requires_grad_(False)
        self.salience = Pooling(WIDTH)

    def forward(self, texts: Sequence[str]) -> Tensor:
        packing = packed([[START, *pieces, END] for pieces in self.pieces(texts, MAX_PIECES)])
        words, places, scale, shift = (
            self.stored[f"embeddings.{name}"]
            for name in (
                "word_embeddings.weight",
                "position_embeddings.weight",
                "LayerNorm.weight",
                "LayerNorm.bias",
            )
        )
        states = functional.layer_norm(
            words[packing.pieces] + places[packing.places + FIRST_PLACE], (WIDTH,), scale, shift
        )
        length = states.shape[1]
        added = (packing.apart[:, None] + self.by_distance[:, :length, :length]).bfloat16()
        for layer in self.layers:
            states = layer(states, added)
        return functional.normalize(self.salience.mean(states, packing), dim=-1)
