"""Whether a document speaks to a claim. Arguments on banning two different things share many words."""

import re
from collections.abc import Sequence

from blogsum.models.encoder import encode
from blogsum.text.document import Document
from blogsum.text.vectors import unit
from blogsum.text.words import Mask, is_content, terms, words

CLOSE = 0.52
"""Nearly all arguments on a claim are this close to it and its teachers, and few on another are."""
TEACHING = 0.45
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
        [self._gist] = encode([" ".join(filter(is_content, words(text))) or text])
        self._teachers = self._gist.copy()

    def fits(self, documents: Sequence[Document]) -> Mask:
        """Those that are close to the statement show how people argue, and so which others are close."""
        vectors = encode([self._passage(document) for document in documents])
        self.encoded += len(documents)
        # Only the statement itself admits a teacher, or the meaning would drift from one claim to the next.
        self._teachers += vectors[vectors @ self._gist >= TEACHING].sum(axis=0)
        is_close: Mask = vectors @ unit(self._gist / 2 + unit(self._teachers)) >= CLOSE
        return is_close

    def _passage(self, document: Document) -> str:
        """The one that has most of the statement's words."""
        passages: list[str] = _PASSAGES.findall(document.text[:MAX_SEARCHED])
        return max(passages, key=lambda passage: len(self._terms.intersection(terms(passage))), default="")
