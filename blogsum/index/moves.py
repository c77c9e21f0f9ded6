"""Stored files and folders that are now among the sources, at another path.

A folder that is merely gone may be an archive whose files were deleted on purpose, or a disk that is not
mounted. So it takes evidence: either the index has moved in the same way, or the content is the same.
"""

import os
import sqlite3
from collections.abc import Iterator
from functools import cached_property
from heapq import nsmallest
from itertools import islice
from statistics import fmean
from typing import Any, NamedTuple
from zlib import crc32

from blogsum.index.layout import storable
from blogsum.index.paths import is_at_or_under, is_under, key_at
from blogsum.index.stamps import is_same_content, stamp_of
from blogsum.index_file import restored
from blogsum.reading import Note, Options, Report, Unit, read_unit
from blogsum.text.document import Document

SAMPLED_FILES, SAMPLED_TEXTS, SEARCHED_TEXTS = 20, 20, 200
"""Of so many stored files, the first so many texts are sought among the first so many of their namesakes."""
SAME_SHARE = 0.5
_UNLISTED = "SELECT number, key, name, stamp, home FROM files WHERE key NOT IN (SELECT key FROM listed)"


class Stray(NamedTuple):
    """A stored file that is not among the sources by its stored path."""

    number: int
    key: str
    name: str
    stamp: str | None
    home: str | None


class Move(NamedTuple):
    old: str
    new: str

    def of(self, stray: Stray) -> str:
        return self.new + stray.key.removeprefix(self.old)


