"""`blogsum read`"""

import sys

from blogsum.cli.console import notice, to_stdout
from blogsum.cli.sources import Sources
from blogsum.text.printable import as_json

_KEYS = ("id", "source", "location", "title", "author", "date", "url", "text")
_DETAILS = ("labels", "author_id", "fields")


def command(sources: Sources) -> None:
    """Show the documents as they were understood, one JSON object a line.

    Example: blogsum read posts/ reviews.csv --since 2024 > documents.jsonl
    """
    from blogsum.reading import read_sources

    documents = read_sources(sources.names, sources.options)
    for line in documents.notices:
        notice(line)
    with to_stdout():
        for document in documents:
            line = as_json({key: getattr(document, key) for key in (*_KEYS, *_DETAILS)})
            sys.stdout.buffer.write(f"{line}\n".encode())
