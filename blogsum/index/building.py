"""Making an index, and bringing it up to date."""

import os
from collections.abc import Sequence
from contextlib import closing
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from blogsum.errors import BlogsumError
from blogsum.index.changes import Changes
from blogsum.index.cluster import cluster_workers
from blogsum.index.database import writing
from blogsum.index.jobs import local_workers, read_in_order
from blogsum.index.listing import Listing
from blogsum.index.paths import is_under, spellings
from blogsum.index.store import Store
from blogsum.index_file import connect, reading, restored
from blogsum.progress import track
from blogsum.reading import Options, Source, read_unit
from blogsum.reading.options import options_from
from blogsum.reading.units import STDIN, walk_sources
from blogsum.text.document import Document
from blogsum.text.segment import Segment


def build(
    database: Source,
    *sources: Source,
    cluster: str | None = None,
    **keywords: Any,
) -> Changes:
    """Store the sources' documents, reading only what is new or changed. It takes the keywords of `read`.

    `cluster` is the address of a Dask scheduler, whose workers then read the pages.
    """
    return update(Path(database).expanduser(), sources, options_from(**keywords), cluster)


def update(path: Path, sources: Sequence[Source], options: Options, cluster: str | None = None) -> Changes:
    """As `build`, with its keywords in one value."""
    if not sources:
        raise BlogsumError("Nothing to index: name a file, a folder or a URL, or - for standard input.")
    if options.where:
        _check_conditions(sources, options)
    changes = Changes()
    is_new = not os.path.lexists(path)
    with (
        local_workers() if cluster is None else cluster_workers(cluster) as workers,
        writing(path) as connection,
        closing(Store(connection, path, changes)) as store,
        closing(connect(path)) as lookups,
    ):
        listing = Listing(lookups, path, options, changes)
        listing.add(sources)
        store.relocate(listing.relocations())
        store.wait()
        visits = filter(None, track(listing.visits(), "Indexing", len(listing)))
        for parts in read_in_order(visits, options, workers):
            store.add(parts)
        is_any_readable = changes.files_unchanged or changes.files_read or changes.files_kept or changes.added
        for chosen, outdated in groupby(listing.outdated(), itemgetter(0)):
            for parts in read_in_order(map(itemgetter(1), outdated), chosen, workers):
                store.add(parts)
        store.finish()
    if not changes.removed and not (is_any_readable and changes.documents):
        if is_new:
            path.unlink()
        raise changes.report.nothing_read()
    return changes


def _check_conditions(sources: Sequence[Source], options: Options) -> None:
    """A misspelt one would take the sources' documents out of the index, so this looks before it writes."""
    segment = Segment(options.where)
    for unit in walk_sources(sources):
        if unit.kind == "url" or os.path.isfile(unit.path):  # A pipe can be read only once.
            documents = (item for item in read_unit(unit, options) if isinstance(item, Document))
            if not all(map(segment.objection, documents)):
                return
    if segment.names:
        lines = ["No document meets --where, so the index was left as it is.", *segment.remarks()]
        raise BlogsumError("\n  ".join(lines))


def remove(database: Source, *sources: Source) -> Changes:
    """Take out the documents of these files, folders or URLs, which need no longer exist."""
    path = Path(database).expanduser()
    changes = Changes()
    with reading(path):  # Refuses a path with no index, where `writing` would make one.
        pass
    with writing(path) as connection, closing(Store(connection, path, changes)) as store:
        files: set[int] = set()
        for source in [os.fspath(source) for source in sources]:
            names = [STDIN] if source == "-" else [source, *spellings(os.path.expanduser(source))]
            found = {
                number
                for number, *paths in connection.execute("SELECT number, key, place FROM files")
                if any(one in names or is_under(one, names[1:]) for one in map(restored, paths))
            }
            if not (source and found):
                raise BlogsumError(f"{path} holds nothing from {source!r}, so nothing was removed.")
            files |= found
        store.relocate((file, None) for file in files)
        store.finish()
    return changes
