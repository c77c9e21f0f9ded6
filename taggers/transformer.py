"""The two kinds of pretrained encoder that we fine-tune, in torch: DeBERTa (He et al. 2021) and BERT."""

import math
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

WIDTH, HEAD_WIDTH = 384, 64
"""Of the networks that ship; and of a head, in all but MiniLM."""
REACH, EXACT_REACH, STORED_REACH = 24, 12, 256
"""DeBERTa has a vector for each distance between two pieces. We keep this many on each side: the nearest
all, and then ever fewer. That makes attention to positions several times cheaper."""
MAX_DISTANCE = 120
LEVELS = 42
"""On each side of zero, in a table of bytes. With fewer than 127 it compresses, and the wheel is smaller."""

_NAMES = {
    "attention.self.query": "query",
    "attention.self.key": "key",
    "attention.self.value": "value",
    "attention.output.dense": "mix",
    "attention.output.LayerNorm": "mixed_norm",
    "intermediate.dense": "widen",
    "output.dense": "narrow",
    "output.LayerNorm": "norm",
}


def pretrained_file(model: tuple[str, str], name: str) -> Path:
    repository, revision = model
    return Path(hf_hub_download(repository, name, revision=revision))


def pretrained_weights(model: tuple[str, str]) -> dict[str, Tensor]:
    stored = load_file(pretrained_file(model, "model.safetensors"))
    return {name.removeprefix("deberta.").replace("_proj", ""): tensor for name, tensor in stored.items()}


def width_of(weights: dict[str, Tensor]) -> int:
    return len(weights["embeddings.LayerNorm.bias"])


def depth_of(weights: dict[str, Tensor]) -> int:
    return sum(name.endswith("intermediate.dense.bias") for name in weights)


class Layer(nn.Module):
    """BERT's layer, from the weights of the one with this number."""

    def __init__(self, weights: dict[str, Tensor], number: int, heads: int) -> None:
        super().__init__()
        self.heads, width = heads, width_of(weights)
        self.query, self.key, self.value, self.mix = (nn.Linear(width, width) for _ in range(4))
        self.widen, self.narrow = nn.Linear(width, 4 * width), nn.Linear(4 * width, width)
        self.mixed_norm, self.norm = nn.LayerNorm(width, 1e-7), nn.LayerNorm(width, 1e-7)
        self.load_state_dict(
            {
                f"{ours}.{part}": weights[f"encoder.layer.{number}.{theirs}.{part}"]
                for theirs, ours in _NAMES.items()
                for part in ("weight", "bias")
            }
        )

    def forward(self, states: Tensor, added: Tensor | None, distances: Tensor | None = None) -> Tensor:
        """`added` goes to the scores of attention, and is very negative where there must be none."""
        query, key, value = (self._by_head(part(states)) for part in (self.query, self.key, self.value))
        scores = self._scores(query, key, distances)
        if added is not None:
            scores = scores + added.to(scores.dtype)
        attended = (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)
        states = self.mixed_norm(states + self.mix(attended))
        result: Tensor = self.norm(states + self.narrow(functional.gelu(self.widen(states))))
        return result

    def _scores(self, query: Tensor, key: Tensor, distances: Tensor | None) -> Tensor:
        return (query / math.sqrt(query.shape[-1])) @ key.transpose(-1, -2)

    def _by_head(self, states: Tensor) -> Tensor:
        return torch.unflatten(states, -1, (self.heads, -1)).transpose(-2, -3)


class RelativeLayer(Layer):
    """DeBERTa's: each piece also attends to how far away another is."""

    def __init__(self, weights: dict[str, Tensor], number: int, heads: int) -> None:
        super().__init__(weights, number, heads)
        norm = weights["encoder.LayerNorm.weight"], weights["encoder.LayerNorm.bias"]
        stored = weights["encoder.rel_embeddings.weight"][kept_distances() + STORED_REACH]
        vectors = functional.layer_norm(stored, stored.shape[1:], *norm, 1e-7)
        self.distance_keys, self.distance_queries = (
            nn.Parameter(self._by_head(part(vectors)).transpose(-1, -2).detach().contiguous())
            for part in (self.key, self.query)
        )

    def _scores(self, query: Tensor, key: Tensor, distances: Tensor | None) -> Tensor:
        assert distances is not None
        scale = 1 / math.sqrt(3 * HEAD_WIDTH)
        query = query * scale
        to_distance = (query @ self.distance_keys).flatten(2)
        from_distance = (key @ (self.distance_queries * scale)).flatten(2)
        shape = (*query.shape[:2], -1)
        by_distance = to_distance.gather(2, distances[0].expand(shape)) + from_distance.gather(
            2, distances[1].expand(shape)
        )
        scores = query @ key.transpose(-1, -2)
        return scores + by_distance.view(scores.shape)


def kept_distances() -> Tensor:
    far = torch.logspace(math.log10(EXACT_REACH), math.log10(MAX_DISTANCE), REACH - EXACT_REACH + 1).round()
    one_side = torch.cat([torch.arange(1, EXACT_REACH), far.long()])
    return torch.cat([-one_side.flip(0), torch.zeros(1, dtype=torch.long), one_side])


class Distances(nn.Module):
    """For each pair of pieces, where the first's score for their distance lies, and where the second's."""

    nearest: Tensor

    def __init__(self, longest: int) -> None:
        super().__init__()
        self.longest = longest
        every = torch.arange(-longest, longest)
        self.register_buffer(
            "nearest", (every[:, None] - kept_distances()).abs().argmin(-1), persistent=False
        )

    def forward(self, states: Tensor) -> Tensor:
        places = torch.arange(states.shape[1], device=states.device)
        nearest = self.nearest.index_select(0, (places[:, None] + self.longest - places).flatten())
        rows, square = places * (2 * REACH + 1), nearest.view(places.shape[0], -1)
        return torch.stack([square + rows[:, None], square + rows]).flatten(1)


class ByteTable(nn.Module):
    """Frozen vectors, at one byte a number."""

    rounded: Tensor
    scales: Tensor

    def __init__(self, vectors: Tensor) -> None:
        super().__init__()
        scales = vectors.abs().amax(1, keepdim=True).clamp(min=1e-6) / LEVELS
        self.register_buffer("rounded", (vectors / scales).round().to(torch.int8))
        self.register_buffer("scales", scales)

    def forward(self, pieces: Tensor) -> Tensor:
        rounded, scales = (functional.embedding(pieces, table) for table in (self.rounded, self.scales))
        return rounded.float() * scales


class WordTable(ByteTable):
    """The pretrained vectors of these pieces."""

    def __init__(self, weights: dict[str, Tensor], pieces: list[int]) -> None:
        super().__init__(weights["embeddings.word_embeddings.weight"][pieces])
        self.norm = nn.LayerNorm(width_of(weights), 1e-7)
        self.norm.load_state_dict(
            {part: weights[f"embeddings.LayerNorm.{part}"] for part in ("weight", "bias")}
        )

    def forward(self, pieces: Tensor, added: Tensor | float = 0) -> Tensor:
        vectors: Tensor = self.norm(super().forward(pieces) + added)
        return vectors
