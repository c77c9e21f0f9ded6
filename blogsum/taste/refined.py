"""The refined rules: start from each opinion, and follow the parse to its own target."""

from typing import TYPE_CHECKING

from blogsum.taste.network import Sentiments
from blogsum.taste.opinions import Kind, Opinion, opinions
from blogsum.taste.spans import with_its_verb
from blogsum.taste.targets import targets_of
from blogsum.taste.triplets import Triplet

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span


def triplets(parse: "Doc", sentiments: Sentiments) -> tuple[Triplet, ...]:
    """The sentence's triplets, in the order of their opinions. An opinion with no named target gives none."""
    return tied_to_targets(opinions(parse, sentiments))


def tied_to_targets(found: list[Opinion]) -> tuple[Triplet, ...]:
    voiced = {opinion.head.i for opinion in found if opinion.kind is not Kind.ABSENCE}
    tied = (_triplet(opinion, target) for opinion in found for target in targets_of(opinion, voiced))
    return tuple(dict.fromkeys(filter(None, tied)))


def _triplet(opinion: Opinion, target: "Span") -> Triplet | None:
    """The fullest opinion term that leaves the target its own words: "easy to use", or "easy" for "use"."""
    for term in (with_its_verb(opinion.term, opinion.head), opinion.term):
        if target.end <= term.start or term.end <= target.start:
            spans = (target.start_char, target.end_char), (term.start_char, term.end_char)
            return Triplet(target.text, opinion.sentiment, term.text, *spans)
    return None
