"""One file's failure is reported, and ends only that file."""

import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from typing import TypeVar

from blogsum.errors import BlogsumError
from blogsum.reading.items import Note, Skip

T = TypeVar("T")

UNFORESEEN = "its reader failed unexpectedly"
_UNREADABLE, _NO_MEMORY = "cannot be read", "it does not fit in memory"
MISHAPS = (_UNREADABLE, _NO_MEMORY, UNFORESEEN)
"""These reasons lie with the machine or with blogsum, and so say nothing of what the file holds."""
_MAX_MESSAGE = 80
_DAMAGE = (EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError)


class ExpansionError(Exception):
    """An archive unpacks to too much. This ends the whole archive, not only the member being read."""


def reported(source: str, items: Iterable[T], location: str | None = None) -> Iterator[T | Skip]:
    """The items; then, if reading failed or gave nothing, a skip that says why."""
    has_any = False
    try:
        for item in items:
            has_any = has_any or not isinstance(item, Note)
            yield item
    except BlogsumError as error:
        reason = str(error)
    except _DAMAGE as error:
        reason = f"the archive is damaged or cut short ({error})"
    except OSError as error:
        reason = f"{_UNREADABLE} ({error.strerror or error})"
    except RecursionError:
        reason = "it is nested too deeply to read"
    except MemoryError:
        reason = f"{_NO_MEMORY}; split it into smaller files"
    except ExpansionError:
        raise
    except Exception as error:
        # A parser's own bug, met on one odd page in a million, must not cost the other pages.
        reason = f"{UNFORESEEN} ({type(error).__name__}: {str(error)[:_MAX_MESSAGE]})"
    else:
        if not has_any:
            yield Skip(source, "it holds no posts, comments or rows", location)
        return
    yield Skip(source, reason, "the rest" if has_any else location, is_failure=True)
