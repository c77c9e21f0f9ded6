"""The things that a word stands for: a pronoun's antecedent, the whole behind "a lot of", each of a list."""

from collections.abc import Container
from typing import TYPE_CHECKING

from blogsum.taste.cues import cues
from blogsum.taste.syntax import NOUNS, SUBJECTS, before, child, children, conjuncts, next_word, objects_of

if TYPE_CHECKING:
    from spacy.tokens import Token

REFERRING = frozenset({"it", "they", "them"})


def named_by(word: "Token", opinion: "Token", voiced: Container[int]) -> list["Token"]:
    """The head of each thing that the word names. Pronouns and vague nouns name none of their own."""
    if word.pos_ == "VERB" and word.dep_ not in (*SUBJECTS, "dobj", "pobj"):
        return [word] if word.lemma_ not in cues("light") and word.i not in voiced else []
    stands_for = _antecedents(word) if word.lower_ in REFERRING else [word, *objects_of(word, "of", "about")]
    noun = next((each for each in stands_for if _is_nameable(each, voiced)), None)
    return [] if noun is None else _listed_with(noun, opinion, voiced)


def _is_nameable(word: "Token", voiced: Container[int]) -> bool:
    is_noun = word.pos_ in NOUNS or (word.pos_ in ("VERB", "ADJ", "X") and word.dep_ in SUBJECTS)
    if not is_noun or word.i in voiced or not any(map(str.isalpha, word.text)):
        return False
    lemma = word.lemma_.lower()
    if lemma in cues("vague"):  # "Time" names nothing, but "boot time" does.
        return any(part.i not in voiced for part in children(word, "compound"))
    return lemma not in cues("companion") and not (lemma in cues("share") and next_word(word) == "of")


def _antecedents(pronoun: "Token") -> list["Token"]:
    """The subjects and objects before the pronoun that agree with it in number, nearest first."""
    if any(word.lower_ == pronoun.lower_ for word in before(pronoun)):
        return []  # In "It has a lid but it leaks", both point out of the sentence.
    is_plural = pronoun.lower_ != "it"
    return [
        word
        for word in before(pronoun)
        if word.dep_ in (*SUBJECTS, "dobj", "ROOT") and word.tag_.endswith("S") == is_plural
    ]


def _listed_with(noun: "Token", opinion: "Token", voiced: Container[int]) -> list["Token"]:
    """The nouns of a list that share the opinion. In "great food but rude staff", each keeps its own."""

    def has_own_opinion(word: "Token") -> bool:
        return any(part.i in voiced and part != opinion for part in children(word, "amod", "compound"))

    listed = [noun, *(word for word in conjuncts(noun) if _is_nameable(word, voiced))]
    if opinion.i > listed[-1].i:  # The parser reads "Great food and the prices are fair" as one subject.
        return [word for word in listed if word == listed[-1] or not has_own_opinion(word)]
    is_modifier = opinion.head == noun or opinion.dep_ in ("amod", "compound")
    shared = [noun]
    for word in listed[1:]:
        link = child(word.head, "cc")
        if is_modifier and (link is None or link.lower_ == "but" or child(word, "det", "amod", "poss")):
            break
        if word.i > opinion.i > noun.i or child(word, "neg", *SUBJECTS):
            break
        shared.append(word)
    return shared
