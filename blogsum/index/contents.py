"""An index, read from end to end like any other source."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

from blogsum.index.database import reading
from blogsum.index.layout import FIELDS, document_of
from blogsum.text.document import Document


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
