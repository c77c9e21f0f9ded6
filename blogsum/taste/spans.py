"""Where an opinion term or a target starts and ends."""

from collections.abc import Container
from typing import TYPE_CHECKING

from blogsum.taste.syntax import before, child, next_word

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

MAX_CUE_DISTANCE = 4
"""A negator further than this from its word is left out of the opinion term."""
MAX_NAME_TOKENS = 4
MAX_WORD_TOKENS = 6


def opinion_term(words: "Span", cue: "Token | None") -> "Span":
    """The words with their particle, from the cue that turns them: "won't turn on", "too loud"."""
    start, end = words.start, words.end
    if cue and 0 < start - cue.i <= MAX_CUE_DISTANCE:
        start = cue.i
    if (particle := child(words[-1], "prt")) and particle.i == end:
        end += 1
    return whole_words(words.doc[start:end])


def target_phrase(head: "Token", voiced: Container[int]) -> "Span":
    """A noun with the nouns before it and a model's number, or a verb with its particle: "set up"."""
    start, end = head.i, head.i + 1
    for word in before(head, MAX_NAME_TOKENS):
        if word.i in voiced or not (word.dep_ == "compound" or _is_joined(word)):
            break
        start = word.i
    if (tail := child(head, "prt", "nummod")) and tail.i == end:
        end += 1
    return whole_words(head.doc[start:end])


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
