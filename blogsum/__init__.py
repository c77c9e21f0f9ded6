"""Answer a question about blog posts, comments or reviews in the authors' own sentences."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from blogsum.analysis import SentenceTags as SentenceTags
    from blogsum.analysis import tag as tag
    from blogsum.aspect import Aspect as Aspect
    from blogsum.corpus import Corpus as Corpus
    from blogsum.corpus import aspects as aspects
    from blogsum.corpus import summarize as summarize
    from blogsum.document import Document as Document
    from blogsum.errors import BlogsumError as BlogsumError
    from blogsum.index import Index as Index
    from blogsum.reading import read as read
    from blogsum.summary import Quote as Quote
    from blogsum.summary import Summary as Summary

# Names load on first use, so that `blogsum --help` does not pay for numpy and spaCy.
_HOMES = {
    "Aspect": "aspect",
    "BlogsumError": "errors",
    "Corpus": "corpus",
    "Document": "document",
    "Index": "index",
    "Quote": "summary",
    "SentenceTags": "analysis",
    "Summary": "summary",
    "aspects": "corpus",
    "read": "reading",
    "summarize": "corpus",
    "tag": "analysis",
}

if not TYPE_CHECKING:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'blogsum' has no attribute {name!r}")
        return getattr(import_module(f"blogsum.{_HOMES[name]}"), name)
