"""The rules of TASTE as published (its section 5): every noun chunk is a target."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from blogsum.taste.network import SENTIMENTS, Sentiments
from blogsum.taste.triplets import Triplet, TripletRules
from blogsum.text.sentiment import Sentiment

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token


@dataclass(frozen=True)
class Finding:
    """A target, its sentiment, and the opinion term by each of the paper's two methods."""

    target: "Span"
    sentiment: Sentiment
    highest_node: "Token"
    sentiment_search: tuple["Token", ...]
    """In sentence order. The words need not be next to one another."""


def findings(parse: "Doc", sentiments: Sentiments, *, pronouns: bool = False) -> Iterator[Finding]:
    """One finding for each noun chunk: "The food is good" gives "The food" the sentiment of "is".

    spaCy makes a chunk of a pronoun too. The paper does not mention them, but its Table 1 counts as many
    chunks as there are without them.
    """
    searched: dict[int, tuple[Sentiment, Token, tuple[Token, ...]]] = {}
    for chunk in parse.noun_chunks:
        if chunk.root.pos_ == "PRON" and not pronouns:
            continue
        governor = governing_verb(chunk.root)
        if governor.i not in searched:
            searched[governor.i] = search(governor, sentiments)
        yield Finding(chunk, *searched[governor.i])


def paper_triplets(parse: "Doc", sentiments: Sentiments, rules: TripletRules) -> tuple[Triplet, ...]:
    """The findings, each with the opinion term of one of the paper's two methods."""
    triplets = []
    for found in findings(parse, sentiments):
        words = (found.highest_node,) if rules is TripletRules.HIGHEST_NODE else found.sentiment_search
        target_span = found.target.start_char, found.target.end_char
        opinion_span = words[0].idx, words[-1].idx + len(words[-1])
        triplets.append(Triplet(found.target.text, found.sentiment, _term(words), target_span, opinion_span))
    return tuple(triplets)


def _term(words: Sequence["Token"]) -> str:
    """An ellipsis stands where other words come between: "was … good"."""
    gaps = [word.whitespace_ if following.i == word.i + 1 else " … " for word, following in pairwise(words)]
    return "".join(word.text + gap for word, gap in zip(words, [*gaps, ""], strict=True))


def governing_verb(noun: "Token") -> "Token":
    """Section 5.1: the closest verb or auxiliary above the noun. In "Good food", the noun itself."""
    return next((token for token in noun.ancestors if token.pos_ in ("VERB", "AUX")), noun)


def search(governor: "Token", sentiments: Sentiments) -> tuple[Sentiment, "Token", tuple["Token", ...]]:
    """Algorithm 1: the governor's sentiment, the node under it that has most of it, and all that share it.

    In "The sushi was pretty good", Highest Node finds "good", and Sentiment Search "was pretty good".
    """
    wanted = int(sentiments[governor.i].argmax())
    subtree = [governor]
    for node in subtree:  # Token.subtree recurses, and so fails on a very deep tree.
        subtree.extend(node.children)
    highest = max(reversed(subtree), key=lambda node: sentiments[node.i, wanted])  # A tie goes to the child.
    agreeing = tuple(node for node in sorted(subtree) if sentiments[node.i].argmax() == wanted)
    return SENTIMENTS[wanted], highest, agreeing
