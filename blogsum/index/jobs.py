"""Parts, read by workers and given back in order, with only a bounded amount under way."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from blogsum.cores import usable_cores, worker_pool
from blogsum.index.parts import PART_BYTES, Part, Visit, cut, read_parts
from blogsum.reading import Options
from blogsum.reading.kinds import suffix_of
from blogsum.reading.limits import MB
from blogsum.reading.page_job import Page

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
    waiting: deque[tuple[Result, int]] = deque()
    for job in _jobs(visits, options, workers):
        # Sending rows that are already parsed would cost more than what is left to do with them.
        result = workers.start(job, options) if any(map(_is_slow, job)) else partial(read_parts, job, options)
        waiting.append((result, sum(map(_weight, job))))
        room = JOBS_AHEAD * workers.count()
        while len(waiting) > room or sum(weight for _, weight in waiting) > MAX_BYTES_AHEAD:
            yield waiting.popleft()[0]()
    for result, _ in waiting:
        yield result()


def _jobs(visits: Iterable[Visit], options: Options, workers: Workers) -> Iterator[Job]:
    job: Job = []
    weight = 0
    for visit in visits:
        tasks: Iterable[Visit | Part] = (
            [visit] if workers.are_local and _is_small(visit) else cut(visit, options)
        )
        for task in tasks:
            job.append(task)
            weight += _weight(task)
            if weight >= PART_BYTES:
                yield job
                job, weight = [], 0
    if job:
        yield job


def _is_small(visit: Visit) -> bool:
    limit = SMALL_TABLE if suffix_of(visit.unit.name) in _WITHOUT_PAGES else SMALL_FILE
    return visit.size is not None and visit.size <= limit


def _is_slow(task: Visit | Part) -> bool:
    return isinstance(task, Visit) or any(isinstance(entry, Page) for entry in task.entries)


def _weight(task: Visit | Part) -> int:
    return max(task.weight if isinstance(task, Part) else task.size or 0, _LEAST_FILE_BYTES)
