"""What the model says of a question. taggers/labels/questions/README.md defines each label."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from blogsum.text.sentiment import Sentiment


class Kind(StrEnum):
    OPINION = auto()
    BOTH = auto()
    WISH = auto()
    ADVICE = auto()
    SUGGEST = auto()
    COMPARE = auto()
    DIFFER = auto()
    CLAIM = auto()
    YESNO = auto()
    COUNT = auto()
    PLAIN = auto()


class Part(StrEnum):
    """What a word of the question belongs to."""

    NONE = ""
    THING = "T"
    ASPECT = "A"
    EXCLUDED = "X"
    NUMBER = "N"
    FIRST = "1"
    SECOND = "2"
    CLAIM = "C"


_SIDES = {
    **dict.fromkeys((Kind.OPINION, Kind.CLAIM, Kind.YESNO, Kind.COUNT, Kind.PLAIN), tuple(Sentiment)),
    Kind.COMPARE: (Sentiment.NEUTRAL, Sentiment.POSITIVE),
}
CLASSES = [(kind, side) for kind in Kind for side in _SIDES.get(kind, [Sentiment.NEUTRAL])]


def parts_of(kind: Kind) -> set[Part]:
    """Those that a question of this kind may have."""
    if kind is Kind.PLAIN:
        return {Part.NONE, Part.THING}
    common = {Part.NONE, Part.THING, Part.ASPECT, Part.EXCLUDED, Part.NUMBER}
    if kind in (Kind.COMPARE, Kind.DIFFER):
        return common | {Part.FIRST, Part.SECOND}
    return common | {Part.CLAIM} if kind in (Kind.CLAIM, Kind.YESNO, Kind.COUNT) else common


@dataclass(frozen=True)
class Labels:
    kind: Kind
    side: Sentiment
    parts: Mapping[Part, str]
    """The words of each part that the question has, as they were typed."""
