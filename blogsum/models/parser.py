"""Dependency parses, by spaCy's small English model."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from blogsum.models.store import PARSER
from blogsum.progress import track

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

BATCH_SIZE = 64
_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "\n": " ", "\r": " ", "\t": " ", "\xa0": " "})


@cache
def load_parser() -> "Language":
    import spacy

    return spacy.load(PARSER.locate(), exclude=["ner", "senter"])


def parse(sentences: Sequence[str]) -> list["Doc"]:
    """One tree for each sentence. Character offsets in a parse are those of its sentence."""
    nlp = load_parser()
    docs = (_as_one_sentence(nlp.make_doc(sentence.translate(_PLAIN))) for sentence in sentences)
    return list(track(nlp.pipe(docs, batch_size=BATCH_SIZE), "Parsing", len(sentences)))


def _as_one_sentence(doc: "Doc") -> "Doc":
    for token in doc[1:]:
        token.is_sent_start = False
    return doc
