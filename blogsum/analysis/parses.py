"""What the parser, TASTE and the discourse taggers find in a sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from blogsum.cores import map_on_cores
from blogsum.models.parser import parse
from blogsum.models.store import PARSER
from blogsum.progress import track, tracking
from blogsum.tagging.attributive import attributive_relations
from blogsum.tagging.clauses import clause_relations
from blogsum.tagging.comparison import comparison_relations
from blogsum.tagging.relations import Category, Relation
from blogsum.tagging.topic_opinion import topic_opinion_relations
from blogsum.taste.network import Sentiments, node_sentiments
from blogsum.taste.opinions import Opinion, opinions
from blogsum.taste.refined import tied_to_targets
from blogsum.taste.syntax import NOUNS
from blogsum.taste.triplets import Triplet
from blogsum.text.sentiment import Sentiment
from blogsum.text.subjectivity import Lexicon

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

WORKER_BATCH = 128
Targets = dict[Triplet, bool | None]
"""A sentence's triplets, and whether the target of each is a noun, if the parser can tell."""


@dataclass(frozen=True, eq=False)
class Analysis:
    """The part that depends on no question."""

    parse: "Doc"
    sentiments: Sentiments
    opinions: tuple[Opinion, ...]
    """Even those with no target to make a triplet: "Too loud."."""
    triplets: tuple[Triplet, ...]

    @property
    def voiced(self) -> list[Sentiment]:
        return [opinion.sentiment for opinion in self.opinions]

    @property
    def targets(self) -> Targets:
        return {own: _is_noun(self.parse.char_span(*own.target_span)) for own in self.triplets}

    @cached_property
    def own_relations(self) -> list[Relation]:
        return comparison_relations(self.parse) + clause_relations(self.parse)

    def relations(self, topic: str, lexicon: Lexicon, in_focus: bool) -> tuple[Relation, ...]:
        return (
            *(attributive_relations(self.parse, topic) if topic else ()),
            *topic_opinion_relations(
                self.parse, self.opinions, self.triplets, topic, lexicon.scores, in_focus
            ),
            *self.own_relations,
        )


def _is_noun(span: "Span | None") -> bool | None:
    """It cannot tell a fragment's first word from a verb with no subject: "Sound great", "Works great"."""
    if not span or span.root.pos_ not in NOUNS:
        return False
    is_fragment = span.end == 1 and not any(own.pos_ in ("VERB", "AUX") for own in span.doc[1:2])
    return None if is_fragment else True


def analyze(sentences: Sequence[str]) -> list[Analysis]:
    parses = parse(sentences)
    analyses = []
    for tree, sentiments in zip(parses, node_sentiments(parses), strict=True):
        found = opinions(tree, sentiments)
        analyses.append(Analysis(tree, sentiments, tuple(found), tied_to_targets(found)))
    return analyses


def find_targets(sentences: Sequence[str]) -> list[Targets]:
    """These alone, on every core, since they are small to send back as parses are not."""
    batches = [sentences[first : first + WORKER_BATCH] for first in range(0, len(sentences), WORKER_BATCH)]
    PARSER.locate()  # Fetched here once, not by each worker.
    found = track(map_on_cores(_targets_of, batches), "Finding opinions", len(batches))
    return [own for batch in found for own in batch]


def _targets_of(sentences: Sequence[str]) -> list[Targets]:
    with tracking(None):
        return [analysis.targets for analysis in analyze(sentences)]


def categories(relations: Sequence[Relation]) -> tuple[Category, ...]:
    found = {relation.category for relation in relations}
    return tuple(category for category in Category if category in found)
