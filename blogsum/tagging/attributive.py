"""The attributive relation: a sentence gives a detail or a feature of the topic.

Mithun and Kosseim's three heuristics. Each puts the topic under a verb, as or within its subject
or object. A fourth rule is ours, and covers the example that the paper opens with.
"""

from typing import TYPE_CHECKING

from blogsum.tagging.mentions import mentions
from blogsum.tagging.relations import Category, Relation
from blogsum.tagging.words import MAX_CLIMB, Word, relation_over, words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc

HEURISTICS = ("heuristic 1", "heuristic 2", "heuristic 3")
DESCRIBED = "described"
_SUBJECT = ("nsubj", "nsubjpass")
# "Picasa and Flickr are free" has two subjects, and so has "My editor, Picasa, is free".
_SAME_ROLE = ("conj", "appos")
# spaCy calls a compound `nmod` when an adjective or another noun stands between it and its head.
_COMPOUND = ("compound", "nmod")


def attributive_relations(parse: "Doc", topic: str) -> list[Relation]:
    """One relation for each clause that says something of the topic, named after its heuristic."""
    words = words_of(parse)
    found = []
    for mention in mentions(parse, topic):
        inside = words[mention.start : mention.end]
        head = next(
            w for w in reversed(inside) if w.head is w or not mention.start <= w.head.index < mention.end
        )
        for name, heuristic in zip(HEURISTICS, (_as_subject, _in_subject, _in_object), strict=True):
            if verb := heuristic(head):
                found.append(relation_over(words, verb.first, verb.last, Category.ATTRIBUTIVE, name))
                break
        else:
            if _is_described(head, mention.start):
                clause = head.climb(_SAME_ROLE).head
                found.append(relation_over(words, clause.first, clause.last, Category.ATTRIBUTIVE, DESCRIBED))
    return list(dict.fromkeys(found))


def _as_subject(topic: Word) -> Word | None:
    """Heuristic 1, the topic is the subject: "Picasa displays the zoom percentage"."""
    noun = topic.climb(_SAME_ROLE)
    return noun.head if noun.dep in _SUBJECT else None


def _in_subject(topic: Word) -> Word | None:
    """Heuristic 2, the topic modifies the subject: "Frank Gehry's museum has a similar shape"."""
    word = topic
    for _ in range(MAX_CLIMB):
        word = word.climb(_SAME_ROLE)
        if word.dep in (*_COMPOUND, "poss"):
            word = word.head
        elif (
            word.dep == "pobj" and word.head.dep == "prep" and word.head.head.pos in ("NOUN", "PROPN", "PRON")
        ):
            word = word.head.head
        else:
            break
    return _as_subject(word)


def _in_object(topic: Word) -> Word | None:
    """Heuristic 3, the topic modifies the object: "You can buy two Subway sandwiches for $7.99"."""
    if topic.dep not in _COMPOUND:
        return None
    noun = topic.climb(_COMPOUND).climb(_SAME_ROLE)
    return noun.head if noun.dep == "dobj" else None


def _is_described(topic: Word, start: int) -> bool:
    """Ours, an adjective describes the topic as an object or with no verb: "Mary has a pink coat"."""
    has_adjective = any(adjective.index < start for adjective in topic.dependents("amod"))
    return has_adjective and topic.climb(_SAME_ROLE).dep in ("dobj", "attr", "ROOT")
