"""Files, folders, URLs and standard input, read as documents.

`read` is three steps, which a caller with more than fits in memory can take one by one: `list_units`,
`read_unit` for each unit, and `gather` (or only its streaming half, `screen`, with a `Report`).
"""

from collections.abc import Sequence
from datetime import date
from itertools import chain

from blogsum.errors import BlogsumError
from blogsum.progress import track
from blogsum.reading.gathering import gather, screen
from blogsum.reading.items import Item, Note, Skip
from blogsum.reading.options import Options, options_from
from blogsum.reading.page_job import read_pages
from blogsum.reading.report import Reading, Report, Skipped
from blogsum.reading.streaming import read_unit, unit_entries
from blogsum.reading.units import Source, Unit, list_units

__all__ = [
    "Item", "Note", "Options", "Reading", "Report", "Skip", "Skipped", "Source", "Unit",
    "gather", "list_units", "read", "read_sources", "read_unit", "read_units", "screen",
]  # fmt: skip


def read(
    *sources: Source,
    comments: bool = True,
    since: str | date | None = None,
    until: str | date | None = None,
    text_field: str | Sequence[str] | None = None,
    author_field: str | None = None,
    date_field: str | None = None,
    title_field: str | None = None,
    url_field: str | None = None,
    day_first: bool | None = None,
    where: str | Sequence[str] | None = None,
) -> Reading:
    """The posts, comments and rows in the files, folders and URLs; "-" is standard input.

    What cannot be read is listed in the result's `skipped`. Raises BlogsumError if nothing can.
    """
    keywords = dict(locals())
    return read_sources(keywords.pop("sources"), options_from(**keywords))


def read_sources(sources: Sequence[Source], options: Options) -> Reading:
    """As `read`, with its keywords in one value."""
    units = list_units(sources)
    if not units:
        raise BlogsumError("Nothing to read: name a file, a folder or a URL, or - for standard input.")
    reading = read_units(units, options)
    if not reading:
        raise reading.report.nothing_read()
    return reading


def read_units(units: Sequence[Unit], options: Options) -> Reading:
    entries = (unit_entries(unit, options) for unit in track(units, "Reading", len(units)))
    return gather(read_pages(chain.from_iterable(entries)), options)
