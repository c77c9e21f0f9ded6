"""The topic-opinion relation: a sentence gives an opinion of the topic, or of a part of it."""

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING

from blogsum.tagging.mentions import mentions
from blogsum.tagging.relations import Category, Relation
from blogsum.tagging.words import Word, relation_over, words_of
from blogsum.taste.opinions import Opinion
from blogsum.taste.triplets import Triplet
from blogsum.text.sentiment import Sentiment

if TYPE_CHECKING:
    from spacy.tokens import Doc

_STAND_INS = frozenset({"it", "this", "they", "them", "these", "she", "her"})
_PART_OF = ("compound", "nmod", "poss", "conj", "appos")
_ARGUMENTS = ("nsubj", "nsubjpass", "dobj", "pobj", "attr")
_SAID_OF_IT = ("acomp", "attr", "advmod", "oprd", "xcomp", "dobj", "conj", "amod", "relcl")


def topic_opinion_relations(
    parse: "Doc",
    opinions: Sequence[Opinion],
    triplets: Sequence[Triplet],
    topic: str,
    opinion_words: Container[str],
    in_focus: bool,
) -> list[Relation]:
    """In focus, any target is a part of the topic, and "it" or no target is the topic."""
    words = words_of(parse)
    named = [words[span.root.i] for span in mentions(parse, topic)] if topic else []
    nouns = named + [_whole(word) for word in named]
    found = [
        Relation(
            Category.TOPIC_OPINION,
            "triplet",
            min(triplet.target_span[0], triplet.opinion_span[0]),
            max(triplet.target_span[1], triplet.opinion_span[1]),
        )
        for triplet in triplets
        if triplet.sentiment is not Sentiment.NEUTRAL
        and (in_focus or any(triplet.target_span[0] <= noun.start < triplet.target_span[1] for noun in nouns))
    ]
    if found:
        return found
    if in_focus:
        for opinion in opinions:
            if opinion.sentiment is not Sentiment.NEUTRAL:
                term = opinion.term
                return [Relation(Category.TOPIC_OPINION, "implied target", term.start_char, term.end_char)]
        nouns += [word for word in words if word.text in _STAND_INS and word.dep in _ARGUMENTS]
    for noun in nouns:
        for word in _linked(noun):
            if word.text in opinion_words:
                first, last = sorted((noun.index, word.index))
                return [relation_over(words, first, last, Category.TOPIC_OPINION, "opinion word")]
    return []


def _whole(topic: Word) -> Word:
    """The noun that the topic modifies: "battery" in "the Zorb's battery" and "the battery of the Zorb"."""
    word = topic.climb(_PART_OF)
    return word.head.head if word.dep == "pobj" and word.head.text in ("of", "on", "in") else word


def _linked(noun: Word) -> list[Word]:
    """What is said of a noun: "a great Zorb", "I love the Zorb", "the Zorb is a great lamp"."""
    linked = [child for child in noun.children if child.dep in ("amod", "relcl")]
    if noun.dep in _ARGUMENTS:
        verb = noun.head.climb(("prep",))
        said = [child for child in verb.children if child.dep in _SAID_OF_IT and child is not noun]
        linked += [verb, *said, *(word for part in said for word in part.children if word.dep in _SAID_OF_IT)]
    return linked
