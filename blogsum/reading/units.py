"""Sources, listed as units that can each be read alone, in any process."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from blogsum.errors import BlogsumError
from blogsum.index_file import is_index

STDIN = "stdin"

Source = str | os.PathLike[str]


@dataclass(frozen=True, slots=True)
class Unit:
    kind: Literal["file", "index", "url", "stdin", "skipped"]
    """Only the process that was given standard input can read a "stdin" unit."""
    name: str
    """The path as the user would write it, the URL, or "stdin"."""
    path: str = ""
    """A file's absolute path, so that a worker may run in another folder."""
    reason: str = ""
    """Why a "skipped" unit is."""


def list_units(sources: Iterable[Source]) -> list[Unit]:
    """Each file, URL and "-" once, in an order that does not depend on the order of the sources."""
    unique: dict[str, Unit] = {}
    for unit in sorted(walk_sources(sources), key=lambda unit: unit.name):
        unique.setdefault(unit.path or unit.name, unit)
    return list(unique.values())


def walk_sources(sources: Iterable[Source]) -> Iterator[Unit]:
    """The units as they are found, repeats and all, for more of them than fit in memory."""
    return (unit for source in sources for unit in _units(source))


def _units(source: Source) -> Iterator[Unit]:
    if not isinstance(source, str | os.PathLike):
        raise BlogsumError(
            f"A source is a path, a URL or '-', not a {type(source).__name__}; pass each on its own."
        )
    name = os.fspath(source)
    if name == "-":
        yield Unit("stdin", STDIN)
    elif name.lower().startswith(("http://", "https://")):
        yield Unit("url", name)
    elif not name or "\0" in name:
        raise BlogsumError(f"{name!r} is not a path; name a file, a folder or a URL.")
    else:
        path = Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises on a file named ~x)
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            found = _walk(str(path), str(path.resolve()), set())
            yield next(found, _skipped(str(path), "an empty folder"))
            yield from found
        else:
            # The last part stays as it is: /dev/fd/63, from a shell's <(...), resolves to no path.
            real = Path(os.path.realpath(path.parent), path.name)
            yield Unit("index" if is_index(real) else "file", str(path), str(real))


def _walk(name: str, path: str, visited: set[str]) -> Iterator[Unit]:
    if path in visited:
        return
    visited.add(path)
    try:
        entries = sorted(os.scandir(path), key=lambda entry: entry.name)
    except OSError as error:
        yield _skipped(name, f"cannot be read ({error.strerror})")
        return
    names = {entry.name for entry in entries}
    prefix = "" if name == "." else name.rstrip(os.sep) + os.sep
    for entry in entries:
        child = prefix + entry.name
        if entry.name.startswith("."):
            yield _skipped(child, "hidden")
        elif entry.is_symlink() and not os.path.exists(entry.path):  # noqa: PTH110
            yield _skipped(child, "a link to nothing")
        elif entry.is_file():
            yield Unit("file", child, entry.path)
        elif not entry.is_dir():
            yield _skipped(child, "not a regular file")
        elif entry.name == "_drafts":
            yield _skipped(child, "a folder of drafts")
        elif entry.name.endswith("_files") and {f"{entry.name[:-6]}.htm{end}" for end in ("", "l")} & names:
            yield _skipped(child, "the pictures and scripts of a saved page")
        else:
            yield from _walk(child, os.path.realpath(entry.path), visited)


def _skipped(name: str, reason: str) -> Unit:
    return Unit("skipped", name, reason=reason)
