"""Where the commands and the viewer get the documents for a question."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from blogsum.corpus import Corpus
from blogsum.reading import Options, read_sources


@dataclass(frozen=True)
class Material:
    corpus: Corpus
    read: str
    """One line on what was read, which is shown with the result."""
    skipped: tuple[str, ...] = ()
    """What was left out of the reading, and why."""


Supply = Callable[[str | None, str | None], Material]
"""Takes the topic and the question, either of which may be unknown, and gives the documents to use."""


def open_supply(sources: Sequence[str], options: Options) -> Supply:
    """Files are read once, and serve every question."""
    documents = read_sources(sources, options)
    material = Material(Corpus(documents), documents.description, tuple(documents.report.lines()))
    return lambda topic, question: material
