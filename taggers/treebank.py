"""The Stanford Sentiment Treebank (Socher et al. 2013)."""

import re
from dataclasses import dataclass
from typing import Literal

from eval.data import DATA

Split = Literal["train", "dev", "test"]
NEUTRAL_LABEL = 2

# Only an ASCII space separates: a few tokens hold a no-break space.
_PIECE = re.compile(r"[()]|[^() ]+")
_ESCAPES = {"-LRB-": "(", "-RRB-": ")", "``": '"', "''": '"', "`": "'"}


@dataclass(frozen=True)
class Tree:
    tokens: tuple[str, ...]
    spans: tuple[tuple[int, int, int], ...]
    """Each phrase as (start, end, label), from 0 (very negative) to 4. The whole sentence comes last."""

    @property
    def label(self) -> int:
        return self.spans[-1][2]


def read_trees(split: Split) -> list[Tree]:
    text = (DATA / "training" / "sst" / f"{split}.txt").read_text(encoding="utf-8")
    return [read_tree(line) for line in text.split("\n") if line]


def read_tree(line: str) -> Tree:
    """One bracketed tree, such as `(3 (2 a) (3 treat))`, with the treebank's escapes undone."""
    tokens: list[str] = []
    spans = []
    unclosed = []
    pieces = iter(_PIECE.findall(line))
    for piece in pieces:
        if piece == "(":
            unclosed.append((len(tokens), int(next(pieces))))
        elif piece == ")":
            start, label = unclosed.pop()
            spans.append((start, len(tokens), label))
        else:
            tokens.append(_ESCAPES.get(piece, piece.replace("\\", "")))
    return Tree(tuple(tokens), tuple(spans))
