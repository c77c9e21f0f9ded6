"""One unit, read as a stream of documents and skips."""

import io
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import lru_cache, partial
from pathlib import Path

from blogsum.errors import BlogsumError
from blogsum.index_file import NO_COLUMNS, lacks_columns, reading, stored_documents
from blogsum.reading.failures import ExpansionError, reported
from blogsum.reading.files import read_file
from blogsum.reading.formats.archives import Budget, File, counted
from blogsum.reading.items import Item, Note, Skip
from blogsum.reading.kinds import name_for_type
from blogsum.reading.options import Options
from blogsum.reading.page_job import Page, read_pages_here
from blogsum.reading.units import Unit
from blogsum.text.limits import MAX_WHOLE_FILE, read_whole


def read_unit(unit: Unit, options: Options) -> Iterator[Item]:
    """All that the unit holds, read in this process. Bad input gives a skip, never an error."""
    return read_pages_here(unit_entries(unit, options))


def unit_entries(unit: Unit, options: Options) -> Iterator[Item | Page]:
    """As `read_unit`, but with the pages still to be read."""
    return reported(unit.name, _entries(unit, options))


def _entries(unit: Unit, options: Options) -> Iterator[Item | Page]:
    if unit.kind == "skipped":
        yield Skip(unit.name, unit.reason)
    elif unit.kind == "index":
        with reading(Path(unit.path)) as connection:
            if lacks_columns(connection):
                yield Note(Path(unit.path).name, NO_COLUMNS)
            yield from stored_documents(connection)
    else:
        try:
            with ExitStack() as stack:
                yield from read_file(_open(unit, stack), options)
        except ExpansionError as error:
            raise BlogsumError(str(error)) from error


def _open(unit: Unit, stack: ExitStack) -> File:
    budget = Budget()
    if unit.kind == "stdin":
        if not hasattr(sys.stdin, "buffer"):
            raise BlogsumError("this process has no standard input to read")
        return File(unit.name, "", counted(sys.stdin.buffer, budget.add_packed), budget)
    if unit.kind == "url":
        from blogsum.reading.web import download

        body, media_type = download(unit.name)
        # A server calls Markdown and CSV plain text, so there the address tells more.
        name = (media_type != "text/plain" and name_for_type(media_type)) or unit.name.partition("?")[0]
        return File(unit.name, name, counted(io.BytesIO(body), budget.add_packed), budget, url=unit.name)
    try:
        stream = stack.enter_context(open(unit.path, "rb"))  # noqa: PTH123, SIM115 (a Path is slow to make)
    except FileNotFoundError as error:
        raise BlogsumError("no such file or folder; check the path") from error
    packed = counted(stream, budget.add_packed)
    return File(unit.name, unit.name, packed, budget, unit.path, neighbour=partial(_neighbour, unit.path))


def _neighbour(path: str, relative: str) -> bytes:
    other = (Path(path).parent / relative).resolve()
    return _content(other, other.stat().st_mtime_ns) if other.is_file() else b""


@lru_cache(maxsize=2)
def _content(path: Path, modified: int) -> bytes:
    with path.open("rb") as stream:
        return read_whole(stream, MAX_WHOLE_FILE, path.name)
