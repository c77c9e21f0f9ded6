"""Pages are slow to read, so readers hand them on unread, for any core to take."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from blogsum.reading.failures import reported
from blogsum.reading.items import Item, Skip
from blogsum.text.document import Document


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
        from blogsum.reading.pages import read_page

        for item in read_page(self.source, self.data, self.url, self.day_first):
            if self.name and isinstance(item, Document):
                item = replace(
                    item,
                    id=self.name + item.id.removeprefix(item.source or ""),
                    date=item.date if item.location else self.date or item.date,
                )
            if self.name and isinstance(item, Document | Skip):
                item = replace(item, location=" of ".join(filter(None, [item.location, self.name])))
            yield item


def read_pages_here(entries: Iterable[Item | Page]) -> Iterator[Item]:
    for entry in entries:
        if isinstance(entry, Page):
            yield from entry.read()
        else:
            yield entry
