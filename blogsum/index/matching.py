"""Which documents match a topic, by their own words, their title, their file's name, or their neighbours."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from blogsum.analysis.focus import USUAL_NAMING
from blogsum.analysis.naming import NAMED, names_of
from blogsum.index.catalogue import Catalogue, stems_of
from blogsum.models.word_vectors import rarity
from blogsum.question import Question
from blogsum.text.words import Floats, Mask, is_content, stem, words

MAX_WORDS, MAX_ASPECT_WORDS = 6, 3
"""Of more, the rarest are sought. Each costs time in proportion to its use."""
HEADING_SHARE = 0.6
STATEMENT_WORDS = 3
FULL_NAMES, SHORT_FORMS = 10, 10
"""Once so many documents give a name in full, a part of it that is so many times as common is another."""
PLENTY = 5000
"""So many matches by their own words fill an answer's room, and their neighbours are not needed."""

Name = dict[str, float]
"""The stems of a name's words, each with its share of the name. Rare ones have more."""


@dataclass(frozen=True, slots=True)
class Matches:
    """The arrays have a place for each document of the catalogue."""

    names: list[Name]
    is_match: Mask
    is_whole: Mask
    """Its heading or its neighbours tell the topic, so it may speak of it anywhere."""
    is_asked_for: Mask
    """It also has the aspect that is asked about, or both of the things compared."""
    mentions: Floats
    """How often its text names the topic."""


@dataclass(frozen=True, slots=True)
class _Naming:
    name: Name
    share: Floats
    is_in_heading: Mask
    has_coinage: Mask
    """It has a word of the name that is no word of English."""
    mentions: Floats


def match(catalogue: Catalogue, question: Question) -> Matches:
    """With no topic, everything matches."""
    sought = dict.fromkeys(filter(None, (question.topic, *(question.objects or ()))))
    is_match, is_whole = np.full((2, len(catalogue)), not question.topic)
    names, mentions, named = [], np.zeros(len(catalogue)), {}
    for written in sought:
        is_named = np.zeros(len(catalogue), np.bool_)
        for spelling in _spellings(written):
            naming = _naming(catalogue, spelling, MAX_WORDS)
            if _is_statement(question):  # An argument repeats only some of its claim's words, in any order.
                is_named |= naming.share >= NAMED
            else:
                is_named |= _by_name(catalogue, naming, spelling)
            is_whole |= naming.is_in_heading
            mentions += naming.mentions
            names.append(naming.name)
        are_few = np.count_nonzero(is_named & catalogue.is_in_segment) < PLENTY
        is_neighbour = _among(catalogue, is_named) & ~is_named & are_few
        is_match |= is_named | is_neighbour
        is_whole |= is_neighbour
        named[written] = is_named
    is_match &= catalogue.is_in_segment
    if question.objects:  # One of them may go unnamed: "Is it better than the Blix?"
        is_asked_for = np.all([named[one] for one in question.objects if one], axis=0)
    else:
        aspect = question.aspect or (None if _is_statement(question) else question.claim)
        is_asked_for = _naming(catalogue, aspect or "", MAX_ASPECT_WORDS).share >= NAMED
    return Matches(names, is_match, is_whole, is_match & is_asked_for, mentions)


def _spellings(topic: str) -> Iterator[str]:
    """Each of its names, as among files; and "Walmart" for "Wal-Mart"."""
    for name in names_of(topic):
        yield name
        if len(said := words(name)) == 2 and all(word.isalnum() and is_content(word) for word in said):
            yield "".join(said)


def _is_statement(question: Question) -> bool:
    """Whether the topic is a claim or a whole question, rather than a thing's name."""
    is_whole = question.claim or (question.factual and not question.aspect and not question.objects)
    return bool(is_whole) and len(words(question.topic)) >= STATEMENT_WORDS


def _by_name(catalogue: Catalogue, naming: _Naming, written: str) -> Mask:
    """Among posts on anything, "burger" and "king" are Burger King only side by side."""
    has_words = naming.share >= _least_share(naming.share)
    if len(naming.name) < 2:
        return has_words
    has_phrase = catalogue.with_phrase(_without_ends(words(written)))
    if np.count_nonzero(has_phrase) < FULL_NAMES:
        return has_words
    return has_words & (has_phrase | naming.has_coinage | naming.is_in_heading | _among(catalogue, has_words))


def _naming(catalogue: Catalogue, written: str, most: int) -> _Naming:
    said = [word.removesuffix("'s") for word in words(written)]
    stems = stems_of(list(filter(is_content, said)) or said)
    rarities = dict(zip(stems, rarity(stem(list(stems.values()))), strict=True))
    share, in_heading, times = np.zeros((3, len(catalogue)))
    has_coinage = np.zeros(len(catalogue), np.bool_)
    weights = {}
    for sought in sorted(stems, key=rarities.__getitem__, reverse=True)[:most]:
        mentions = catalogue.mentions(sought)
        found = np.flatnonzero(mentions.anywhere)
        # A word tells more if it is rare in English. One that every document of the index has still counts.
        weights[sought] = weight = (rarities[sought] ** 2 + 0.05) * math.log(
            math.e + len(catalogue) / max(len(found), FULL_NAMES)
        )
        share[found] += weight
        in_heading[mentions.in_heading] += weight
        times[found] += weight * mentions.in_text[found]
        has_coinage[found] |= rarities[sought] == 1
    total = sum(weights.values()) or 1
    name = {sought: weight / total for sought, weight in weights.items()}
    return _Naming(name, share / total, in_heading / total >= HEADING_SHARE, has_coinage, times / total)


def _without_ends(said: list[str]) -> list[str]:
    """People write of "my Amazon Echo", whatever the question calls it."""
    places = [at for at, word in enumerate(said) if is_content(word)]
    return said[places[0] : places[-1] + 1] if places else said


def _least_share(share: Floats) -> float:
    """People say "Echo" for "Amazon Echo", but "Hilton Inn" is not the "Hilton Garden Inn Boston"."""
    levels, counts = np.unique(share[share >= NAMED], return_counts=True)
    if not len(levels) or not np.isclose(levels[-1], 1) or counts[-1] < FULL_NAMES:
        return NAMED
    at_least = np.cumsum(counts[::-1])[::-1]
    return float(levels[at_least <= SHORT_FORMS * counts[-1]][0])


def _among(catalogue: Catalogue, is_named: Mask) -> Mask:
    """Reviews of one product mostly say "it", so where enough of a file's or folder's name it, all match."""
    groups, named = np.unique(catalogue.neighbourhoods[is_named], return_counts=True)
    ordered = np.sort(catalogue.neighbourhoods)
    sizes = np.searchsorted(ordered, groups, "right") - np.searchsorted(ordered, groups)
    return np.isin(catalogue.neighbourhoods, groups[named >= USUAL_NAMING * sizes])
