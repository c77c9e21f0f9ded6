"""The child-sum Tree-LSTM (Tai, Socher and Manning 2015) in torch, and its export."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from blogsum.taste.levels import Indices, levels
from blogsum.taste.network import CELL_FILE, NEGATIVE, POSITIVE, WORDS_FILE
from taggers.exporting import as_onnx

WORD_SIZE = 96
MEMORY_SIZE = 150
DROPOUT = 0.3
INT8_LIMIT = 127


class Cell(nn.Module):
    """One level of a forest: the states and sentiments of its nodes, from their words and children."""

    def __init__(self) -> None:
        super().__init__()
        self.from_word = nn.Linear(WORD_SIZE, 4 * MEMORY_SIZE)
        self.from_children = nn.Linear(MEMORY_SIZE, 3 * MEMORY_SIZE, bias=False)
        self.from_child = nn.Linear(MEMORY_SIZE, MEMORY_SIZE, bias=False)
        self.dropout = nn.Dropout(DROPOUT)
        self.classifier = nn.Linear(MEMORY_SIZE, 3)

    def forward(
        self, words: Tensor, child_hidden: Tensor, child_memory: Tensor, parents: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Equations 1 to 7 of TASTE, with Tai's tanh in equation 5. `parents` holds each child's node."""

        def summed(children: Tensor) -> Tensor:
            # index_add and index_put export to a graph that goes silently wrong past 3,000 children.
            sums = children.new_zeros(words.shape[0], MEMORY_SIZE)
            return sums.scatter_add(0, parents[:, None].expand(-1, MEMORY_SIZE), children)

        word_gates, word_forget = self.from_word(words).split([3 * MEMORY_SIZE, MEMORY_SIZE], dim=1)
        admit, output, update = (word_gates + self.from_children(summed(child_hidden))).chunk(3, dim=1)
        forget = torch.sigmoid(word_forget.index_select(0, parents) + self.from_child(child_hidden))
        memory = torch.sigmoid(admit) * torch.tanh(update) + summed(forget * child_memory)
        hidden = torch.sigmoid(output) * torch.tanh(memory)
        return hidden, memory, torch.log_softmax(self.classifier(self.dropout(hidden)), dim=1)

    def over_trees(self, words: Tensor, trees: Sequence[Indices]) -> Tensor:
        """The log-probabilities of all the trees' nodes, given their word vectors and each tree's heads."""
        steps = levels(trees)
        order = torch.from_numpy(np.concatenate([level.nodes for level in steps]))
        hidden = memory = torch.zeros(0, MEMORY_SIZE)
        parents = torch.zeros(0, dtype=torch.int64)
        outputs = []
        by_level = torch.split(words[order], [len(level.nodes) for level in steps])
        for level, level_words in zip(steps, by_level, strict=True):
            hidden, memory, log_probabilities = self(level_words, hidden, memory, parents)
            outputs.append(log_probabilities)
            parents = torch.from_numpy(level.parents)
        return torch.cat(outputs)[order.argsort()]


@torch.no_grad()
def export(cell: Cell, words: Sequence[str], vectors: Tensor, folder: Path) -> None:
    """Write the cell as ONNX, and the words with their vectors as one byte a number."""
    cell.eval()
    scales = vectors.abs().amax(dim=0) / INT8_LIMIT
    rounded = (vectors / scales).round()
    alone = cell.over_trees(rounded * scales, [np.arange(len(words))]).exp()
    np.savez(
        folder / WORDS_FILE,
        words=np.frombuffer("\n".join(words).encode(), dtype=np.uint8),
        vectors=rounded.numpy().astype(np.int8),
        scales=scales.numpy(),
        leanings=(alone[:, POSITIVE] - alone[:, NEGATIVE]).numpy(),
    )
    states = torch.zeros(3, MEMORY_SIZE), torch.zeros(3, MEMORY_SIZE)
    example = (torch.zeros(2, WORD_SIZE), *states, torch.tensor([0, 1, 1]))
    model = as_onnx(cell, example, [(0,)] * len(example))
    onnx.save(model, folder / CELL_FILE)
