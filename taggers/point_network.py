"""The point encoder: MiniLM, with a rough vector after its first layers and a fine one after the last."""

from collections.abc import Sequence
from functools import cache

from torch import Tensor, nn
from torch.nn import functional

from blogsum.models.pieces import Pieces
from blogsum.models.point_encoder import END, MAX_PIECES, START
from taggers.packing import Packed, Pooling, packed
from taggers.transformer import WIDTH, Layer, WordTable, pretrained_file, pretrained_weights

PRETRAINED = ("sentence-transformers/all-MiniLM-L12-v2", "a50ef00143b4d5391434df20ae11632588ac25be")
LAYERS, FIRST_LAYERS, HEADS = 12, 2, 12


class FirstStage(nn.Module):
    places: Tensor

    def __init__(self, weights: dict[str, Tensor]) -> None:
        super().__init__()
        self.words = WordTable(weights, list(range(len(weights["embeddings.word_embeddings.weight"]))))
        places = weights["embeddings.position_embeddings.weight"][: MAX_PIECES + 2]
        self.register_buffer("places", places + weights["embeddings.token_type_embeddings.weight"][0])
        self.layers = nn.ModuleList(Layer(weights, number, HEADS) for number in range(FIRST_LAYERS))
        self.salience = Pooling(WIDTH)
        self.direct = nn.Linear(WIDTH, WIDTH)
        self.head = nn.Sequential(nn.Linear(WIDTH, 4 * WIDTH), nn.GELU(), nn.Linear(4 * WIDTH, WIDTH))
        nn.init.eye_(self.direct.weight)

    def forward(self, pieces: Tensor, packing: Packed | None = None) -> tuple[Tensor, Tensor]:
        states = self.words(
            pieces, self.places[packing.places] if packing else self.places[: pieces.shape[1]]
        )
        for layer in self.layers:
            states = layer(states, packing.apart[:, None] if packing else None)
        pooled = self.salience.mean(states, packing)
        return functional.normalize((self.direct(pooled) + self.head(pooled)).float(), dim=-1), states


class SecondStage(nn.Module):
    def __init__(self, weights: dict[str, Tensor]) -> None:
        super().__init__()
        self.layers = nn.ModuleList(Layer(weights, number, HEADS) for number in range(FIRST_LAYERS, LAYERS))
        self.salience = Pooling(WIDTH)

    def forward(self, states: Tensor, packing: Packed | None = None) -> Tensor:
        for layer in self.layers:
            states = layer(states, packing.apart[:, None] if packing else None)
        return functional.normalize(self.salience.mean(states, packing), dim=-1)


class PointEncoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        weights = pretrained_weights(PRETRAINED)
        self.first, self.second = FirstStage(weights), SecondStage(weights)

    def forward(self, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
        """Their rough vectors, and their fine ones."""
        packing = packed([[START, *pieces, END] for pieces in _pieces()(texts, MAX_PIECES)])
        rough, states = self.first(packing.pieces, packing)
        return rough, self.second(states, packing)


@cache
def _pieces() -> Pieces:
    return Pieces(pretrained_file(PRETRAINED, "tokenizer.json"))
