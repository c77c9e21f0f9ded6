"""The point encoder: MiniLM, with a learned weight for each piece in its mean."""

from collections.abc import Sequence

from torch import Tensor, nn
from torch.nn import functional

from blogsum.models.point_encoder import MAX_PIECES, numbered
from taggers.packing import Packed, Pooling, packed
from taggers.transformer import WIDTH, Layer, WordTable, pretrained_weights

PRETRAINED = ("sentence-transformers/all-MiniLM-L12-v2", "a50ef00143b4d5391434df20ae11632588ac25be")
LAYERS, HEADS = 12, 12


class PointEncoder(nn.Module):
    places: Tensor

    def __init__(self) -> None:
        super().__init__()
        weights = pretrained_weights(PRETRAINED)
        self.words = WordTable(weights, list(range(len(weights["embeddings.word_embeddings.weight"]))))
        places = weights["embeddings.position_embeddings.weight"][: MAX_PIECES + 2]
        self.register_buffer("places", places + weights["embeddings.token_type_embeddings.weight"][0])
        self.layers = nn.ModuleList(Layer(weights, number, HEADS) for number in range(LAYERS))
        self.salience = Pooling(WIDTH)

    def forward(self, pieces: Tensor, packing: Packed | None = None) -> Tensor:
        states = self.words(
            pieces, self.places[packing.places] if packing else self.places[: pieces.shape[1]]
        )
        for layer in self.layers:
            states = layer(states, packing.apart[:, None] if packing else None)
        return functional.normalize(self.salience.mean(states, packing), dim=-1)

    def encode(self, texts: Sequence[str]) -> Tensor:
        packing = packed(numbered(texts))
        return self.forward(packing.pieces, packing)
