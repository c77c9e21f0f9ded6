"""One unit, read as a stream of documents and skips."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO

from blogsum.errors import BlogsumError
from blogsum.reading.archives import Budget, File, counted
from blogsum.reading.failures import ExpansionError, reported
from blogsum.reading.files import read_file
from blogsum.reading.items import Item, Skip
from blogsum.reading.options import Options
from blogsum.reading.page_job import Page, read_pages_here
from blogsum.reading.units import Unit


def read_unit(unit: Unit, options: Options) -> Iterator[Item]:
    """All that the unit holds, read in this process. Bad input gives a skip, never an error."""
    return read_pages_here(unit_entries(unit, options))


def unit_entries(unit: Unit, options: Options) -> Iterator[Item | Page]:
    """As `read_unit`, but with the pages still to be read."""
    if unit.kind == "skipped":
        return iter([Skip(unit.name, unit.reason)])
    return reported(unit.name, _entries(unit, options))


def _entries(unit: Unit, options: Options) -> Iterator[Item | Page]:
    budget = Budget()
    with ExitStack() as stack:
        stream: IO[bytes] = (
            sys.stdin.buffer if unit.kind == "stdin" else stack.enter_context(_open(unit.path))
        )
        file = File(unit.name, unit.name, counted(stream, budget.add_packed), budget, unit.path or None)
        try:
            yield from read_file(file, options)
        except ExpansionError as error:
            raise BlogsumError(str(error)) from error


def _open(path: str) -> IO[bytes]:
    try:
        return Path(path).open("rb")
    except FileNotFoundError as error:
        raise BlogsumError("no such file or folder; check the path") from error
