"""Paths as an index keeps them: as text, since Path is slow for millions."""

import os
import stat
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from blogsum.reading import Unit


class Location(NamedTuple):
    """A stored file's columns of these names."""

    key: str
    name: str
    place: str


def location_of(unit: Unit) -> Location:
    place = os.path.abspath(unit.name) if unit.path else unit.name
    return Location(unit.path or unit.name, unit.name, place)


def home_of(database: Path) -> str:
    return os.path.dirname(os.path.realpath(database))


def key_at(place: str) -> str:
    """The key that a file has if it is read by this name."""
    folder, name = os.path.split(place)
    return os.path.join(os.path.realpath(folder), name)


def spellings(source: str) -> list[str]:
    """How a file or folder may start the key or the place of a stored file."""
    return [os.path.realpath(source), os.path.abspath(source)]


def is_under(path: str, folders: Sequence[str]) -> bool:
    return any(path.startswith(folder.rstrip(os.sep) + os.sep) for folder in folders)


def is_at_or_under(path: str, folder: str) -> bool:
    return path == folder or is_under(path, [folder])


def is_gone(path: str) -> bool:
    """A file that merely cannot be reached is not."""
    try:
        return stat.S_ISDIR(os.stat(path).st_mode)
    except (FileNotFoundError, NotADirectoryError):
        return True
    except OSError:
        return False
