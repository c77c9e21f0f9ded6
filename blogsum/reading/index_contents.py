"""An index, read from end to end like any other source."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from blogsum.reading.index_files import marks_in, reading
from blogsum.reading.items import Note
from blogsum.text.document import Document

FIELDS = "id, text, source, title, author, date, url, location"
NO_COLUMNS = "blogsum 0.1 stored documents in it without their columns; `blogsum index` reads them again"


def size_of(connection: sqlite3.Connection) -> int:
    """In documents."""
    return int(connection.execute("SELECT total(size) FROM parts WHERE is_shown").fetchone()[0])


def added_in_2(connection: sqlite3.Connection, column: str) -> str:
    """Format 1 is read as it is."""
    return column if marks_in(connection)[1] > 1 else "NULL"


def column_notes(connection: sqlite3.Connection, name: str) -> list[Note]:
    query = f"SELECT 1 FROM parts WHERE is_shown AND size AND {added_in_2(connection, 'names')} IS NULL"
    return [Note(name, NO_COLUMNS)] if connection.execute(query).fetchone() else []


def stored_documents(path: Path) -> Iterator[Document | Note]:
    """In the order in which reading the files gives them."""
    with reading(path) as connection:
        yield from column_notes(connection, path.name)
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
