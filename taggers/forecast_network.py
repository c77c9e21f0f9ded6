"""The network that forecasts what a quote would add (taggers/forecast.md)."""

import torch
from torch import Tensor, nn
from torch.nn.functional import softplus

WIDTH, TRACES = 48, 9


class Forecast(nn.Module):
    """Its inputs are those of `blogsum.consensus.forecast.Showing`."""

    def __init__(self, features: int, pair_features: int) -> None:
        super().__init__()
        self.offer, self.quote = (nn.Linear(features, WIDTH, bias=False) for _ in range(2))
        self.pair, self.traces = nn.Linear(pair_features, WIDTH), nn.Linear(WIDTH, TRACES)
        self.out = nn.Sequential(
            nn.Linear(features + 2 * TRACES + 1, WIDTH), nn.ReLU(), nn.Dropout(0.1), nn.Linear(WIDTH, 3)
        )

    def guesses(self, own: Tensor, quoted: Tensor, pairs: Tensor, before: Tensor) -> tuple[Tensor, Tensor]:
        """`before` has a row for each stage of the answer, with a 1 for each quote that is in it by then.

        For each offer and stage: the logits of a hit and of a repeat, and the log of the size.
        For each offer and quote: the logit that they share a point.
        """
        traces = self.traces((self.offer(own)[:, None] + self.quote(quoted) + self.pair(pairs)).relu())
        same = traces[..., 0] - 2
        traces = torch.cat([softplus(same)[..., None], traces[..., 1:].relu()], 2)
        sums, strongest = before @ traces, (traces[:, None] * before[..., None]).amax(2)
        overlap, each = (sums[..., :1] + 0.02).log(), own[:, None].expand(-1, before.shape[0], -1)
        length = before.sum(1, keepdim=True).log().expand_as(overlap)
        found = self.out(torch.cat([each, strongest, (sums[..., 1:] / 3).log1p(), overlap, length], 2))
        return found + torch.cat([torch.zeros_like(overlap), overlap, each[..., :1]], 2), same

    def forward(self, own: Tensor, quoted: Tensor, pairs: Tensor) -> Tensor:
        return self.guesses(own[0], quoted[0], pairs[0], torch.ones_like(quoted[..., 0]))[0].transpose(0, 1)
