"""Where an opinion term or a target starts and ends."""

from collections.abc import Container
from typing import TYPE_CHECKING

from blogsum.taste.cues import cues
from blogsum.taste.syntax import MODIFIERS, before, child, infinitive_after, next_word, previous_word

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

MAX_CUE_DISTANCE = 4
"""A negator further than this from its word is left out of the opinion term."""
MAX_NAME_TOKENS = 4
MAX_WORD_TOKENS = 6
_AUXILIARIES = ("can", "could", "did", "do", "does", "will", "would")
_NOT_NAMING = ("limiting", "much", "little")


def opinion_term(words: "Span", cue: "Token | None") -> "Span":
    """The words with their particle, from the cue that turns them: "won't turn on", "too loud"."""
    start, end = words.start, words.end
    if cue and 0 < start - cue.i <= MAX_CUE_DISTANCE:
        has_auxiliary = cue.lower_ == "not" and previous_word(cue) in _AUXILIARIES
        start = cue.i - has_auxiliary
    if (particle := child(words[-1], "prt")) and particle.i == end:
        end += 1
    return whole_words(words.doc[start:end])


def with_its_verb(term: "Span", head: "Token") -> "Span":
    """The term with the verb that completes it: "easy to clean", "poorly made"."""
    verb = infinitive_after(head) if head.pos_ == "ADJ" else None
    if head.pos_ == "ADV" and head.head.tag_ == "VBN" and head.head.i == head.i + 1:
        verb = head.head
    if verb is None or verb.i < term.end:
        return term
    return opinion_term(term.doc[term.start : verb.i + 1], None)


def target_phrase(head: "Token", voiced: Container[int]) -> "Span":
    """A noun with the words that classify it and a model's number, or a verb with its particle: "set up"."""
    start, end = head.i, head.i + 1
    for word in before(head, MAX_NAME_TOKENS):
        if word.i in voiced or not _is_part_of_name(word):
            break
        start = word.i
    if (tail := child(head, "prt", "nummod")) and tail.i == end:
        end += 1
    return whole_words(head.doc[start:end])


def _is_part_of_name(word: "Token") -> bool:
    """ "Wireless" is part of the target in "the wireless charger"; "new", "other" and "large" are not."""
    if word.dep_ == "amod":
        return word.tag_ not in ("JJR", "JJS") and not any(word.lower_ in cues(name) for name in _NOT_NAMING)
    return word.dep_ in MODIFIERS or _is_joined(word)


def whole_words(span: "Span") -> "Span":
    """The span, widened so that it cuts no word: "n't work" becomes "doesn't work", "built" "well-built"."""
    doc, start, end = span.doc, span.start, span.end
    if start and doc[start].lower_ == "n't":
        start -= 1
    for word in before(doc[start], MAX_WORD_TOKENS):
        if not _is_joined(word):
            break
        start = word.i
    while end < span.end + MAX_WORD_TOKENS and _is_joined(doc[end - 1]):
        end += 1
    return doc[start:end]


def _is_joined(token: "Token") -> bool:
    """Whether the token and the next are one written word, as in "dont" and "built-in"."""
    if token.whitespace_ or not (following := next_word(token)):
        return False
    if following == "-":
        return token.text.isalnum() and _is_joined(token.nbor())
    if token.text == "-":
        return following.isalnum() and token.i > 0 and not token.nbor(-1).whitespace_
    return token.text.isalnum() and following.isalnum()
