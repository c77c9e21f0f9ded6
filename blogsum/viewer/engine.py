"""The viewer's slow work, done on one thread of its own so that the screen stays alive."""

import asyncio
import gc
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Event
from time import monotonic
from typing import TypeVar

from blogsum.corpus import Corpus
from blogsum.method import DEFAULT_ASPECTS
from blogsum.progress import tracking
from blogsum.render.recording import context, record_answer, record_survey, record_tally
from blogsum.render.records import Answer, Aspect, Passage, Tally
from blogsum.session import Arguments, Loaded, Session

T = TypeVar("T")
Item = TypeVar("Item")
ASPECTS = 30
POST_CONTEXT = 5000
"""The characters shown on each side of a sentence: all of most posts."""
QUIET_SECONDS = 0.4
"""Analysis ahead waits so long after a key, since it would make the next key's echo lag."""


class _AbandonedError(Exception):
    """Ends work whose result nobody waits for."""


class Engine:
    """Jobs run in turn. Cancelling the task that awaits one also stops it, at its next step."""

    def __init__(self, session: Session) -> None:
        self.loaded: Loaded | None = None
        """The documents of the latest question."""
        self.step = ""
        """What the running job is at, as in "Parsing 40%"."""
        self.prepared = 0.0
        """The share of the corpus that is analysed ahead."""
        self._session = session
        self._thread = ThreadPoolExecutor(1)
        self._texts: dict[str, str] = {}
        self._aspects: dict[str | None, tuple[Aspect, ...]] = {}
        self._tallies: dict[tuple[str | None, str | None], Tally] = {}
        self._steps: Iterator[float] = iter(())
        self._preparing: tuple[Corpus, str | None] | None = None
        self._quiet_from = 0.0
        self._is_closed = False

    async def open(self, arguments: Arguments) -> Loaded:
        def job() -> Loaded:
            loaded = self._loaded(arguments.topic, arguments.question or None)
            if self._preparing is None:
                self._look_ahead(loaded.corpus, arguments.topic)
            return loaded

        return await self._run(job)

    async def answer(self, arguments: Arguments) -> Answer:
        def job() -> Answer:
            loaded = self._loaded(arguments.topic, arguments.question)
            summary = arguments.put_to(loaded.corpus)
            self._look_ahead(loaded.corpus, summary.question.topic or None)
            return record_answer(summary, loaded)

        return await self._run(job)

    async def points(self, topic: str | None, by: str | None) -> Tally:
        def job() -> Tally:
            loaded = self._loaded(topic, None)
            if (topic, by) not in self._tallies:
                found = loaded.corpus.points(topic=topic, by=by)
                self._tallies[topic, by] = record_tally(found, loaded, bool(topic))
            return self._tallies[topic, by]

        return await self._run(job)

    async def aspects(self, topic: str | None, question: str | None) -> tuple[Aspect, ...]:
        def job() -> tuple[Aspect, ...]:
            loaded = self._loaded(topic, question)
            if topic not in self._aspects:
                self._aspects[topic] = record_survey(loaded, topic, ASPECTS).aspects
            return self._aspects[topic]

        return await self._run(job)

    async def with_aspects(self, answer: Answer) -> Answer:
        found = await self.aspects(answer.question.topic or None, answer.question.text)
        return replace(answer, aspects=found[:DEFAULT_ASPECTS])

    async def prepare(self) -> None:
        """Analyse the rest in short jobs, so that a question waits for one of them at most."""
        while self.prepared < 1:
            while (pause := self._quiet_from - monotonic()) > 0:
                await asyncio.sleep(pause)
            if self._is_closed:
                return
            await self._run(self._prepare_more, stoppable=False)

    def make_way(self) -> None:
        """The user is at the keys."""
        self._quiet_from = monotonic() + QUIET_SECONDS

    def in_its_post(self, passage: Passage) -> Passage:
        """The passage with more of its document than a saved summary keeps."""
        text = self._texts.get(passage.document.id, "")
        if text[passage.start : passage.end] != passage.text:  # It came from an earlier corpus.
            return passage
        return replace(passage, **context(text, passage.start, passage.end, POST_CONTEXT))

    def close(self) -> None:
        self._is_closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)
        gc.unfreeze()

    def _look_ahead(self, corpus: Corpus, topic: str | None) -> None:
        """The next question is likely to be on the same topic."""
        if self._preparing != (corpus, topic):
            self._preparing, self._steps, self.prepared = (corpus, topic), corpus.prepare(topic), 0.0

    def _prepare_more(self) -> None:
        self.prepared = next(self._steps, 1.0)
        # The analyses are kept, and each pass of the collector over them would stall the screen.
        gc.freeze()

    def _loaded(self, topic: str | None, question: str | None) -> Loaded:
        loaded = self._session(topic, question)
        if self.loaded is None or loaded.corpus is not self.loaded.corpus:
            self._texts = {document.id: document.text for document in loaded.corpus.documents}
            self._aspects.clear()
            self._tallies.clear()
            gc.unfreeze()
        self.loaded = loaded
        return loaded

    async def _run(self, job: Callable[[], T], stoppable: bool = True) -> T:
        abandoned = Event()

        def follow(items: Iterable[Item], description: str, total: int | None) -> Iterator[Item]:
            for done, item in enumerate(items):
                if abandoned.is_set():
                    raise _AbandonedError
                self.step = f"{description} {done / total:.0%}" if total else description
                yield item
            self.step = ""

        def followed() -> T:
            self.step = ""
            with tracking(follow if stoppable else None):
                return job()

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, followed)
        finally:
            abandoned.set()
