"""Writing an index. Every commit leaves it whole, so a run may end at any moment."""

import json
import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import Any
from uuid import uuid4
from zlib import crc32

from blogsum.errors import BlogsumError
from blogsum.index.changes import Changes
from blogsum.index.layout import row_of, storable
from blogsum.index.parts import Part
from blogsum.index.paths import Location, home_of, location_of
from blogsum.index.search import SEARCHED, searchable_rows
from blogsum.index.stamps import is_outdated, is_same_content
from blogsum.index.upgrade import upgrade
from blogsum.index_file import FIELDS, size_of
from blogsum.reading import Note, Skip
from blogsum.reading.failures import MISHAPS
from blogsum.reading.items import is_comment
from blogsum.text.conditions import names_of
from blogsum.text.document import Document

KEPT = "the index keeps what it had of it"
_ERASED_AT_ONCE = 10_000
"""Documents."""
_SUFFIXES = re.compile(r"\.\w+(\.(gz|bz2|xz))?$")
_INSERT = f"""INSERT INTO documents (part, is_comment, neighbourhood, file_name, {FIELDS}, details, person)
              VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""


class Store:
    def __init__(self, connection: sqlite3.Connection, database: Path, changes: Changes) -> None:
        self._connection = connection
        self._home = storable(home_of(database))
        self._changes = changes
        self._token = uuid4().hex
        self._seen: set[bytes] = set()
        """The digests so far of the file that is being stored."""
        self._thread = ThreadPoolExecutor(1)
        self._commit: Future[None] | None = None
        connection.execute(f"CREATE TEMP TABLE unsearched (number INTEGER PRIMARY KEY, {SEARCHED})")
        connection.execute("BEGIN IMMEDIATE")
        connection.execute("UPDATE writer SET token = ?", [self._token])
        upgrade(connection)
        connection.execute("COMMIT")

    def close(self) -> None:
        self._thread.shutdown()

    def add(self, parts: Iterable[Part]) -> None:
        with self._transaction():
            for part in parts:
                self._add(part)

    def relocate(self, files: Iterable[tuple[int, Location | None]]) -> None:
        """Give each file its new location. With None, or if another is stored there, take it out."""
        update = "UPDATE OR IGNORE files SET key = ?, name = ?, place = ?, home = ? WHERE number = ?"
        with self._transaction():
            for file, now in files:
                if now and self._connection.execute(update, (*map(storable, now), self._home, file)).rowcount:
                    continue
                self._retire(file, kept=set())
                self._connection.execute("DELETE FROM files WHERE number = ?", [file])
                self._changes.files_removed += 1

    def finish(self) -> None:
        """Erase what this run or an interrupted one retired, in steps that keep the log small."""
        is_left = True
        while is_left:
            with self._transaction():
                is_left = self._erase_some()
        self.wait()
        self._changes.documents = size_of(self._connection)

    def _add(self, part: Part) -> None:
        visit = part.visit
        if part.position == 0:
            self._seen.clear()
        self._seen.add(part.digest)
        for entry in (*part.entries, part.failure):
            if isinstance(entry, Skip | Note):
                self._changes.report.add(entry)
        documents = [entry for entry in part.entries if isinstance(entry, Document)]
        if part.digest not in visit.stored and (documents or not part.is_last):
            self._insert(part, documents)
        if not part.is_last:
            return
        if not part.failure or (visit.stored and self._is_newly_refused(part, part.failure)):
            self._complete(part)
        elif visit.stored:
            self._changes.report.add(Note(visit.unit.name, KEPT))
            self._changes.files_kept += 1

    def _is_newly_refused(self, part: Part, failure: Skip) -> bool:
        """The file is as it was, and this release reads less of it than the one that stored it."""
        stamp = self._file(part)[1]
        is_mishap = failure.reason.startswith(MISHAPS)
        return is_outdated(stamp) and is_same_content(stamp, part.visit.stamp) and not is_mishap

    def _insert(self, part: Part, documents: Sequence[Document]) -> None:
        visit = part.visit
        file, stamp, is_done = self._file(part)
        resumes = visit.stamp is not None and stamp == visit.stamp and not is_done
        is_shown = visit.is_piped or resumes or not visit.stored
        names = sorted({name for document in documents for name in names_of(document)})
        number = self._connection.execute(
            "INSERT INTO parts (file, position, digest, size, is_shown, names) VALUES (?, ?, ?, ?, ?, ?)",
            (file, part.position, part.digest, len(documents), is_shown, json.dumps(names)),
        ).lastrowid
        self._changes.added += len(documents) * is_shown
        shared = {document.source for document in documents if document.location}
        sources = {document.source or "" for document in documents}
        origins = {source: _origin(source, source in shared) for source in sources}
        self._connection.executemany(
            _INSERT,
            [(number, is_comment(one), *origins[one.source or ""], *row_of(one)) for one in documents],
        )

    def _complete(self, part: Part) -> None:
        """The file's old parts give way to the new ones, in one step."""
        file = self._file(part)[0]
        if part.visit.stored and not part.visit.is_piped:
            self._retire(file, self._seen)
            self._changes.added += self._one(
                "SELECT coalesce(sum(size), 0) FROM parts WHERE file = ? AND NOT is_shown", file
            )
            self._connection.execute("UPDATE parts SET is_shown = 1 WHERE file = ? AND NOT is_shown", [file])
        self._connection.execute(
            "UPDATE files SET stamp = ?, is_done = ? WHERE number = ?",
            (part.visit.stamp, not part.failure, file),
        )
        self._changes.files_read += 1

    def _file(self, part: Part) -> tuple[int, str | None, bool]:
        """Its number, the stamp with which it was first or last read, and whether that reading ended."""
        key, name, place = map(storable, location_of(part.visit.unit))
        self._connection.execute(
            "INSERT OR IGNORE INTO files (key, name, place, stamp, is_done, home) VALUES (?, ?, ?, ?, 0, ?)",
            (key, name, place, part.visit.stamp, self._home),
        )
        number, stamp, is_done = self._connection.execute(
            "SELECT number, stamp, is_done FROM files WHERE key = ?", [key]
        ).fetchone()
        return number, stamp, is_done

    def _retire(self, file: int, kept: set[bytes]) -> None:
        parts = self._connection.execute(
            "SELECT number, digest, size * is_shown FROM parts WHERE file = ?", [file]
        )
        for number, digest, shown in parts.fetchall():
            if digest not in kept:
                self._connection.execute(
                    "UPDATE parts SET file = NULL, is_shown = 0 WHERE number = ?", [number]
                )
                self._changes.removed += shown

    def _erase_some(self) -> bool:
        """Whether there may be more."""
        parts = self._connection.execute(
            "SELECT number, size FROM parts WHERE file IS NULL LIMIT ?", [_ERASED_AT_ONCE]
        ).fetchall()
        erased = 0
        for number, size in parts:
            self._connection.executemany(
                f"INSERT INTO search (search, rowid, {SEARCHED}) VALUES ('delete', ?, ?, ?, ?)",
                searchable_rows(self._connection, "part = ?", number),
            )
            self._connection.execute("DELETE FROM documents WHERE part = ?", [number])
            self._connection.execute("DELETE FROM parts WHERE number = ?", [number])
            if (erased := erased + size) >= _ERASED_AT_ONCE:
                break
        return bool(parts)

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        """After an error, closing the connection rolls it back."""
        self.wait()
        self._connection.execute("BEGIN IMMEDIATE")
        if self._one("SELECT token FROM writer") != self._token:
            raise BlogsumError(
                "Another `blogsum index` has begun to write this index, so this one stops. "
                "What was stored is kept; run it again when the other has ended."
            )
        last = self._one("SELECT coalesce(max(number), 0) FROM documents")
        yield
        self._connection.executemany(
            "INSERT INTO unsearched VALUES (?, ?, ?, ?)",
            searchable_rows(self._connection, "number > ?", last),
        )
        # This is half of the work, and SQLite does it without Python's lock, so reading goes on beside it.
        self._commit = self._thread.submit(self._make_searchable)

    def _make_searchable(self) -> None:
        self._connection.execute(f"INSERT INTO search (rowid, {SEARCHED}) SELECT * FROM unsearched")
        self._connection.execute("DELETE FROM unsearched")
        self._connection.execute("COMMIT")

    def wait(self) -> None:
        """Until all that was given is on the disk."""
        if self._commit:
            self._commit.result()

    def _one(self, query: str, *values: object) -> Any:
        return self._connection.execute(query, values).fetchone()[0]


def _origin(source: str, holds_several: bool) -> tuple[int, str | bytes | None]:
    """The neighbourhood of the source's documents, and the name that may tell their topic."""
    path = PurePath(source)
    neighbourhood = source if holds_several else str(path.parent)
    return crc32(neighbourhood.encode(errors="replace")), storable(_SUFFIXES.sub("", path.name))
