"""Complaints that need no word of opinion: something fails to work, or is not there."""

from typing import TYPE_CHECKING

from blogsum.taste.context import negates, negator_of
from blogsum.taste.cues import cues
from blogsum.taste.syntax import PEOPLE, child, children, subject_of

if TYPE_CHECKING:
    from spacy.tokens import Token


def failure_cue(verb: "Token") -> "Token | None":
    """The "n't" of "The fan won't start" or "I can't open the lid", or the "stopped" of "It stopped working"."""
    if verb.lemma_ in cues("light") or verb.lemma_ in cues("ceasing"):
        return None
    subject = subject_of(verb)
    is_personal = subject is not None and subject.lower_ in PEOPLE
    if verb.dep_ == "xcomp" and verb.head.lemma_ in cues("ceasing"):
        return None if is_personal or negator_of(verb.head) else verb.head
    if is_personal and not any(aux.norm_ in ("can", "could") for aux in children(verb, "aux")):
        return None
    return next((word for word in children(verb, "neg", "advmod", "aux") if negates(word)), None)


def absence_cue(noun: "Token") -> "Token | None":
    """The "no" of "It has no manual", or the "lack" of "a lack of ports"."""
    if noun.dep_ == "pobj" and noun.head.head.lemma_ == "lack":
        return noun.head.head
    determiner = child(noun, "det")
    is_had = noun.dep_ == "ROOT" or (noun.dep_ in ("dobj", "attr") and noun.head.lemma_ in cues("having"))
    return determiner if determiner and determiner.lower_ == "no" and is_had else None
