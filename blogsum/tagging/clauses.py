"""Relations between the clauses of a sentence."""

from typing import TYPE_CHECKING

from blogsum.tagging.relations import Category, Relation
from blogsum.tagging.words import relation_over, words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc


def clause_relations(parse: "Doc") -> list[Relation]:
    words = words_of(parse)
    found = []
    for word in words:
        cues = {child.text for child in word.children if child.dep in ("mark", "advmod", "aux")}
        if word.dep == "advcl" and cues & {"while", "although", "though", "whereas"}:
            kind = Category.COMPARISON, "contrast"
        elif word.dep == "advcl":
            kind = Category.CONTINGENCY, "reason" if cues & {"because", "since"} else "circumstance"
        elif word.dep == "conj" and word.pos in ("VERB", "AUX"):
            but = any(child.text == "but" for child in word.head.children)
            kind = (Category.COMPARISON, "contrast") if but else (Category.ILLUSTRATION, "joint")
        elif word.dep in ("relcl", "acl"):
            kind = Category.ILLUSTRATION, "elaboration"
        elif word.dep == "ccomp" and word.head.lemma in ("say", "think", "believe", "tell", "know"):
            kind = Category.ATTRIBUTION, "attribution"
        else:
            continue
        found.append(relation_over(words, word.first, word.last, *kind))
    return found
