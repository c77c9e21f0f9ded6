"""Pages are slow to read, so readers hand them on unread, for any core to take."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from blogsum.cores import usable_cores, worker_pool
from blogsum.reading.failures import reported
from blogsum.reading.items import Item, Skip
from blogsum.text.document import Document

MIN_PAGES = 60
"""Starting a worker takes about as long as reading thirty pages."""
_PAGES_AHEAD = 8
"""Pages sent to each worker before the first answer is awaited."""
_MAX_HELD_BYTES = 100_000_000


@dataclass(frozen=True, slots=True)
class Page:
    """A page's bytes, and what its container knows of it."""

    source: str
    data: bytes
    url: str | None = None
    name: str | None = None
    """The id of its post, where the container gives one, as TREC does."""
    date: str | None = None
    day_first: bool | None = None

    def read(self) -> list[Item]:
        return list(reported(self.source, self._items(), self.name))

    def _items(self) -> Iterator[Item]:
        from blogsum.reading.formats.pages import read_page

        for item in read_page(self.source, self.data, self.url, self.day_first):
            if self.name and isinstance(item, Document):
                day = item.date if item.location else self.date or item.date
                item = replace(item, id=self.name + item.id.removeprefix(item.source or ""), date=day)
            if self.name and isinstance(item, Document | Skip):
                item = replace(item, location=" of ".join(filter(None, [item.location, self.name])))
            yield item


def read_pages_here(entries: Iterable[Item | Page]) -> Iterator[Item]:
    for entry in entries:
        yield from entry.read() if isinstance(entry, Page) else (entry,)


def read_pages(entries: Iterator[Item | Page]) -> Iterator[Item]:
    """As `read_pages_here`, but on every core once there are enough pages to pay for the workers."""
    held: list[Item | Page] = []
    sizes: list[int] = []
    for entry in entries:
        if not (held or isinstance(entry, Page)):
            yield entry
            continue
        held.append(entry)
        sizes += [len(entry.data)] if isinstance(entry, Page) else []
        if len(sizes) >= MIN_PAGES or sum(sizes) > _MAX_HELD_BYTES:
            read = _read_in_workers if usable_cores() > 1 else read_pages_here
            yield from read(chain(held, entries))
            return
    yield from read_pages_here(held)


def _read_in_workers(entries: Iterable[Item | Page]) -> Iterator[Item]:
    # What waits for each page's items, and the items that follow that page. The first entry is a page.
    waiting: deque[tuple[Callable[[], list[Item]], list[Item]]] = deque()
    with worker_pool(cores := usable_cores()) as pool:
        for entry in entries:
            if isinstance(entry, Page):
                waiting.append((pool.submit(entry.read).result, []))
            else:
                waiting[-1][1].append(entry)
            if len(waiting) > _PAGES_AHEAD * cores:
                result, following = waiting.popleft()
                yield from result() + following
        for result, following in waiting:
            yield from result() + following
