"""Where the commands and the viewer get the documents for a question."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from blogsum.corpus import Corpus
from blogsum.errors import BlogsumError
from blogsum.index.retrieval import MAX_CHARACTERS, Index, understood
from blogsum.method import DEFAULT_WORDS, Method
from blogsum.models.parser import preload_models
from blogsum.question import Question
from blogsum.reading import Options, Reading, list_units, read_units
from blogsum.reading.gathering import merged
from blogsum.results import Summary
from blogsum.text.document import Document


@dataclass(frozen=True)
class Arguments:
    """Those of `Corpus.summarize`, as the commands and the viewer hold them."""

    question: str
    topic: str | None = None
    max_words: int = DEFAULT_WORDS
    method: Method = Method.CONSENSUS
    schema: Path | None = None
    lexicon: str | None = None

    def put_to(self, corpus: Corpus) -> Summary:
        return corpus.summarize(**vars(self))

    def check(self) -> None:
        """Raise at once whatever answering would, by answering from no documents."""
        self.put_to(Corpus([]))


@dataclass(frozen=True)
class Loaded:
    corpus: Corpus
    read: str
    """One line on what was read, which is shown with the result."""
    skipped: tuple[str, ...] = ()
    """What was left out of the reading, and why."""


Session = Callable[[str | None, str | None], Loaded]
"""Takes the topic and the question, either of which may be unknown, and gives the documents to use."""


def open_session(sources: Sequence[str], options: Options) -> Session:
    """Files are read once, and serve every question. An index gives each question its own documents."""
    units = list_units(sources)
    indexes = [Index(unit.name) for unit in units if unit.kind == "index"]
    files = read_units([unit for unit in units if unit.kind != "index"], options)
    if indexes:
        return _Retrieving(indexes, files, options)
    if not files:
        raise files.report.nothing_read()
    loaded = Loaded(Corpus(files), files.description, tuple(files.report.lines()))
    return lambda topic, question: loaded


class _Retrieving:
    """Keeps the latest corpus, so that its analysis serves again where the documents are the same."""

    def __init__(self, indexes: Sequence[Index], files: Reading, options: Options) -> None:
        self._indexes, self._files, self._options = indexes, files, options
        self._asked: Question | None = None
        self._documents: list[Document] = []
        self._loaded: Loaded | None = None

    def __call__(self, topic: str | None, question: str | None) -> Loaded:
        asked = understood(topic, question)
        if self._loaded and asked == self._asked:
            return self._loaded
        preload_models()  # SQLite works without the interpreter's lock, so the two overlap.
        room = MAX_CHARACTERS // len(self._indexes)
        found = [index.retrieve_for(asked, self._options, room) for index in self._indexes]
        read = " ".join(reading.description for reading in [*found, *filter(None, [self._files])])
        readings = [self._files, *found]
        if self._options.where and not (self._files or any(one.total for one in found)):
            lines = (line for reading in readings for line in reading.report.lines())
            raise BlogsumError("\n  ".join(["No document meets --where.", *lines]))
        # A post may be both in an index and among the files.
        together = list(dict.fromkeys(chain(*readings)))
        is_mixed = sum(map(bool, readings)) > 1
        documents = merged(together) if is_mixed else Reading(together)
        skipped = tuple(line for reading in (*readings, documents) for line in reading.report.lines())
        documents.is_sample = any(one.is_sample for one in found)
        # In a mixture, people had unequal chances of being drawn.
        documents.population = None if is_mixed else next((one.population for one in found if one), None)
        corpus = self._loaded.corpus if self._loaded and documents == self._documents else Corpus(documents)
        self._asked, self._documents, self._loaded = asked, documents, Loaded(corpus, read, skipped)
        return self._loaded
