"""Whether a document speaks to a claim. "Ban cloning" and "ban child actors" differ more in meaning than words."""

import re
from collections.abc import Sequence

from blogsum.document import Document
from blogsum.models.encoder import encode
from blogsum.words import Mask, terms

CLOSE = 0.45
"""Nearly all arguments on a claim are this close to it, and few on another are."""
PASSAGE = 300
"""In characters."""
MAX_SEARCHED = 20_000
_PASSAGES = re.compile(rf"\S.{{0,{PASSAGE}}}(?:\Z|[.!?](?=\s))|\S.{{0,{PASSAGE}}}", re.DOTALL)


def speak_to(statement: str, documents: Sequence[Document]) -> Mask:
    """Each is judged by its passage that has most of the statement's words."""
    wanted = set(terms(statement))
    passages = [
        max(
            _PASSAGES.findall(document.text[:MAX_SEARCHED]),
            key=lambda passage: len(wanted.intersection(terms(passage))),
            default="",
        )
        for document in documents
    ]
    vectors = encode([statement, *passages])
    is_close: Mask = vectors[1:] @ vectors[0] >= CLOSE
    return is_close
