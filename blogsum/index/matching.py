"""Which documents match a topic, by their own words, their title, their file's name, or their neighbours."""

import math
from dataclasses import dataclass

import numpy as np

from blogsum.analysis.focus import USUAL_NAMING
from blogsum.index.catalogue import Catalogue, stems_of
from blogsum.index.related import with_related_words
from blogsum.models.word_vectors import rarity
from blogsum.question import Question
from blogsum.text.words import Floats, Mask, is_content, stem, words

MAX_WORDS, MAX_ASPECT_WORDS = 6, 3
"""Of more, the rarest are sought. Each costs time in proportion to its use."""
NAME_SHARE, STATEMENT_SHARE = 0.4, 0.2
"""The share of the topic's words, rare ones counting more, that a match has. An argument repeats few."""
HEADING_SHARE = 0.6
STATEMENT_WORDS = 3
FULL_NAMES, SHORT_FORMS = 10, 10
"""Once so many documents give a name in full, a part of it that is so many times as common is another."""
HEADING_BONUS = 2.0
DWELLING = 2.5
"""A text that has the topic's words more often than this dwells on it."""
RELATED_STRENGTH, NEIGHBOUR_STRENGTH = 0.2, 0.01
PLENTY = 5000
"""So many matches by their own words fill an answer's room, and their neighbours are not needed."""


@dataclass(frozen=True, slots=True)
class Matches:
    """For each document of the catalogue."""

    strength: Floats
    """How much it seems to be about the topic; 0 where it does not match."""
    answers: Floats
    """From 0 to 1: whether it also has the aspect that is asked about, or both of the things compared."""
    is_sure: Mask
    """Its heading or its neighbours tell the topic, so its words need no closer look."""
    dwells: Mask
    """It is about the topic throughout."""
    is_passing: Mask
    """It merely mentions the topic, among neighbours that are about other things."""


@dataclass(frozen=True, slots=True)
class _Naming:
    share: Floats
    share_in_heading: Floats
    repeats: Floats
    """The logarithm of how often the text has the words."""


def is_statement(question: Question) -> bool:
    """Whether the topic is a claim or a whole question, rather than a thing's name."""
    is_whole = question.claim or (question.factual and not question.aspect and not question.objects)
    return bool(is_whole) and len(words(question.topic)) >= STATEMENT_WORDS


def match(catalogue: Catalogue, question: Question | None) -> Matches:
    everything = np.ones(len(catalogue), np.bool_)
    if question is None:
        return Matches(np.ones(len(catalogue)), np.ones(len(catalogue)), everything, everything, ~everything)
    strength = np.zeros(len(catalogue))
    is_announced, dwells, has_both = ~everything, ~everything, everything
    for name in dict.fromkeys((question.topic, *(question.objects or ()))):
        naming = _naming(catalogue, name, MAX_WORDS)
        is_named = naming.share >= (STATEMENT_SHARE if is_statement(question) else _least_share(naming.share))
        stress = 1 + naming.repeats + HEADING_BONUS * naming.share_in_heading
        strength = np.maximum(strength, is_named * naming.share**2 * stress)
        is_announced |= is_named & (naming.share_in_heading >= HEADING_SHARE)
        dwells |= is_named & (naming.repeats > np.log(DWELLING))
        if name in (question.objects or ()):
            has_both &= is_named
    dwells |= is_announced
    if is_statement(question):
        strength = np.maximum(strength, RELATED_STRENGTH * with_related_words(catalogue, strength))
        return Matches(strength, np.zeros(len(catalogue)), is_announced, dwells, ~everything)
    is_among = among_matches(catalogue, strength > 0, USUAL_NAMING)
    neighbours = is_among & (strength == 0) & (np.count_nonzero(strength) < PLENTY)
    strength[neighbours] = NEIGHBOUR_STRENGTH
    aspect = question.aspect or question.claim or ""
    answers = (
        has_both.astype(np.float64)
        if question.objects
        else _naming(catalogue, aspect, MAX_ASPECT_WORDS).share
    )
    is_passing = (strength > 0) & ~(dwells | is_among | (has_both & bool(question.objects)))
    return Matches(strength, answers, is_announced | neighbours, dwells, is_passing)


def _naming(catalogue: Catalogue, name: str, most: int) -> _Naming:
    said = [word.removesuffix("'s") for word in words(name)]
    stems = stems_of(list(filter(is_content, said)) or said)
    rarities = dict(zip(stems, rarity(stem(list(stems.values()))), strict=True))
    share, in_heading, repeats = np.zeros((3, len(catalogue)))
    total = 0.0
    for sought in sorted(stems, key=rarities.__getitem__, reverse=True)[:most]:
        mentions = catalogue.mentions(sought)
        found = np.flatnonzero(mentions.anywhere)
        # A word tells more if it is rare in English. One that every document of the index has still counts.
        weight = (rarities[sought] ** 2 + 0.05) * np.log(
            math.e + len(catalogue) / max(len(found), FULL_NAMES)
        )
        total += weight
        share[found] += weight
        in_heading[mentions.in_heading] += weight
        repeats[found] += weight * np.log(np.maximum(mentions.in_text[found], 1))
    total = total or 1
    return _Naming(share / total, in_heading / total, repeats / total)


def _least_share(share: Floats) -> float:
    """People say "Echo" for "Amazon Echo", but "Hilton Inn" is not the "Hilton Garden Inn Boston"."""
    levels, counts = np.unique(share[share >= NAME_SHARE], return_counts=True)
    if not len(levels) or not np.isclose(levels[-1], 1) or counts[-1] < FULL_NAMES:
        return NAME_SHARE
    at_least = np.cumsum(counts[::-1])[::-1]
    return float(levels[at_least <= SHORT_FORMS * counts[-1]][0])


def among_matches(catalogue: Catalogue, is_named: Mask, share: float) -> Mask:
    """Reviews of one product mostly say "it", so where enough of a file's or folder's name it, all match."""
    groups, named = np.unique(catalogue.neighbourhoods[is_named], return_counts=True)
    ordered = np.sort(catalogue.neighbourhoods)
    sizes = np.searchsorted(ordered, groups, "right") - np.searchsorted(ordered, groups)
    return np.isin(catalogue.neighbourhoods, groups[named >= share * sizes])
