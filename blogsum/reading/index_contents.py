"""An index, read from end to end like any other source."""

import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from blogsum.reading.index_files import reading
from blogsum.text.document import Document

FIELDS = "id, text, source, title, author, date, url, location"


def size_of(connection: sqlite3.Connection) -> int:
    """In documents."""
    return int(connection.execute("SELECT total(size) FROM parts WHERE is_shown").fetchone()[0])


def stored_documents(path: Path) -> Iterator[Document]:
    """In the order in which reading the files gives them."""
    with reading(path) as connection:
        parts = connection.execute(
            """SELECT parts.number FROM files JOIN parts ON file = files.number WHERE is_shown
               ORDER BY name, files.number, position, parts.number"""
        )
        for part in parts:
            rows = connection.execute(f"SELECT {FIELDS} FROM documents WHERE part = ? ORDER BY number", part)
            yield from map(document_of, rows)


def restored(value: Any) -> Any:
    return value.decode(errors="surrogatepass") if isinstance(value, bytes) else value


def document_of(row: Sequence[Any]) -> Document:
    return Document(*map(restored, row))
