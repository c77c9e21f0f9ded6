"""A parse, drawn with the sentiment of each node."""

from typing import TYPE_CHECKING

from rich.text import Text

from blogsum.taste.network import SENTIMENTS, Sentiments
from blogsum.text.printable import one_line
from blogsum.text.sentiment import Sentiment

if TYPE_CHECKING:
    from spacy.tokens import Doc

STYLES = {Sentiment.NEGATIVE: "red", Sentiment.NEUTRAL: "dim", Sentiment.POSITIVE: "green"}
MAX_INDENT = 12
"""Deeper nodes show their depth as a number, since their branches would not fit a terminal."""


def draw(parse: "Doc", sentiments: Sentiments) -> Text:
    """A line for each word, under its head: the sentiment of its phrase and how likely, the word, its role.

    positive 0.97  was ROOT
    neutral  0.99  ├─ sushi nsubj
    positive 0.98  └─ good acomp
    """
    lines = []
    pending = [(token, 0, "", "") for token in reversed(parse) if token.head == token]
    while pending:
        token, depth, branch, trunk = pending.pop()
        sentiment = SENTIMENTS[sentiments[token.i].argmax()]
        lines.append(
            Text.assemble(
                (f"{sentiment:8} {sentiments[token.i].max():.2f}  ", STYLES[sentiment]),
                (branch, "dim"),
                (one_line(token.text), "" if sentiment is Sentiment.NEUTRAL else STYLES[sentiment]),
                (f" {token.dep_}", "dim"),
            )
        )
        children = [child for child in token.children if not child.is_space or child.n_lefts + child.n_rights]
        for child in reversed(children):
            if depth >= MAX_INDENT:
                pending.append((child, depth + 1, f"{trunk}({depth + 1}) ", trunk))
            elif child == children[-1]:
                pending.append((child, depth + 1, trunk + "└─ ", trunk + "   "))
            else:
                pending.append((child, depth + 1, trunk + "├─ ", trunk + "│  "))
    return Text("\n").join(lines)
