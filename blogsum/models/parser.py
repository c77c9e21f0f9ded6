"""Dependency parses, by spaCy's small English model."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from blogsum.errors import ModelError
from blogsum.models.loading import in_background, once
from blogsum.models.store import ENCODER, PARSER
from blogsum.progress import track
from blogsum.text.words import plain

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

BATCH_SIZE = 64


@once
def load_parser() -> "Language":
    import spacy
    from thinc.api import use_ops

    folder = PARSER.locate()
    try:
        with use_ops("numpy", use_blis=False):  # numpy's own BLAS is about twice as fast as thinc's.
            return spacy.load(folder, exclude=["ner", "senter"])
    except (
        Exception
    ) as error:  # An installed package has no checksums, and each of its files fails its own way.
        cause = str(error).strip().partition("\n")[0]
        raise ModelError(f"The model in {folder} does not load ({cause}). Install it again.") from error


@once
def preload_models() -> None:
    """Load the parser beside other work. Any fetch happens first, where its progress can be shown."""
    PARSER.locate()
    ENCODER.locate()  # Only some questions need it, and the next may be asked offline.
    in_background(load_parser)


def parse(sentences: Sequence[str]) -> list["Doc"]:
    """One tree for each sentence. Character offsets in a parse are those of its sentence."""
    nlp = load_parser()
    docs = (_as_one_sentence(nlp.make_doc(plain(sentence))) for sentence in sentences)
    return list(track(nlp.pipe(docs, batch_size=BATCH_SIZE), "Parsing", len(sentences)))


def _as_one_sentence(doc: "Doc") -> "Doc":
    for token in doc[1:]:
        token.is_sent_start = False
    return doc
