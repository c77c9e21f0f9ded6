"""All that the reading of a file depends on. While that is the same, the file is not read again."""

import os
from ast import literal_eval
from dataclasses import asdict
from functools import cache, lru_cache
from hashlib import blake2s
from importlib.metadata import version
from typing import Any, NamedTuple

from blogsum.reading import Options
from blogsum.reading.vendors import Table, user_table


class Stamp(NamedTuple):
    reader: str
    name: str
    """The documents' ids start with it."""
    marks: list[tuple[int, ...]]
    """Of the file, and of any other that its reading depends on. Each starts with the size and the time."""
    chosen: list[tuple[str, Any]]
    """The options that are not the defaults."""

    @property
    def options(self) -> Options:
        return Options(**dict(self.chosen))


@cache
def reader() -> str:
    """A later release, or a change to the user's vendor table, may leave out what was stored before."""
    added = user_table()
    return version("blogsum") + (
        f"+{blake2s(repr(added).encode()).hexdigest()[:16]}" if added != Table() else ""
    )


def stamp_of(name: str, statuses: list[os.stat_result], options: Options) -> str:
    # The time of change shows an edit even where the time of modification was put back,
    # and the inode shows a folder that took the place of another.
    marks = [(one.st_size, one.st_mtime_ns, one.st_ctime_ns, one.st_ino) for one in statuses]
    return repr((reader(), name, marks, _chosen(options)))


def parsed(stamp: str) -> Stamp:
    return Stamp(*literal_eval(stamp))


def is_outdated(stamp: str | None) -> bool:
    """Whether the file was read by another release, or with another vendor table."""
    return stamp is not None and not stamp.startswith(f"({reader()!r},")


def is_same_content(stamp: str | None, other: str | None) -> bool:
    """By size and time of modification, which outlast a move and a backup."""
    return bool(stamp and other and parsed(stamp).marks[0][:2] == parsed(other).marks[0][:2])


@lru_cache(maxsize=1)
def _chosen(options: Options) -> list[tuple[str, Any]]:
    return sorted(asdict(options).items() - asdict(Options()).items())
