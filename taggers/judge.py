"""Train the judge's close reader (taggers/judge.md), after its teacher.

python -m taggers.judge
"""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from blogsum.consensus.judging import READER_FILE
from blogsum.consensus.windows import CUES
from taggers.exporting import save_onnx
from taggers.judge_batches import Batch
from taggers.judge_network import Reader, prune_pieces
from taggers.judge_teacher import load_lessons, passes_over
from taggers.labelled import CACHE
from taggers.training import DEVICE, fine_tune

SEED, PASSES, RATE = 0, 2, 2e-4
WEIGHTS = CACHE / "judge.pt"


def train(lessons: Sequence[Batch]) -> Reader:
    def loss_of(step: tuple[int, np.ndarray]) -> Tensor:
        batch = lessons[step[0]].only(step[1])
        return batch.loss(reader(*batch.inputs()))

    torch.manual_seed(SEED)
    reader = Reader(prune_pieces()).to(DEVICE)
    fine_tune(reader, passes_over(lessons, PASSES), loss_of, RATE, WEIGHTS)
    return reader.cpu()


def export(network: nn.Module, file: str) -> None:
    pieces, members, cues = torch.ones(1, 9, dtype=torch.long), torch.ones(1, 3, 9), torch.ones(1, 3, CUES)
    save_onnx(network, (pieces, pieces.clone(), members, cues), [(1,), (1,), (1, 2), (1,)], file)


if __name__ == "__main__":
    export(train(load_lessons()), READER_FILE)
