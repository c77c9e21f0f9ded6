"""The sources' files against those in the index: which are new, changed, moved or gone."""

import os
import sqlite3
import stat
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from blogsum.index.changes import Changes
from blogsum.index.database import SIDE_FILES
from blogsum.index.layout import storable
from blogsum.index.moves import Moves
from blogsum.index.parts import Visit
from blogsum.index.paths import Location, home_of, is_gone, is_under, key_at, location_of, spellings
from blogsum.index.stamps import is_outdated, parsed, stamp_of
from blogsum.index_file import restored
from blogsum.reading import Options, Skip, Source, Unit
from blogsum.reading.formats.bundles import companion
from blogsum.reading.units import walk_sources

_AT_ONCE = 1000


class Listing:
    """Millions of names are kept in temporary tables, and not in memory."""

    def __init__(
        self, connection: sqlite3.Connection, database: Path, options: Options, changes: Changes
    ) -> None:
        self._connection, self._options, self._changes = connection, options, changes
        self._home = home_of(database)
        self._own = {os.path.realpath(database) + suffix for suffix in ("", *SIDE_FILES)}
        self._folders: list[str] = []
        self._sources: set[str] = set()
        """The real path of each named file and folder."""
        connection.execute("CREATE TEMP TABLE listed (key PRIMARY KEY, name, kind, path) WITHOUT ROWID")
        connection.execute("CREATE INDEX listed_by_name ON listed (name, key)")
        connection.execute("CREATE TEMP TABLE moved (number INTEGER PRIMARY KEY, key)")
        connection.execute("CREATE INDEX moved_by_key ON moved (key)")

    def __len__(self) -> int:
        return int(self._connection.execute("SELECT count(*) FROM listed").fetchone()[0])

    def add(self, sources: Sequence[Source]) -> None:
        self._connection.execute("BEGIN")
        for source in sources:
            last = None
            for unit in walk_sources([source]):
                if unit.kind == "skipped":
                    self._changes.report.add(Skip(unit.name, unit.reason))
                elif _target(unit.path) not in self._own:
                    last = unit
                    self._connection.execute(
                        """INSERT INTO listed VALUES (?, ?, ?, ?)
                           ON CONFLICT DO UPDATE SET name = min(name, excluded.name)""",
                        [*map(storable, (unit.path or unit.name, unit.name, unit.kind, unit.path))],
                    )
            # A folder with nothing in it is more often a disk that is not mounted than a wish to forget all.
            if last and os.path.isdir(folder := os.path.expanduser(source)):
                self._folders += spellings(folder)
                self._sources.add(os.path.realpath(folder))
            elif last and os.path.isfile(last.path):
                self._sources.add(last.path)
        moves = Moves(self._connection, self._home, self._sources, self._options, self._changes.report)
        self._connection.executemany(
            "INSERT OR IGNORE INTO moved VALUES (?, ?)", ((number, storable(key)) for number, key in moves)
        )
        self._connection.execute("COMMIT")

    def relocations(self) -> Iterator[tuple[int, Location | None]]:
        """Each stored file whose location or home is out of date, and where it is now; None if it is gone."""
        for number, key, place, stamp, is_moved, *now in self._rows(
            """SELECT number, files.key, place, stamp, moved.key IS NOT NULL, kind, listed.name, path
               FROM files LEFT JOIN moved USING (number) LEFT JOIN listed ON listed.key = moved.key
               WHERE files.key NOT IN (SELECT key FROM listed)"""
        ):
            if now[0]:
                yield number, location_of(Unit(*now))
            elif is_moved or self._has_left(key, place, stamp):
                yield number, None
        for number, key, name, place, home, *now in self._rows(
            """SELECT number, key, files.name, place, home, kind, listed.name, path
               FROM files JOIN listed USING (key)"""
        ):
            # A file keeps the name under which it was stored, as long as that leads to it.
            if (location := location_of(Unit(*now))).place != place and key_at(place) != key:
                yield number, location
            elif home != self._home:
                yield number, Location(key, name, place)

    def visits(self) -> Iterator[Visit | None]:
        """For each listed file, by name: what is to be read of it, or None if nothing is."""
        last = ("", "")
        # Page by page, since a query left open would keep SQLite from recycling its log.
        while rows := self._connection.execute(
            """SELECT listed.name, listed.key, kind, coalesce(files.name, listed.name), path,
                      number, stamp, is_done
               FROM listed LEFT JOIN files USING (key) WHERE (listed.name, listed.key) > (?, ?)
               ORDER BY listed.name, listed.key LIMIT ?""",
            (*last, _AT_ONCE),
        ).fetchall():
            last = rows[-1][:2]
            for _, _, kind, name, path, number, stamp, is_done in rows:
                visit = _visit(Unit(kind, restored(name), restored(path)), self._options)
                if is_done and visit.stamp and visit.stamp == stamp:
                    self._changes.files_unchanged += 1
                    yield None
                else:
                    yield self._with_stored(visit, number)

    def outdated(self) -> Iterator[tuple[Options, Visit]]:
        """Each file that is not listed, that another release read, and that is still there."""
        last = 0
        while rows := list(
            self._rows(
                """SELECT number, key, name, stamp FROM files
                   WHERE number > ? AND key NOT IN (SELECT key FROM listed) ORDER BY number LIMIT ?""",
                last,
                _AT_ONCE,
            )
        ):
            last = rows[-1][0]
            for number, key, name, stamp in rows:
                if is_outdated(stamp) and os.path.isfile(key):
                    options = parsed(stamp).options
                    yield options, self._with_stored(_visit(Unit("file", name, key), options), number)

    def _has_left(self, key: str, place: str, stamp: str | None) -> bool:
        """Whether a file that was not listed has left a listed folder."""
        is_placed_within = is_under(place, self._folders)
        if not (is_placed_within or is_under(key, self._folders)):
            return False
        # What the walk passes over was named by itself, unless another release did not pass over it.
        is_passed_over = is_outdated(stamp) and os.path.isfile(key)
        return is_gone(key) or is_passed_over or (is_placed_within and key_at(place) != key)

    def _with_stored(self, visit: Visit, file: int | None) -> Visit:
        stored = self._connection.execute("SELECT digest FROM parts WHERE file = ?", [file or 0])
        return replace(visit, stored=frozenset(digest for [digest] in stored))

    def _rows(self, query: str, *values: object) -> Iterator[list[Any]]:
        return ([*map(restored, row)] for row in self._connection.execute(query, values))


def _visit(unit: Unit, options: Options) -> Visit:
    status = _status(unit.path) if unit.kind == "file" else None
    if status is None or not stat.S_ISREG(status.st_mode):
        return Visit(unit, is_piped=unit.kind == "stdin" or status is not None)
    statuses = list(filter(None, (status, _status(companion(unit.path)))))
    return Visit(unit, status.st_size, stamp_of(unit.name, statuses, options))


def _target(path: str) -> str:
    return os.path.realpath(path) if os.path.islink(path) else path


def _status(path: str | None) -> os.stat_result | None:
    try:
        return Path(path).stat() if path else None
    except OSError:
        return None  # Reading it will say why.
