"""Train the judge's close reader (taggers/judge.md).

python -m taggers.judge
"""

import json
from collections.abc import Sequence
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence

from blogsum.consensus.judging import READER_FILE
from blogsum.consensus.windows import CUES, TOKENIZER_FILE
from blogsum.text.resources import resource
from taggers.exporting import save_onnx
from taggers.judge_examples import Example, one_pass
from taggers.judge_network import PRETRAINED, Reader
from taggers.labelled import CACHE, debates, training_collections
from taggers.packing import UNSEEN
from taggers.training import fine_tune, stepping_back
from taggers.transformer import pretrained_file

SEED, PASSES, RATE = 0, 2, 1.2e-4
LATER_RATE, STEP_BACK = 7e-5, 0.4
"""A third pass has a lower rate, and this share of it is undone."""
LAST_RATE, REPEATED, SHORT_REVIEWS = 2.5e-5, 0.08, ("reviews-", "written-", "restaurant-")
"""A last one is mostly on short reviews, which seldom name their topic and are still about it."""
PIECES_A_PART, PARTS_A_STEP = 800, 3
"""A step sums a few parts, each of windows of one length, so that none is padded and all kinds are mixed."""
RARE, RARE_TIMES = ("written-listed", "written-flat", "written-diary"), 4
"""Lists of pros and cons, flat reports and ambiguous names are few, so a pass reads them this often."""
COMMON_PIECES = 52_000
WEIGHTS = CACHE / "judge.pt"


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


def in_parts(examples: Sequence[Example], random: Random, pieces: int = PIECES_A_PART) -> list[list[Example]]:
    parts: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda example: len(example.window.pieces) + random.random()):
        if (len(parts[-1]) + 0.5) * len(example.window.pieces) > pieces:
            parts.append([])
        parts[-1].append(example)
    random.shuffle(parts)
    return parts


def as_inputs(part: Sequence[Example]) -> tuple[Tensor, ...]:
    windows = [example.window for example in part]
    pieces = padded([window.pieces for window in windows])
    length = pieces.shape[1]
    members = [np.pad(window.members, ((0, 0), (0, length - len(window.pieces)))) for window in windows]
    return (
        pieces,
        padded([window.marks for window in windows]),
        padded(members),
        padded([window.cues for window in windows]),
        (pieces == 0)[:, None, None] * UNSEEN,
    )


def padded(arrays: Sequence[np.ndarray]) -> Tensor:
    return pad_sequence([torch.from_numpy(array) for array in arrays], batch_first=True)


def train(reader: Reader, passes: int, rate: float, others: float = 1) -> None:
    """On all short reviews, and on this share of the other collections."""
    random = Random(SEED + passes)
    collections, claims = (
        [c for c in found if not c.is_development] for found in (training_collections(), debates())
    )
    claims = random.sample(claims, round(others * len(claims)))
    collections = [
        own for own in collections if own.name.startswith(SHORT_REVIEWS) or random.random() < others
    ]
    collections += (RARE_TIMES - 1) * [own for own in collections if own.name.startswith(RARE)]
    parts = [part for _ in range(passes) for part in in_parts(one_pass(collections, claims, random), random)]
    steps = [parts[first : first + PARTS_A_STEP] for first in range(0, len(parts), PARTS_A_STEP)]
    sentences_a_step = sum(len(example.targets) for part in parts for example in part) / len(steps)

    def part_loss(part: Sequence[Example]) -> Tensor:
        logits = reader(*as_inputs(part))
        targets, weights = padded([e.targets for e in part]), padded([e.weights for e in part])
        return binary_cross_entropy_with_logits(logits, targets, weights, reduction="sum") / sentences_a_step

    fine_tune(
        reader, steps, lambda step: torch.stack([part_loss(part) for part in step]).sum(), rate, WEIGHTS
    )


def export(network: nn.Module, file: str) -> None:
    pieces, members, cues = torch.ones(1, 9, dtype=torch.long), torch.ones(1, 3, 9), torch.ones(1, 3, CUES)
    save_onnx(network, (pieces, pieces.clone(), members, cues), [(1,), (1,), (1, 2), (1,)], file)


def main() -> None:
    torch.manual_seed(SEED)
    reader = Reader(prune_pieces())
    train(reader, PASSES, RATE)
    with stepping_back(reader, STEP_BACK):
        train(reader, 1, LATER_RATE)
    train(reader, 1, LAST_RATE, REPEATED)
    export(reader, READER_FILE)


if __name__ == "__main__":
    main()
