"""What a word's surroundings do to its opinion: negate it, make a fault of it, or only suppose it."""

from typing import TYPE_CHECKING

from blogsum.taste.cues import cues
from blogsum.taste.syntax import (
    PREDICATES,
    SUBJECTS,
    after,
    before,
    child,
    children,
    clause_of,
    first_conjunct,
    is_comparative,
    next_word,
    previous_word,
    upwards,
)
from blogsum.text.resources import word_list

if TYPE_CHECKING:
    from spacy.tokens import Token

_UNDER_NEGATION = (*PREDICATES, "amod", "advmod", "xcomp", "compound")
_SOFTENERS = frozenset({"all", "as", "at", "really", "so", "that", "too", "very"})
MAX_SOFTENERS = 4
_NEGATING_PAIRS = (("less", "than"), ("far", "from"), ("anything", "but"))


def negator_of(token: "Token") -> "Token | None":
    """The word that reverses this one: "not" in "is not a good sign", "no" in "no complaints"."""
    if token.i > 1 and (token.nbor(-2).lower_, previous_word(token)) in _NEGATING_PAIRS:
        return token.nbor(-2)
    for word in upwards(token):
        negator = own_negator(word)
        if negator and negator.i < token.i and not _but_between(negator, token):
            return None if _denies_only_more(token, word) else negator
        if word.dep_ in ("pobj", "pcomp") and word.head.lower_ == "without":
            return word.head
        if not _is_under_negation(word):
            break
    for word in before(token, MAX_SOFTENERS):  # The parser often misplaces the "not" of "not all that happy".
        if negates(word):
            return word
        if word.lower_ not in _SOFTENERS:
            break
    return None


def own_negator(token: "Token") -> "Token | None":
    """The negator among a word's dependents, or the "no" of its "no longer"."""
    for word in children(token, "neg", "det", "advmod", "aux", "nsubj", "preconj"):
        if negates(word):
            return word
        if word.lower_ == "longer" and previous_word(word) == "no":
            return word.nbor(-1)
    return None


def negates(word: "Token") -> bool:
    """Whether the word is a negator, and not that of "not only" or "nothing but"."""
    is_negator = word.lower_.replace("'", "") in word_list("negators")
    return is_negator and next_word(word) not in ("only", "just", "but")


def _is_under_negation(word: "Token") -> bool:
    """Whether its head's negation reaches the word. It does in "not fast or quiet", but not past "and"."""
    if word.dep_ == "conj":
        links = (link.lower_ for link in children(word.head, "cc"))
        return any(link in ("or", "nor") for link in links) and not child(word, *SUBJECTS)
    if word.dep_ == "ccomp":
        return word.head.lemma_ in cues("thinking") or word.pos_ == "ADJ"
    if word.dep_ == "dobj":
        return any(word.head.lemma_ in cues(name) for name in ("having", "meeting", "light"))
    return word.dep_ in _UNDER_NEGATION


def _but_between(negator: "Token", token: "Token") -> bool:
    return any(word.lower_ == "but" and word.i > negator.i for word in before(token))


def _denies_only_more(token: "Token", negated: "Token") -> bool:
    """As "couldn't be happier", "never had a better one" and "can't recommend it enough" do."""
    modals = {word.norm_ for word in children(negated, "aux", "neg")}
    if not modals & {"could", "can", "never"}:
        return False
    return is_comparative(token) or any(
        word.lower_ in ("enough", "more", "higher") for word in after(token, 4)
    )


def excess_of(token: "Token") -> "Token | None":
    """The "too" of "too loud"."""
    return token.nbor(-1) if previous_word(token) in cues("excess") else None


def is_wished_for(token: "Token") -> bool:
    """Whether the word is what is missing: "could be faster", "I wish it were easy", "needs better docs"."""
    verb = first_conjunct(clause_of(token))
    if verb == token:
        return False
    if verb.dep_ == "ccomp" and verb.head.lemma_ == "wish":
        return True
    if not is_comparative(token) or child(verb, "neg"):
        return False
    if _is_under_wish(verb) or (_is_condition(verb) and _has_would(verb.head)):
        return True
    return verb.lemma_ in cues("wishing") or any(
        a.lower_ in ("could", "should") for a in children(verb, "aux")
    )


def is_unreal(token: "Token") -> bool:
    """Whether the word is only supposed, sought or asked about: "if it breaks", "I wanted a good one"."""
    verb = first_conjunct(clause_of(token))
    if _is_condition(verb) or _is_under_wish(verb):
        return True
    if verb == token:
        return _is_asked(verb)
    is_sought = verb.lemma_ in cues("wishing") or (verb.lemma_ == "look" and next_word(verb) == "for")
    would_be = verb.lemma_ == "be" and _has_would(verb)
    return (is_sought and token.i > verb.i) or would_be or _is_asked(verb)


def _is_condition(verb: "Token") -> bool:
    return any(mark.lower_ in ("if", "unless", "whether") for mark in children(verb, "mark"))


def _is_under_wish(verb: "Token") -> bool:
    return verb.dep_ in ("xcomp", "ccomp") and verb.head.lemma_ in cues("wishing")


def _has_would(verb: "Token") -> bool:
    return any(aux.norm_ in ("would", "'d") for aux in children(verb, "aux"))


def _is_asked(verb: "Token") -> bool:
    """In "Is it any good?". "Why is it so slow?" takes its opinion for granted."""
    parse = verb.doc
    return verb.dep_ == "ROOT" and parse[-1].text == "?" and parse[0].pos_ == "AUX"
