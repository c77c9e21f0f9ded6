"""The network that groups answers into points (taggers/grouping.md).

The factors on its features only bring them to a like scale.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize, pad, relu

from blogsum.models.point_encoder import DIMENSIONS

WIDTH, CELL, GIST, ROUNDS = 48, 24, 6, 3
VIEWS, LINKS = 6, 2
"""Kinds of likeness: the three that are given, one that only near neighbours have, and two of walks."""
OF_CELL, OF_DRAFT, OF_TWO, ECHOES = 2 * VIEWS + LINKS + 8, 2 * VIEWS + 7, VIEWS + 7, 6
RIVALRY, NEARNESS, ITSELF = 12, 6, 0.999


class Guess(NamedTuple):
    """Logits, but for the last of `of_drafts`."""

    fit: Tensor
    """That an answer, if it is one, makes a draft's point."""
    sure: Tensor
    """That it is one."""
    of_drafts: Tensor
    """That a draft is the best for a true point, and its likeliest sentence makes that; the F of its members;
    and the log of that point's people over those whom the draft finds."""
    same: Tensor
    """That two drafts are of one point."""


class Drafts(NamedTuple):
    """Points in the making."""

    weights: Tensor
    """What each answer in the core adds to each one's centre."""
    makes: Tensor
    states: Tensor
    standing: Tensor
    """The logit that it will be kept."""


def _layers(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, WIDTH), nn.ReLU(), nn.Linear(WIDTH, outputs))


def _walks(likenesses: Tensor, links: Tensor, sure: Tensor) -> Tensor:
    """How alike the ends of short and long random walks from two answers are. Long ones find broad points."""
    core, likeness = sure.shape[0], likenesses[0] + 0.1 * likenesses[2]
    pull = (10 * (likeness.clamp(max=0.8) - 0.5)).exp() * (likenesses[0] < ITSELF)
    pull = pull * sure[:, None] + 0.1 * links[0]
    step = pull / (pull.sum(0) + 0.3)
    twice, short = step[:, :core] @ step[:, :core], step[:, :core] @ step + step
    scale = (step[:, :core].sum(1, keepdim=True) + 0.1).rsqrt()
    ends = normalize(torch.stack([short, twice @ twice @ short]) * scale, dim=1)
    return ends[..., :core].mT @ ends


def _echoes(likenesses: Tensor, nearness: Tensor, links: Tensor, sure: Tensor) -> Tensor:
    """For each answer, how far other people say the same."""
    others = sure[:, None] * (1 - links[1]) * (nearness < ITSELF)
    echoes = [
        *(3 * (likenesses * others).amax(1)),
        ((nearness * others).sum(0) + 0.01).log(),
        4 * (likenesses[1] * others).sum(0) / (others.sum(0) + 1),
        (others.sum(0) + 1).log() - 4,
    ]
    return torch.stack(echoes, 1)


