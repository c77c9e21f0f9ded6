"""Pages, read on every core once there are enough of them to pay for starting the workers."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from itertools import chain

from blogsum.cores import usable_cores, worker_pool
from blogsum.reading.items import Item
from blogsum.reading.page_job import Page, read_pages_here

MIN_PAGES = 60
"""Starting a worker takes about as long as reading thirty pages."""
_PAGES_AHEAD = 8
"""Pages sent to each worker before the first answer is awaited."""
_MAX_HELD_BYTES = 100_000_000


def read_pages(entries: Iterable[Item | Page]) -> Iterator[Item]:
    """The items, in the order of the entries, with each page read in its place."""
    rest = iter(entries)
    held: list[Item | Page] = []
    pages = size = 0
    for entry in rest:
        if isinstance(entry, Page):
            pages += 1
            size += len(entry.data)
        elif not held:
            yield entry
            continue
        held.append(entry)
        if pages >= MIN_PAGES or size > _MAX_HELD_BYTES:
            yield from _read_in_workers(chain(held, rest))
            return
    yield from read_pages_here(held)


def _read_in_workers(entries: Iterable[Item | Page]) -> Iterator[Item]:
    if (cores := usable_cores()) == 1:
        yield from read_pages_here(entries)
        return
    waiting: deque[Item | Future[list[Item]]] = deque()
    sent = 0
    with worker_pool(cores) as pool:
        for entry in entries:
            waiting.append(pool.submit(entry.read) if isinstance(entry, Page) else entry)
            sent += isinstance(entry, Page)
            while waiting and (sent > _PAGES_AHEAD * cores or isinstance(waiting[0], Item)):
                first = waiting.popleft()
                sent -= not isinstance(first, Item)
                yield from [first] if isinstance(first, Item) else first.result()
        for first in waiting:
            yield from [first] if isinstance(first, Item) else first.result()
