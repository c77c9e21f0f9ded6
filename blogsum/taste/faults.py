"""Complaints that need no word of opinion: something fails to work, or is not there."""

from typing import TYPE_CHECKING

from blogsum.taste.context import negator_of, own_negator
from blogsum.taste.cues import cues
from blogsum.taste.syntax import PEOPLE, child, children, previous_word, subject_of

if TYPE_CHECKING:
    from spacy.tokens import Token


def is_ceasing(verb: "Token") -> bool:
    """Whether the verb is either half of "stopped working" or "fails to start"."""
    if verb.dep_ == "xcomp":
        return verb.head.lemma_ in cues("ceasing")
    return verb.lemma_ in cues("ceasing") and child(verb, "xcomp") is not None


def failure_cue(verb: "Token") -> "Token | None":
    """The "n't" of "The fan won't start" or "I can't open it", or the "stopped" of "stopped working"."""
    if verb.lemma_ in cues("light") or (is_ceasing(verb) and verb.dep_ != "xcomp"):
        return None
    subject = subject_of(verb)
    is_personal = subject is not None and subject.lower_ in PEOPLE
    if verb.dep_ == "xcomp" and is_ceasing(verb):
        return None if is_personal or negator_of(verb.head) else verb.head
    if is_personal and not any(aux.norm_ in ("can", "could") for aux in children(verb, "aux")):
        return None
    return None if previous_word(verb) == "to" else own_negator(verb)


def absence_cue(noun: "Token") -> "Token | None":
    """The "no" of "It has no manual", or the "lack" of "a lack of ports"."""
    if noun.dep_ == "pobj" and noun.head.head.lemma_ == "lack":
        return noun.head.head
    determiner = child(noun, "det")
    is_had = noun.dep_ == "ROOT" or (noun.dep_ in ("dobj", "attr") and noun.head.lemma_ in cues("having"))
    return determiner if determiner and determiner.lower_ == "no" and is_had else None
