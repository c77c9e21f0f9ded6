"""`blogsum read`"""

import json
import re
import sys

from blogsum.cli.sources import ReadingOptions, Sources, read_documents, reads

_KEYS = ("id", "source", "location", "title", "author", "date", "url", "text")
# json leaves these as they are, but they can drive a terminal or end a line.
_UNSAFE = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@reads
def command(sources: Sources, reading: ReadingOptions) -> None:
    """Show the documents as they were understood, one JSON object a line.

    Example: blogsum read posts/ reviews.csv --since 2024 > documents.jsonl
    """
    for document in read_documents(sources, reading):
        line = json.dumps({key: getattr(document, key) for key in _KEYS}, ensure_ascii=False)
        line = _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", line)
        sys.stdout.buffer.write(f"{line}\n".encode())
