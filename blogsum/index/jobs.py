"""Parts, read by workers and given back in order, with only a bounded amount under way."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from blogsum.cores import usable_cores, worker_pool
from blogsum.index.parts import PART_BYTES, Part, Visit, cut, read_parts
from blogsum.reading import Options
from blogsum.reading.kinds import suffix_of
from blogsum.reading.page_job import Page
from blogsum.text.limits import MB

SMALL_FILE = MB
SMALL_TABLE = 16 * MB
"""A worker reads a file up to these sizes whole. A larger one streams here, and only its pages go out."""
JOBS_AHEAD = 3
"""For each worker."""
MAX_BYTES_AHEAD = 200 * MB
WORTH_WORKERS = 2 * PART_BYTES
"""So much is read here first, which takes as long as starting a worker."""
_LEAST_FILE_BYTES = 10_000
_WITHOUT_PAGES = frozenset({"csv", "tsv", "json", "jsonl", "ndjson", "xml", "rss", "atom"})

Task = TypeVar("Task", bound=Visit | Part)
Job = list[Visit | Part]
Result = Callable[[], list[Part]]


@dataclass(frozen=True)
class Workers:
    start: Callable[[Job, Options], Result]
    """Sends a job off, and returns what waits for its result."""
    count: Callable[[], int]
    are_local: bool
    """Other machines may not have our files, so they are sent the bytes."""


@contextmanager
def local_workers() -> Iterator[Workers]:
    cores = usable_cores()
    done_here = 0

    def start(job: Job, options: Options) -> Result:
        nonlocal done_here
        if cores == 1 or done_here + sum(map(_weight, job)) <= WORTH_WORKERS:
            done_here += sum(map(_weight, job))
            return partial(read_parts, job, options)
        return pool.submit(read_parts, job, options).result

    with worker_pool(cores) as pool:
        yield Workers(start, lambda: cores, are_local=True)


def read_in_order(visits: Iterable[Visit], options: Options, workers: Workers) -> Iterator[list[Part]]:
    """In batches that are each worth a commit."""
    waiting: deque[tuple[Result, int]] = deque()
    for job in _batches(_tasks(visits, options, workers)):
        # Sending rows that are already parsed would cost more than what is left to do with them.
        result = workers.start(job, options) if any(map(_is_slow, job)) else partial(read_parts, job, options)
        waiting.append((result, sum(map(_weight, job))))
        room = JOBS_AHEAD * workers.count()
        while len(waiting) > room or sum(weight for _, weight in waiting) > MAX_BYTES_AHEAD:
            yield from _batches(waiting.popleft()[0]())
    for result, _ in waiting:
        yield from _batches(result())


def _tasks(visits: Iterable[Visit], options: Options, workers: Workers) -> Iterator[Visit | Part]:
    for visit in visits:
        if workers.are_local and _is_small(visit):
            yield visit
        else:
            yield from cut(visit, options)


def _batches(tasks: Iterable[Task]) -> Iterator[list[Task]]:
    batch: list[Task] = []
    weight = 0
    for task in tasks:
        batch.append(task)
        if (weight := weight + _weight(task)) >= PART_BYTES:
            yield batch
            batch, weight = [], 0
    if batch:
        yield batch


def _is_small(visit: Visit) -> bool:
    limit = SMALL_TABLE if suffix_of(visit.unit.name) in _WITHOUT_PAGES else SMALL_FILE
    return visit.size is not None and visit.size <= limit


def _is_slow(task: Visit | Part) -> bool:
    return isinstance(task, Visit) or any(isinstance(entry, Page) for entry in task.entries)


def _weight(task: Visit | Part) -> int:
    return max(task.weight if isinstance(task, Part) else task.size or 0, _LEAST_FILE_BYTES)
