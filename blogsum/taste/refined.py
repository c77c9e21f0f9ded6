"""The refined rules: start from each opinion, and follow the parse to its own target."""

from typing import TYPE_CHECKING

from blogsum.taste.network import Sentiments
from blogsum.taste.opinions import Kind, opinions
from blogsum.taste.targets import targets_of
from blogsum.taste.triplets import Triplet

if TYPE_CHECKING:
    from spacy.tokens import Doc


def triplets(parse: "Doc", sentiments: Sentiments) -> tuple[Triplet, ...]:
    """The sentence's triplets, in the order of their opinions. An opinion with no named target gives none."""
    found = opinions(parse, sentiments)
    voiced = {opinion.head.i for opinion in found if opinion.kind is not Kind.ABSENCE}
    return tuple(
        Triplet(
            target.text,
            opinion.sentiment,
            opinion.term.text,
            (target.start_char, target.end_char),
            (opinion.term.start_char, opinion.term.end_char),
        )
        for opinion in found
        for target in targets_of(opinion, voiced)
    )
