"""Where the commands and the viewer get the documents for a question."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain

from blogsum.corpus import Corpus
from blogsum.document import Document
from blogsum.index.retrieval import MAX_CHARACTERS, Index, understood
from blogsum.models.parser import preload_parser
from blogsum.question import Question
from blogsum.reading import Options, Reading, list_units, read_units
from blogsum.reading.gathering import merged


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
    """Files are read once, and serve every question. An index gives each question its own documents."""
    units = list_units(sources)
    indexes = [Index(unit.name) for unit in units if unit.kind == "index"]
    files = read_units([unit for unit in units if unit.kind != "index"], options)
    if indexes:
        return _Retrieving(indexes, files, options)
    if not files:
        raise files.report.nothing_read()
    material = Material(Corpus(files), files.description, tuple(files.report.lines()))
    return lambda topic, question: material


class _Retrieving:
    """Keeps the latest material, so that its analysis serves again where the documents are the same."""

    def __init__(self, indexes: Sequence[Index], files: Reading, options: Options) -> None:
        self._indexes, self._files, self._options = indexes, files, options
        self._asked: Question | None = None
        self._documents: list[Document] = []
        self._material: Material | None = None

    def __call__(self, topic: str | None, question: str | None) -> Material:
        asked = understood(topic, question)
        if self._material and asked == self._asked:
            return self._material
        preload_parser()  # SQLite works without the interpreter's lock, so the two overlap.
        room = MAX_CHARACTERS // len(self._indexes)
        readings: list[Reading] = [index.retrieve_for(asked, self._options, room) for index in self._indexes]
        read = " ".join(reading.description for reading in [*readings, *filter(None, [self._files])])
        readings.append(self._files)
        # A post may be both in an index and among the files.
        together = list(dict.fromkeys(chain(*readings)))
        documents = merged(together) if sum(map(bool, readings)) > 1 else Reading(together)
        skipped = tuple(line for reading in (*readings, documents) for line in reading.report.lines())
        corpus = (
            self._material.corpus if self._material and documents == self._documents else Corpus(documents)
        )
        self._asked, self._documents, self._material = asked, documents, Material(corpus, read, skipped)
        return self._material
