"""A question with its settings, as the commands and the viewer ask it."""

from dataclasses import dataclass
from pathlib import Path

from blogsum.corpus import Corpus
from blogsum.method import DEFAULT_WORDS, Method
from blogsum.summary import Summary


@dataclass(frozen=True)
class Request:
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
