"""Found the points: each time the seed that most people agree with, of those that say something new."""

from typing import NamedTuple

import numpy as np

from blogsum.consensus.answers import MOST_IN_CORE, Answers, people_in
from blogsum.consensus.same_point import Pairs, trust_in_networks
from blogsum.consensus.weighing import Grid, weigh
from blogsum.text.vectors import Vectors, unit
from blogsum.text.words import Floats, Ints

# Set by `python -m eval.tuning`.
SIZE, NEWNESS = 0.95, 1.7
"""The powers in a seed's worth: of its people, and of being new."""
NEW, LENIENCE, FADING = 0.685, 0.22, 3
"""The probability of making none of the earlier points that a seed needs to found one; and what the seed with
most people needs less, since to miss a large point costs more. That fades by this power as the core fills,
for among many seeds some will seem new by chance."""
TRUST = 0.5
"""The weight of the network in that probability, against the plain product over pairs."""
LONG = 60
"""A seed of this many words is worth half."""
DOUBT = 6.0
"""The networks have seen only opinions. Between facts or comparisons, likeness counts to this power."""
MOST_POINTS = 60
"""On one side."""


class Founded(NamedTuple):
    founders: Ints
    """Places among the answers."""
    paired: Vectors
    """For each, the probability that each answer in the core makes its point."""
    promise: Floats
    """Its worth, but for its size."""
    novelty: Floats
    """For each, how new each seed was when it was founded, as a share of how new the founder was."""


class Novelty:
    """How each seed stands to the points that have been founded so far (taggers/grouping.md)."""

    def __init__(self, answers: Answers, pairs: Pairs, sure: Floats) -> None:
        self._answers, self._pairs, self._sure = answers, pairs, sure[answers.seeds]
        places, self._persons = np.searchsorted(answers.core, answers.seeds), answers.persons[answers.core]
        fit = np.minimum(pairs.same / sure[answers.core].clip(0.1), 1)[:, places]
        self._same = (fit + fit.T) / 2
        followers = unit(pairs.same * (pairs.same < 1))
        self._likenesses = np.stack(
            [
                self._same,
                followers @ followers.T,
                *((own[:, places] + own[:, places].T) / 2 for own in pairs.grid.of_both),
            ]
        )
        self.people = people_in(pairs.same, self._persons)
        self.founders: list[int] = []

    def by_pairs(self) -> Floats:
        """The probability of being new, as if each earlier point were a separate chance of a repeat."""
        power = 1 if self._answers.relevance.is_opinion else DOUBT
        new: Floats = np.prod(1 - self._same[:, self.founders] ** power, axis=1)
        return new

    def probabilities(self) -> Floats:
        if not self.founders or not self._answers.relevance.is_opinion:
            return self.by_pairs()
        trust = TRUST * trust_in_networks(self._answers)
        new = trust * weigh("new", self.grid())[0] + (1 - trust) * self.by_pairs()
        unlike = 1 - self._same[:, self.founders].max(axis=1)
        # What all but repeats one point is not new, whatever else holds.
        bounded: Floats = np.minimum(new, 3 * unlike)
        return bounded

    def grid(self) -> Grid:
        """One row, with a column for each seed."""
        same, founders = self._pairs.same, self.founders
        unclaimed = people_in(same * np.prod(1 - 0.9 * same[founders], axis=0), self._persons)
        of_both = [
            np.log(1.01 - self._same[:, founders] * self._sure[founders]).sum(axis=1),
            np.log(self.people),
            np.log(unclaimed + 0.01),
            self._same[:, founders] @ self.people[founders] / self.people[founders].sum(),
            *self._likenesses[:, :, founders].max(axis=2),
        ]
        so_far = np.array([[np.log(len(founders))]], np.float32)
        return Grid(so_far, self._pairs.grid.of_rows, [own[None] for own in of_both])


def found_points(answers: Answers, pairs: Pairs, sure: Floats, clarity: Floats) -> Founded:
    novelty, seeds = Novelty(answers, pairs, sure), answers.seeds
    clear = clarity[seeds] / (1 + answers.table.lengths[answers.rows[seeds]] / LONG)
    new, promise = np.ones(len(seeds)), list[float]()
    novelties = []
    room = 1 - (len(answers.core) / MOST_IN_CORE) ** FADING
    bar = NEW - LENIENCE * room * novelty.people / novelty.people.max()
    while (new > bar).any() and len(promise) < MOST_POINTS:
        at = int(np.where(new > bar, clear * novelty.people**SIZE * new**NEWNESS, -1).argmax())
        promise.append(clear[at] * new[at] ** NEWNESS)
        novelties.append(np.minimum(new / new[at], 1))
        novelty.founders.append(at)
        new = novelty.probabilities()
        new[novelty.founders] = 0
    return Founded(
        seeds[novelty.founders], pairs.same[novelty.founders], np.array(promise), np.array(novelties)
    )
