"""The harness's own text files: cases, nuggets, references and runs."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote, unquote

from blogsum.errors import BlogsumError
from blogsum.text.files import read_text

DIGEST_LENGTH = 8


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, stripped, each with its number."""
    # Not splitlines(), which also breaks at U+2028, a character that a JSON string may hold.
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            yield number, line.strip()


def entries(folder: Path) -> list[Path]:
    """A folder's files and folders, but for the hidden ones that file managers and editors leave."""
    try:
        return sorted(path for path in folder.iterdir() if not _is_litter(path.name))
    except OSError as error:
        raise BlogsumError(f"Cannot read the folder {folder}: {error.strerror}.") from error


def file_name(name: str) -> str:
    """A name that is safe in any file system, and can lead out of no folder."""
    escaped = quote(name, safe=" ", errors="surrogatepass")
    return "%2E" + escaped[1:] if escaped.startswith(".") else escaped


def named_id(path: Path) -> str:
    """The id that a file is named for: 1001.2 for both `1001.2.txt` and `1001.2`."""
    return unquote(path.stem if path.suffix.lower() in (".txt", ".md") else path.name)


def digest(content: str) -> str:
    """A short mark of some content, for the signature."""
    return hashlib.sha256(content.encode()).hexdigest()[:DIGEST_LENGTH]


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name.endswith("~") or name in ("__MACOSX", "Thumbs.db", "desktop.ini")
