"""The loop that fine-tunes the neural taggers."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor, nn

B = TypeVar("B")
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
WARM_UP = 0.05
NEW_WEIGHTS_RATE, WEIGHT_DECAY = 6e-4, 0.02
REPORTS = 20


def in_bfloat16(network: nn.Module) -> torch.autocast:
    return torch.autocast(next(network.parameters()).device.type, torch.bfloat16)


def fine_tune(
    network: nn.Module,
    batches: Sequence[B],
    loss_of: Callable[[B], Tensor],
    rate: float,
    file: Path,
    new_rate: float = NEW_WEIGHTS_RATE,
) -> None:
    """AdamW with a linear rise and fall, in bfloat16. The weights are saved in the file."""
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
        with in_bfloat16(network):
            loss = loss_of(batch)
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_([part for _, part in named], 1)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        losses.append(loss.detach())
        if step * REPORTS // steps > (step - 1) * REPORTS // steps:
            mean, minutes = torch.stack(losses).mean().item(), (time.monotonic() - started) / 60
            print(f"{file.stem}: step {step} of {steps}, {minutes:.1f} min, loss {mean:.4f}", flush=True)
            losses.clear()
    torch.save(network.state_dict(), file)
