"""The loop that fine-tunes the judge and the point encoder."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor, nn

B = TypeVar("B")
WARM_UP = 0.05
NEW_WEIGHTS_RATE, WEIGHT_DECAY = 6e-4, 0.02
REPORTS = 20


@contextmanager
def stepping_back(network: nn.Module, share: float) -> Iterator[None]:
    """Undo a share of the training that is done within. The blend beats both ends (Wortsman et al. 2022)."""
    before = {name: part.clone() for name, part in network.named_parameters()}
    yield
    with torch.no_grad():
        for name, part in network.named_parameters():
            part.lerp_(before[name], share)


def fine_tune(
    network: nn.Module,
    batches: Sequence[B],
    loss_of: Callable[[B], Tensor],
    rate: float,
    file: Path,
    new_rate: float = NEW_WEIGHTS_RATE,
) -> None:
    """AdamW with a linear rise and fall, in bfloat16. The weights so far are saved at each report."""
    named = list(network.named_parameters())
    groups = [
        {"params": [part for name, part in named if "layers." in name], "lr": rate},
        {"params": [part for name, part in named if "layers." not in name], "lr": new_rate},
    ]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=WEIGHT_DECAY, fused=True)
    steps = len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (WARM_UP * steps), (1 - step / steps) / (1 - WARM_UP))
    )
    started, losses = time.monotonic(), []
    for step, batch in enumerate(batches, 1):
        with torch.autocast("cpu", torch.bfloat16):
            loss = loss_of(batch)
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        losses.append(loss.item())
        if step * REPORTS // steps > (step - 1) * REPORTS // steps:
            minutes = (time.monotonic() - started) / 60
            print(
                f"step {step} of {steps}, {minutes:.1f} min, loss {sum(losses) / len(losses):.4f}", flush=True
            )
            losses.clear()
            torch.save(network.state_dict(), file)