class Moves:
    """The connection has the listing's tables: the sources' files, and those found to have moved so far."""

    def __init__(
        self, connection: sqlite3.Connection, home: str, sources: set[str], options: Options, report: Report
    ) -> None:
        self._connection, self._home, self._sources = connection, home, sources
        self._options, self._report = options, report

    def __iter__(self) -> Iterator[tuple[int, str]]:
        """Each moved file's number, and the key that it would now have, be it there or deleted since."""
        with_index: dict[Move, bool] = {}
        for stray in self._strays():
            if move := self._with_index(stray):
                with_index[move] = with_index.get(move, False) or stray.home is not None
            elif move := self._to_namesake(stray):
                with_index.setdefault(move, False)
        # The surest first, and then the latest, which may vouch for one before it.
        for move in reversed(sorted(with_index, key=with_index.__getitem__)):  # noqa: C413 (ties too)
            if self._is_beside_index(move) if with_index[move] else self._is_recognised(move):
                yield from ((stray.number, move.of(stray)) for stray in self._moved(move))
            elif not os.path.lexists(move.old):
                message = f"it is gone, and its documents are kept; if {move.new} replaces it, --remove it"
                self._report.add(Note(move.old, message))

    def _with_index(self, stray: Stray) -> Move | None:
        """Where the file is if it lies as before in relation to the index, and that is among the sources."""
        if stray.home is None:  # Format 1 kept no home, but the name leads there if it is given as before.
            key = key_at(stray.name)
        elif stray.home != self._home:
            key = os.path.normpath(os.path.join(self._home, os.path.relpath(stray.key, stray.home)))
        else:
            return None
        if not (source := self._source_of(key)):
            return None
        if stray.key[1:].endswith(rest := key.removeprefix(source)):
            return Move(stray.key.removesuffix(rest), source)
        return Move(stray.home, self._home) if stray.home and is_under(stray.key, [stray.home]) else None

    def _to_namesake(self, stray: Stray) -> Move | None:
        """From what is gone of the file's path, to the new file whose path ends most like it."""
        if not self._has_arrivals:
            return None
        tail = _tail(stray.key)
        nearest = self._connection.execute(
            """SELECT * FROM (SELECT * FROM arrivals WHERE tail > ?1 ORDER BY tail LIMIT 1) UNION ALL
               SELECT * FROM (SELECT * FROM arrivals WHERE tail < ?1 ORDER BY tail DESC LIMIT 1)""",
            [tail],
        )
        old = stray.key
        _, new = max((len(os.path.commonprefix([end, tail])), restored(key)) for end, key in nearest)  # noqa: RUF071 (bytes)
        if os.path.basename(old) != os.path.basename(new) or os.path.lexists(old):
            return None
        while os.path.basename(old) == os.path.basename(new):
            if os.path.lexists(os.path.dirname(old)) or not self._source_of(os.path.dirname(new)):
                break
            old, new = os.path.dirname(old), os.path.dirname(new)
        return Move(old, new)

    @cached_property
    def _has_arrivals(self) -> bool:
        """Lists the files that are new to the index, or that format 1 may have stored a second time."""
        self._connection.execute("CREATE TEMP TABLE arrivals (tail PRIMARY KEY, key) WITHOUT ROWID")
        keys = self._connection.execute(
            "SELECT key FROM listed LEFT JOIN files USING (key) WHERE home IS NULL AND path != ''"
        )
        rows = ((_tail(restored(key)), key) for [key] in keys)
        return self._connection.executemany("INSERT INTO arrivals VALUES (?, ?)", rows).rowcount > 0

    def _is_beside_index(self, move: Move) -> bool:
        """An index that was put into some folder has moved like that folder, so there it takes a namesake."""
        if not is_at_or_under(self._home, move.new):
            return True
        return any(self._listed(move.of(stray)) for stray in self._moved(move))

    def _is_recognised(self, move: Move) -> bool:
        sample = nsmallest(SAMPLED_FILES, self._moved(move), key=lambda stray: crc32(_tail(stray.key)))
        is_left = os.path.lexists(move.old)
        if all(stray.home is None and key_at(stray.name) == move.of(stray) for stray in sample):
            # Named as in format 1. An index in the working folder most likely came with it.
            is_near = is_at_or_under(self._home, os.getcwd())
            if not is_left and ((is_near and self._is_beside_index(move)) or self._is_interleaved(move)):
                return True
            is_left = is_left and not is_near
        return not is_left and fmean(self._share(stray, move.of(stray)) for stray in sample) >= SAME_SHARE

    def _is_interleaved(self, move: Move) -> bool:
        """Format 1 followed only the files that were unchanged. The rest lie among them, as first stored."""
        old = [stray.number for stray in self._moved(move)]
        queries = [f"SELECT number, key FROM {table} WHERE 1" for table in ("files", "moved")]
        new = [number for query in queries for number, _ in self._under(move.new, query)]
        return bool(new) and min(new) < max(old) and min(old) < max(new)

    def _share(self, stray: Stray, key: str) -> float:
        """How much of what is stored of the file is in the one at this key."""
        if not (self._listed(key) and os.path.isfile(key)):
            return 0
        if is_same_content(stray.stamp, stamp_of(key, [os.stat(key)], self._options)):
            return 1
        rows = self._connection.execute(
            "SELECT text FROM parts JOIN documents ON part = parts.number WHERE file = ? LIMIT ?",
            (stray.number, SAMPLED_TEXTS),
        )
        stored = {restored(text) for [text] in rows}
        items = islice(read_unit(Unit("file", key, key), self._options), SEARCHED_TEXTS)
        return len(stored & {item.text for item in items if isinstance(item, Document)}) / (len(stored) or 1)

    def _moved(self, move: Move) -> Iterator[Stray]:
        """What was indexed at the old path since the index came here has stayed there."""
        is_left = os.path.lexists(move.old)
        for stray in map(Stray._make, self._under(move.old, _UNLISTED)):
            if not (is_left and stray.home == self._home) and not self._source_of(stray.key):
                yield stray

    def _strays(self) -> Iterator[Stray]:
        for row in self._connection.execute(f"{_UNLISTED} ORDER BY number"):
            stray = Stray._make(map(restored, row))
            if os.path.isabs(stray.key) and not self._source_of(stray.key):
                yield stray

    def _under(self, path: str, query: str) -> Iterator[list[Any]]:
        """The query's rows whose key, the second column, is at or under the path. Some keys are bytes."""
        rows = self._connection.execute(
            f"{query} AND key BETWEEN ?1 AND ?1 || char(1114111) UNION ALL {query} AND key >= x''",
            [storable(path)],
        )
        return (row for row in ([*map(restored, row)] for row in rows) if is_at_or_under(row[1], path))

    def _source_of(self, key: str) -> str | None:
        """The named file that it is, or the named folder that it is in."""
        while key and key not in self._sources:
            key = key.rpartition(os.sep)[0]
        return key or None

    def _listed(self, key: str) -> bool:
        return bool(
            self._connection.execute("SELECT 1 FROM listed WHERE key = ?", [storable(key)]).fetchone()
        )


def _tail(path: str) -> bytes:
    """Sorted by this, paths that end alike are neighbours."""
    return os.fsencode(path)[::-1]
