"""Questions about a token's place in a parse, in the labels of spaCy's English models."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

NOUNS = ("NOUN", "PROPN")
VERBS = ("VERB", "AUX")
SUBJECTS = ("nsubj", "nsubjpass")
PREDICATES = ("acomp", "attr", "oprd")
MODIFIERS = ("amod", "compound", "nmod")
COMPARATIVES = ("JJR", "RBR")
PEOPLE = frozenset({"i", "we", "you", "he", "she", "me", "us", "him", "her", "who", "u"})
REACH = 16
"""No rule follows more links or reads more neighbours than this, however long the sentence."""


@lru_cache(maxsize=1)
def _dependents(parse: "Doc") -> list[list["Token"]]:
    """Each token's first dependents. Token.children would walk the whole phrase at every call."""
    dependents: list[list[Token]] = [[] for _ in parse]
    for token in parse:
        if token.head != token and len(dependents[token.head.i]) < REACH:
            dependents[token.head.i].append(token)
    return dependents


def children(token: "Token", *roles: str) -> list["Token"]:
    return [child for child in _dependents(token.doc)[token.i] if child.dep_ in roles]


def child(token: "Token", *roles: str) -> "Token | None":
    return next(iter(children(token, *roles)), None)


def upwards(token: "Token") -> Iterator["Token"]:
    """The token, and then its nearest ancestors."""
    yield token
    yield from islice(token.ancestors, REACH)


def before(token: "Token", count: int = REACH) -> list["Token"]:
    """The words before the token, nearest first."""
    return [token.doc[i] for i in reversed(range(max(token.i - count, 0), token.i))]


def after(token: "Token", count: int = REACH) -> list["Token"]:
    return [token.doc[i] for i in range(token.i + 1, min(token.i + 1 + count, len(token.doc)))]


def previous_word(token: "Token") -> str:
    return token.nbor(-1).lower_ if token.i else ""


def next_word(token: "Token") -> str:
    return token.nbor().lower_ if token.i + 1 < len(token.doc) else ""


def is_comparative(token: "Token") -> bool:
    return token.tag_ in COMPARATIVES or previous_word(token) in ("more", "less")


def first_conjunct(token: "Token") -> "Token":
    """The word whose role a conjunct shares: "fast" for "quiet" in "fast and quiet"."""
    is_noun = token.pos_ in NOUNS
    for word in upwards(token):
        if word.dep_ != "conj" or (word.head.pos_ in NOUNS) != is_noun or child(word, *SUBJECTS):
            break
    return word


def conjuncts(token: "Token") -> list["Token"]:
    """The words joined to the token on its right."""
    joined = [token]
    for word in islice(joined, REACH):
        joined += children(word, "conj")
    return joined[1:]


def objects_of(token: "Token", *prepositions: str) -> list["Token"]:
    """What the token's prepositions govern: "screen" in "happy with the screen"."""
    links = (link for link in children(token, "prep", "agent") if link.lower_ in prepositions)
    return [word for link in links for word in children(link, "pobj")]


def infinitive_after(token: "Token") -> "Token | None":
    """The "clean" of "easy to clean"."""
    return next(
        (word for word in after(token, 2)[1:] if next_word(token) == "to" and word.pos_ == "VERB"), None
    )


def subject_of(token: "Token") -> "Token | None":
    """Who or what a predicate is said of, through conjunctions, "seems to be" and relative clauses."""
    for word in upwards(token):
        # The parser now and then hangs the subject on the auxiliary.
        subjects = [each for part in (word, *children(word, "aux")) for each in children(part, *SUBJECTS)]
        if word.dep_ in ("relcl", "acl") and (not subjects or subjects[-1].tag_ in ("WDT", "WP")):
            return word.head
        if subjects:
            return subjects[-1]
        if word.dep_ in ("oprd", "xcomp") and (patient := child(word.head, "dobj")):
            return patient
        if word.dep_ not in (*PREDICATES, "conj", "xcomp", "advmod", "npadvmod", "advcl", "dep", "prep"):
            break
    return None


def predicate_of(token: "Token") -> "Token | None":
    """The predicate that a noun is or fills: "one" for "best" in "is one of the best"."""
    for word in upwards(first_conjunct(token)):
        if word.dep_ in PREDICATES or (word.lower_ == "among" and word.head.lemma_ == "be"):
            return word
        if "of" not in (word.lower_, word.head.lower_) and word.head.lower_ != "among":
            break
    return None


def clause_of(token: "Token") -> "Token":
    """The nearest verb at or above the token, or else the highest word in reach."""
    for word in upwards(token):
        if word.pos_ in VERBS and word.dep_ not in ("amod", "acomp"):
            break
    return word


def noun_modified_by(token: "Token") -> "Token | None":
    """The noun that a word stands before: "life" for "great" in "great battery life"."""
    first = first_conjunct(token)
    if first.dep_ not in MODIFIERS and not (first.dep_ == "advmod" and first.head.dep_ == "amod"):
        return None
    head = next((word for word in upwards(first.head) if word.dep_ not in MODIFIERS), first.head)
    if head.dep_ == "prep":  # As in "far from comfortable".
        return None
    for word, following in pairwise(after(token)):
        if word.i >= head.i:
            break
        # The parser reads "great food but rude staff" as one phrase, but a noun before a break ends it.
        if word.pos_ in NOUNS and (following.pos_ in ("CCONJ", "ADJ") or following.text == ","):
            return word
    return head
