"""The sources' files against those in the index: which are new, changed, moved or gone."""

import os
import sqlite3
import stat
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from blogsum.index.changes import Changes
from blogsum.index.database import SIDE_FILES
from blogsum.index.layout import storable
from blogsum.index.parts import Visit
from blogsum.reading import Options, Skip, Source, Unit
from blogsum.reading.bundles import companion
from blogsum.reading.index_contents import restored
from blogsum.reading.units import walk_sources

_AT_ONCE = 1000


def key_of(unit: Unit) -> str:
    return unit.path or unit.name


def place_of(unit: Unit) -> str:
    return os.path.abspath(unit.name) if unit.path else unit.name  # noqa: PTH100 (links must stay as they are)


class Listing:
    """Millions of names are kept in a temporary table, and not in memory."""

    def __init__(self, connection: sqlite3.Connection, options: Options, changes: Changes) -> None:
        self._connection = connection
        self._chosen = sorted(asdict(options).items() - asdict(Options()).items())
        self._changes = changes
        self._folders: list[str] = []
        connection.execute("CREATE TEMP TABLE listed (key PRIMARY KEY, name, kind, path) WITHOUT ROWID")
        connection.execute("CREATE INDEX listed_by_name ON listed (name, key)")

    def __len__(self) -> int:
        return int(self._connection.execute("SELECT count(*) FROM listed").fetchone()[0])

    def add(self, sources: Sequence[Source], database: Path) -> None:
        own = {os.path.realpath(database) + suffix for suffix in ("", *SIDE_FILES)}
        self._connection.execute("BEGIN")
        for source in sources:
            has_files = False
            for unit in walk_sources([source]):
                if unit.kind == "skipped":
                    self._changes.report.add(Skip(unit.name, unit.reason))
                elif _target(unit.path) not in own:
                    has_files = True
                    self._connection.execute(
                        """INSERT INTO listed VALUES (?, ?, ?, ?)
                           ON CONFLICT DO UPDATE SET name = min(name, excluded.name)""",
                        [*map(storable, (key_of(unit), unit.name, unit.kind, unit.path))],
                    )
            # A folder with nothing in it is more often a disk that is not mounted than a wish to forget all.
            if has_files and os.path.isdir(folder := os.path.expanduser(source)):  # noqa: PTH111, PTH112
                self._folders += spellings(folder)
        self._connection.execute("COMMIT")

    def departures(self) -> Iterator[tuple[int, Unit | None]]:
        """Each stored file that has left a listed folder, or has moved, and where it is now if it has."""
        unlisted = self._connection.execute(
            """SELECT number, files.key, place, stamp, listed.kind, listed.name, listed.path
               FROM files LEFT JOIN listed
                   ON listed.name = files.name AND listed.key NOT IN (SELECT key FROM files)
               WHERE files.key NOT IN (SELECT key FROM listed)"""
        )
        for row in unlisted:
            number, key, place, stamp, *namesake = map(restored, row)
            is_within = is_under(key, self._folders) or is_under(place, self._folders)
            if not (is_within or namesake[0]) or not _is_gone(key):
                continue
            if namesake[0] and stamp == self._visit(unit := Unit(*namesake)).stamp:
                yield number, unit
            elif is_within:
                yield number, None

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
                visit = self._visit(Unit(kind, restored(name), restored(path)))
                if is_done and visit.stamp and visit.stamp == stamp:
                    self._changes.files_unchanged += 1
                    yield None
                    continue
                stored = self._connection.execute("SELECT digest FROM parts WHERE file = ?", [number or 0])
                yield replace(visit, stored=frozenset(digest for [digest] in stored))

    def _visit(self, unit: Unit) -> Visit:
        status = _status(unit.path) if unit.kind == "file" else None
        if status is None or not stat.S_ISREG(status.st_mode):
            return Visit(unit, is_piped=unit.kind == "stdin" or status is not None)
        statuses = filter(None, (status, _status(companion(unit.path))))
        # The time of change shows an edit even where the time of modification was put back.
        marks = [(one.st_size, one.st_mtime_ns, one.st_ctime_ns) for one in statuses]
        return Visit(unit, status.st_size, f"{marks} {self._chosen}")


def spellings(source: str) -> list[str]:
    """How a file or folder may start the key or the place of a stored file."""
    return [os.path.realpath(source), os.path.abspath(source)]  # noqa: PTH100


def is_under(path: str, folders: Sequence[str]) -> bool:
    return any(path.startswith(folder.rstrip(os.sep) + os.sep) for folder in folders)


def _target(path: str) -> str:
    return os.path.realpath(path) if os.path.islink(path) else path  # noqa: PTH114 (Path is slow for millions)


def _status(path: str | None) -> os.stat_result | None:
    try:
        return Path(path).stat() if path else None
    except OSError:
        return None  # Reading it will say why.


def _is_gone(path: str) -> bool:
    """A file that merely cannot be reached is not."""
    try:
        return stat.S_ISDIR(Path(path).stat().st_mode)
    except (FileNotFoundError, NotADirectoryError):
        return True
    except OSError:
        return False
