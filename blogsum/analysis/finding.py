"""Find what the documents are about, where the question does not say."""

import re
from collections import Counter
from itertools import pairwise

from blogsum.analysis.table import SentenceTable
from blogsum.analysis.usage import OWNED, usage_of
from blogsum.models.word_vectors import is_coined, rarity
from blogsum.text.words import is_content, stem, verdict_terms, words

LOOKED_AT = 2000
"""Sentences, spread evenly."""
COMMON_ENOUGH = 0.04
"""The share of those documents that must hold a name for it to be the topic."""
POINTED_AT = 3
"""One "this hotel" says as much as this many mentions of a name, which may be that of its street."""
USUAL, FEWEST_USING, AHEAD = 0.6, 5, 1.5
"""The share and the number of documents that must use a common phrase; and how many times a name's share."""
OF_TWO_WORDS, COMPARED = 1.5, 20
"""What a phrase of two words is worth against one; and how many of the commonest are weighed."""

_NAME = re.compile(r"(?<![\w'’])(?:[a-z]?[A-Z][\w+#-]*)(?: (?:[A-Z][\w+#-]*))*")
_THIS = re.compile(r"\b[Tt]his ([a-z]{3,})(?=[.!,]| is\b| was\b| has\b| for\b| and\b)")


def find_topic(table: SentenceTable) -> str:
    """Empty if there is none."""
    rows = range(0, len(table), len(table) // LOOKED_AT + 1)
    name, phrase = _name(table, rows), _phrase(table, rows)
    usage = usage_of(table, phrase)
    is_usual = usage.share >= USUAL and usage.documents.sum() >= FEWEST_USING and usage.owned < OWNED
    return phrase if is_usual and usage.share > AHEAD * usage_of(table, name).share else name


def _phrase(table: SentenceTable, rows: range) -> str:
    """The word or two that most documents use though English seldom does, as "remote work"."""
    used, spellings = set(), Counter[tuple[str, ...]]()
    for row in rows:
        found = words(table.texts[row])
        own = [said for said in (*zip(found), *pairwise(found)) if all(map(is_content, said))]
        spellings.update(own)
        used |= {(tuple(stem(said)), table.document_of[row]) for said in own}
    users = Counter(key for key, _ in used if verdict_terms().isdisjoint(key))
    commonest = sorted(users, key=lambda key: (-users[key] * len(key), key))[:COMPARED]
    best = max(
        commonest, key=lambda key: users[key] * rarity(key).max() ** 2 * OF_TWO_WORDS ** len(key), default=()
    )
    return next((" ".join(said) for said, _ in spellings.most_common() if tuple(stem(said)) == best), "")


def _name(table: SentenceTable, rows: range) -> str:
    """The name that most documents use, or the thing that they point at."""
    names, pointed_at = set(), set()
    for row in rows:
        text, document = table.texts[row], table.document_of[row]
        pointed_at |= {(noun, document) for noun in _THIS.findall(text) if is_content(noun)}
        for found in _NAME.finditer(text if not text.isupper() else ""):
            parts = [part for part in found[0].split() if is_content(part.lower()) and len(part) > 1]
            # Any word has a capital at the start of a sentence.
            if parts and (found.start() or len(parts) < len(found[0].split()) or is_coined(parts[0])):
                names |= {(name, document) for name in (" ".join(parts), *parts)}
    documents = len(set(table.document_of[rows].tolist()))
    scores = Counter(name for name, _ in names)
    scores.update(noun for noun, _ in POINTED_AT * list(pointed_at))
    # "Da Vinci Code" is better than "Vinci", though a little rarer.
    best = max(sorted(scores), key=lambda name: scores[name] * len(name.split()) ** 0.5, default="")
    return best if scores[best] >= max(COMMON_ENOUGH * documents, min(documents, 2)) else ""
