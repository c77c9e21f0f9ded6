"""Which documents match a topic, by their own words, their title, their file's name, or their neighbours."""

from dataclasses import dataclass

import numpy as np

from blogsum.focus import USUAL_NAMING
from blogsum.index.catalogue import Catalogue, stems_of
from blogsum.meaning.word_vectors import rarity
from blogsum.question import Question
from blogsum.words import Floats, Mask, is_content, stem, words

MAX_WORDS = 6
"""Of a longer topic, the rarest words are sought. Each costs time in proportion to its use."""
MAX_ASPECT_WORDS = 3
NAME_SHARE, CLAIM_SHARE = 0.4, 0.3
"""The share of the topic's words, rare ones counting more, that a match has. An argument repeats few."""
FULL_NAMES, SHORT_FORMS = 10, 10
"""Once so many documents give a name in full, a part of it that is so many times as common is another name."""
HEADING_BONUS = 2.0
NEIGHBOUR_STRENGTH = 0.1


@dataclass(frozen=True, slots=True)
class Matches:
    """For each document of the catalogue."""

    strength: Floats
    """How much it seems to be about the topic; 0 where it does not match."""
    is_sure: Mask
    """Its heading names the topic, so its words need no closer look."""
    answers: Floats
    """From 0 to 1: whether it also has the aspect that is asked about, or both of the things compared."""


@dataclass(frozen=True, slots=True)
class _Naming:
    share: Floats
    share_in_heading: Floats
    repeats: Floats
    """The logarithm of how often the text has the words."""


def match(catalogue: Catalogue, question: Question) -> Matches:
    strength, is_sure = np.zeros(len(catalogue)), np.zeros(len(catalogue), np.bool_)
    has_both = np.ones(len(catalogue), np.bool_)
    for name in dict.fromkeys((question.topic, *(question.objects or ()))):
        naming = _naming(catalogue, name, MAX_WORDS)
        least = CLAIM_SHARE if question.claim or question.factual else _least_share(naming.share)
        is_named = naming.share >= least
        stress = 1 + naming.repeats + HEADING_BONUS * naming.share_in_heading
        strength = np.maximum(strength, is_named * naming.share**2 * stress)
        is_sure |= naming.share_in_heading >= max(least, 0.5 + 1e-6)
        if name in (question.objects or ()):
            has_both &= is_named
    strength[(strength == 0) & _among_matches(catalogue, strength > 0)] = NEIGHBOUR_STRENGTH * CLAIM_SHARE**2
    if question.objects:
        return Matches(strength, is_sure, has_both.astype(np.float64))
    aspect = question.claim if question.claim != question.topic else None
    return Matches(strength, is_sure, _naming(catalogue, question.aspect or aspect or "", MAX_ASPECT_WORDS).share)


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
        weight = (rarities[sought] ** 2 + 0.05) * np.log(np.e + len(catalogue) / max(len(found), FULL_NAMES))
        total += weight
        share[found] += weight
        in_heading[mentions.in_heading] += weight
        repeats[found] += weight * np.log(np.maximum(mentions.in_text[found], 1))
    total = total or 1
    return _Naming(share / total, in_heading / total, repeats / total)


def _least_share(share: Floats) -> float:
    """ "Echo" may stand for "Amazon Echo", but "Hilton Inn" does not for "Hilton Garden Inn Boston"."""
    levels, counts = np.unique(share[share >= NAME_SHARE], return_counts=True)
    if not len(levels) or not np.isclose(levels[-1], 1) or counts[-1] < FULL_NAMES:
        return NAME_SHARE
    at_least = np.cumsum(counts[::-1])[::-1]
    return float(levels[at_least <= SHORT_FORMS * counts[-1]][0])


def _among_matches(catalogue: Catalogue, is_named: Mask) -> Mask:
    """Reviews of one product mostly say "it", so where enough of a file's or folder's name it, all match."""
    groups, named = np.unique(catalogue.neighbourhoods[is_named], return_counts=True)
    ordered = np.sort(catalogue.neighbourhoods)
    sizes = np.searchsorted(ordered, groups, "right") - np.searchsorted(ordered, groups)
    return np.isin(catalogue.neighbourhoods, groups[named >= USUAL_NAMING * sizes])
