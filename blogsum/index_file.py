"""An index's file, for both `reading` and `index`: opening it, and its rows as documents."""

import json
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from blogsum.errors import BlogsumError
from blogsum.text.document import Document

APPLICATION_ID = int.from_bytes(b"blsm")
VERSION = 2
WAIT_SECONDS = 30
_PAGE_UNIT = 512
RESUMES = "What was stored is kept, and the same command goes on from there."
FIELDS = "id, text, source, title, author, date, url, location"
NO_COLUMNS = "blogsum 0.1 stored documents in it without their columns; `blogsum index` reads them again"


def is_index(path: Path) -> bool:
    """Whether blogsum made the file, in whatever version."""
    return marks(path)[0] == APPLICATION_ID


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One unchanging view of the index, whatever is written meanwhile."""
    if not os.path.lexists(path):
        raise BlogsumError(f"There is no index {path}. Make one with: blogsum index {path} SOURCE...")
    check(path, marks(path))
    with explained(path), closing(connect(path)) as connection:
        connection.execute("PRAGMA query_only = ON")
        connection.execute("BEGIN")
        check(path, marks_in(connection))
        yield connection


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """Readers too ask to write, as the first after a crash must tidy up. SQLite settles for reading."""
    address = f"{path.absolute().as_uri()}?mode={mode}"
    return sqlite3.connect(
        address, timeout=WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )


def marks(path: Path) -> tuple[int, int]:
    """The application id and version, read with no lock or recovery that would touch another's file.

    SQLite does the reading, because closing the file by other means would drop this process's locks on it.
    """
    with suppress(OSError, sqlite3.DatabaseError):
        if path.is_file() and path.stat().st_size % _PAGE_UNIT == 0:
            with closing(connect(path, "ro&immutable=1")) as connection:
                # Midway through a checkpoint the header counts pages that are yet to come. This forgives it.
                connection.execute("PRAGMA writable_schema = ON")
                return marks_in(connection)
    return 0, 0


def marks_in(connection: sqlite3.Connection) -> tuple[int, int]:
    [application], [version] = (
        connection.execute(f"PRAGMA {name}").fetchone() for name in ("application_id", "user_version")
    )
    return application, version


def check(path: Path, found: tuple[int, int]) -> None:
    application, version = found
    if application != APPLICATION_ID:
        if path.exists() and not os.access(path, os.R_OK):
            raise BlogsumError(f"Cannot read {path}: permission denied.")
        raise BlogsumError(
            f"{path} is not a blogsum index, so it was left as it is. "
            "Name the index first, as in: blogsum index posts.db posts/"
        )
    if version > VERSION:
        raise BlogsumError(
            f"{path} is an index of format {version}, and this blogsum knows format {VERSION}, "
            "so it was left as it is. Upgrade blogsum."
        )


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                advice = f"The disk is full or failing; make room. {RESUMES}"
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                advice = "It is damaged; delete it and index the sources again."
            case sqlite3.SQLITE_BUSY:
                advice = "Another program holds it; close that, and try again."
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN:
                advice = "Check that you may write to it and to its folder."
            case _:
                advice = "Check that nothing else has altered it, and that Python's SQLite has FTS5."
        raise BlogsumError(f"Cannot use the index {path}: {error}. {advice}") from error
    except OSError as error:
        raise BlogsumError(f"Cannot use the index {path}: {error.strerror or error}.") from error


def size_of(connection: sqlite3.Connection) -> int:
    """In documents."""
    return int(connection.execute("SELECT total(size) FROM parts WHERE is_shown").fetchone()[0])


def added_in_2(connection: sqlite3.Connection, column: str) -> str:
    """Format 1 is read as it is."""
    return column if marks_in(connection)[1] > 1 else "NULL"


def lacks_columns(connection: sqlite3.Connection) -> bool:
    query = f"SELECT 1 FROM parts WHERE is_shown AND size AND {added_in_2(connection, 'names')} IS NULL"
    return bool(connection.execute(query).fetchone())


def stored_documents(connection: sqlite3.Connection) -> Iterator[Document]:
    """In the order in which reading the files gives them."""
    query = f"SELECT {FIELDS}, {added_in_2(connection, 'details')} FROM documents WHERE part = ?"
    parts = connection.execute(
        """SELECT parts.number FROM files JOIN parts ON file = files.number WHERE is_shown
           ORDER BY name, files.number, position, parts.number"""
    )
    for part in parts:
        yield from map(document_of, connection.execute(f"{query} ORDER BY number", part))


def restored(value: Any) -> Any:
    return value.decode(errors="surrogatepass") if isinstance(value, bytes) else value


def document_of(row: Sequence[Any]) -> Document:
    return Document(*map(restored, row[:-1]), **json.loads(row[-1] or "{}"))
