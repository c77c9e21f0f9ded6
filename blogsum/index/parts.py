"""A file, cut into parts that are each read anywhere, stored at once, and never done twice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b

from blogsum.index.stamps import reader
from blogsum.reading import Item, Options, Skip, Unit, screen
from blogsum.reading.page_job import Page, read_pages_here
from blogsum.reading.streaming import unit_entries
from blogsum.text.document import Document
from blogsum.text.limits import MB

PART_BYTES = MB
"""About a third of a second of work, if it is pages."""
_LEAST_BYTES = 500
_LEAST_PAGE_BYTES = 20_000
"""A small entry counts as this large, since the work on it does not shrink with it."""
_DIGEST_BYTES = 16


@dataclass(frozen=True, slots=True)
class Visit:
    """A file that is new, changed or not finished."""

    unit: Unit
    size: int | None = None
    """None unless it is a plain file, which any process of this machine can read."""
    stamp: str | None = None
    """None where only reading it can tell whether it changed."""
    stored: frozenset[bytes] = frozenset()
    """The digests of the parts that the index has of it."""
    is_piped: bool = False
    """What comes down a pipe is new each time, so it adds to what came before and replaces nothing."""


@dataclass(frozen=True, slots=True)
class Part:
    visit: Visit
    position: int
    digest: bytes
    entries: Sequence[Item | Page]
    """Empty if the index has the part."""
    weight: int
    is_last: bool = False
    failure: Skip | None = None
    """Why the file ended early."""


def cut(visit: Visit, options: Options) -> Iterator[Part]:
    """The file's parts, with their pages still to be read. The same content is always cut alike."""
    entries: list[Item | Page] = []
    position = weight = 0
    failure = None

    def part() -> Part:
        # Another release may find other text in the same page. What is piped replaces nothing.
        made = (position, options) if visit.is_piped else (position, options, reader())
        digest = blake2b(repr(made).encode(), digest_size=_DIGEST_BYTES)
        for entry in entries:
            digest.update(repr(entry).encode())
        is_stored = digest.digest() in visit.stored
        return Part(visit, position, digest.digest(), () if is_stored else entries, weight)

    for entry in unit_entries(visit.unit, options):
        if isinstance(entry, Skip) and _ends_early(entry, visit.unit):
            failure = entry
            continue
        if weight >= PART_BYTES:
            yield part()
            entries, position, weight = [], position + 1, 0
        entries.append(entry)
        weight += _weight(entry)
    yield replace(part(), is_last=True, failure=failure)


def read_parts(job: Sequence[Visit | Part], options: Options) -> list[Part]:
    """What a worker does, on this machine or another: read the pages, and screen the documents."""
    parts = (part for task in job for part in (cut(task, options) if isinstance(task, Visit) else [task]))
    return [replace(part, entries=list(screen(read_pages_here(part.entries), options))) for part in parts]


def _ends_early(skip: Skip, unit: Unit) -> bool:
    """The failure of one member does not end its archive."""
    return skip.is_failure and skip.source == unit.name


def _weight(entry: Item | Page) -> int:
    if isinstance(entry, Page):
        return max(len(entry.data), _LEAST_PAGE_BYTES)
    return _LEAST_BYTES + (len(entry.text) if isinstance(entry, Document) else 0)