def _describe_drafts(drafts: Drafts, views: Tensor, sure: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """The features of each, those of each two, and the cosines of their centres."""
    weights, makes, _, standing = drafts
    mass, size, dots = weights.sum(1) + 1e-3, makes.sum(1) + 0.01, weights @ views
    between, shared, own = dots @ weights.T, makes @ makes.T, (makes**2).sum(1) + 0.01
    squares, alone = (dots * weights).sum(2) + 1e-4, (weights**2).sum(1)
    cosines = between * squares.rsqrt()[:, None] * squares.rsqrt()[..., None]
    tightness = (squares - alone) / (mass**2 - alone + 0.1)
    usual = (dots @ sure) * squares.rsqrt() / (sure.sum() + 1)
    turn, lead = torch.ones_like(mass).cumsum(0), standing - standing[:, None]
    of_each = [
        *(4 * tightness),
        *(4 * usual),
        size.log(),
        (size / sure.sum()).log() / 2 + 2,
        (mass**2 / (alone + 1e-3)).clamp(min=1).log(),
        3 * own / size,
        3 * makes.amax(1),
        turn.log() - 2,
        standing / 2,
    ]
    of_two = [
        *(3 * cosines),
        4 * between[0] / mass / mass[:, None],
        3 * shared / own[:, None],
        3 * shared * own.rsqrt() * own.rsqrt()[:, None],
        (size.log() - size.log()[:, None]).tanh(),
        lead.tanh(),
        3 * (4 * lead).sigmoid() * cosines[0].clamp(min=0) ** 2,
        (turn - turn[:, None]).sign() / 2,
    ]
    return torch.stack(of_each, 1), torch.stack(of_two, 2).clamp(max=6), cosines[0]


def _describe_cells(
    drafts: Drafts, same: Tensor, views: Tensor, links: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """For each draft and answer: features, the draft's share of the answer, and a first logit of fit."""
    weights, makes, _, standing = drafts
    core, mass = weights.shape[1], weights.sum(1, keepdim=True)
    own, dots = pad(weights, (0, views.shape[2] - core)), weights @ views
    whole = (dots[..., :core] * weights).sum(2, keepdim=True)
    # An answer is compared with the centre of the others.
    close = (dots - own) * ((whole - 2 * own * dots + own**2).clamp(min=0) + 0.01).rsqrt()
    pull = (RIVALRY * (close[0] - 0.3).clamp(max=0.8)).exp() * standing.sigmoid().clamp(min=1e-3).sqrt()[
        :, None
    ]
    share, scale = pull / (pull.sum(0) + 1), (whole[0] + 1e-3).rsqrt()
    between = dots[0, :, :core] @ weights.T * scale * scale.T
    apart = (1 - same.sigmoid()) * (between < ITSELF)
    # An answer may be close to one centre only because it makes a neighbouring point.
    explained = (between * apart) @ (share * close[0])
    of_cell = [
        4 * explained,
        4 * (close[0] - explained) * (1.05 - (between**2 * apart) @ share).clamp(min=0.05).rsqrt(),
        *(4 * close),
        *(4 * (dots - own) / (mass - own + 0.1)),
        *(makes @ links).log1p(),
        3 * share,
        (share + 1e-3).log() / 2 + 2,
        4 * (close[0] - close[0].amax(0)),
        3 * own / (mass + 0.01),
        3 * (same.sigmoid() @ share),
        3 * (share[:, :core] * makes.sum(0).clamp(max=1)) @ links[0],
    ]
    return torch.stack(of_cell, 2), share, 4 * close[0] + 4 * own / (mass + 0.01) - 2


class Comparing(nn.Module):
    """Each draft is set beside the others, so that of two on one point, one gives way."""

    def __init__(self) -> None:
        super().__init__()
        self.own = _layers(WIDTH + OF_DRAFT, WIDTH)
        self.two, self.sides = nn.Linear(OF_TWO, CELL), nn.Linear(WIDTH, 2 * CELL, bias=False)
        self.update = _layers(WIDTH + 2 * CELL, WIDTH)
        self.norm, self.out, self.kinship = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3), nn.Linear(CELL, 1)

    def forward(self, drafts: Drafts, views: Tensor, sure: Tensor) -> tuple[Drafts, Tensor, Tensor]:
        of_each, of_two, cosines = _describe_drafts(drafts, views, sure)
        states = drafts.states + self.own(torch.cat([drafts.states, of_each], 1))
        first, second = self.sides(states).chunk(2, 1)
        others = 1 - torch.eye(states.shape[0])
        two = relu(self.two(of_two) + first[:, None] + second) * others[..., None]
        heed = (8 * cosines + drafts.standing.sigmoid().log().clamp(min=-9)).exp() * others
        heard = ((heed / (heed.sum(1, keepdim=True) + 3))[:, None] @ two)[:, 0]
        states = self.norm(states + self.update(torch.cat([states, two.amax(1), heard], 1)))
        of_drafts, same = self.out(states), self.kinship(two)[..., 0] + 6 * cosines - 5
        same = (same + same.T) / 2 - 30 * (1 - others)
        return drafts._replace(states=states, standing=of_drafts[:, 0]), of_drafts, same


class Assigning(nn.Module):
    """Each answer is set beside each draft, and the drafts vie for it."""

    def __init__(self) -> None:
        super().__init__()
        self.cell = nn.Linear(OF_CELL, CELL)
        self.draft, self.answer = nn.Linear(WIDTH, 2 * CELL), nn.Linear(WIDTH, CELL)
        self.second, self.rivals = nn.Linear(CELL, CELL), _layers(WIDTH + 2 * CELL, CELL + 1)
        self.out, self.gathered = nn.Linear(CELL, 2), nn.Linear(CELL, WIDTH)

    def forward(
        self, drafts: Drafts, same: Tensor, views: Tensor, links: Tensor, answers: Tensor
    ) -> tuple[Drafts, Tensor, Tensor]:
        of_cell, share, fit = _describe_cells(drafts, same, views, links)
        core, (first, second) = views.shape[1], self.draft(drafts.states)[:, None].chunk(2, 2)
        cells = relu(self.cell(of_cell) + first + self.answer(answers))
        nearest = (share.T[:, None] @ cells.transpose(0, 1))[:, 0]
        rivals = self.rivals(torch.cat([answers, nearest, cells.mean(0)], 1))
        cells = relu(self.second(cells) + second + rivals[:, 1:])
        out, sure = self.out(cells) - 2, rivals[:, 0] + answers[:, 0]
        fit = fit + out[..., 0]
        makes, weights = (own[:, :core].sigmoid() * sure[:core].sigmoid() for own in (fit, fit + out[..., 1]))
        weights = weights / (weights.amax(1, keepdim=True) + 1e-4)
        gathered = (weights[:, None] @ cells[:, :core])[:, 0] / (weights.sum(1, keepdim=True) + 0.1)
        return Drafts(weights, makes, drafts.states + self.gathered(gathered), drafts.standing), fit, sure


class Grouper(nn.Module):
    """Its inputs are those of `blogsum.consensus.grouping.Evidence`."""

    def __init__(self, features: int) -> None:
        super().__init__()
        self.answers = _layers(features - DIMENSIONS + GIST + ECHOES, WIDTH - 1)
        self.start = nn.Linear(WIDTH, WIDTH)
        self.gist = nn.Sequential(nn.Dropout(0.3), nn.Linear(DIMENSIONS, GIST))
        self.comparing = nn.ModuleList(Comparing() for _ in range(ROUNDS + 2))
        self.assigning = nn.ModuleList(Assigning() for _ in range(ROUNDS))

    def guesses(self, likenesses: Tensor, links: Tensor, features: Tensor, seeds: Tensor) -> list[Guess]:
        """After each round. Only the last is for the answers outside the core as well."""
        core, nearness = likenesses.shape[1], (NEARNESS * (likenesses[0] - 1)).exp()
        sure, gist = features[:core, 0].sigmoid(), self.gist(3 * features[:, -DIMENSIONS:])
        views = torch.cat([likenesses, nearness[None], _walks(likenesses, links, sure)])
        known = torch.cat([features[:, :-DIMENSIONS], gist, _echoes(likenesses, nearness, links, sure)], 1)
        answers, inner = torch.cat([features[:, :1], self.answers(known)], 1), views[..., :core]
        drafts = Drafts(seeds, seeds * sure, self.start(seeds @ answers[:core]), seeds[:, 0] * 0)
        drafts, _, same = self.comparing[0](drafts, inner, sure)
        found = []
        for number, assign in enumerate(self.assigning, 1):
            seen = (views, links, answers) if number == ROUNDS else (inner, links[..., :core], answers[:core])
            drafts, fit, second = assign(drafts, same, *seen)
            for compare in self.comparing[number : None if number == ROUNDS else number + 1]:
                drafts, of_drafts, same = compare(drafts, inner, sure)
            found.append(Guess(fit, second, of_drafts, same))
        return found

    def forward(
        self, likenesses: Tensor, links: Tensor, features: Tensor, seeds: Tensor
    ) -> tuple[Tensor, ...]:
        return tuple(part[None] for part in self.guesses(likenesses[0], links[0], features[0], seeds[0])[-1])
