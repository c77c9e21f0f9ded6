"""Bringing an index of format 1 to format 2, which only a run that writes needs."""

import sqlite3

from blogsum.index.layout import CATALOGUE
from blogsum.index.search import SEARCHED, TABLES, searchable_rows
from blogsum.index_file import marks_in

# A stamp of format 1 is two lists, the file's marks and the options. It gains an empty reader and name,
# so its file is read again, and the documents gain their columns.
_STATEMENTS = (
    "ALTER TABLE files ADD COLUMN home TEXT",
    """UPDATE files SET stamp = printf('("", "", %s,%s)',
           substr(stamp, 1, instr(stamp, ']')), substr(stamp, instr(stamp, ']') + 1))
       WHERE stamp IS NOT NULL""",
    "ALTER TABLE parts ADD COLUMN names TEXT",
    "ALTER TABLE documents ADD COLUMN person INTEGER",
    "ALTER TABLE documents ADD COLUMN details TEXT",
    "DROP INDEX catalogue",
    CATALOGUE,
    "DROP TABLE occurrences",
    "DROP TABLE search",
    *TABLES,
    "PRAGMA user_version = 2",
)


def upgrade(connection: sqlite3.Connection) -> None:
    """Within the caller's transaction, so that a run that is killed leaves format 1 whole."""
    if marks_in(connection)[1] == 1:
        for statement in _STATEMENTS:
            connection.execute(statement)
        connection.executemany(
            f"INSERT INTO search (rowid, {SEARCHED}) VALUES (?, ?, ?, ?)",
            searchable_rows(connection, "number > ?", 0),
        )
