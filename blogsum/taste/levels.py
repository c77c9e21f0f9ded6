"""The nodes of many trees, grouped by depth, so that a Tree-LSTM takes one step for each level."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from spacy.tokens import Doc

Indices = NDArray[np.int64]


class Level(NamedTuple):
    nodes: Indices
    """Numbered through all the trees, in order."""
    parents: Indices
    """For each node, the place of its head among the nodes of the level above."""


def heads_of(parse: "Doc") -> Indices:
    """The index of each token's head. A root is its own head."""
    offsets: Indices = parse.to_array("HEAD").astype(np.int64)
    return offsets + np.arange(len(parse))


def depths(heads: Indices) -> Indices:
    """Each node's distance from its root. Every pass doubles the distance covered, so depth costs little."""
    depth: Indices = (heads != np.arange(len(heads))).astype(np.int64)
    ancestors = heads
    for _ in range(len(heads).bit_length()):
        depth = depth + depth[ancestors]
        ancestors = ancestors[ancestors]
    return depth


def levels(trees: Sequence[Indices]) -> list[Level]:
    """The levels of the trees, each given by its heads, from the deepest up to the roots."""
    sizes = [len(tree) for tree in trees]
    heads = np.concatenate(trees) + np.repeat(np.cumsum(sizes) - sizes, sizes)
    depth = depths(heads)
    order = np.argsort(depth, kind="stable")
    starts = np.concatenate([[0], np.cumsum(np.bincount(depth))])
    place = np.argsort(order) - starts[depth]
    parents = place[heads[order]]
    return [Level(order[start:end], parents[start:end]) for start, end in pairwise(starts)][::-1]
