"""The point encoder: MiniLM, with a learned weight for each piece in its mean. Its teachers are larger."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from blogsum.models.pieces import Pieces
from blogsum.models.point_encoder import END, MAX_PIECES, START
from taggers.packing import Packed, Pooling, packed
from taggers.training import in_bfloat16
from taggers.transformer import Layer, WordTable, depth_of, pretrained_file, pretrained_weights, width_of

AT_ONCE = 1000


class Pretrained(NamedTuple):
    model: tuple[str, str]
    heads: int
    start: int = START
    end: int = END
    first_place: int = 0


MINILM = Pretrained(
    ("sentence-transformers/all-MiniLM-L12-v2", "a50ef00143b4d5391434df20ae11632588ac25be"), 12
)


class PointEncoder(nn.Module):
    places: Tensor

    def __init__(self, pretrained: Pretrained = MINILM) -> None:
        super().__init__()
        weights = pretrained_weights(pretrained.model)
        pieces = Pieces(pretrained_file(pretrained.model, "tokenizer.json"))
        self.numbered = cache(lambda text: [pretrained.start, *pieces([text], MAX_PIECES)[0], pretrained.end])
        self.words = WordTable(weights, list(range(len(weights["embeddings.word_embeddings.weight"]))))
        places = weights["embeddings.position_embeddings.weight"][pretrained.first_place :][: MAX_PIECES + 2]
        self.register_buffer("places", places + weights["embeddings.token_type_embeddings.weight"][0])
        self.layers = nn.ModuleList(Layer(weights, at, pretrained.heads) for at in range(depth_of(weights)))
        self.salience, self.centre = Pooling(width_of(weights)), nn.Parameter(torch.zeros(width_of(weights)))

    def forward(self, pieces: Tensor, packing: Packed | None = None) -> Tensor:
        return functional.normalize(self.mean(pieces, packing) - self.centre, dim=-1)

    def mean(self, pieces: Tensor, packing: Packed | None) -> Tensor:
        states = self.words(
            pieces, self.places[packing.places] if packing else self.places[: pieces.shape[1]]
        )
        for layer in self.layers:
            states = layer(states, packing.apart[:, None] if packing else None)
        return self.salience.mean(states, packing)

    def packed(self, texts: Sequence[str]) -> tuple[Tensor, Packed]:
        packing = packed(list(map(self.numbered, texts)), self.places.device)
        return packing.pieces, packing

    def encode(self, texts: Sequence[str]) -> Tensor:
        """Any number of texts, without gradients."""
        with torch.no_grad(), in_bfloat16(self):
            parts = (texts[first : first + AT_ONCE] for first in range(0, len(texts), AT_ONCE))
            found = [self.forward(*self.packed(part)).half() for part in parts]
        return torch.cat(found)
