"""`blogsum read`"""

import sys

from blogsum.cli.console import to_stdout
from blogsum.cli.sources import ReadingOptions, Sources, read_documents, reads
from blogsum.text.printable import as_json

_KEYS = (
    "id",
    "source",
    "location",
    "title",
    "author",
    "date",
    "url",
    "text",
    "labels",
    "author_id",
    "fields",
)
_IF_ANY = ("author_id", "fields", "labels")


@reads
def command(sources: Sources, reading: ReadingOptions) -> None:
    """Show the documents as they were understood, one JSON object a line.

    Example: blogsum read posts/ reviews.csv --since 2024 > documents.jsonl
    """
    documents = read_documents(sources, reading)
    with to_stdout():
        for document in documents:
            keys = (*_KEYS, *(key for key in _IF_ANY if getattr(document, key)))
            line = as_json({key: getattr(document, key) for key in keys})
            sys.stdout.buffer.write(f"{line}\n".encode())
