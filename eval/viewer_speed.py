"""How soon the viewer shows the answer to a new question, with 10,000 sentences loaded.

Usage: python -m eval.viewer_speed

The viewer runs with no terminal, and each time runs from asking to the screen being drawn. The models are
loaded beforehand. Before the background analysis, each question gets a viewer of its own, so that it
gains nothing from an earlier one.
"""

import asyncio
import json
import time
from statistics import median

from blogsum.corpus import Corpus
from blogsum.session import Arguments, Loaded
from blogsum.text.document import Document
from blogsum.text.sentences import split
from blogsum.viewer.app import Viewer
from blogsum.viewer.engine import Engine
from eval.data import DATA

SENTENCES = 10_000
SCREEN = (120, 40)
POLL_SECONDS = 0.05
QUESTIONS = (
    "Why do people dislike the hotel?",
    "What do people like about the hotel?",
    "What do people think of the breakfast at the hotel?",
    "What do people want from the hotel?",
    "What complaints are there about the rooms of the hotel?",
    "Why do people like the location of the hotel?",
)

Timing = tuple[float, float]
"""Seconds by the clock, and seconds of CPU."""


def hotel_reviews() -> list[Document]:
    """Different reviews, since a sentence that comes twice is analysed once."""
    with (DATA / "summaries" / "space.jsonl").open(encoding="utf-8") as cases:
        texts = dict.fromkeys(review["text"] for case in cases for review in json.loads(case)["documents"])
    documents: list[Document] = []
    sentences = 0
    for number, text in enumerate(texts):
        documents.append(Document(str(number), text))
        if (sentences := sentences + len(split(documents[-1]))) >= SENTENCES:
            return documents
    raise SystemExit(f"The reviews hold only {sentences:,} sentences.")


async def time_questions(documents: list[Document], questions: tuple[str, ...], wait: bool) -> list[Timing]:
    loaded = Loaded(Corpus(documents), "")
    engine = Engine(lambda topic, question: loaded)
    viewer = Viewer(engine, Arguments("", "hotel"))
    async with viewer.run_test(size=SCREEN):
        started = time.perf_counter()
        while engine.loaded is None or (wait and engine.prepared < 1):
            await asyncio.sleep(POLL_SECONDS)
        if wait:
            print(f"The background analysis took {time.perf_counter() - started:.0f} s.")
        return [await _time(viewer, question) for question in questions]


async def _time(viewer: Viewer, question: str) -> Timing:
    clock, cpu = time.perf_counter(), time.process_time()
    await viewer.ask(Arguments(question, "hotel")).wait()
    drawn = asyncio.Event()
    viewer.screen.call_after_refresh(drawn.set)
    await drawn.wait()
    answer = viewer.history.current
    if not (answer and answer.quotes and answer.question.text == question):
        raise SystemExit(f"No answer was shown to {question!r}.")
    return time.perf_counter() - clock, time.process_time() - cpu


def _report(when: str, timings: list[Timing]) -> None:
    clock, cpu = zip(*timings, strict=True)
    print(
        f"{when} it: median {median(clock):.2f} s, slowest {max(clock):.2f} s; "
        f"CPU median {median(cpu):.2f} s, most {max(cpu):.2f} s"
    )


async def main() -> None:
    documents = hotel_reviews()
    print(f"{len(documents):,} hotel reviews, {len(QUESTIONS)} questions.")
    Corpus(documents[:10]).summarize(question=QUESTIONS[0])
    before = [(await time_questions(documents, (question,), wait=False))[0] for question in QUESTIONS]
    after = await time_questions(documents, QUESTIONS, wait=True)
    _report("Before", before)
    _report("After", after)


if __name__ == "__main__":
    asyncio.run(main())
