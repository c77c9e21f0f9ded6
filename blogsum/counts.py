"""How many people say something: counted, or estimated from a sample."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, lgamma, sqrt

Z = 1.96
"""Intervals hold the full count 95 times in 100."""
FALSE_DISCOVERIES = 0.05


@dataclass(frozen=True)
class Count:
    people: int
    of: int
    margin: float = 0
    """Where `people` is an estimate, the share may be off by this much either way. Else zero."""
    is_minimum: bool = False
    """Whether some people wrote so much that only a part of it was read."""

    @property
    def share(self) -> float:
        return self.people / self.of if self.of else 0


@dataclass(frozen=True)
class Figure:
    """A number that answers the question, such as how many people say yes."""

    label: str
    count: Count


def estimate(found: int, drawn: int, among: float, of: int, is_minimum: bool = False) -> Count:
    """Of `among` people, `drawn` were read. The others of the `of` are known to say nothing on the topic.

    The margin is half the width of Wilson's interval, for a finite population.
    """
    if drawn >= among:
        return Count(found, of, 0, is_minimum)
    if not drawn:
        return Count(0, of, among / of, is_minimum)
    share, spread = found / drawn, Z**2 * (among - drawn) / (drawn * max(among - 1, 1))
    arm = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return Count(round(share * among), of, arm * among / of, is_minimum)


def chance_of(found: int, group: int, found_in_all: int, everyone: int) -> float:
    """How often a group would differ so much from the rest by chance: Fisher's exact test, two-sided."""

    def ways(some: int, of: int) -> float:
        return lgamma(of + 1) - lgamma(some + 1) - lgamma(of - some + 1)

    def probability(own: int) -> float:
        return exp(
            ways(own, group) + ways(found_in_all - own, everyone - group) - ways(found_in_all, everyone)
        )

    possible = range(max(found_in_all + group - everyone, 0), min(group, found_in_all) + 1)
    seen = probability(found) * (1 + 1e-7)
    return min(sum(own for own in map(probability, possible) if own <= seen), 1)


def beyond_chance(chances: Sequence[float]) -> float:
    """The highest that still counts, given that so many were tested (Benjamini and Hochberg 1995)."""
    ranked = enumerate(sorted(chances), 1)
    return max((own for rank, own in ranked if own <= FALSE_DISCOVERIES * rank / len(chances)), default=-1)
