"""The stretches of a post that lie round its mentions of a topic."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from unicodedata import normalize

from blogsum.analysis.naming import AFTER, BEFORE, NAMED
from blogsum.index.catalogue import stems_of
from blogsum.index.matching import Name
from blogsum.index.search import searchable

LONGEST = 300
"""In characters. A longer stretch with no stop counts as several sentences."""
SHORT = 1000
"""A text of up to so many characters is read whole, as a review must be."""

Span = tuple[int, int]

# Rough ends will do, and cost little: `split` finds the true sentences that a passage touches.
_SENTENCE = re.compile(
    rf"""\S.{{0,{LONGEST}}}?(?:(?<=[.!?…])["'”’)]*(?=\s)|$)|\S.{{0,{LONGEST}}}""", re.MULTILINE
)
_ACCENTED = re.compile("[\xc0-\u024f\u1e00-\u1eff]")


class PassageFinder:
    def __init__(self, names: Sequence[Name]) -> None:
        self._names = names
        # Porter's stem is the start of its word, but for a last e, i or l: "subwai", "possibl".
        starts = {re.escape(sought.rstrip("eil+#") or sought[0]) for name in names for sought in name}
        self._candidates = re.compile(rf"(?<![^\W_])(?:{'|'.join(starts)})[^\W_]*[+#]*", re.IGNORECASE)
        self._stems: dict[str, set[str]] = {}

    def __call__(self, text: str) -> list[Span]:
        """All of the text if it is short, or if no mention is found in it."""
        if len(text) <= SHORT or not (mentions := list(self._mentions(text))):
            return [(0, len(text))]
        sentences = [sentence.span() for sentence in _SENTENCE.finditer(text)]
        stems: dict[int, set[str]] = {}
        for place, own in mentions:
            stems.setdefault(bisect_right(sentences, (place, len(text))) - 1, set()).update(own)
        shares = {
            at: max(sum(name.get(one, 0) for one in own) for name in self._names) for at, own in stems.items()
        }
        least = min(NAMED, max(shares.values()))
        return joined(
            (sentences[max(at - BEFORE, 0)][0], sentences[min(at + AFTER, len(sentences) - 1)][1])
            for at, share in shares.items()
            if share >= least
        )

    def _mentions(self, text: str) -> Iterator[tuple[int, set[str]]]:
        """The place of each word that the index files under a name's stem, and its stems."""
        for word in self._candidates.finditer(_ACCENTED.sub(lambda one: normalize("NFD", one[0])[0], text)):
            if word[0] not in self._stems:
                self._stems[word[0]] = set(stems_of([searchable(word[0])]))
            if any(not self._stems[word[0]].isdisjoint(name) for name in self._names):
                yield word.start(), self._stems[word[0]]


def joined(spans: Iterable[Span]) -> list[Span]:
    """In order, with those that meet or overlap as one."""
    found: list[Span] = []
    for start, end in sorted(spans):
        if found and start <= found[-1][1]:
            found[-1] = (found[-1][0], max(found[-1][1], end))
        else:
            found.append((start, end))
    return found
