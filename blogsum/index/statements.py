"""Whether a document speaks to a claim. Arguments on banning two different things share many words."""

import re
from collections.abc import Sequence

from blogsum.document import Document
from blogsum.models.encoder import Vectors, encode, unit
from blogsum.words import Mask, is_content, terms, words

CLOSE = 0.5
"""Nearly all arguments on a claim are this close to it, and few on another are."""
PASSAGE = 300
MAX_SEARCHED = 20_000
"""Both in characters."""
_PASSAGES = re.compile(rf"\S.{{0,{PASSAGE}}}(?:\Z|[.!?](?=\s))|\S.{{0,{PASSAGE}}}", re.DOTALL)


class Statement:
    def __init__(self, text: str) -> None:
        self.encoded = 0
        """How many documents were judged."""
        self._terms = set(terms(text))
        # "We should" would draw it toward every other claim.
        self._gist = " ".join(filter(is_content, words(text))) or text
        self._meaning: Vectors | None = None

    def fits(self, documents: Sequence[Document]) -> Mask:
        """The first documents should be the best matches: those that are close show what else is."""
        vectors = encode([self._passage(document) for document in documents])
        self.encoded += len(documents)
        if self._meaning is None:
            [gist] = encode([self._gist])
            self._meaning = unit(gist + unit(vectors[vectors @ gist >= CLOSE].sum(axis=0)))
        is_close: Mask = vectors @ self._meaning >= CLOSE
        return is_close

    def _passage(self, document: Document) -> str:
        """The one that has most of the statement's words."""
        passages: list[str] = _PASSAGES.findall(document.text[:MAX_SEARCHED])
        return max(passages, key=lambda passage: len(self._terms.intersection(terms(passage))), default="")
