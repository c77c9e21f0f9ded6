"""The tables of an index, and how a document lies in them. Any change here needs a new VERSION."""

import json
from hashlib import blake2b

from blogsum.index.search import TABLES
from blogsum.index_file import APPLICATION_ID, VERSION
from blogsum.text.document import Document
from blogsum.text.people import person_of

CATALOGUE = "CREATE INDEX catalogue ON documents (part, date, is_comment, neighbourhood, person)"
DETAILS = ("author_id", "fields", "labels")

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};

-- The run that may write. A later run takes over by changing the token.
CREATE TABLE writer (token TEXT NOT NULL);
INSERT INTO writer VALUES ('');

CREATE TABLE files (
    number INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,  -- the real path, the URL, or "stdin"
    name TEXT NOT NULL,        -- as the user wrote it, which the documents' ids start with
    place TEXT NOT NULL,       -- the name made absolute, with links left as they are
    stamp TEXT,                -- the release, name, size, times and options with which it was read
    is_done INTEGER NOT NULL,
    home TEXT                  -- the index's own folder when the file was last listed; NULL from format 1
);

-- A file is stored part by part. The new parts of a changed file stay hidden until all are there,
-- and a part with no file waits to be erased.
CREATE TABLE parts (
    number INTEGER PRIMARY KEY,
    file INTEGER REFERENCES files,
    position INTEGER NOT NULL,
    digest BLOB NOT NULL,
    size INTEGER NOT NULL,     -- in documents
    is_shown INTEGER NOT NULL,
    names TEXT                 -- in JSON, those of its documents' fields; NULL from format 1
);
CREATE INDEX parts_by_file ON parts (file, position);
CREATE INDEX hidden_parts ON parts (number) WHERE NOT is_shown;

CREATE TABLE documents (
    number INTEGER PRIMARY KEY,
    part INTEGER NOT NULL REFERENCES parts,
    is_comment INTEGER NOT NULL,
    neighbourhood INTEGER NOT NULL,  -- shared by the rows of one table, or the posts of one folder
    person INTEGER,                  -- see person_number; NULL from format 1
    file_name TEXT NOT NULL,
    details TEXT,                    -- in JSON, the DETAILS that it has
    id TEXT NOT NULL, source TEXT, title TEXT, author TEXT, date TEXT, url TEXT, location TEXT,
    text TEXT NOT NULL
);
{CATALOGUE};

{";".join(TABLES)};
"""


def storable(text: str | None) -> str | bytes | None:
    """SQLite's text cannot hold half a surrogate pair, as a JSON string or a file's name can."""
    if text is None or text.isascii():
        return text
    try:
        text.encode()
    except UnicodeEncodeError:
        return text.encode(errors="surrogatepass")
    return text


def row_of(d: Document) -> list[str | bytes | int | None]:
    """Its FIELDS, details and person."""
    details = {name: value for name in DETAILS if (value := getattr(d, name))}
    texts = (d.id, d.text, d.source, d.title, d.author, d.date, d.url, d.location)
    return [*map(storable, texts), json.dumps(details) if details else None, person_number(d)]


def person_number(document: Document) -> int:
    """A hash, so that people sorted by it are in an order of chance, and always the same one."""
    return int.from_bytes(blake2b(ascii(person_of(document)).encode(), digest_size=6).digest())
