"""The point encoder: MiniLM, with a rough vector after its first layers and a fine one after the last."""

from collections.abc import Sequence
from functools import cache

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from blogsum.models.pieces import Pieces
from blogsum.models.point_encoder import END, MAX_PIECES, START
from taggers.transformer import WIDTH, Layer, WordTable, pretrained_file, pretrained_weights

PRETRAINED = ("sentence-transformers/all-MiniLM-L12-v2", "a50ef00143b4d5391434df20ae11632588ac25be")
LAYERS, FIRST_LAYERS, HEADS, AT_ONCE = 12, 2, 12, 16


def _pooled(states: Tensor, salience: nn.Linear, padding: Tensor | None) -> Tensor:
    weights: Tensor = salience(states).transpose(1, 2).float()
    return ((weights if padding is None else weights + padding[:, None]).softmax(-1) @ states).float()[:, 0]


class FirstStage(nn.Module):
    places: Tensor

    def __init__(self, weights: dict[str, Tensor]) -> None:
        super().__init__()
        self.words = WordTable(weights, list(range(len(weights["embeddings.word_embeddings.weight"]))))
        places = weights["embeddings.position_embeddings.weight"][: MAX_PIECES + 2]
        self.register_buffer("places", places + weights["embeddings.token_type_embeddings.weight"][0])
        self.layers = nn.ModuleList(Layer(weights, number, HEADS) for number in range(FIRST_LAYERS))
        self.salience = nn.Linear(WIDTH, 1)
        self.direct = nn.Linear(WIDTH, WIDTH)
        self.head = nn.Sequential(nn.Linear(WIDTH, 4 * WIDTH), nn.GELU(), nn.Linear(4 * WIDTH, WIDTH))
        nn.init.zeros_(self.salience.weight)
        nn.init.eye_(self.direct.weight)

    def forward(self, pieces: Tensor, padding: Tensor | None = None) -> tuple[Tensor, Tensor]:
        states = self.words(pieces, self.places[: pieces.shape[1]])
        for layer in self.layers:
            states = layer(states, padding)
        pooled = _pooled(states, self.salience, padding)
        return functional.normalize((self.direct(pooled) + self.head(pooled)).float(), dim=-1), states


class SecondStage(nn.Module):
    def __init__(self, weights: dict[str, Tensor]) -> None:
        super().__init__()
        self.layers = nn.ModuleList(Layer(weights, number, HEADS) for number in range(FIRST_LAYERS, LAYERS))
        self.salience = nn.Linear(WIDTH, 1)
        nn.init.zeros_(self.salience.weight)

    def forward(self, states: Tensor, padding: Tensor | None = None) -> Tensor:
        for layer in self.layers:
            states = layer(states, padding)
        return functional.normalize(_pooled(states, self.salience, padding), dim=-1)


class PointEncoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        weights = pretrained_weights(PRETRAINED)
        self.first, self.second = FirstStage(weights), SecondStage(weights)

    def forward(self, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
        """Their rough vectors, and their fine ones."""
        found = [torch.tensor([START, *pieces, END]) for pieces in _pieces()(texts, MAX_PIECES)]
        order = torch.tensor([len(pieces) for pieces in found]).argsort(stable=True)
        both = []
        for part in torch.split(order, AT_ONCE):
            pieces = pad_sequence([found[at] for at in part], batch_first=True)
            rough, states = self.first(pieces, padding := (pieces == 0) * -1e4)
            both.append(torch.stack([rough, self.second(states, padding)], 1))
        vectors = torch.cat(both)[order.argsort()]
        return vectors[:, 0], vectors[:, 1]


@cache
def _pieces() -> Pieces:
    return Pieces(pretrained_file(PRETRAINED, "tokenizer.json"))
