"""Opening an index to write it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from blogsum.errors import BlogsumError
from blogsum.index.layout import SCHEMA
from blogsum.index_file import check, connect, explained, marks, marks_in

SIDE_FILES = ("-wal", "-shm", "-journal")


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """The index, made if there is none, in the mode that lets others read while it is written."""
    with explained(path):
        if path.exists() and not (path.is_file() and path.stat().st_size == 0):
            check(path, marks(path))
        if not path.absolute().parent.is_dir():
            raise BlogsumError(f"Cannot write {path}: the folder {path.parent} does not exist.")
        with closing(connect(path, "rwc")) as connection:
            if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                connection.executescript(f"BEGIN IMMEDIATE; {SCHEMA} COMMIT;")
            check(path, marks_in(connection))
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA secure_delete = ON")
            yield connection
            # At rest it is one file, which a read-only disk can serve. A reader may prevent that, harmlessly.
            connection.execute("PRAGMA busy_timeout = 0")
            with suppress(sqlite3.OperationalError):
                connection.execute("PRAGMA journal_mode = DELETE")
