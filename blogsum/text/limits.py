"""How much input is too much. docs/inputs.md lists these for users."""

from typing import IO

from blogsum.errors import BlogsumError

MB = 1_000_000

MAX_DOCUMENT = 10 * MB
"""One text file, or one row or line of records: three times the length of War and Peace."""
MAX_MARKDOWN = 2 * MB
"""One Markdown file: a long post has 60 kB."""
MAX_PAGE = 20 * MB
"""One HTML page, which may carry its pictures inline."""
MAX_TAGS = 200_000
"""In one page or post; a page with 2,000 comments has about 50,000."""
MAX_HTML_DEPTH = 400
MAX_ATTRIBUTES = 1000
MAX_WHOLE_FILE = 250 * MB
"""A JSON file, feed or workbook, which is parsed in one piece. Other collections stream."""
MAX_SHEETS_UNPACKED = 1000 * MB
MAX_CELLS = 25_000_000
"""In one sheet: a million rows of 25 columns."""
MAX_FRONT_MATTER = 100_000
"""Characters between the two lines of dashes."""
MAX_NESTING = 200
"""Levels of replies in a JSON thread."""
MAX_ARCHIVE_DEPTH = 5
"""Archives inside archives; a .tar.gz counts as two."""
MAX_EXPANSION = 200
"""Unpacked bytes per packed byte. Prose packs about 3 to 1, and pages of one site about 20 to 1."""
FREE_EXPANSION = 20 * MB
"""So much may be unpacked whatever the ratio."""
MAX_DOWNLOAD = 50 * MB
DOWNLOAD_SECONDS = 30


def too_large(what: str, limit: int) -> BlogsumError:
    return BlogsumError(f"{what} is over the limit of {limit // MB} MB; split it into smaller ones")


def read_whole(stream: IO[bytes], limit: int, what: str) -> bytes:
    """All of the stream, unless that is more than the limit."""
    blocks, size = [], 0
    while block := stream.read(MB):
        size += len(block)
        if size > limit:
            raise too_large(what, limit)
        blocks.append(block)
    return b"".join(blocks)
