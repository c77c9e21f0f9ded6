"""Count, from the triplets, who praises and who criticises each aspect."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile
from statistics import fmean

import numpy as np

from blogsum.analysis.aspect import Aspect, Opinion, Side
from blogsum.analysis.table import SentenceTable
from blogsum.models.encoder import encode
from blogsum.models.word_vectors import rarity
from blogsum.taste.triplets import Triplet
from blogsum.text.sentiment import Sentiment
from blogsum.text.words import Floats, is_content, stem, terms, verdict_terms, words

MAY_BE_OPINION = 0.3
"""A sentence less likely than this to hold an opinion is not parsed; few of them have a triplet."""
NAMES_PER_ASPECT = 12
"""How many of the commonest targets are compared for synonyms, for each aspect asked for."""
SYNONYM, SYNONYM_HOLDING_IT = 0.74, 0.66
"""The cosine from which two names are one aspect; less where one holds the other, as "sound quality" does."""
DOUBTED = 0.25
"""A triplet is not counted if its sentence leans this much the other way, with no triplet to explain that."""
AS_A_NOUN = 0.25
"""A target is a thing if it is a noun this often: "setup" is, with "easy to set up", and "works" is not."""
GOOD_LENGTH = 12


@dataclass(frozen=True)
class _Remark:
    row: int
    triplet: Triplet
    name: str
    triplets_in_sentence: int
    is_noun: bool | None


def survey(table: SentenceTable, sides: Floats, topic: str, limit: int, most_sentences: int) -> list[Aspect]:
    """The aspects that most people speak of. The topic itself is none of them.

    `sides` holds, for each sentence, the probability that it praises the topic and that it criticises it.
    """
    likely = np.flatnonzero(sides.sum(axis=1) >= MAY_BE_OPINION)
    is_sample = len(likely) > most_sentences
    rows = likely[np.linspace(0, len(likely) - 1, most_sentences).astype(int)] if is_sample else likely
    by_name = _remarks(table, sides, rows.tolist(), set(terms(topic)))
    common = sorted(by_name, key=lambda key: (-_people(table, by_name[key]), key))[: limit * NAMES_PER_ASPECT]
    names = [Counter(remark.name for remark in by_name[key]).most_common(1)[0][0] for key in common]
    aspects = []
    for group in _synonyms(names):
        remarks = [remark for place in group for remark in by_name[common[place]]]
        praise, criticism = (
            _side(table, sides, remarks, side) for side in (Sentiment.POSITIVE, Sentiment.NEGATIVE)
        )
        name, *synonyms = (names[place] for place in group)
        aspects.append(Aspect(name, tuple(synonyms), _people(table, remarks), praise, criticism, is_sample))
    return sorted(aspects, key=lambda aspect: -aspect.people)[:limit]


def _remarks(
    table: SentenceTable, sides: Floats, rows: list[int], of_topic: set[str]
) -> dict[str, list[_Remark]]:
    """The triplets that take a side, by the joined stems of their target: "set up" is "setup"."""
    whole = of_topic | verdict_terms()
    balance = sides[:, 0] - sides[:, 1]
    found = defaultdict(list)
    for row, triplets in zip(rows, table.targets(rows), strict=True):
        two_sided = {-1, 1} <= {triplet.sentiment.sign for triplet in triplets}
        for triplet, is_noun in triplets.items():
            sign = triplet.sentiment.sign
            name = _name(triplet.target, of_topic)
            if sign and (two_sided or sign * balance[row] > -DOUBTED) and not set(terms(name)) <= whole:
                found["".join(stem(name.split()))].append(_Remark(row, triplet, name, len(triplets), is_noun))
    return {key: own for key, own in found.items() if _is_thing(own)}


def _is_thing(remarks: list[_Remark]) -> bool:
    told = [remark.is_noun for remark in remarks if remark.is_noun is not None]
    return not told or fmean(told) >= AS_A_NOUN


def _name(target: str, of_topic: set[str]) -> str:
    """The target less the topic's words and any opening article: "the Zorb hinge" is "hinge"."""
    found = words(target)
    own = (word for word, term in zip(found, stem(found), strict=True) if term not in of_topic)
    return " ".join(dropwhile(lambda word: not is_content(word), own))


def _synonyms(names: Sequence[str]) -> list[list[int]]:
    """Each name joins the closest commoner one that means the same: "display" joins "screen"."""
    vectors = encode(names)
    stems = [set(terms(name)) for name in names]
    # A brand makes all its parts sound alike: "Zorb app" is not "Zorb".
    coined = [{term for term in own if rarity([term])[0] == 1} for own in stems]
    groups: dict[int, list[int]] = {}
    for place, vector in enumerate(vectors):
        margins = {
            head: vectors[head] @ vector - (SYNONYM_HOLDING_IT if stems[head] < stems[place] else SYNONYM)
            for head in groups
            if coined[head].isdisjoint(stems[place]) or names[head].split()[-1] == names[place].split()[-1]
        }
        closest = max(margins, key=margins.__getitem__, default=place)
        groups.setdefault(closest if margins.get(closest, -1) >= 0 else place, []).append(place)
    return list(groups.values())


def _side(table: SentenceTable, sides: Floats, remarks: list[_Remark], sentiment: Sentiment) -> Side:
    own = [remark for remark in remarks if remark.triplet.sentiment is sentiment]
    said = Counter(remark.triplet.opinion.lower() for remark in own)

    def quotability(remark: _Remark) -> float:
        """Clearly on that side, in the words that many use, and neither a stub nor a ramble."""
        sure = sides[remark.row, int(sentiment.sign < 0)]
        fit = np.exp(-abs(np.log(table.lengths[remark.row] / GOOD_LENGTH)))
        is_whole = table.texts[remark.row][0].isupper() and table.texts[remark.row].endswith((".", "!"))
        usual = said[remark.triplet.opinion.lower()] ** 0.2
        return float(sure * fit * usual * (1 + is_whole) / remark.triplets_in_sentence**0.5)

    first: dict[int, Opinion] = {}
    for remark in sorted(own, key=quotability, reverse=True):
        first.setdefault(table.person_of[remark.row], Opinion(table.sentences[remark.row], remark.triplet))
    return Side(tuple(first.values()))


def _people(table: SentenceTable, remarks: list[_Remark]) -> int:
    return len({table.person_of[remark.row] for remark in remarks})
