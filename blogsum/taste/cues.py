"""The classes of words, and the idioms, that the refined rules read (lexicons/triplet-cues.toml)."""

import tomllib
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from blogsum.text.resources import resource
from blogsum.text.sentiment import Sentiment

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span


@cache
def _lexicon() -> dict[str, Any]:
    return tomllib.loads(resource("lexicons", "triplet-cues.toml").read_text(encoding="utf-8"))


@cache
def cues(name: str) -> frozenset[str]:
    return frozenset(_lexicon()["words"][name].split())


@cache
def _idioms_by_first_word() -> dict[str, list[tuple[list[str], Sentiment | None]]]:
    table: dict[str, list[tuple[list[str], Sentiment | None]]] = {}
    for label, phrases in _lexicon()["idioms"].items():
        for first, *rest in map(str.split, phrases):
            table.setdefault(first, []).append((rest, None if label == "none" else Sentiment(label)))
    return table


def idioms(parse: "Doc") -> Iterator[tuple["Span", Sentiment | None]]:
    """Each idiom in the sentence, hyphenated or not, and its sentiment if it has one."""
    table = _idioms_by_first_word()
    tokens = [token for token in parse if token.text != "-"]
    norms = [token.norm_ for token in tokens]
    for place, token in enumerate(tokens):
        for rest, sentiment in table.get(norms[place]) or table.get(token.lemma_) or []:
            if norms[place + 1 : place + 1 + len(rest)] == rest:
                yield parse[token.i : tokens[place + len(rest)].i + 1], sentiment
