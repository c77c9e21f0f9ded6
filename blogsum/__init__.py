"""Answer a question about blog posts, comments or reviews in the authors' own sentences."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from blogsum.analysis.aspect import Aspect as Aspect
    from blogsum.corpus import Corpus as Corpus
    from blogsum.corpus import aspects as aspects
    from blogsum.corpus import points as points
    from blogsum.corpus import summarize as summarize
    from blogsum.errors import BlogsumError as BlogsumError
    from blogsum.index import Index as Index
    from blogsum.reading import read as read
    from blogsum.results import Quote as Quote
    from blogsum.results import Summary as Summary
    from blogsum.sentence_tags import SentenceTags as SentenceTags
    from blogsum.sentence_tags import tag as tag
    from blogsum.tally import Tally as Tally
    from blogsum.text.document import Document as Document

# Names load on first use, so that `blogsum --help` does not pay for numpy and spaCy.
_HOMES = {
    "Aspect": "analysis.aspect",
    "BlogsumError": "errors",
    "Corpus": "corpus",
    "Document": "text.document",
    "Index": "index",
    "Quote": "results",
    "SentenceTags": "sentence_tags",
    "Summary": "results",
    "Tally": "tally",
    "aspects": "corpus",
    "points": "corpus",
    "read": "reading",
    "summarize": "corpus",
    "tag": "sentence_tags",
}

if not TYPE_CHECKING:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'blogsum' has no attribute {name!r}")
        return getattr(import_module(f"blogsum.{_HOMES[name]}"), name)
