"""What an opinion is about. Each rule offers words, best first, and the first to name a thing wins."""

from collections.abc import Container, Iterator
from typing import TYPE_CHECKING

from blogsum.taste.cues import cues
from blogsum.taste.naming import REFERRING, named_by
from blogsum.taste.opinions import Kind, Opinion
from blogsum.taste.spans import target_phrase
from blogsum.taste.syntax import (
    NOUNS,
    PEOPLE,
    VERBS,
    after,
    before,
    child,
    children,
    clause_of,
    first_conjunct,
    infinitive_after,
    noun_modified_by,
    objects_of,
    predicate_of,
    subject_of,
)

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

Offers = Iterator["Token | None"]
NEIGHBOURHOOD = 4


def targets_of(opinion: Opinion, voiced: Container[int]) -> list["Span"]:
    """The opinion's targets, given the indices of the sentence's opinion words, which cannot be one."""
    for offer in _RULES[opinion.kind](opinion.head):
        if offer is not None and (heads := named_by(offer, opinion.head, voiced)):
            return [target_phrase(head, voiced) for head in heads]
    return []


def _is_felt(word: "Token") -> bool:
    return word.lower_ in cues("feeling") or word.lemma_ in cues("feeling")


def _is_thing(subject: "Token | None") -> bool:
    return subject is not None and subject.pos_ != "PRON"


def _of_adjective(word: "Token") -> Offers:
    """ "Great sound", "the sound is great", "happy with the sound", "it is easy to clean"."""
    if noun := noun_modified_by(word):
        yield from _of_modifier(noun)
        yield from objects_of(word, "with", "about")
        return
    if (noun := _noun_just_before(word)) and word.dep_ not in ("acomp", "oprd"):
        yield noun
    subject = subject_of(predicate_of(word) or word)
    if subject is None and (verb := clause_of(word)).lemma_ == "be":
        subject = subject_of(verb)
    if _is_felt(word) or (subject is not None and subject.lower_ in PEOPLE):
        yield from objects_of(word, "with", "by", "about", "at", "in", "of")
        return
    if _is_thing(subject):
        yield subject
    if word.lower_ == "worth":
        yield child(word, "npadvmod", "dobj")
    action = infinitive_after(word)
    if action:
        yield child(action, "dobj")
    yield subject
    yield action
    if subject is None:
        yield _noun_nearby(word)
    yield from objects_of(word, "with", "about", "at")
    if word.head.pos_ == "VERB" and word.dep_ in ("acomp", "advmod", "prep"):
        yield word.head


def _of_modifier(noun: "Token") -> Offers:
    """ "A great phone" is about the phone, but "The Nova is a great phone" is about the Nova."""
    predicate = predicate_of(noun)
    subject = subject_of(predicate) if predicate else None
    if _is_thing(subject) and noun.lemma_ not in cues("merit") | cues("cost"):
        yield subject
    yield noun
    yield from objects_of(noun, "with", "for", "about")


def _of_adverb(word: "Token") -> Offers:
    """ "The app runs smoothly", "a well made case", "it charges quickly"."""
    verb = first_conjunct(word).head
    yield noun_modified_by(word)
    if verb.pos_ not in VERBS and verb.dep_ != "acomp":
        yield _noun_just_before(word)
        return
    subject = subject_of(verb)
    if _is_thing(subject):
        yield subject
    yield child(verb, "dobj")
    if verb.tag_ != "VBN":
        yield verb
    yield subject


def _of_verb(word: "Token") -> Offers:
    """ "I love the sound", "the battery died", "a sound that I love", "it stopped charging"."""
    subject = subject_of(word)
    is_passive = child(word, "nsubjpass", "auxpass") is not None
    acts = subject is not None and subject.lower_ not in PEOPLE and (is_passive or not _is_felt(word))
    if acts and _is_thing(subject):
        yield subject
    yield child(word, "dobj")
    yield from objects_of(word, "with", "by", "about", "from")
    if word.dep_ == "relcl" and not child(word, "dobj"):
        yield word.head
    if acts and subject is not None and subject.lower_ in REFERRING:
        yield subject
    if subject is None:
        yield _noun_just_before(word)


def _of_noun(word: "Token") -> Offers:
    """ "Problems with the app", "the app is a mess", "app crashes", "the only flaw is the app"."""
    yield from objects_of(word, "with", "about")
    if predicate := predicate_of(word):
        yield subject_of(predicate)
    yield from reversed(children(word, "compound"))
    yield from objects_of(word, "of", "on", "in")
    verb = first_conjunct(word).head
    if verb.pos_ not in VERBS:
        yield _noun_just_before(word)
        return
    yield from objects_of(verb, "with")
    if word.dep_ == "nsubj":
        yield child(verb, "attr")
    elif verb.lemma_ in cues("having") | cues("meeting") | cues("light"):  # Not "it solves problems".
        yield subject_of(verb)


def _of_absence(noun: "Token") -> Offers:
    yield noun


def _noun_just_before(word: "Token") -> "Token | None":
    """For a verbless "the service impeccable" or "Sound: awful", which the parser seldom gets right."""
    for other in before(word, NEIGHBOURHOOD):
        if other.pos_ in NOUNS:
            return other
        if other.pos_ != "ADV" and other.text not in ("-", ":", "--", "–", "—"):
            break
    return None


def _noun_nearby(word: "Token") -> "Token | None":
    following = next(iter(after(word, 1)), None)
    if following is not None and following.pos_ in NOUNS:
        return noun_modified_by(following) or following
    head = first_conjunct(word).head
    return head if head.pos_ in NOUNS else None


_RULES = {
    Kind.ADJECTIVE: _of_adjective,
    Kind.ADVERB: _of_adverb,
    Kind.VERB: _of_verb,
    Kind.NOUN: _of_noun,
    Kind.ABSENCE: _of_absence,
}
