"""The network that reads closely: DeBERTa over a window. Its teacher is a larger one."""

import json

import torch
from torch import Tensor, nn

from blogsum.consensus.verdicts import Verdict
from blogsum.consensus.windows import CUES, LONGEST_WINDOW, TOKENIZER_FILE
from blogsum.text.resources import resource
from taggers.transformer import (
    HEAD_WIDTH,
    Distances,
    RelativeLayer,
    WordTable,
    depth_of,
    pretrained_file,
    pretrained_weights,
    width_of,
)

PRETRAINED = ("cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24")
HIDDEN, MARKS = 256, 4
COMMON_PIECES = 52_000


def prune_pieces() -> list[int]:
    """Write a tokenizer with the commonest pieces, emoji and Latin letters. Returns their old numbers."""
    tokenizer = json.loads(pretrained_file(PRETRAINED, "tokenizer.json").read_text(encoding="utf-8"))
    vocabulary = tokenizer["model"]["vocab"]
    kept = [
        number
        for number, (piece, _) in enumerate(vocabulary)
        if number < COMMON_PIECES
        or (len(piece) == 1 and not "\u0250" <= piece < "\u2000" and not "\u2c00" <= piece < "\U0001f300")
    ]
    tokenizer["model"]["vocab"] = [
        [vocabulary[number][0], round(vocabulary[number][1], 3)] for number in kept
    ]
    tokenizer["added_tokens"] = [token for token in tokenizer["added_tokens"] if token["id"] < COMMON_PIECES]
    text = json.dumps(tokenizer, ensure_ascii=False, separators=(",", ":"))
    resource("models", TOKENIZER_FILE).write_text(text, encoding="utf-8")
    return kept


class Reader(nn.Module):
    def __init__(self, kept_pieces: list[int], pretrained: tuple[str, str] = PRETRAINED) -> None:
        super().__init__()
        weights = pretrained_weights(pretrained)
        width = width_of(weights)
        self.words = WordTable(weights, kept_pieces)
        self.marks, self.cues = nn.Embedding(MARKS, width), nn.Linear(CUES, width, bias=False)
        nn.init.zeros_(self.marks.weight)
        nn.init.zeros_(self.cues.weight)
        self.layers = nn.ModuleList(
            RelativeLayer(weights, number, width // HEAD_WIDTH) for number in range(depth_of(weights))
        )
        self.distances = Distances(LONGEST_WINDOW)
        self.head = nn.Sequential(
            nn.Linear(2 * width + CUES, HIDDEN), nn.GELU(), nn.Linear(HIDDEN, len(Verdict))
        )

    def forward(
        self, pieces: Tensor, marks: Tensor, members: Tensor, cues: Tensor, padding: Tensor | None = None
    ) -> Tensor:
        states = self.words(pieces) + self.marks(marks) + members.transpose(1, 2) @ self.cues(cues)
        distances = self.distances(states)
        for layer in self.layers:
            states = layer(states, padding, distances)
        means = (members / members.sum(-1, keepdim=True).clamp(min=1)) @ states
        logits: Tensor = self.head(torch.cat([means, states[:, :1].expand_as(means), cues], -1)).float()
        return logits
